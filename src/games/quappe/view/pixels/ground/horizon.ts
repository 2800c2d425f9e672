import { chance } from '../../../../../core/random';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { shadeAt } from '../../../../../video/pixels/ramp';
import { type Scale } from '../figure';
import { CHALK, GOLD, LIGHT } from '../palette';
import type { Theme } from '../theme';
import { swell } from './plot';

/** Where the sun or the moon stands, as a share of the width. */
export const ORB_PLACE = 0.575;

/** The height of a range at each place, as a share of the sky. */
const PROFILES: Record<Theme['horizon'], (u: number, salt: number) => number> = {
  hills: (u, salt) => 0.42 + 0.6 * swell(u / 37, 0, salt),
  woods: (u, salt) => 0.62 + 0.4 * swell(u / 23, 0, salt) - 0.13 * Math.abs(((u + 2 * salt) % 5) - 2.5),
  sea: () => 0.36,
  mesas: (u, salt) => Math.max(0.14, Math.min(0.66, 0.3 + 4 * swell(u / 17, 0, salt))),
  peaks: (u, salt) => 0.95 - 1.5 * Math.abs(swell(u / 24, 0, salt)) + 0.12 * swell(u / 3, 0, salt),
  towers: (u, salt) => 0.25 + 0.7 * chance(Math.floor(u / 9 + salt / 2), salt),
};

function paintSky(bitmap: Bitmap, { across, down }: Scale, theme: Theme, floor: number): void {
  const { sky, orb, isDark } = theme;
  for (let y = 0; y < floor; y++) {
    for (let x = 0; x < bitmap.width; x++) {
      const [u, v] = [x / across, y / down];
      const cloud = swell(u / 26, v / 5, 3) + 0.4 * swell(u / 6, v / 2.5, 4);
      const level =
        0.28 + (0.55 * y) / floor + (cloud > 0.16 ? Math.min(isDark ? 0.2 : 0.55, 0.1 + 3 * (cloud - 0.16)) : 0);
      bitmap.plot(x, y, shadeAt(sky, level, x, y, 0.6));
    }
  }
  if (isDark)
    for (let star = 0; star < (bitmap.width * floor) / (110 * across * down); star++)
      bitmap.plot(bitmap.width * chance(star, 1), 0.5 * floor * chance(star, 2), CHALK[1 + (star % 3)]);
  if (orb === undefined) return;
  const [x, y, radius] = [ORB_PLACE * bitmap.width, 0.45 * floor, Math.min(0.42 * floor, 11 * down)];
  for (const reach of [3, 1.8]) bitmap.ellipse(x, y, reach * radius, reach * radius, LIGHT);
  bitmap.ellipse(x, y, radius, radius, orb);
}

/** The sky and two ranges of far country, down to `floor`. */
export function paintHorizon(bitmap: Bitmap, scale: Scale, theme: Theme, floor: number): void {
  const { across, down } = scale;
  const { horizon, sky, lawn, water } = theme;
  const tallest = Math.min(floor, 44 * down);
  const stretch = across * Math.max(1, tallest / (22 * down));
  paintSky(bitmap, scale, theme, floor);
  for (const [range, share] of [1, 0.55].entries()) {
    const heightAt = (x: number): number => share * tallest * PROFILES[horizon](x / stretch, range + 1);
    for (let x = 0; x < bitmap.width; x++) {
      const top = Math.round(floor - heightAt(x));
      for (let y = top; y < floor; y++) {
        const slant = x + (y - top) * swell(x / 5, y / 3, 5);
        const sun = Math.sign(heightAt(slant + 2) - heightAt(slant - 2));
        const grain = swell(x / across / 5, y / down, 6);
        let colour = range
          ? shadeAt(
              lawn,
              0.3 + (horizon === 'hills' ? 0.4 : 0.15) * ((floor - y) / (floor - top)) ** 2 + 0.2 * grain,
              x,
              y,
            )
          : sky[sun > 0 ? 1 : 0];
        if (horizon === 'hills' && !range)
          colour = shadeAt(sky, 0.08 + (0.3 * (y - top)) / tallest + 0.16 * grain, x, y);
        if (horizon === 'sea') colour = water[grain > 0.25 ? 8 : 5 + range];
        if (horizon === 'peaks' && !range && floor - y > tallest * (0.55 + 0.2 * grain))
          colour = CHALK[sun > 0 ? 4 : 2];
        if (horizon === 'towers') {
          const isLit = y > top && x % 3 === 1 && y % 3 === 1 && chance(x, y) < 0.4;
          colour = isLit ? GOLD[2] : sky[1 - range];
        }
        bitmap.plot(x, y, colour);
      }
    }
  }
}
