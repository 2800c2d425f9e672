import type { Point, Size } from '../../../../../core/geometry';
import { range } from '../../../../../core/numbers';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import { recoloured } from '../../../../../video/pixels/drawing';
import { Model } from '../../../../../video/pixels/model';
import { aboveAndBelow, ball, box, leftAndRight } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { CRUISER } from '../art/cruiser';
import { ASTEROIDS } from '../art/rocks';
import { chance } from '../clouds';
import { HULL, IRON, SPARK, STEEL, tintOf } from '../palette';
import { STANDARD } from '../screen';

/** Something far away, in the colours of the haze. Its x is a share of its way, and its speed is in the art's pixels. */
export interface Drifter extends Point {
  sprite: Bitmap;
  speed: number;
}

export type Drift = (sky: Size, haze: Ramp) => Drifter[];

const cells = (x: number, y: number): number => (x % 3 < 1 || y % 4 < 1 ? -0.25 : 0.05);

const STATION = new Model(
  72,
  44,
  [
    box(2, 21, 68, 2, STEEL),
    leftAndRight(
      36,
      ...[2, 13].flatMap((x) => aboveAndBelow(22, box(x, 4, 9, 16, STEEL, { bevel: 0.8, light: cells }))),
    ),
    box(35.5, 0, 1, 44, STEEL),
    box(32, 7, 8, 30, HULL, { corner: 3.5 }),
    ball(36, 13, 9, 3, HULL),
    box(24, 18, 24, 8, HULL, { corner: 4 }),
    ball(36, 36, 5, 4, STEEL),
    box(24, 21, 24, 2, IRON, { isMarking: true, bevel: 0 }),
    [27, 31, 35, 39, 43].map((x) => box(x, 21, 2, 1, SPARK)),
  ],
  { outline: false },
);

/** The nearer ones are larger and faster, and come later. */
function driftOf(
  count: number,
  make: (index: number, nearness: number, scale: number) => Bitmap,
  spread: number,
): Drift {
  return ({ height }, haze) =>
    range(0, count - 1).map((index) => {
      const nearness = (index + 1) / count;
      const sprite = recoloured(make(index, nearness, height / STANDARD.height), tintOf(haze, 0.1, 0.95));
      // Steps of the golden ratio spread them evenly, and yet without a pattern.
      const x = (0.618 * index + 0.3) % 1;
      return {
        sprite,
        x,
        y: height * (0.42 + spread * (chance(index, count) - 0.5)),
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
  (index, nearness, scale) => STATION.scaled(scale * nearness ** 1.2, { turn: index ? 0 : 0.06 }),
  0.6,
);
