// What stands by the strait.

import type { Point } from '../../../../../core/geometry';
import { range, wrap } from '../../../../../core/numbers';
import { CLEAR, rgb } from '../../../../../video/colour';
import { noise } from '../../../../../video/paint';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { Brush, profile, roundLight } from './brush';
import { LAMPLIGHT, type Easel } from './easel';
import { COBALT, PLASTER, SNOW, STONE } from './materials';
import { STRAIGHT, paintCornice, windowColour } from './towers';

/** By seat: the paint of each side's lighthouse, and its light. */
export const BEACONS = [
  { paint: 0xd86c28, light: 0xffd880 },
  { paint: COBALT, light: 0xb0f0ff },
];

/** The gallery, the lantern and its cap. It is 17 units high. */
export function paintLantern(brush: Brush, seat: number): void {
  const { paint, light } = BEACONS[seat];
  const iron = brush.easel.ramp(STONE);
  brush.turned(0, 2, 4, 7, STRAIGHT, (side) => {
    if (Math.abs(side) > 0.8) return iron[side < 0 ? 3 : 0];
    return Math.abs(side) < 0.3 ? LAMPLIGHT[3] : rgb(light);
  });
  brush.turned(0, 9, 5.5, 8, profile(1, 0.8, 0.5, 0.12, 0.2, 0.05), (side) =>
    brush.tone(brush.easel.ramp(paint), roundLight(side)),
  );
  brush.area(-6, 1, 12, 3, (x, y) => (y > 3 || wrap(x, 2) < 1 ? iron[1] : CLEAR));
  paintCornice(brush, 0, 5.5);
}

/** It is 55 units high. Returns the place of its light. */
export function paintLighthouse(brush: Brush, seat: number): Point {
  const { easel } = brush;
  const [paint, white] = [easel.ramp(BEACONS[seat].paint), easel.ramp(PLASTER)];
  brush.turned(0, 0, 8.5, 38, profile(1, 0.78, 0.63, 0.54), (side, rise, y) => {
    const band = seat ? y / 17 + 0.2 * Math.asin(side) : (y + 1.2 * Math.sqrt(1 - side * side)) / 15;
    return brush.tone(wrap(band, 1) < 0.5 ? paint : white, roundLight(side) + (rise > 0.94 ? -0.25 : 0.08));
  });
  brush.turned(0, -1, 10, 4, STRAIGHT, (side) => brush.tone(easel.ramp(STONE), roundLight(side)));
  brush.arch(0, 1, 4, 7, paint[0]);
  for (const y of [15, 27]) brush.arch(0, y, 2, 3.5, windowColour(brush, paint));
  paintLantern(brush.moved(0, 38), seat);
  return brush.pixelAt(0, 44);
}

/** Whitewashed, with its eaves to the front. Returns where its smoke comes out. */
export function paintKeepersHouse(brush: Brush, roof: Ramp): Point {
  const wall = brush.easel.ramp(PLASTER);
  brush.area(-9, 0, 18, 8, (x, y) => brush.tone(wall, (x > 5 ? 0.36 : 0.7) - (y > 6.5 ? 0.3 : 0)));
  brush.box(3, 12, 2.5, 5, wall[2]);
  brush.turned(0, 8, 10.5, 6, profile(1, 0.68), (side, _, y) =>
    brush.tone(roof, (side > 0.6 ? 0.3 : 0.7) - (wrap(y, 2) < 1 ? 0.16 : 0)),
  );
  for (const x of [-6.5, 2]) brush.box(x, 3, 2, 2.5, windowColour(brush, wall));
  brush.box(-2.5, 0, 2.5, 5.5, wall[0]);
  return brush.pixelAt(4, 17);
}

export function paintIceberg(brush: Brush, radius: number, height: number): void {
  const ice = brush.easel.ramp(SNOW);
  brush.area(-radius, -0.4 * height, 2 * radius, 1.4 * height, (x, y) => {
    const top = height * (1 - Math.abs(x) / radius) ** 0.7 * (0.6 + 0.4 * noise(x / 3 + 50, 0, radius));
    if (y < 0) return -y < 0.4 * top && wrap(y, 2) < 1 ? brush.easel.water[6] : CLEAR;
    if (y > top) return CLEAR;
    const face = x + 4 * noise(x / 5 + 50, y / 5, height) - 2;
    return brush.tone(ice, (face < 0 ? 0.78 : 0.38) + (top - y < 1.2 ? 0.2 : 0) - (y < 1 ? 0.25 : 0));
  });
}

/** A suspension bridge across the whole scene, with lamps along its cables. */
export function paintBridge(easel: Easel, foot: number): void {
  const brush = Brush.at(easel, 0.5, foot);
  const iron = easel.hazy(STONE, 0.2);
  const half = Math.ceil(easel.width / easel.unit / 2);
  const span = 84;
  brush.box(-half, 5, 2 * half, 2, iron[0]);
  for (const x of range(-half, half)) {
    const place = wrap(x, span);
    const cable = 9 + 20 * (1 - (2 * place) / span) ** 2;
    if (x % 3 === 0) brush.line(x, 7, x, cable, iron[1]);
    brush.box(x, cable, 1, 1, LAMPLIGHT[x % 3 ? 0 : 3]);
    if (x % 4 === 0) brush.box(x, 6, 1, 1, LAMPLIGHT[2]);
    if (place === 0) brush.turned(x, 0, 2.5, 32, profile(1, 0.6), (side) => iron[side < 0 ? 3 : 1]);
  }
}

/** A wave that curls over to the right. */
export function paintBreaker(brush: Brush, height: number): void {
  const { water } = brush.easel;
  const foam = brush.easel.ramp(PLASTER);
  brush.area(-3 * height, 0, 5 * height, 1.2 * height, (x, y) => {
    const lean = x - 0.45 * y;
    const top = height * Math.exp(-Math.abs(lean) / (height * (lean < 0 ? 1.1 : 0.55)));
    const froth = noise(x / 1.6 + 99, y / 1.3, height);
    if (y > top + froth - 1) return CLEAR;
    if (top - y < 0.34 * top * froth + 0.8) return foam[froth > 0.45 ? 5 : 3];
    return brush.tone(water, 0.2 + (0.5 * y) / height + (wrap((top - y) / 3 + froth, 1) < 0.25 ? 0.16 : 0));
  });
}
