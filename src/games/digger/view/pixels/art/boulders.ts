import type { Point } from '../../../../../core/geometry';
import { scramble } from '../../../../../core/random';
import { plate } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { cobbleAt, swell } from '../ground/relief';
import { GOLD, STONE } from '../inks';
import { Figure } from './sprites';

/** The corners of each, as pairs of hexadecimal digits. */
const OUTLINES = [
  '40 a0 e4 fa ce 4f 0b 04',
  '70 b1 c5 f8 fd cf 2f 0c 17 42',
  '21 80 93 d2 f6 ed 9f 2e 09',
  '52 c0 f3 e8 fc bf 4f 0d 06',
];

/** Hewn into faces, with cracks between some of them. */
function boulderOf(ramp: Ramp, kind: number): Figure {
  const corners = OUTLINES[kind].split(' ').map(([x, y]): [number, number] => [parseInt(x, 16), parseInt(y, 16)]);
  const light = (x: number, y: number): number => {
    const { edge, facing, rise, roll } = cobbleAt(x + 23 * kind + 20, y + 20, 8, 8, 3, 1);
    const ridge = edge < 0.8 ? 0.3 * facing - 0.1 : 0;
    return 0.24 - 0.02 * y - 0.008 * x + ridge + 0.2 * rise + 0.2 * (roll - 0.5) + 0.12 * swell(x + 4, y + 4, 2, 2, 5);
  };
  return new Figure(15, 15, [plate(corners, ramp, { bevel: 3.5, light })]);
}

const BOULDERS = OUTLINES.map((_, kind) => boulderOf(STONE, kind));
export const GOLD_LUMP = boulderOf(GOLD, 0);

/** By its column alone, so that it keeps its shape as it falls. */
export function boulderAt({ x }: Point): Figure {
  return BOULDERS[(x + (scramble(x >> 2) & 3)) & 3];
}
