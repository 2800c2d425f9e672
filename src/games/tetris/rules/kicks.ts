import type { Placement } from './pieces';

type Kicks = [right: number, up: number][];

/** The Super Rotation System, for a clockwise turn from each position. A turn back tries the same in reverse. */
const SMALL: Kicks[] = [
  [
    [-1, 0],
    [-1, 1],
    [0, -2],
    [-1, -2],
  ],
  [
    [1, 0],
    [1, -1],
    [0, 2],
    [1, 2],
  ],
  [
    [1, 0],
    [1, 1],
    [0, -2],
    [1, -2],
  ],
  [
    [-1, 0],
    [-1, -1],
    [0, 2],
    [-1, 2],
  ],
];
const LONG: Kicks[] = [
  [
    [-2, 0],
    [1, 0],
    [-2, -1],
    [1, 2],
  ],
  [
    [-1, 0],
    [2, 0],
    [-1, 2],
    [2, -1],
  ],
  [
    [2, 0],
    [-1, 0],
    [2, 1],
    [-1, -2],
  ],
  [
    [1, 0],
    [-2, 0],
    [1, -2],
    [-2, 1],
  ],
];

/** That system has no half turn. Ours tries up, then to the sides, then down. */
const HALF: Kicks = [
  [0, 0],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [0, -1],
];

/** Where a piece may end up after a turn, in the order to try. `clockwise` is 1, -1, or 2 for a half turn. */
export function kickedPlaces({ kind, turns: from, x, y }: Placement, clockwise: number): Placement[] {
  const turns = (from + clockwise + 4) % 4;
  if (clockwise === 2) return HALF.map(([right, up]) => ({ kind, turns, x: x + right, y: y - up }));
  const table = kind === 'I' ? LONG : SMALL;
  const kicks = kind === 'O' ? [] : table[clockwise > 0 ? from : turns];
  return [[0, 0], ...kicks].map(([right, up]) => ({ kind, turns, x: x + clockwise * right, y: y - clockwise * up }));
}
