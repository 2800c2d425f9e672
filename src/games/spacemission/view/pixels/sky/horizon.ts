import { clamp } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { CLEAR, rgb } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { shadeAt, type Ramp } from '../../../../../video/pixels/ramp';
import { clouds, ripple } from '../clouds';

// Strips of far land, which repeat. `nearness` runs from 0 to 1: what is nearer is darker, since less mist lies before it.

export type Horizon = (scale: number, haze: Ramp, nearness: number) => Bitmap;

const LENGTH = 512;
export const WINDOW_LIGHT = rgb(0x987038);

function heightFor(scale: number, nearness: number): number {
  return Math.round(scale * (74 - 36 * nearness));
}

/** Sharp crests, from 0 to 1. */
function crests(x: number, y: number, period: number): number {
  const folded = (fineness: number): number =>
    1 - Math.abs(2 * ripple(fineness * x, fineness * y, fineness * period) - 1);
  return 0.6 * folded(1) + 0.27 * folded(2) + 0.13 * folded(8);
}

function landOf(outline: (x: number, salt: number) => number, strata: number): Horizon {
  return (scale, haze, nearness) => {
    const width = Math.round(LENGTH * scale);
    const height = heightFor(scale, nearness);
    const salt = 5 + 20 * nearness;
    const tops = Array.from({ length: width }, (_, x) => height * (1 - outline(x / width, salt)));
    return Bitmap.painted(width, height, (x, y) => {
      if (y < tops[x]) return CLEAR;
      const down = y / scale;
      const along = (16 * x) / width + 0.5 * ripple((32 * x) / width, down / 9, 32);
      const slope = crests(along + 0.04, down / 46 + salt, 16) - crests(along - 0.04, down / 46 + salt, 16);
      const layers = strata * (ripple((8 * x) / width, down / 2, 8) - 0.5);
      const face = clamp(3.2 * slope, -0.13, 0.2) + layers + (y - tops[x] < 1 ? 0.16 : 0);
      const mist = (y / height) ** 2;
      return shadeAt(haze, 0.47 - 0.3 * nearness + face * (1 - 0.8 * mist) + 0.2 * mist * (1 - nearness), x, y);
    });
  };
}

export const peaks = landOf((x, salt) => crests(8 * x, salt, 8) ** 1.6, 0);

export const mesas = landOf((x, salt) => {
  const ground = clouds(16 * x, salt, 3, 16);
  const cliff = (from: number): number => clamp(22 * (ground - from), 0, 1);
  return 0.1 + 0.4 * ground + 0.26 * cliff(0.48) + 0.26 * cliff(0.6);
}, 0.2);

function paintTower(strip: Bitmap, left: number, width: number, height: number, shade: (step: number) => number): void {
  const top = strip.height - height;
  strip.rect(left, top, width, height, shade(0));
  strip.rect(left + 0.7 * width, top, 0.3 * width, height, shade(-1));
  strip.rect(left, top, 1, height, shade(2));
  strip.rect(left, top, width, 1, shade(2));
}

/** A city of stepped towers with masts, domes and a few lit windows. */
export const towers: Horizon = (scale, haze, nearness) => {
  const strip = new Bitmap(Math.round(LENGTH * scale), heightFor(scale, nearness) + Math.round(8 * scale));
  const shade = (step: number): number => haze[Math.round(4 - 2.6 * nearness) + step];
  const bottom = strip.height;
  for (let left = 0, tower = 0; left < strip.width - 12 * scale; tower++) {
    const luck = (salt: number): number => chance(tower, salt + Math.round(50 * nearness));
    const width = Math.min(strip.width - left, Math.round(scale * (9 + 16 * luck(1))));
    const height = Math.round(bottom * (0.22 + 0.52 * luck(2) ** 1.5));
    strip.rect(left + width / 2, bottom - 1.3 * height, 1, height, shade(1));
    if (luck(3) < 0.3) strip.ellipse(left + width / 2, bottom - height, 0.42 * width, 0.4 * width, shade(1));
    else paintTower(strip, left + Math.round(0.22 * width), Math.round(0.56 * width), 1.16 * height, shade);
    paintTower(strip, left, width, height, shade);
    for (let y = bottom - height + 3; y < bottom; y += Math.round(4 * scale))
      for (let x = left + 2; x < left + width - 3; x += Math.round(3 * scale)) {
        const lamp = chance(x, y);
        strip.rect(x, y, 2, 1, lamp > 0.93 ? WINDOW_LIGHT : shade(lamp > 0.6 ? 3 : -1));
      }
    left += width + Math.round(scale * 7 * luck(4) ** 2);
  }
  strip.rect(0, bottom - 5 * scale, strip.width, 1, shade(2));
  strip.rect(0, bottom - 5 * scale + 1, strip.width, 5 * scale, shade(0));
  return strip;
};
