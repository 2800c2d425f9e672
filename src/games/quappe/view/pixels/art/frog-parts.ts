// What the frogs are built from in a large window.

import type { Colour } from '../../../../../video/colour';
import { ball, leftAndRight, limb, plate, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { BELLY, CHALK, GLEAM, INK } from '../palette';

/** A frog's colours. */
export interface Dress {
  skin: Ramp;
  scarf: Ramp;
}

export const MARK = { isMarking: true };

export function line(colour: Colour, ...places: [number, number][]): Part {
  return limb(
    places.map(([x, y]) => [x, y, 0.3]),
    colour,
  );
}

function eye(x: number, y: number, skin: Ramp, [right, down]: [number, number]): Part[] {
  return [
    ball(x, y, 2.5, 2.4, skin),
    ball(x + right / 3, y + down / 3, 1.85, 1.8, CHALK, { light: 0.4, isFlush: true }),
    ball(x + right, y + down, 0.95, 1.1, INK),
    ball(x + right - 0.3, y + down - 0.4, 0.3, 0.3, GLEAM),
  ];
}

export function toes(x: number, y: number, skin: Ramp, down = 1): Part[] {
  return [-1, 0, 1].map((toe) =>
    limb(
      [
        [x, y - down, 0.5],
        [x + 1.1 * toe, y, 0.55],
      ],
      skin,
      { isFlush: true },
    ),
  );
}

export function face({ skin, scarf }: Dress, top: number, isAwake = true): Part[] {
  const shut = [ball(3.5, top + 2.4, 2.5, 2.4, skin), line(skin[0], [2, top + 2.6], [3.5, top + 3.2], [5, top + 2.6])];
  return [
    limb(
      [
        [2.4, top + 7.8, 1],
        [7, top + 8.8, 1.2],
        [11.6, top + 7.8, 1],
      ],
      scarf,
    ),
    plate(
      [
        [5, top + 8.6],
        [9, top + 8.6],
        [7, top + 11],
      ],
      scarf,
      { bevel: 0.6, isFlush: true },
    ),
    ball(7, top + 5.2, 6.8, 3, skin, { light: 0.06 }),
    ball(7, top + 7.4, 4.4, 0.8, BELLY, { light: 0.2, bevel: 0 }),
    ...leftAndRight(7, ...(isAwake ? eye(3.5, top + 2.4, skin, [0.4, 0.2]) : shut)),
    ...leftAndRight(7, line(skin[0], [1.7, top + 5.3], [3.6, top + 6.3], [7, top + 6.7])),
    ...leftAndRight(7, ball(6.2, top + 4.7, 0.25, 0.25, skin[0])),
  ];
}

export function front(dress: Dress, isAwake: boolean): Part[] {
  const { skin } = dress;
  return [
    ...leftAndRight(7, ball(2, 10, 2, 2.4, skin, { light: -0.08 }), ...toes(1.6, 12.4, skin)),
    ball(7, 9.4, 4, 3.2, skin),
    ball(7, 10.2, 2.5, 2.5, BELLY, { ...MARK, light: 0.2 }),
    ...leftAndRight(
      7,
      limb(
        [
          [3.9, 8.6, 0.9],
          [4.7, 11.6, 0.7],
        ],
        skin,
      ),
      ...toes(4.9, 12.4, skin),
    ),
    ...face(dress, 0, isAwake),
  ];
}

export function back({ skin, scarf }: Dress, limbs: Part[]): Part[] {
  return [
    ...leftAndRight(7, ...limbs),
    ball(7, 8, 3.9, 4.2, skin),
    ...leftAndRight(7, ball(5.6, 9.4, 0.7, 0.6, skin[1]), ball(6.3, 10.8, 0.45, 0.4, skin[1])),
    limb(
      [
        [2.4, 5.4, 1],
        [7, 6.3, 1.5],
        [11.6, 5.4, 1],
      ],
      scarf,
    ),
    limb(
      [
        [7.4, 6, 0.9],
        [8.6, 8, 0.4],
      ],
      scarf,
    ),
    ball(7, 3.4, 5.4, 1.9, skin, { light: 0.08 }),
    ...leftAndRight(7, ...eye(3.5, 2.4, skin, [0, -0.8])),
  ];
}

export function profile({ skin, scarf }: Dress, x: number): Part[] {
  return [
    limb(
      [
        [x - 4.4, 4.6, 1.1],
        [x - 2.8, 7.8, 1.4],
        [x + 1, 8.4, 0.9],
      ],
      scarf,
    ),
    ball(x, 5.4, 4, 2.5, skin, { light: 0.06 }),
    ball(x + 0.6, 7.1, 2.6, 0.8, BELLY, { light: 0.2, bevel: 0 }),
    line(skin[0], [x - 1.8, 5.6], [x, 6.3], [x + 3.4, 6.1]),
    ...eye(x - 0.4, 2.4, skin, [0.8, 0.1]),
  ];
}
