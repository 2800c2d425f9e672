import type { Point } from '../../../core/geometry';
import { ONE, cosine, sine } from '../../../landscape/arithmetic';
import { BLACK, GREEN, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW } from '../../../video/colour';
import { ink } from '../../../video/ink';
import type { Canvas } from '../../../video/canvas';
import { isLit, type Look } from '../../../video/look';
import { drawBurst, drawExplosion } from '../../../video/sparks';
import { BEETLE, BOULDER_ART, DIRT, FLINT_ART, GOLD_LUMP } from './art';
import { Figures } from './figures';
import { isInLamplight } from './lamp';
import { RING_RADIUS, isGoldLump, leanOf, placeOf, remainsOf } from './poses';
import { COUNT_TICKS } from '../rules/escape';
import { BLAST_TICKS } from '../rules/round';
import type { Beetle, Fuse, Round, Stone } from '../rules/state';
import type { Terrain } from '../rules/terrain';

const WARNING = ink(0xff3828, LIGHT_RED);
const SPARKS = [WHITE, YELLOW, LIGHT_RED];
const RING_DOTS = 40;
/** A calm look keeps this moment of a fuse, at which nothing is white. */
const STILL_FUSE_TICKS = 36;

/** Draws what can hurt the miner, each with its warning. */
export class Threats extends Figures {
  constructor(
    canvas: Canvas,
    corner: Point,
    cell: number,
    private readonly look: Look,
  ) {
    super(canvas, corner, cell, look.colours);
  }

  drawStone(terrain: Terrain, stone: Stone, ticks: number): void {
    const { cell, canvas, colours, look } = this;
    const { x, y } = this.dotOf(stone);
    const art = isGoldLump(terrain, stone) ? GOLD_LUMP : BOULDER_ART;
    const rect = { x, y, width: cell, height: cell };
    if (stone.falling !== undefined) return canvas.draw(art, rect, colours);
    canvas.rect(x, y, cell, cell, isLit(look, ticks, 8) ? WARNING[colours] : BLACK);
    const shake = ticks & 4 ? 0.5 : -0.5;
    canvas.draw(art, { ...rect, x: look.isCalm ? x : x + shake }, colours);
    // Grit trickles down where the stone will fall.
    for (const [grain, across] of [0.5, (cell - 1) / 2, cell - 1].entries()) {
      const fallen = ((look.isCalm ? 0 : ticks >> 1) + grain * cell) % (2 * cell);
      canvas.rect(x + across, y + cell + fallen, 0.5, 1, DIRT[colours]);
    }
  }

  /** The flint, and a ring around all that it will hurt, which flickers at the end. */
  drawFuse({ x, y, flint, ticks: left }: Fuse): void {
    const ticks = this.look.isCalm ? STILL_FUSE_TICKS : left;
    const { cell, canvas, colours } = this;
    const centre = this.dotOf({ x: x + 0.5, y: y + 0.5 });
    const radius = cell * RING_RADIUS;
    for (let dot = 0; dot < RING_DOTS; dot++) {
      const degrees = (360 * ONE * dot) / RING_DOTS;
      const colour = ticks < COUNT_TICKS && ticks & 4 ? WHITE : WARNING[colours];
      const column = Math.floor(centre.x + (radius * cosine(degrees)) / ONE);
      canvas.rect(column, centre.y + (radius * sine(degrees)) / ONE, 1, 1, colour);
    }
    const at = this.dotOf(flint);
    canvas.rect(at.x - 1, at.y, cell + 2, cell + 1, BLACK);
    canvas.draw(FLINT_ART, { ...at, width: cell, height: cell }, colours, { tint: ticks & 8 ? WHITE : undefined });
    const sparks = { progress: (ticks % 8) / 8, reach: cell, count: 6, colours: SPARKS, salt: ticks >> 3 };
    drawBurst(canvas, { x: at.x + cell / 2, y: at.y - 1, ...sparks });
  }

  /** A calm look has the debris, without the ball of fire. */
  drawBlast({ x, y, age }: NonNullable<Round['blast']>): void {
    const { cell, canvas, colours } = this;
    const centre = this.dotOf({ x: x + 0.5, y: y + 0.5 });
    const progress = age / BLAST_TICKS;
    if (!this.look.isCalm) return drawExplosion(canvas, centre, 3.6 * cell, progress, colours);
    drawBurst(canvas, { ...centre, progress, reach: RING_RADIUS * cell, count: 20 * cell, colours: [DIRT[colours]] });
  }

  /** Beyond the lamp, only the eyes of one that is awake can be seen. */
  drawBeetle(beetle: Beetle, miner: Point, ticks: number): void {
    const { cell, canvas, colours } = this;
    const { mood } = beetle;
    const { x, y } = this.dotOf(placeOf(beetle));
    if (mood === 'dead') {
      const burst = remainsOf(beetle, cell);
      if (burst.progress < 1) drawBurst(canvas, { x: x + cell / 2, y, ...burst, colours: [WHITE, LIGHT_GREEN, GREEN] });
    } else if (isInLamplight(miner, beetle)) {
      const side = beetle.x > miner.x ? 1 : -1;
      const mirrored = (mood === 'fleeing' ? -side : side) > 0;
      const isRearing = mood === 'rearing';
      const lean = cell * leanOf(beetle, miner);
      const art = isRearing ? BEETLE.rearing : BEETLE.crawling[mood === 'asleep' ? 0 : (ticks >> 3) & 1];
      const height = isRearing ? 2 * cell : cell + 1;
      const width = (isRearing ? 1.5 : 2) * cell;
      const rect = { x: x + lean + (cell - width) / 2, y: y + cell - height, width, height };
      canvas.draw(art, rect, colours, { mirrored });
    } else if (mood !== 'asleep') for (const eye of [0, 2]) canvas.rect(x + eye, y + 1, 1, 1, WARNING[colours]);
  }
}
