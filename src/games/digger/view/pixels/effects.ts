import type { Point } from '../../../../core/geometry';
import { scramble } from '../../../../core/random';
import type { Colour } from '../../../../video/colour';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { digits } from '../../../../video/pixels/digits';
import type { Ramp } from '../../../../video/pixels/ramp';
import type { Easel } from './easel';
import { FLAME, FUR, GLEAM, GOLD, STONE, WOOD } from './inks';

// Places here are pixels of the picture.

export interface Spray {
  ramp: Ramp;
  /** In units. */
  reach: number;
  count: number;
  /** Shares of the reach. Below 0 it rises. */
  fall: number;
}

export const CLODS: Spray = { ramp: WOOD, reach: 17, count: 12, fall: 0.9 };
export const SPARKS: Spray = { ramp: GOLD, reach: 13, count: 9, fall: 0.3 };

const PUFFS = 16;
const SMOKE: Ramp = [FUR[1], FUR[1], FUR[2], FUR[3], FUR[4]];

/** A way and a share of the full speed, which are the same for a piece in each picture. */
function flightOf(piece: number, salt: number): Point & { roll: number } {
  const roll = scramble(piece, salt);
  const angle = 2.4 * piece + (roll % 16) / 16;
  const speed = 0.35 + ((roll >>> 8) % 64) / 96;
  return { x: speed * Math.cos(angle), y: speed * Math.sin(angle), roll };
}

/** Lit chips that fly apart, fall and shrink, as `progress` runs from 0 to 1. */
export function drawSpray({ bitmap, scale }: Easel, from: Point, spray: Spray, progress: number, salt = 0): void {
  if (progress >= 1) return;
  const { ramp, count, fall } = spray;
  const reach = scale * spray.reach;
  const flown = 1 - (1 - progress) ** 2;
  for (let piece = 0; piece < count; piece++) {
    const way = flightOf(piece, salt);
    const x = Math.round(from.x + reach * flown * way.x);
    const y = Math.round(from.y + reach * (flown * way.y + fall * progress * (1.5 * progress - 0.6)));
    const size = Math.max(1, Math.round(scale * (1.4 + (way.roll % 3) * 0.8) * (1 - 0.6 * progress)));
    if (size > 1) bitmap.rect(x, y, size, size, ramp[2 + (piece & 1)]);
    bitmap.rect(x, y, Math.max(1, size - 1), Math.max(1, size - 1), ramp[4 + (piece & 1)]);
  }
}

/** A ball of smoke or steam that is lit from above, with shades from `top` down. */
export function drawPuff(bitmap: Bitmap, x: number, y: number, radius: number, ramp: Ramp, top = 4): void {
  bitmap.ellipse(x, y, radius, radius, ramp[top - 2]);
  bitmap.ellipse(x - 0.12 * radius, y - 0.18 * radius, 0.8 * radius, 0.78 * radius, ramp[top - 1]);
  bitmap.ellipse(x - 0.25 * radius, y - 0.35 * radius, 0.45 * radius, 0.42 * radius, ramp[top]);
}

/** Puffs that swell, rise and melt away. `radius` is in pixels. */
export function drawCloud({ bitmap }: Easel, from: Point, radius: number, ramp: Ramp, progress: number): void {
  for (let puff = 0; puff < 6 && progress < 1; puff++) {
    const way = flightOf(puff, 1);
    const size = 0.42 * radius * Math.sin(Math.PI * (0.2 + 0.8 * progress)) * (0.6 + (way.roll % 5) / 10);
    const spread = radius * (0.3 + 0.7 * progress);
    drawPuff(bitmap, from.x + spread * way.x, from.y + 0.5 * spread * way.y - radius * progress, size, ramp);
  }
}

/** Fire that billows out and turns to smoke. A calm look has only the smoke and the stones. */
export function drawExplosion(easel: Easel, centre: Point, radius: number, progress: number): void {
  const { bitmap, scale, look } = easel;
  const spread = radius * (0.3 + 0.55 * (1 - (1 - progress) ** 4));
  if (progress < 0.3 && !look.isCalm) {
    const wave = radius * (0.7 + 2 * progress);
    bitmap.ellipse(centre.x, centre.y, wave, wave, GOLD[5], scale * (2.5 - 6 * progress));
  }
  for (let puff = 0; puff < 2 * PUFFS; puff++) {
    const way = flightOf(puff, 2);
    const inward = 1 - (0.8 * puff) / (2 * PUFFS);
    const heat = Math.min(5, Math.round(7.4 - 3.2 * inward - 7.5 * progress + (way.roll % 3) / 2));
    const size = radius * (0.2 + (way.roll % 7) / 45) * Math.min(1, 0.6 + 4 * progress, 2.2 * (1 - progress));
    const x = centre.x + 1.15 * spread * inward * way.x;
    const y = centre.y + 1.15 * spread * inward * way.y - 0.4 * radius * progress ** 2;
    if (heat < 2 || look.isCalm) drawPuff(bitmap, x, y, size, SMOKE);
    else drawPuff(bitmap, x, y, size, FLAME, heat);
  }
  drawSpray(easel, centre, { ramp: STONE, reach: (1.6 * radius) / scale, count: 30, fall: 0.6 }, progress);
  if (!look.isCalm)
    drawSpray(easel, centre, { ...SPARKS, reach: (1.9 * radius) / scale, count: 24 }, 1.4 * progress, 3);
}

/** A star with rays of so many units. */
export function drawGlint({ bitmap, scale }: Easel, { x, y }: Point, size: number, colour: Colour = GOLD[5]): void {
  const ray = Math.round(size * scale);
  const core = ray >> 1;
  bitmap.rect(x - ray, y, 2 * ray + 1, 1, colour);
  bitmap.rect(x, y - ray, 1, 2 * ray + 1, colour);
  bitmap.rect(x - core, y, 2 * core + 1, 1, GLEAM);
  bitmap.rect(x, y - core, 1, 2 * core + 1, GLEAM);
  if (ray > 2) bitmap.rect(x - 1, y - 1, 3, 3, GLEAM);
}

export function drawNumber({ bitmap, scale }: Easel, { x, y }: Point, text: string, colour: Colour, size = 1): void {
  bitmap.drawCentred(digits(text, colour, Math.round(size * scale)), x, y);
}
