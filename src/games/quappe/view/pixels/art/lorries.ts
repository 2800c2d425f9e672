import { range } from '../../../../../core/numbers';
import { ball, box, limb, plate, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { patch, slab, type Figure } from '../figure';
import { BLUE, CHALK, GLEAM, GOLD, IRON, PLASTER, RED, TEAL, WOOD } from '../palette';
import { coachwork, lamps, pane, rolling } from './coachwork';
import { smallLorry, type Load } from './small-lorries';

function lorry(cab: Ramp, load: Load): Figure[] {
  return rolling(
    42,
    15,
    [5.5, 11.5, 35.5],
    [
      slab(1, 10, 38, 3, IRON[2]),
      LOADS[load],
      slab(30, 0, 1, 10, CHALK[2]),
      box(31, 2, 8, 11, cab, coachwork(5, 1.2)),
      box(36, 7, 6, 6, cab, { ...coachwork(9, 1.2), isFlush: true }),
      pane([33, 5], [37.6, 5], [38.6, 8], [33, 8]),
      limb(
        [
          [22, 12, 1.1],
          [27, 12, 1.1],
        ],
        CHALK,
      ),
      lamps(42, 9),
    ],
    [smallLorry(load), cab],
  );
}

const FREIGHT = [
  box(0, 0, 29, 11, GOLD, { ...coachwork(3, 0.8), light: (x, y) => (y < 3 ? 0.25 : Math.floor(x) % 3 ? 0 : -0.2) }),
  patch(0, 10, 29, 1, GOLD[1]),
  box(7, 4, 16, 5, PLASTER[5], { corner: 1 }),
  plate(
    [
      [9, 6.5],
      [13, 4.8],
      [18, 6],
      [21, 4.8],
      [21, 8.2],
      [18, 7],
      [13, 8.2],
    ],
    BLUE[2],
  ),
  patch(11, 6, 1, 1, GLEAM),
];

const TANK = [
  box(0, 1, 29, 10, CHALK, { corner: 4.5, light: 0.08 }),
  patch(0, 6, 29, 2, RED),
  patch(4, 2, 20, 1, GLEAM),
  ...[6, 21].flatMap((x) => [patch(x, 1, 1, 10, CHALK[1]), slab(x + 1, 0, 3, 1.6, IRON[4])]),
  plate(
    [
      [14.5, 3.6],
      [17.6, 7],
      [14.5, 10],
      [11.4, 7],
    ],
    GOLD[3],
  ),
];

const BARRELS = [
  ...range(0, 3).flatMap((barrel) => [
    box(0.6 + 7 * barrel, 0.6, 6.6, 9, WOOD, { corner: 2.4, light: 0.12 }),
    ball(3.9 + 7 * barrel, 1.6, 2.6, 1.3, WOOD[5]),
    patch(0.6 + 7 * barrel, 4, 6.6, 1, IRON[2]),
  ]),
  box(0, 7, 29, 4, TEAL, { bevel: 1, light: (x) => (Math.floor(x) % 7 ? 0.08 : -0.3) }),
];

const LOADS: Record<Load, Part[]> = { freight: FREIGHT, tank: TANK, barrels: BARRELS };

export const LORRIES = [lorry(RED, 'freight'), lorry(BLUE, 'tank'), lorry(TEAL, 'barrels')];
