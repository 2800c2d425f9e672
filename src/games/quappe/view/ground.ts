import { wrap } from '../../../core/numbers';
import { scramble } from '../../../core/random';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import type { Ink } from '../../../video/ink';
import { noise } from '../../../video/paint';
import { GROUND, LILY_PAD } from './art';
import type { Band } from './layout';
import { FIELD, FIRST_RIVER_ROW, GRASS_ROW, HOME_CENTRES, HOME_ROW, HOME_WIDTH, type World } from '../rules/world';

/** From this many columns, steps of a whole column are smooth enough. They change far fewer cells, and never clash. */
const WIDE_CANVAS = 140;

/** Where a position in the world is on the canvas. */
export function dotsAcross(canvas: Canvas, x: number): number {
  const exact = (x * canvas.width) / FIELD;
  return canvas.width >= WIDE_CANVAS ? Math.round(exact) : canvas.snapX(exact);
}

/** Paints a band with patches of a second colour. */
function paintGreen(canvas: Canvas, { top, height }: Band, base: Ink, patch: Ink, colours: ColourMode): void {
  canvas.rect(0, top, canvas.width, height, base[colours]);
  for (let y = top; y < top + height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      if (noise(x / 2.5, y / 1.5, 3) > 0.62) canvas.rect(x, y, 1, 1, patch[colours]);
    }
  }
}

/** What never moves: lawns, the road with its lines, the water and the hedge with its five gaps. */
export function paintGround(canvas: Canvas, rows: Band[], colours: ColourMode): void {
  const homes = rows[HOME_ROW];
  canvas.rect(0, 0, canvas.width, rows[GRASS_ROW].top, GROUND.water[colours]);
  canvas.rect(0, rows[GRASS_ROW].top, canvas.width, canvas.height, GROUND.road[colours]);
  paintGreen(canvas, { top: 0, height: homes.top + homes.height }, GROUND.hedge, GROUND.leaves, colours);
  for (const row of [0, GRASS_ROW]) paintGreen(canvas, rows[row], GROUND.lawn, GROUND.tuft, colours);
  const dash = Math.round(canvas.width / 30);
  for (let row = 1; row < GRASS_ROW - 1; row++)
    for (let x = 0; x < canvas.width; x += 3 * dash)
      canvas.rect(x, rows[row].top - Number(rows[row].height < 6), dash, 1, GROUND.laneLine[colours]);
  for (const centre of HOME_CENTRES) {
    const left = dotsAcross(canvas, centre - HOME_WIDTH / 2);
    const width = dotsAcross(canvas, HOME_WIDTH);
    canvas.rect(left, homes.top, width, homes.height, GROUND.water[colours]);
    canvas.draw(LILY_PAD, { x: left, y: homes.top, width, height: homes.height }, colours);
  }
}

/** Ripples that drift with each river, by whole columns and at half its speed. */
export function paintRipples(canvas: Canvas, rows: Band[], { level, tick }: World, colours: ColourMode): void {
  level.rivers.forEach((river, index) => {
    const { top, height } = rows[FIRST_RIVER_ROW + index];
    const drift = Math.floor(dotsAcross(canvas, (Math.sign(river[0]?.speed ?? 1) * tick) / 2));
    for (let ripple = 0; ripple < 2 * height; ripple++) {
      const bits = scramble(ripple, index);
      const x = wrap((bits >>> 12) + drift, canvas.width + 4) - 4;
      canvas.rect(x, top + (bits % height), bits & 4 ? 4 : 2, 1, GROUND.ripple[colours]);
    }
  });
}
