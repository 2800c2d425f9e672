import { contains, type Point, type Rect } from '../../../../core/geometry';
import { attribute } from '../../../../video/attributes';
import { BLACK, BROWN, GREEN, LIGHT_GREEN, LIGHT_RED, RED, WHITE, YELLOW } from '../../../../video/colour';
import { DOTS_PER_LINE, lineAt } from '../../../../video/dots';
import { isLit } from '../../../../video/look';
import type { Pane } from '../../../../video/pane';
import { writeBurst } from '../../../../video/sparks';
import { COUNT_TICKS, wayOut } from '../../rules/escape';
import type { Miner } from '../../rules/miner';
import { OFFSETS } from '../../rules/moves';
import { BLAST_TICKS } from '../../rules/round';
import type { Beetle, Fuse, Round, Stone } from '../../rules/state';
import { isFirm, materialAt, type Terrain } from '../../rules/terrain';
import { isInLamplight } from '../lamp';
import { RING_RADIUS, countOf, isGoldLump, leanOf, placeOf, remainsOf } from '../poses';
import { ALARM, ARROWS, BEETLE, EYES, FLINT_ART, LOOSE_GOLD, LOOSE_STONE, sized } from './art';
import { TextFigures } from './figures';

const WARNING = attribute(LIGHT_RED, BLACK);
const RING = attribute(YELLOW, RED);
const FADED_RING = attribute(LIGHT_RED, BLACK, 'normal');
/** In cells: how far the way of a stone is marked. */
const MARKED_FALL = 4;
/** From the heart of a blast outwards. */
export const FLAMES = [
  { glyph: '█', style: attribute(WHITE, BLACK) },
  { glyph: '▓', style: attribute(YELLOW, RED) },
  { glyph: '▒', style: attribute(LIGHT_RED, RED) },
  { glyph: '░', style: attribute(RED, BLACK) },
];

/** The stroke of a circle at this offset from its middle. */
function strokeAt(right: number, down: number): string {
  if (Math.abs(right) > 2.5 * Math.abs(down)) return '│';
  if (Math.abs(down) > 2 * Math.abs(right)) return '─';
  return right * down > 0 ? '/' : '\\';
}

/** Writes what can hurt the miner, each with its warning. */
export class TextThreats extends TextFigures {
  /** Where beetles have been drawn. */
  private readonly beetles: Rect[] = [];

  constructor(
    pane: Pane,
    corner: Point,
    cell: number,
    private readonly terrain: Terrain,
  ) {
    super(pane, corner, cell);
  }

  /** Arrows point down the way that it will fall. */
  drawStone(terrain: Terrain, stone: Stone, ticks: number): void {
    const { pane, cell, lines } = this;
    const { x, y } = this.characterOf(stone);
    const shakes = stone.falling === undefined && !isLit(pane.look, ticks, 4);
    pane.draw(sized(isGoldLump(terrain, stone) ? LOOSE_GOLD : LOOSE_STONE, cell), x + Number(shakes), y);
    for (let fall = 1; fall <= MARKED_FALL && !isFirm(materialAt(terrain, stone.x, stone.y + fall)); fall++)
      pane.text(x + cell / 2 - 1, y + fall * lines, '↓↓', WARNING);
  }

  /** The flint, and a ring around all that it will hurt, which flickers at the end. The ring passes behind creatures. */
  drawFuse(fuse: Fuse, miner: Miner): void {
    const { flint, ticks } = fuse;
    const { pane, cell, lines } = this;
    const body = { ...this.headOf(miner), width: cell, height: 2 * lines };
    this.drawRing(fuse, [body, ...this.beetles], ticks >= COUNT_TICKS || isLit(pane.look, ticks, 4));
    this.drawWayOut(fuse, miner, body);
    const at = this.characterOf(flint);
    pane.draw(sized(FLINT_ART, cell), at.x, at.y);
    pane.text(at.x + cell / 2 - 1, at.y + lines - 1, `${countOf(fuse)}!`, ALARM);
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
      const left = x + (cell - art.width) / 2 + cell * lean + 2 * Math.sign(lean);
      const top = y + lines - art.height;
      pane.draw(mood !== 'asleep' && miner.x < beetle.x ? art.mirrored : art, left, top);
      this.beetles.push({ x: left - 1, y: top, width: art.width + 2, height: art.height });
    } else if (mood !== 'asleep') pane.draw(EYES, x + cell / 2 - 1, y);
  }

  /** It is one character thick. */
  private drawRing(middle: Point, spared: Rect[], isBright: boolean): void {
    const radius = this.cell * RING_RADIUS;
    const centre = this.dotOf({ x: middle.x + 0.5, y: middle.y + 0.5 });
    this.forEachWithin(middle, radius + 1, (at, distance) => {
      const right = at.x + 0.5 - centre.x;
      const down = DOTS_PER_LINE * (at.y + 0.5) - centre.y;
      const thickness = Math.max(Math.abs(right), DOTS_PER_LINE * Math.abs(down)) / radius;
      if (Math.abs(distance - radius) > thickness / 2 || spared.some((rect) => contains(rect, at))) return;
      this.pane.put(at.x, at.y, strokeAt(right, down), isBright ? RING : FADED_RING);
    });
  }

  private drawWayOut(fuse: Fuse, miner: Miner, body: Rect): void {
    const way = wayOut(this.terrain, fuse, miner);
    if (!way) return;
    const art = ARROWS[way];
    const { x, y } = OFFSETS[way];
    const left = body.x + ((body.width - art.width + x * (body.width + art.width + 2)) >> 1);
    const top = body.y + ((body.height - art.height + y * (body.height + art.height)) >> 1);
    this.pane.draw(art, left, top);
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
