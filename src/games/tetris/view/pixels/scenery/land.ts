import { clamp, wrap } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { brightnessOf, CLEAR } from '../../../../../video/colour';
import { noise } from '../../../../../video/paint';
import { shadeAt, type Ramp } from '../../../../../video/pixels/ramp';
import { Brush } from './brush';
import { LAMPLIGHT, type Easel } from './easel';
import { STONE } from './materials';

/** Calls `place` about every `gap` units across the scene, with a share of its width and a number from 0 to 1. */
export function scatter(easel: Easel, gap: number, salt: number, place: (share: number, luck: number) => void): void {
  const count = Math.ceil(easel.width / easel.unit / gap);
  for (let index = 0; index < count; index++) place((index + chance(index, salt)) / count, chance(index, salt + 50));
}

/** Hills from `foot` up to at most `top`. A `jag` of 1 makes them mountains. */
export function paintRidge(easel: Easel, ramp: Ramp, foot: number, top: number, salt: number, jag = 0): void {
  const crestAt = (x: number): number => {
    const peaks = 1 - Math.abs(2 * noise(x / 24, 0, salt + 1) - 1);
    const shape = 0.2 + (0.8 - 0.45 * jag) * noise(x / 50, 0, salt) + 0.45 * jag * peaks;
    return foot + (top - foot) * shape;
  };
  const crests = Array.from({ length: easel.width + 200 }, (_, x) => crestAt(x / easel.unit));
  for (let x = 0; x < easel.width; x++) {
    const crest = easel.rowAt(crests[x + 100] + 1.5 * noise(x / easel.unit / 2, 0, salt));
    for (let y = crest; y < easel.rowAt(foot); y++) {
      const below = (y - crest) / easel.unit;
      const rough = noise(x / easel.unit / 6, y / easel.unit / (2.5 + 3 * jag), salt) - 0.5;
      const at = x + 100 + clamp(Math.round(0.5 * (y - crest) + 12 * rough), -90, 90);
      const slope = clamp((crests[at + 2] - crests[at - 2]) * easel.unit * 0.25, -0.32, 0.32);
      easel.put(x, y, shadeAt(ramp, 0.66 + slope + 0.3 * rough - 0.012 * below, x, y));
    }
  }
}

/** Water from `level` down, which mirrors what has been painted above it. A `swell` of 1 is a rough sea. */
export function paintWater(easel: Easel, level: number, swell = 0): void {
  const { bitmap, unit, water, width, height } = easel;
  const shore = easel.rowAt(level);
  for (let y = shore; y < height; y++) {
    const below = (y - shore) / unit;
    const nearness = below / level;
    const sway = unit * (0.6 + 2.4 * nearness);
    const row = 9 * Math.sqrt(below + 1) * (1 - 0.55 * swell);
    const source = Math.max(0, Math.round(shore - 1 - (y - shore) * (level > 40 ? 1.1 : 2.4)));
    for (let x = 0; x < width; x++) {
      const along = (x - width / 2) / unit / (5 + 9 * nearness) + 500;
      const ripple = noise(along, row / 1.6 + swell * Math.sin(along * 1.7) * 0.5, 3) - 0.5;
      const mirrored = bitmap.at(clamp(Math.round(x + 3 * sway * ripple), 0, width - 1), source);
      const light = 0.2 + 0.9 * brightnessOf(mirrored) - 0.16 * nearness + (0.3 + 0.5 * swell) * ripple;
      const isLamp = LAMPLIGHT.includes(mirrored) && ripple > -0.15;
      easel.put(x, y, isLamp ? LAMPLIGHT[ripple > 0.1 ? 2 : 1] : shadeAt(water, light, x, y, 0.3));
    }
  }
}

/** A wall of dressed stone along a river. */
export function paintQuay(easel: Easel, foot: number, height: number): void {
  const brush = Brush.at(easel, 0, foot);
  const stone = easel.ramp(STONE);
  brush.area(0, 0, easel.width / easel.unit + 1, height, (x, y) => {
    if (y > height - 1) return stone[4];
    const course = Math.floor(y / 3);
    const along = x / 7 + course / 2;
    const isJoint = wrap(y, 3) < 1 || wrap(along, 1) < 0.14;
    return brush.tone(stone, 0.14 + 0.03 * y + (isJoint ? -0.1 : 0.25 * chance(Math.floor(along), course)));
  });
}

/** A crag with a flat top, which may be grown over or snowed on. */
export function paintRock(brush: Brush, radius: number, height: number, rock: Ramp, cap?: Ramp): void {
  brush.area(-radius, -3, 2 * radius, height + 3, (x, y) => {
    const rough = noise((x + 200) / 4, 0, radius);
    const top = height * Math.min(1, (1 - Math.abs(x) / radius) * (1.5 + 0.7 * rough));
    const foot = -3 * (1 - (x / radius) ** 2) * (0.4 + 0.6 * rough);
    if (y > top || y < foot) return CLEAR;
    if (y < foot + 1) return brush.easel.water[rough > 0.4 ? 8 : 6];
    if (cap && top > 0.55 * height && top - y < 1 + 4 * rough)
      return brush.tone(cap, 0.85 - 0.12 * (top - y) - (0.2 * x) / radius);
    const relief = (across: number, up: number): number => noise((across + 200 + 0.4 * up) / 5, (up + 9) / 6, 8);
    const facet = relief(x + 1, y - 1) - relief(x, y);
    return brush.tone(rock, 0.26 + (0.24 * y) / height - (0.16 * x) / radius + clamp(2.2 * facet, -0.25, 0.3));
  });
}

/** Roofs and spires in the haze. */
export function paintSkyline(easel: Easel, foot: number, tallest: number, haze: number): void {
  const ramp = easel.hazy(STONE, haze);
  scatter(easel, 8, tallest, (share, luck) => {
    const brush = Brush.at(easel, share, foot);
    const height = tallest * (0.4 + 0.6 * luck);
    const isSpire = luck > 0.8;
    const radius = isSpire ? 3 : 6;
    brush.area(-radius, 0, 2 * radius, height, (x, y) => {
      const isWindow = wrap(x, 3) < 1 && wrap(y, 4) < 1.5 && y < height - 2;
      const isLit = isWindow && chance(Math.floor(x / 3) + 9 * Math.floor(y / 4), 999 * luck) < 0.3;
      if (isLit && !easel.mood.isDay) return LAMPLIGHT[luck > 0.5 ? 1 : 0];
      return ramp[x > radius / 2 || isWindow ? 0 : 1];
    });
    const roof = (rise: number): number => (isSpire ? (1 - rise) ** 2 : 1 - 0.5 * rise);
    brush.turned(0, height, radius + 0.5, isSpire ? 14 : 3, roof, (side) => ramp[side < 0 ? 2 : 0]);
  });
}
