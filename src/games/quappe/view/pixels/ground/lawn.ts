import { clamp, wrap } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { shadeAt, threshold } from '../../../../../video/pixels/ramp';
import { stand } from '../easel';
import { HALF_SHADE, LIGHT, SHADE } from '../palette';
import type { Theme } from '../theme';
import { cover, oneOf, scatter, swell, type Plot } from './plot';

/** Stones or boards in courses, each with a lit upper edge and a shade of its own. */
export function laid(u: number, v: number, length: number, depth: number): number {
  const course = Math.floor(v / depth);
  const along = u + length * (course / 2 + 0.2 * chance(course, 1));
  const [inX, inY] = [wrap(along, length), wrap(v, depth)];
  if (inX < 1 || inY >= depth - 1) return -0.17;
  return 0.16 * (chance(Math.floor(along / length), course) - 0.5) + (inY < 1 ? 0.09 : 0);
}

/** Where a noise is above this, the grass is worn down to the earth. */
const BARE = 0.33;

const turf = (u: number, v: number): number => 0.5 + 0.3 * swell(u / 21, v / 7, 1) + 0.16 * swell(u / 2.5, v / 2, 2);

const LEVELS: Record<Theme['cover'], (u: number, v: number) => number> = {
  grass: turf,
  mown: (u, v) => turf(u, v) + (wrap(u + v, 32) < 16 ? 0.07 : -0.07),
  sand: (u, v) => {
    const ripples = Math.max(0, swell(u / 25, v / 10, 3)) * Math.sin(1.6 * v + 1.4 * Math.sin(u / 3));
    return 0.62 + 0.22 * swell(u / 30, v / 8, 1) + 0.13 * swell(u / 1.6, v / 1.2, 2) + 0.3 * ripples;
  },
  snow: (u, v) =>
    0.74 + 0.2 * swell(u / 30, v / 9, 1) + 0.6 * (swell(u / 13, (v + 1) / 4, 2) - swell(u / 13, v / 4, 2)),
  slabs: (u, v) => 0.5 + laid(u, v, 11, 5) + 0.14 * swell(u / 18, v / 6, 1),
  planks: (u, v) => 0.55 + laid(u, v, 37, 4) + 0.16 * swell(u / 9, v, 1),
};

function growBlades(plot: Plot): void {
  const { bitmap, top, height, down } = plot;
  scatter(plot, (34 * down) / height, 3, (x, y, luck) => {
    const length = Math.round((1 + 1.4 * luck) * down);
    const root = Math.max(y, top + length);
    bitmap.rect(x, root - length, 1, length, LIGHT);
    if (luck > 0.5) bitmap.rect(x + 2, root - length + 1, 1, length - 1, LIGHT);
    bitmap.rect(x, root, luck > 0.5 ? 3 : 2, 1, SHADE);
  });
}

export function paintLawn(plot: Plot): void {
  const { lawn, earth, cover: kind } = plot.theme;
  const levelAt = LEVELS[kind];
  cover(plot, (u, v, x, y) => {
    const bare = kind === 'grass' ? swell(u / 27, v / 9, 11) + 0.22 * swell(u / 3, v / 1.5, 12) - BARE : -1;
    return bare > 0
      ? shadeAt(earth, bare < 0.03 ? 0.3 : 0.55 + 0.4 * swell(u / 2, v, 2), x, y, 0)
      : shadeAt(lawn, levelAt(u, v), x, y, 0.3);
  });
  if (kind === 'grass' || kind === 'mown') growBlades(plot);
}

/** The shade of trees and clouds, which goes on from row to row. */
export function dapple(plot: Plot): void {
  const { bitmap, top, theme } = plot;
  cover(plot, (u, v, x, y) => {
    const colour = bitmap.at(x, top + y);
    const light = swell(u / 58, v / 26, 13) + 0.2 * swell(u / 6, v / 3, 14);
    return light + 0.05 * threshold(x, y) < (theme.isDark ? -0.08 : -0.16) ? HALF_SHADE(colour) : colour;
  });
}

/** Flowers grow in drifts, with bare ground between them. */
export function strewLitter(plot: Plot): void {
  const { bitmap, theme, top, height, row, across, down } = plot;
  const isGreen = theme.cover === 'grass' || theme.cover === 'mown';
  scatter(plot, (isGreen ? 8 : 13) * across, 4, (x, y, luck) => {
    if (swell(x / across / 24, 3 * row, 6) < -0.08) return;
    const sprite = oneOf(theme.litter, luck).scaled(down);
    stand(bitmap, sprite, x, clamp(y, top + sprite.height + down, top + height - 3 * down));
  });
}
