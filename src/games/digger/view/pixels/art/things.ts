import { Model } from '../../../../../video/pixels/model';
import { ball, box, limb, plate } from '../../../../../video/pixels/parts';
import { GLEAM, GOLD, INK, RED, STEEL, WOOD } from '../inks';
import { Figure, MARKING } from './sprites';

export const NUGGET = new Figure(12, 10, [
  ball(7, 4, 3.8, 3.8, GOLD, { light: 0.12 }),
  ball(3.6, 6.4, 3.6, 3.2, GOLD, { light: 0.12 }),
  ball(8.6, 7.2, 3.4, 2.8, GOLD, { light: 0.08 }),
  box(5, 2, 2, 1, GLEAM),
  box(2, 5, 1, 1, GLEAM),
]);

export const FLINT = new Figure(10, 13, [
  limb(
    [
      [5, 4, 0.6],
      [5.5, 1.8, 0.6],
      [7.5, 0.6, 0.6],
    ],
    WOOD[4],
  ),
  box(3.5, 2.6, 3, 2, GOLD),
  ball(5, 8.2, 5, 4.8, STEEL, { light: -0.24 }),
  box(0, 8, 10, 2, RED[3], MARKING),
  ball(3.3, 6, 1.1, 1, GLEAM),
]);

/** Where its fuse ends, from its middle. */
export const FUSE_END = { x: 3, y: -6 };

export const EYES = new Model(10, 3, [
  plate(
    [
      [0, 0],
      [4, 1.4],
      [3.5, 3],
      [1, 3],
    ],
    RED[3],
  ),
  plate(
    [
      [10, 0],
      [6, 1.4],
      [6.5, 3],
      [9, 3],
    ],
    RED[3],
  ),
  box(2, 1, 1, 1, GOLD[4]),
  box(7, 1, 1, 1, GOLD[4]),
]);

/** A creature is about to attack. */
export const ALARM = new Figure(9, 10, [
  plate(
    [
      [4.5, -1],
      [9.4, 10],
      [-0.4, 10],
    ],
    GOLD,
    { bevel: 0, light: 0.15 },
  ),
  box(4, 3, 1, 4, INK),
  box(4, 8, 1, 1, INK),
]);

export const SNORE = new Figure(4, 4, [
  box(0, 0, 4, 1, STEEL[4]),
  box(0, 3, 4, 1, STEEL[4]),
  box(2, 1, 1, 1, STEEL[4]),
  box(1, 2, 1, 1, STEEL[4]),
]);

/** It points up. */
export const CHEVRON = new Figure(9, 6, [
  plate(
    [
      [4.5, 0],
      [9, 4],
      [9, 6.4],
      [4.5, 2.8],
      [0, 6.4],
      [0, 4],
    ],
    GOLD[4],
  ),
]);

/** It points up. */
export const ARROW = new Figure(12, 13, [
  plate(
    [
      [6, 0],
      [12.4, 7],
      [8.4, 7],
      [8.4, 13],
      [3.6, 13],
      [3.6, 7],
      [-0.4, 7],
    ],
    GOLD,
    { light: 0.2 },
  ),
]);
