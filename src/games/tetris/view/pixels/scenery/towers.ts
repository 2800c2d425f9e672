// The parts that churches and fortresses are built from.

import { wrap } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { CLEAR, type Colour } from '../../../../../video/colour';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { facetLight, profile, roundLight, type Brush } from './brush';
import { LAMPLIGHT } from './easel';
import { GOLD, PLASTER } from './materials';

const ONION = profile(0.62, 0.86, 0.98, 1, 0.92, 0.76, 0.53, 0.32, 0.17, 0.09, 0.04);
export const STRAIGHT = profile(1, 1);

/** Where a dome has its second colour, by the angle around it and the share of its height. */
const PATTERNS = {
  plain: () => false,
  spiral: (angle: number, rise: number) => wrap(0.9 * angle + 3.2 * rise, 1) < 0.45,
  ribs: (angle: number) => wrap(1.3 * angle + 0.2, 1) < 0.42,
  zigzag: (angle: number, rise: number) => wrap(4.4 * rise + Math.abs(wrap(1.3 * angle, 1) - 0.5) * 1.3, 1) < 0.45,
  diamonds: (angle: number, rise: number) => wrap(angle + 3 * rise, 1) < 0.5 !== wrap(angle - 3 * rise, 1) < 0.5,
  shingles: (angle: number, rise: number) => wrap(7 * rise + Math.abs(wrap(2 * angle, 1) - 0.5), 1) < 0.3,
  stars: (angle: number, rise: number) =>
    wrap(1.6 * angle + 3 * rise, 1) < 0.3 && wrap(1.6 * angle - 3 * rise, 1) < 0.3,
};

export type Dome = [pattern: keyof typeof PATTERNS, first: number, second?: number];

export function windowColour({ easel }: Brush, wall: Ramp): Colour {
  return easel.mood.isDay ? wall[0] : LAMPLIGHT[2];
}

export function paintDome(brush: Brush, y: number, radius: number, [pattern, first, second = first]: Dome): void {
  const { easel } = brush;
  const height = 2.3 * radius;
  const gold = easel.ramp(GOLD);
  const cross = 2.5 + 0.4 * radius;
  brush.line(0, y + height - 2, 0, y + height + cross, gold[4]);
  brush.line(-0.25 * cross, y + height + 0.65 * cross, 0.25 * cross, y + height + 0.65 * cross, gold[4]);
  brush.turned(0, y, radius, height, ONION, (side, rise) => {
    const ramp = easel.ramp(PATTERNS[pattern](Math.asin(side), rise) ? second : first);
    const gleam = Math.max(0, 0.42 - Math.hypot(side + 0.38, 3 * (rise - 0.42)) * 0.8);
    return brush.tone(ramp, roundLight(side) + Math.min(0.05, 1.1 * (rise - 0.3)) + gleam);
  });
}

export function paintCornice(brush: Brush, y: number, radius: number, trim = brush.easel.ramp(PLASTER)): void {
  brush.turned(0, y, radius + 0.8, 1.2, STRAIGHT, (side) => brush.tone(trim, facetLight(side) + 0.1));
}

/** One storey of a tower, with a window in each face and a cornice on top. */
export function paintStorey(brush: Brush, y: number, radius: number, height: number, wall: Ramp): void {
  brush.turned(0, y, radius, height, STRAIGHT, (side, _, up) => {
    const bricks = 0.14 * (chance(Math.floor((side * radius) / 2 + 50), Math.floor(up)) - 0.5);
    const eaves = up > y + height - 2.2 ? 0.25 : 0;
    return brush.tone(wall, facetLight(side) + bricks - eaves);
  });
  const tall = Math.min(7, height - 5);
  const sill = y + height - 3.5 - tall;
  if (tall > 1) {
    if (radius > 5) brush.arch(0, sill - 0.5, 4, tall + 1.5, brush.easel.ramp(PLASTER)[3]);
    brush.arch(0, sill, radius > 5 ? 2 : 1, tall, windowColour(brush, wall));
    for (const side of radius > 4 ? [-0.72, 0.72] : []) brush.arch(side * radius, sill, 1, tall, wall[0]);
  }
  paintCornice(brush, y + height - 1, radius);
}

/** A row of the round gables that Russian towers wear like collars. */
export function paintGables(brush: Brush, y: number, radius: number, count: number, wall: Ramp): void {
  const trim = brush.easel.ramp(PLASTER);
  const half = radius / count;
  brush.area(-radius, y, 2 * radius, 1.4 * half, (x, up) => {
    const distance = Math.hypot(wrap(x + radius, 2 * half) - half, (up - y) / 1.4);
    if (distance > half) return CLEAR;
    const light = roundLight(x / radius);
    return distance > half - 1 ? brush.tone(trim, light + 0.05) : brush.tone(wall, light - 0.25);
  });
}

/** A steep roof of tiles. */
export function paintSpire(brush: Brush, y: number, radius: number, height: number, tiles: Ramp, tip = 0.06): void {
  brush.turned(0, y, radius, height, profile(1, 0.5 + tip / 3, tip), (side, _, up) =>
    brush.tone(tiles, facetLight(side) - (wrap(up, 3) < 1 ? 0.16 : 0)),
  );
}

/** A tower of two storeys, a collar, a drum and a dome. `height` is that of the dome's foot. */
export function paintChapel(brush: Brush, radius: number, height: number, wall: Ramp, dome: Dome): void {
  const neck = height - 1.25 * radius - 3;
  paintStorey(brush, 0, radius, 0.58 * neck, wall);
  paintStorey(brush, 0.58 * neck, radius, 0.42 * neck, wall);
  paintStorey(brush, neck, 0.68 * radius, height - neck, wall);
  paintGables(brush, neck, radius, 3, wall);
  paintDome(brush, height, 1.15 * radius, dome);
}
