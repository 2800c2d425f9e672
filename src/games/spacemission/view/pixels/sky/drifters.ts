import type { Point, Size } from '../../../../../core/geometry';
import { range } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { CLEAR } from '../../../../../video/colour';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { recoloured } from '../../../../../video/pixels/drawing';
import { Model } from '../../../../../video/pixels/model';
import { ball, box, leftAndRight } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { CRUISER } from '../art/cruiser';
import { ASTEROIDS } from '../art/rocks';
import { sheet } from '../art/shapes';
import { HULL, STEEL, tintOf } from '../palette';
import { STANDARD } from '../screen';
import { WINDOW_LIGHT } from './horizon';

/** Something far away, in the colours of the haze. Its x is a share of its way, and its speed is in the art's pixels. */
export interface Drifter extends Point {
  sprite: Bitmap;
  speed: number;
}

export type Drift = (sky: Size, haze: Ramp) => Drifter[];

const cells = (x: number, y: number): number => (x % 3 < 1 || y % 4 < 1 ? -0.25 : 0.05);

/** A wheel that is seen at a slant, on an axle with sails. */
const STATION = new Model(
  130,
  84,
  [
    ball(65, 42, 64, 21, HULL, { bevel: 4, light: (x) => (x % 9 < 1 ? -0.3 : 0) }),
    ball(65, 39, 54, 13, CLEAR),
    box(11, 39, 108, 3, STEEL),
    leftAndRight(65, sheet('36,28 40,27 65,39 42,51 37,50 59,40', STEEL, { bevel: 1, light: 0.1 })),
    box(64.5, 0, 1, 84, HULL),
    box(38, 72, 54, 1, HULL),
    leftAndRight(65, box(34, 67, 24, 12, STEEL, { bevel: 0.8, light: cells })),
    box(61, 63, 8, 15, HULL, { corner: 3.5 }),
    box(59, 12, 12, 39, HULL, { corner: 5 }),
    ball(65, 16, 13, 4, HULL),
    ball(65, 38, 12, 7, HULL),
    range(0, 4).map((pane) => box(56 + 4 * pane, 38, 2, 2, WINDOW_LIGHT)),
    range(-9, 9).map((pane) =>
      box(64 + Math.round(58 * Math.sin(pane / 8)), Math.round(41 + 16 * Math.cos(pane / 8)), 3, 2, WINDOW_LIGHT),
    ),
  ],
  { outline: false },
);

/** The nearer ones are larger and faster, and come later. */
function driftOf(
  count: number,
  make: (index: number, nearness: number, scale: number) => Bitmap,
  spread: number,
  middle = 0.42,
): Drift {
  return ({ height }, haze) =>
    range(0, count - 1).map((index) => {
      const nearness = (index + 1) / count;
      const tint = tintOf(haze, 0.02, 0.86);
      const sprite = recoloured(make(index, nearness, height / STANDARD.height), (colour) =>
        colour === WINDOW_LIGHT ? colour : tint(colour),
      );
      // Steps of the golden ratio spread them evenly, and yet without a pattern.
      const x = (0.618 * index + 0.3) % 1;
      return {
        sprite,
        x,
        y: height * (middle + spread * (chance(index, count) - 0.5)),
        speed: 0.1 + 0.55 * nearness ** 2,
      };
    });
}

export const belt = driftOf(
  30,
  (index, nearness, scale) =>
    ASTEROIDS[index % ASTEROIDS.length].scaled(scale * (0.12 + 0.3 * nearness + 0.9 * nearness ** 14), {
      turn: index / 7,
    }),
  1.05,
);

export const fleet = driftOf(6, (_, nearness, scale) => CRUISER.scaled(scale * (0.2 + 0.6 * nearness ** 2)), 0.8);

export const stations = driftOf(
  2,
  (index, nearness, scale) => STATION.scaled(0.72 * scale * nearness ** 1.8, { turn: index ? -0.03 : 0.06 }),
  0.1,
  0.24,
);
