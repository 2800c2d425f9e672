import type { Point } from '../../../core/geometry';
import { ONE, cosine, sine } from '../../../landscape/arithmetic';
import { BLACK, GREEN, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW } from '../../../video/colour';
import { ink } from '../../../video/ink';
import { drawBurst } from '../../../video/sparks';
import { BEETLE, BOULDER_ART, DIRT, FLINT_ART, GOLD_LUMP } from './art';
import { Figures } from './figures';
import { isInLamplight } from './lamp';
import { BLAST_REACH } from '../rules/moves';
import type { Beetle, Round, Stone } from '../rules/state';
import { cellAt, type Terrain } from '../rules/terrain';

const WARNING = ink(0xff3828, LIGHT_RED, WHITE);
const SPARKS = [WHITE, YELLOW, LIGHT_RED];
export const DYING_TICKS = 24;
const RING_DOTS = 40;

/** Draws what can hurt the miner, each with its warning. */
export class Threats extends Figures {
  drawStone(terrain: Terrain, stone: Stone, ticks: number): void {
    const { cell, canvas, colours } = this;
    const { x, y } = this.pixelOf(stone);
    const material = terrain.materials[stone.falling ?? cellAt(terrain, stone.x, stone.y)];
    const sprite = (material.name === 'Gold' ? GOLD_LUMP : BOULDER_ART).sprite(2 * cell, cell, colours);
    if (stone.falling !== undefined) return canvas.sprite(sprite, x, y);
    canvas.rect(x, y, 2 * cell, cell, ticks & 8 ? WARNING[colours] : BLACK);
    canvas.sprite(sprite, x + (ticks & 4 ? 1 : -1), y);
    // Grit trickles down where the stone will fall.
    for (let grain = 0; grain < 3; grain++) {
      const fallen = ((ticks >> 1) + grain * cell) % (2 * cell);
      canvas.rect(x + 1 + ((grain * (2 * cell - 3)) >> 1), y + cell + fallen, 1, 1, DIRT[colours]);
    }
  }

  /** The flint, and a ring around all that it will hurt, which flickers at the end. */
  drawFuse({ x, y, flint, ticks }: NonNullable<Round['fuse']>): void {
    const { cell, canvas, colours } = this;
    const centre = this.pixelOf({ x: x + 0.5, y: y + 0.5 });
    const radius = cell * (BLAST_REACH + 0.4);
    for (let dot = 0; dot < RING_DOTS; dot++) {
      const degrees = (360 * ONE * dot) / RING_DOTS;
      const colour = ticks < 30 && ticks & 4 ? WHITE : WARNING[colours];
      canvas.rect(
        (centre.x + (2 * radius * cosine(degrees)) / ONE) & ~1,
        Math.round(centre.y + (radius * sine(degrees)) / ONE),
        2,
        1,
        colour,
      );
    }
    const at = this.pixelOf(flint);
    canvas.rect(at.x - 2, at.y, 2 * cell + 4, cell + 1, BLACK);
    canvas.sprite(FLINT_ART.sprite(2 * cell, cell, colours), at.x, at.y, ticks & 8 ? WHITE : undefined);
    const sparks = { progress: (ticks % 8) / 8, reach: cell, count: 6, colours: SPARKS, salt: ticks >> 3 };
    drawBurst(canvas, { x: at.x + cell, y: at.y - 1, ...sparks });
  }

  /** Beyond the lamp, only the eyes of one that is awake can be seen. */
  drawBeetle(beetle: Beetle, miner: Point, ticks: number): void {
    const { cell, canvas, colours } = this;
    const { mood, came, busy, pace } = beetle;
    const left = busy / pace;
    const { x, y } = this.pixelOf({
      x: beetle.x + (came.x - beetle.x) * left,
      y: beetle.y + (came.y - beetle.y) * left,
    });
    if (mood === 'dead') {
      const burst = { progress: (pace - busy) / DYING_TICKS, reach: 2 * cell, count: 6 * cell, fall: 0.6 };
      if (burst.progress < 1) drawBurst(canvas, { x: x + cell, y, ...burst, colours: [WHITE, LIGHT_GREEN, GREEN] });
    } else if (isInLamplight(miner, beetle)) {
      const side = beetle.x > miner.x ? 1 : -1;
      const mirrored = (mood === 'fleeing' ? -side : side) > 0;
      const isRearing = mood === 'rearing';
      // It leans out beside the miner, so that neither hides the other.
      const lean = isRearing ? side * cell * (beetle.x === miner.x ? 3 : 1) : 0;
      const art = isRearing ? BEETLE.rearing : BEETLE.crawling[mood === 'asleep' ? 0 : (ticks >> 3) & 1];
      const height = isRearing ? 2 * cell : cell + 1;
      const width = (isRearing ? 3 : 4) * cell;
      canvas.sprite(
        art.sprite(width, height, colours, { mirrored }),
        x + lean + cell - (width >> 1),
        y + cell - height,
      );
    } else if (mood !== 'asleep') for (const eye of [0, 4]) canvas.rect(x + eye, y + 1, 2, 1, WARNING[colours]);
  }
}
