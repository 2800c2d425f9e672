import { clamp } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { hexOf } from '../../../../../video/colour';
import { noise } from '../../../../../video/paint';
import { rampThrough, shadeAt, threshold } from '../../../../../video/pixels/ramp';
import { FAR, LAMPLIGHT, SKY, type Easel } from './easel';

const MOON = rampThrough(4, 0x9090b0, 0xf4f0d8);
/** Clouds are worked out for every third pixel, and smoothed in between. */
const STEP = 3;

function skyLevel(easel: Easel, y: number, horizon: number): number {
  return clamp(y / easel.rowAt(horizon), 0, 1) ** 1.25;
}

/** It is brightest at the `horizon`, which is in units from the bottom. */
export function paintSky(easel: Easel, horizon: number): void {
  const { bitmap, sky, width, height } = easel;
  for (let y = 0; y < height; y++) {
    const level = skyLevel(easel, y, horizon);
    const shades = [0, 1, 2, 3].map((x) => shadeAt(sky, level, x, y, 0.8));
    for (let x = 0; x < width; x++) bitmap.pixels[y * width + x] = shades[x & 3];
  }
}

export function paintStars(easel: Easel, horizon: number): void {
  const bottom = easel.rowAt(horizon + 15);
  for (let star = 0; star < (easel.width * bottom) / 190; star++) {
    const x = Math.floor(chance(star, 1) * easel.width);
    const y = Math.floor(chance(star, 2) ** 1.4 * bottom);
    easel.put(x, y, star % 4 ? easel.water[6 + (star % 3)] : MOON[2]);
  }
}

/** The sun or the moon in a halo, which lies behind the clouds. `up` and `horizon` are in units. */
export function paintOrb(easel: Easel, orb: 'sun' | 'moon', share: number, up: number, horizon: number): void {
  const radius = (orb === 'sun' ? 13 : 11) * easel.unit;
  const [middleX, middleY] = [Math.round(share * easel.width), easel.rowAt(up)];
  const reach = Math.round(3.6 * radius);
  for (let y = middleY - reach; y < middleY + reach; y++) {
    const level = skyLevel(easel, y, horizon);
    for (let x = middleX - reach; x < middleX + reach; x++) {
      const [across, down] = [(x - middleX + 0.5) / radius, (y - middleY + 0.5) / radius];
      const distance = Math.sqrt(across * across + down * down);
      if (distance > 3.6) continue;
      const halo = level + 0.055 * (3.6 - distance) ** 2;
      // No star twinkles before it.
      easel.depth = distance > 1 ? SKY : FAR;
      if (distance > 1) {
        if (easel.sky.includes(easel.bitmap.at(x, y))) easel.put(x, y, shadeAt(easel.sky, halo, x, y, 0.8));
      } else if (orb === 'sun') easel.put(x, y, LAMPLIGHT[distance > 0.88 ? 2 : 3]);
      else {
        const seas = noise(2.6 * across + 9, 2.6 * down + 9, 4) > 0.56 ? 0.36 : 0;
        easel.put(x, y, shadeAt(MOON, 1 - seas - 0.5 * Math.max(0, across + down - 0.4), x, y));
      }
    }
  }
}

/** How thick the clouds are at each pixel. They grow flatter towards the horizon. */
function cloudField(easel: Easel, bottom: number, salt: number): (x: number, y: number) => number {
  const columns = Math.ceil(easel.width / STEP) + 3;
  const field = new Float32Array(columns * (Math.ceil(bottom / STEP) + 6));
  for (let index = 0; index < field.length; index++) {
    const x = ((index % columns) * STEP) / easel.unit;
    const row = Math.floor(index / columns) * STEP;
    const y = (row / easel.unit) * (1 + (0.7 * row) / bottom);
    const puffs = 0.28 * noise(x / 19, y / 13, salt + 1) + 0.14 * noise(x / 7, y / 7, salt + 2);
    field[index] = 0.58 * noise(x / 58, y / 27, salt) + puffs;
  }
  return (x, y) => {
    const at = Math.floor(y / STEP) * columns + Math.floor(x / STEP);
    const [right, down] = [(x % STEP) / STEP, (y % STEP) / STEP];
    const upper = field[at] + (field[at + 1] - field[at]) * right;
    const lower = field[at + columns] + (field[at + columns + 1] - field[at + columns]) * right;
    return upper + (lower - upper) * down;
  };
}

/** With `isLitFromBelow`, as by a low sun or by a town. */
export function paintClouds(easel: Easel, horizon: number, salt: number, isLitFromBelow = false): void {
  const { clouds, overcast } = easel.mood;
  const ramp = rampThrough(7, ...clouds);
  const bottom = easel.rowAt(horizon);
  const thicknessAt = cloudField(easel, bottom, salt);
  const edge = 0.84 - 0.62 * overcast;
  for (let y = 0; y < bottom; y++) {
    const thinning = Math.max(0, y / bottom - 0.75) * 0.7;
    for (let x = 0; x < easel.width; x++) {
      const thickness = thicknessAt(x, y);
      const body = thickness - edge - thinning;
      if (body < 0.022 * threshold(x, y)) continue;
      const slope = (thicknessAt(x + 1, y + 4) - thickness) * easel.unit * (isLitFromBelow ? -1 : 1);
      easel.put(x, y, shadeAt(ramp, 0.52 + 3.6 * slope - 0.7 * body, x, y, 0.6));
    }
  }
}

/** Curtains of northern light. */
export function paintAurora(easel: Easel): void {
  const { unit } = easel;
  const glow = rampThrough(8, hexOf(easel.sky[6]), 0x14606c, 0x28a080, 0x88e0a8);
  for (const curtain of [0, 1]) {
    for (let x = 0; x < easel.width; x++) {
      const along = x / unit;
      const hem =
        easel.height * (0.26 + 0.25 * curtain) +
        unit * (13 * Math.sin(along / 31 + 2.4 * curtain) + 4 * Math.sin(along / 9));
      const rays = noise(along / 2.5, 0, curtain);
      const length = unit * (26 + 22 * rays);
      const strength = 0.45 + 0.4 * noise(along / 25, 3, curtain) + 0.18 * rays;
      for (let y = Math.round(hem - length); y < hem + 3 * unit; y++) {
        const level = strength * (y > hem ? 1 - (y - hem) / (3 * unit) : (1 - (hem - y) / length) ** 1.6);
        if (level > 0.12 * threshold(x, y)) easel.put(x, y, shadeAt(glow, level, x, y, 0.8));
      }
    }
  }
}
