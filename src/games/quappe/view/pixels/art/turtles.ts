import { ball, limb, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { Figure, cycle, patch, slab } from '../figure';
import { GLEAM, GOLD, INK, PLASTER, WOOD, shades } from '../palette';
import { smallTurtle } from './small-animals';

const SHELL = shades(0x380810, 0x701010, 0xb01c14, 0xe43818, 0xfc6c28, 0xffc878);
const MARK = { isMarking: true };
const STROKES = 4;

function turtle(shell: Ramp, skin: Ramp, swing: number): Figure {
  const stroke = 1.6 * Math.sin(swing + 0.4);
  const seam = (...places: [number, number][]): Part =>
    limb(
      places.map(([x, y]) => [x, y, 0.42]),
      shell[1],
      MARK,
    );
  const lit = { light: 0.18 };
  return new Figure(
    19,
    11,
    [
      limb(
        [
          [11, 3, 1.2],
          [13 + stroke, 0.9, 0.8],
        ],
        skin,
        lit,
      ),
      limb(
        [
          [4, 3, 1],
          [2 - stroke / 2, 1.4, 0.8],
        ],
        skin,
        lit,
      ),
      limb(
        [
          [3, 6, 0.9],
          [0.4, 6.4, 0.5],
        ],
        skin,
        lit,
      ),
      limb(
        [
          [11, 8, 1.4],
          [12.6 + stroke, 10.1, 0.9],
        ],
        skin,
        lit,
      ),
      limb(
        [
          [4.6, 8, 1.2],
          [2.4 - stroke / 2, 10, 0.9],
        ],
        skin,
        lit,
      ),
      limb(
        [
          [13, 6, 1.4],
          [16.6, 5, 2.3],
        ],
        skin,
        lit,
      ),
      slab(16, 4, 1, 1, GLEAM),
      slab(17, 4, 1, 1, INK),
      ball(8, 5.9, 6.5, 3.9, shell, { bevel: 1, light: (x) => (Math.floor(x) % 3 ? 0.25 : -0.1) }),
      ball(8, 4.5, 5.9, 4.1, shell, { light: 0.06 }),
      seam([5.5, 4], [6.5, 2.5], [9.5, 2.5], [10.5, 4], [9.5, 5.5], [6.5, 5.5], [5.5, 4], [2.8, 4]),
      seam([10.5, 4], [13.2, 4]),
      seam([6.5, 5.5], [5.4, 7.6]),
      seam([9.5, 5.5], [10.6, 7.6]),
      patch(7, 3, 2, 1, shell[5]),
    ],
    { small: smallTurtle(shell, skin, stroke > 0) },
  );
}

export const TURTLE = cycle(STROKES, (swing) => turtle(SHELL, GOLD, swing));
export const SINKING_TURTLE = cycle(STROKES, (swing) => turtle(WOOD, PLASTER, swing));
