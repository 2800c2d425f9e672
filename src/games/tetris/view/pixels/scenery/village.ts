// What is built of wood, and of snow.

import type { Point } from '../../../../../core/geometry';
import { wrap } from '../../../../../core/numbers';
import { CLEAR } from '../../../../../video/colour';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { facetLight, profile, roundLight, type Brush } from './brush';
import { LAMPLIGHT } from './easel';
import { BRICK, PLASTER, SNOW, STONE, TIMBER } from './materials';
import { STRAIGHT, paintCornice, paintDome, paintGables, paintSpire, windowColour } from './towers';

function paintLogs(brush: Brush, y: number, radius: number, height: number): void {
  const logs = brush.easel.ramp(TIMBER);
  brush.turned(0, y, radius, height, STRAIGHT, (side, _, up) =>
    brush.tone(logs, facetLight(side) + (wrap(up, 2.5) < 1 ? -0.22 : 0.04)),
  );
}

/** Of logs, under a heap of shingled domes. It is 100 units high. */
export function paintTimberChurch(brush: Brush): void {
  const logs = brush.easel.ramp(TIMBER);
  const tiers = [
    { y: 54, radius: 6, height: 20, domes: [0], size: 8.5 },
    { y: 38, radius: 13, height: 16, domes: [-11, 11], size: 5.5 },
    { y: 20, radius: 22, height: 15, domes: [-20, 20, 0], size: 6 },
    { y: 0, radius: 32, height: 17, domes: [-29, 29, -11, 11], size: 5.5 },
  ];
  for (const { y, radius, height, domes, size } of tiers) {
    paintLogs(brush, y - 4 * Math.sign(y), radius, height + 4 * Math.sign(y));
    paintCornice(brush, y + height - 1, radius, brush.easel.ramp(STONE));
    for (const x of domes) {
      const part = brush.moved(x, y + height);
      paintLogs(part, 0, 0.5 * size, 4);
      paintGables(part, -5, 0.95 * size, 1, logs);
      paintDome(part, 4, size, ['shingles', PLASTER, STONE]);
    }
  }
  for (const x of [-20, 0, 20]) brush.arch(x, x ? 5 : 0, x ? 3 : 7, x ? 5 : 11, logs[0]);
}

/** A log house with its gable to the front. Returns where its smoke comes out. */
export function paintCottage(brush: Brush, roof: Ramp): Point {
  const logs = brush.easel.ramp(TIMBER);
  const trim = brush.easel.ramp(PLASTER);
  brush.box(5, 16, 3, 9, brush.easel.ramp(BRICK)[2]);
  brush.box(4.5, 24, 4, 1.5, roof[4]);
  paintLogs(brush, 0, 11, 13);
  brush.area(-14, 10, 28, 16, (x, y) => {
    const below = 25 - 0.85 * Math.abs(x) - y;
    if (below < 0 || (below > 3.5 && (y < 13 || Math.abs(x) > 11))) return CLEAR;
    if (below < 3.5) return brush.tone(roof, (x < 0 ? 0.95 : 0.62) - 0.07 * below);
    return logs[below < 5 ? 0 : 2 + Math.floor(wrap(x / 1.5, 2))];
  });
  for (const [x, y] of [
    [-5, 4],
    [5, 4],
    [0, 13.5],
  ]) {
    brush.arch(x, y - 1, 5.5, y > 9 ? 5 : 7.5, trim[3]);
    brush.box(x - 1.5, y, 3, y > 9 ? 2.5 : 4.5, windowColour(brush, logs));
  }
  return brush.pixelAt(6.5, 26);
}

/** Without its sails. Returns the place of their hub. */
export function paintMill(brush: Brush): Point {
  const logs = brush.easel.ramp(TIMBER);
  brush.turned(0, 0, 11, 34, profile(1, 0.72, 0.56), (side, _, y) =>
    brush.tone(logs, facetLight(side) - (wrap(y, 3) < 1 ? 0.2 : 0)),
  );
  paintSpire(brush, 34, 8, 10, brush.easel.ramp(BRICK));
  paintCornice(brush, 11, 12, logs);
  brush.arch(0, 0, 5, 8, logs[0]);
  brush.arch(0, 17, 2, 4, logs[0]);
  return brush.pixelAt(0, 33);
}

/** From its left end. */
export function paintFence(brush: Brush, length: number, snow: Ramp): void {
  const wood = brush.easel.ramp(TIMBER);
  brush.box(0, -1, length + 2, 1, snow[2]);
  for (const y of [2, 5]) brush.line(0, y, length, y, wood[1]);
  for (let x = 0; x < length; x += 4) {
    const height = 7 + Math.round(Math.sin(x));
    brush.area(x, 0, 2, height, (across) => wood[across < x + 1 ? 3 : 2]);
    brush.box(x, height, 2, 1, snow[5]);
  }
}

export function paintSnowman(brush: Brush): void {
  const { easel } = brush;
  const snow = easel.ramp(SNOW);
  const coal = easel.ramp(TIMBER)[0];
  const round = (rise: number): number => Math.sqrt(1 - (2 * rise - 1) ** 2);
  brush.box(-4, -1, 12, 2, snow[2]);
  brush.line(-8, 14, -2, 10, coal);
  brush.line(7, 15, 2, 10, coal);
  for (const [y, radius] of [
    [-1, 5],
    [6, 4],
    [12, 3],
  ])
    brush.turned(0, y, radius, 2 * radius, round, (side, rise) =>
      brush.tone(snow, roundLight(side) + 0.7 * rise - 0.2),
    );
  brush.box(-3, 12, 6, 1.5, easel.ramp(BRICK)[4]);
  brush.turned(0, 17, 3, 4, profile(1, 0.6), (side) => brush.tone(easel.ramp(BRICK), roundLight(side)));
  for (const [x, y] of [
    [-2, 15],
    [1, 15],
    [0, 9],
    [0, 4],
  ])
    brush.box(x, y, 1, 1, coal);
  brush.box(-0.5, 14, 3, 1, LAMPLIGHT[1]);
}
