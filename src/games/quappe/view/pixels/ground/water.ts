import { wrap } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { shadeAt, type Ramp } from '../../../../../video/pixels/ramp';
import type { Band } from '../../layout';
import { hairOf, pixelsAcross, type Easel } from '../easel';
import { type Scale } from '../figure';
import { LIGHT, SHADE } from '../palette';
import { swell } from './plot';

/** The water comes round again after so many pixels of the rules. */
const PERIOD = 384;
const GLINTS = 9,
  GLINT_TICKS = 64;

/** One lane of water, to be drawn by `drawWater`. Its edges are alike in all lanes, so that they can slide past each other. Shallow water pales towards the shore below it. */
export function paintWater(
  { across, down }: Scale,
  height: number,
  water: Ramp,
  row: number,
  isShallow = false,
): Bitmap {
  const width = Math.round(PERIOD * across);
  return Bitmap.painted(width, height, (x, y) => {
    const u = (x * PERIOD) / width;
    const v = (y - row * height) / down;
    const inside = Math.min(1, 1.8 * Math.sin((Math.PI * (y + 0.5)) / height));
    const wave = (below: number): number =>
      swell(u / 12, (v + below) / 2.6 + 0.35 * Math.sin((u * Math.PI) / 8 + row), 2, PERIOD / 12);
    const here = wave(0);
    const crest = here > 0.14 && wave(-1) <= 0.14 ? 0.2 : 0;
    const shallows = isShallow ? (0.17 * y) / height : 0;
    const level = 0.4 + shallows + inside * (0.2 * swell(u / 48, v / 9, 1, PERIOD / 48) + 0.24 * here + crest);
    return shadeAt(water, level, x, y, 0.25);
  });
}

/** Little waves rise, catch the light and sink, each time in a new place. */
function drawGlints(easel: Easel, { top, height }: Band, water: Ramp, drift: number, row: number): void {
  const { bitmap, tick, across, isCalm } = easel;
  const hair = hairOf(easel);
  for (let glint = 0; glint < GLINTS; glint++) {
    const time = tick / GLINT_TICKS + chance(glint, row);
    const seed = GLINTS * Math.floor(time) + glint;
    const size = Math.sin(Math.PI * (time % 1));
    const x = wrap(Math.floor(bitmap.width * chance(seed, row)) + drift, bitmap.width);
    const y = top + 1 + Math.floor((height - 3) * chance(seed, row + 50));
    const reach = Math.round(3.4 * size * across);
    bitmap.rect(x - reach, y + hair, 2 * reach, hair, water[6]);
    bitmap.rect(x - reach / 2, y, reach, hair, water[size > 0.85 && !isCalm ? 9 : 7]);
  }
}

function drawFish({ bitmap, tick, across, down }: Easel, { top, height }: Band, row: number): void {
  const heading = row % 2 ? 1 : -1;
  const x = wrap(heading * tick * 0.3 + 640 * chance(row, 9), 640) * across;
  const y = top + height / 2 + 2 * down * Math.sin(tick / 50 + row);
  bitmap.ellipse(x, y, 3.6 * across, 1.3 * down, SHADE);
  bitmap.rect(
    x - heading * 4.6 * across - across,
    y - 1.5 * down + Math.sin(tick / 5) / 2,
    2 * across,
    3 * down,
    SHADE,
  );
}

/** The path that the sun or the moon lays on the water, below the place `x`. */
export function drawGlitter(easel: Easel, { top, height }: Band, x: number): void {
  const { bitmap, tick, across, down } = easel;
  for (let line = 0; line * 2 * down < height; line++) {
    const reach = (4 + line / 4 + 7 * chance(line, 1)) * across;
    const middle = x + 3 * across * Math.sin(tick / 23 + 2.1 * line);
    for (const share of [1, 0.55])
      bitmap.rect(middle - share * reach, top + line * 2 * down, 2 * share * reach, hairOf(easel), LIGHT);
  }
}

/** It drifts at half the river's speed, which shows its direction even where nothing floats, and each line of it sways. */
export function drawWater(easel: Easel, picture: Bitmap, water: Ramp, top: number, row: number, speed: number): void {
  const { bitmap, tick, across, down } = easel;
  const drift = pixelsAcross(easel, (speed * tick) / 2);
  const line = { x: 0, y: 0, width: bitmap.width, height: 1 };
  for (let y = 0; y < picture.height; y++) {
    const sway = 1.6 * across * Math.sin(tick / 17 + (0.8 * y) / down + row);
    line.y = top + y;
    bitmap.tile(picture, sway - drift, y, line);
  }
  const band = { top, height: picture.height };
  drawFish(easel, band, row);
  drawGlints(easel, band, water, drift, row);
}
