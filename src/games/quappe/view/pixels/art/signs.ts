import { ball, leftAndRight, limb, plate } from '../../../../../video/pixels/parts';
import { PixelArt } from '../../../../../video/pixels/pixel-art';
import { Figure } from '../figure';
import { CHALK, GLEAM, GOLD, INK, RED } from '../palette';

const inks = { a: GOLD[2], b: GOLD[3], c: GOLD[5], r: RED[3], s: RED[5] };

export const ARROW = new Figure(7, 6, [
  plate(
    [
      [2, 0],
      [5, 0],
      [5, 2],
      [7.4, 2],
      [3.5, 6.2],
      [-0.4, 2],
      [2, 2],
    ],
    GOLD,
    { bevel: 1, light: 0.2 },
  ),
]);

export const HEART = new Figure(
  5,
  4,
  [
    leftAndRight(
      2.5,
      limb(
        [
          [1.3, 1.3, 1.3],
          [2.5, 3.4, 0.5],
        ],
        RED,
        { isFlush: true },
      ),
    ),
  ],
  {
    small: new PixelArt(inks, 'sr.rr rrrrr .rrr. ..r..'),
  },
);

export const CROWN = new Figure(
  5,
  4,
  [
    plate(
      [
        [0, 0],
        [1.4, 2],
        [2.5, 0],
        [3.6, 2],
        [5, 0],
        [4.6, 4],
        [0.4, 4],
      ],
      GOLD,
      { bevel: 0.6, light: 0.2 },
    ),
  ],
  {
    small: new PixelArt(inks, 'c.c.b cbcbb cbrba'),
  },
);

export const STAR = new PixelArt(inks, '..b.. ..c.. bcccb ..c.. ..b..');

export const SPARK = new PixelArt(inks, '.b. bcb .b.');

export const ALARM_CLOCK = new Figure(9, 10, [
  leftAndRight(4.5, ball(1.8, 1.6, 1.8, 1.5, GOLD)),
  ball(4.5, 5.5, 4.5, 4.5, RED),
  ball(4.5, 5.5, 3.2, 3.2, GLEAM),
  limb(
    [
      [4.5, 3.2, 0.5],
      [4.5, 5.5, 0.5],
      [6.2, 5.5, 0.5],
    ],
    INK,
  ),
]);

export const WING = new Figure(
  7,
  6,
  [0, 1, 2].map((feather) =>
    limb(
      [
        [0.8, 5, 0.8],
        [6 - feather, 1 + 1.9 * feather, 1],
      ],
      CHALK,
      { light: 0.3 },
    ),
  ),
);

/** For a chain of quick frogs. */
export const BOLT = new Figure(8, 11, [
  plate(
    [
      [3, 0],
      [7.6, 0],
      [5, 4],
      [8, 4],
      [1, 11],
      [3, 6.4],
      [0, 6.4],
    ],
    GOLD[4],
  ),
]);
