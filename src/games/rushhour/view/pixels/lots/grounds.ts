import type { Rect } from '../../../../../core/geometry';
import { CLEAR } from '../../../../../video/colour';
import { noise } from '../../../../../video/paint';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { FLOWERS, LEAVES, PAVING, SNOW, SOIL, WATER, shade } from '../palette';
import { speckle } from '../sprites';
import type { Site } from '../town/site';

/** Slabs or cobbles of so many units, in a bond. */
export function pave(site: Site, area: Rect, stone: Ramp = PAVING, units = 3): void {
  const size = site.px(units);
  site.cover(area, (x, y) => {
    const row = Math.floor(y / size);
    const along = x + row * (size - 1);
    if (site.materials.hasSnow && noise(x / 7, y / 4, area.x) > 0.6) return SNOW[3];
    if (y % size === size - 1 || along % (size + 1) === 0) return stone[2];
    return stone[speckle(Math.floor(along / (size + 1)), row, area.x) < 0.7 ? 3 : 4];
  });
}

export function gravel(site: Site, area: Rect): void {
  const [dark, light] = site.materials.hasSnow ? [SNOW[1], SNOW[2]] : [SOIL[4], SOIL[5]];
  site.cover(area, (x, y) => (speckle(x >> 1, y, area.y) < 0.3 ? dark : light));
}

/** An ellipse around `x`, `y`. */
export function flowerBed(site: Site, x: number, y: number, across: number, down: number): void {
  const blooms = [site.choose(FLOWERS), site.choose(FLOWERS)];
  site.cover({ x: x - across, y: y - down, width: 2 * across, height: 2 * down }, (column, row) => {
    if (Math.hypot((column + 0.5) / across - 1, (row + 0.5) / down - 1) > 1) return CLEAR;
    const luck = speckle(column, row, Math.round(x));
    if (site.materials.hasSnow) return SNOW[luck < 0.3 ? 3 : 5];
    return (column + row) % 2 === 0 && luck < 0.7 ? blooms[row % 2] : LEAVES[luck < 0.5 ? 1 : 2];
  });
}

/** It freezes in winter. */
export function pond(site: Site, area: Rect): void {
  const { hasSnow } = site.materials;
  const shore = site.px(6);
  const salt = site.roll(1000);
  const depthAt = (x: number, y: number): number =>
    0.82 + 0.22 * noise(x / shore, y / shore, salt) - Math.hypot((2 * x) / area.width - 1, (2 * y) / area.height - 1);
  site.cover(area, (x, y) => {
    const depth = depthAt(x, y);
    if (depth < 0) return CLEAR;
    if (depth < 0.11) return hasSnow ? SNOW[5] : SOIL[speckle(x, y) < 0.5 ? 3 : 4];
    if (depthAt(x, y - site.px(1)) < 0.11) return WATER[hasSnow ? 3 : 0];
    if (hasSnow) return (x + 2 * y) % 11 < 2 && speckle(x >> 2, y >> 2) < 0.6 ? SNOW[5] : WATER[depth > 0.45 ? 4 : 5];
    return shade(WATER, speckle(x >> 2, y, salt) < 0.07 ? 4.6 : 4 - 2.6 * depth);
  });
}
