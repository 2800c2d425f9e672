import { contains, type Point } from '../../../../core/geometry';
import { attribute } from '../../../../video/attributes';
import { BLACK, BROWN, GREEN, LIGHT_GREEN, LIGHT_RED, RED, WHITE, YELLOW } from '../../../../video/colour';
import { DOTS_PER_LINE, lineAt } from '../../../../video/dots';
import { isLit } from '../../../../video/look';
import { writeBurst } from '../../../../video/sparks';
import type { Miner } from '../../rules/miner';
import { BLAST_TICKS } from '../../rules/round';
import type { Beetle, Round, Stone } from '../../rules/state';
import { isFirm, materialAt, type Terrain } from '../../rules/terrain';
import { isInLamplight } from '../lamp';
import { RING_RADIUS, isGoldLump, leanOf, placeOf, remainsOf } from '../poses';
import { ALARM, BEETLE, EYES, FLINT_ART, LOOSE_GOLD, LOOSE_STONE, sized } from './art';
import { TextFigures } from './figures';

const WARNING = attribute(LIGHT_RED, BLACK);
/** In cells: how far the way of a stone is marked. */
const MARKED_FALL = 4;
/** A flint counts down from 3. */
const COUNT_TICKS = 30;
/** From the heart of a blast outwards. */
const FLAMES = [
  { glyph: '█', style: attribute(WHITE, BLACK) },
  { glyph: '▓', style: attribute(YELLOW, RED) },
  { glyph: '▒', style: attribute(LIGHT_RED, RED) },
  { glyph: '░', style: attribute(RED, BLACK) },
];

/** Writes what can hurt the miner, each with its warning. */
export class TextThreats extends TextFigures {
  /** Arrows point down the way that it will fall. */
  drawStone(terrain: Terrain, stone: Stone, ticks: number): void {
    const { pane, cell, lines } = this;
    const { x, y } = this.characterOf(stone);
    const shakes = stone.falling === undefined && !isLit(pane.look, ticks, 4);
    pane.draw(sized(isGoldLump(terrain, stone) ? LOOSE_GOLD : LOOSE_STONE, cell), x + Number(shakes), y);
    for (let fall = 1; fall <= MARKED_FALL && !isFirm(materialAt(terrain, stone.x, stone.y + fall)); fall++)
      pane.text(x + cell / 2 - 1, y + fall * lines, '↓↓', WARNING);
  }

  /** The flint, and a ring around all that it will hurt, which flickers at the end. The ring passes behind the miner. */
  drawFuse({ x, y, flint, ticks }: NonNullable<Round['fuse']>, miner: Miner): void {
    const { pane, cell, lines } = this;
    const body = { ...this.headOf(miner), width: cell, height: 2 * lines };
    const style = ticks >= COUNT_TICKS || isLit(pane.look, ticks, 4) ? ALARM : WARNING;
    const radius = cell * RING_RADIUS;
    this.forEachWithin({ x, y }, radius + 1, (at, distance) => {
      if (distance >= radius - 1 && !contains(body, at)) pane.put(at.x, at.y, '!', style);
    });
    const at = this.characterOf(flint);
    pane.draw(sized(FLINT_ART, cell), at.x, at.y);
    pane.text(at.x + cell / 2 - 1, at.y + lines - 1, `${Math.ceil(ticks / COUNT_TICKS)}!`, ALARM);
  }

  /** A calm look has the debris, without the ball of fire. */
  drawBlast({ x, y, age }: NonNullable<Round['blast']>): void {
    const { pane, cell } = this;
    const { isCalm } = pane.look;
    const progress = age / BLAST_TICKS;
    const radius = isCalm ? 0 : 3.6 * cell * Math.min(1, 0.45 + 3 * progress);
    this.forEachWithin({ x, y }, radius, (at, distance) => {
      const flame = FLAMES.at(Math.floor(3 * (distance / radius) + 5 * progress));
      if (flame) pane.put(at.x, at.y, flame.glyph, flame.style);
    });
    const burst = { progress, reach: RING_RADIUS * cell, count: 16 * cell };
    const colours = isCalm ? [BROWN] : [WHITE, YELLOW, LIGHT_RED, RED];
    writeBurst(pane, { ...this.dotOf({ x: x + 0.5, y: y + 0.5 }), ...burst, colours });
  }

  /** Beyond the lamp, only the eyes of one that is awake can be seen. */
  drawBeetle(beetle: Beetle, miner: Point, ticks: number): void {
    const { pane, cell, lines } = this;
    const { mood } = beetle;
    const place = placeOf(beetle);
    const { x, y } = this.characterOf(place);
    if (mood === 'dead') {
      const burst = { ...this.dotOf({ ...place, x: place.x + 0.5 }), ...remainsOf(beetle, cell) };
      if (burst.progress < 1) writeBurst(pane, { ...burst, colours: [WHITE, LIGHT_GREEN, GREEN] });
    } else if (isInLamplight(miner, beetle)) {
      const gait = ticks & 8 ? 'scuttling' : 'crawling';
      const art = sized(BEETLE[mood === 'asleep' || mood === 'rearing' ? mood : gait], cell);
      const lean = leanOf(beetle, miner);
      // Two more columns keep it clear of the pick.
      pane.draw(art, x - 1 + cell * lean + 2 * Math.sign(lean), y + lines - art.height);
    } else if (mood !== 'asleep') pane.draw(EYES, x + cell / 2 - 1, y);
  }

  /** Visits the characters within so many dots of a cell's middle. */
  private forEachWithin({ x, y }: Point, radius: number, visit: (at: Point, distance: number) => void): void {
    const centre = this.dotOf({ x: x + 0.5, y: y + 0.5 });
    for (let line = lineAt(centre.y - radius); line <= lineAt(centre.y + radius); line++) {
      const down = DOTS_PER_LINE * (line + 0.5) - centre.y;
      for (let column = Math.floor(centre.x - radius); column <= centre.x + radius; column++) {
        const distance = Math.sqrt((column + 0.5 - centre.x) ** 2 + down ** 2);
        if (distance < radius) visit({ x: column, y: line }, distance);
      }
    }
  }
}
