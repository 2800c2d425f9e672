import { range, wrap } from '../../../core/numbers';
import { scramble } from '../../../core/random';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { GROUND, LILY_PAD } from './art';
import type { Theme } from './art/themes';
import type { Band } from './layout';
import { Terrain } from './terrain';
import { FIELD, FIRST_RIVER_ROW, GRASS_ROW, HOME_CENTRES, HOME_ROW, HOME_WIDTH, type World } from '../rules/world';

/** From this many columns, steps of a whole column are smooth enough. They change far fewer cells, and never clash. */
const WIDE_CANVAS = 140;

/** Where a position in the world is on the canvas. */
export function dotsAcross(canvas: Canvas, x: number, span = FIELD): number {
  const exact = (x * canvas.width) / span;
  return canvas.width >= WIDE_CANVAS ? Math.round(exact) : canvas.snapX(exact);
}

/** What never moves: the verges, the road with its lines, the water and the far bank with its five gaps. */
export function paintGround(
  canvas: Canvas,
  rows: Band[],
  colours: ColourMode,
  theme: Theme = GROUND,
  span = FIELD,
): void {
  const terrain = new Terrain(canvas, theme, colours);
  const homes = rows[HOME_ROW];
  const [first, second] = HOME_CENTRES;
  const betweenHomes = range(0, HOME_CENTRES.length).map((gap) =>
    dotsAcross(canvas, first + (gap - 0.5) * (second - first), span),
  );
  const bankTop = Math.min(0, homes.top);
  terrain.paintBank({ top: bankTop, height: homes.top + homes.height - bankTop }, betweenHomes);
  for (let row = FIRST_RIVER_ROW; row < HOME_ROW; row++) terrain.paintWater(rows[row]);
  for (let row = 1; row < GRASS_ROW; row++) terrain.paintLane(rows[row], row > 1, row);
  for (const row of [0, GRASS_ROW]) terrain.paintVerge(rows[row], row);
  for (const centre of HOME_CENTRES) {
    const left = dotsAcross(canvas, centre - HOME_WIDTH / 2, span);
    const width = dotsAcross(canvas, HOME_WIDTH, span);
    canvas.rect(left, homes.top, width, homes.height, theme.water[colours]);
    canvas.draw(LILY_PAD, { x: left, y: homes.top, width, height: homes.height }, colours);
  }
}

/** Ripples that drift with each river, by whole columns and at half its speed. */
export function paintRipples(
  canvas: Canvas,
  rows: Band[],
  { level, tick }: World,
  colours: ColourMode,
  theme: Theme = GROUND,
): void {
  level.rivers.forEach((river, index) => {
    const { top, height } = rows[FIRST_RIVER_ROW + index];
    const drift = Math.floor(dotsAcross(canvas, (Math.sign(river[0]?.speed ?? 1) * tick) / 2));
    for (let ripple = 0; ripple < 2 * height; ripple++) {
      const bits = scramble(ripple, index);
      const x = wrap((bits >>> 12) + drift, canvas.width + 4) - 4;
      canvas.rect(x, top + (bits % height), bits & 4 ? 4 : 2, 1, theme.ripple[colours]);
    }
  });
}
