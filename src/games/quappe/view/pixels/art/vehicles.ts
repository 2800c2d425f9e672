import { range } from '../../../../../core/numbers';
import { ball, box, limb, plate } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import type { VehicleKind } from '../../../rules/endless/lanes';
import { patch, slab, type Figure } from '../figure';
import { BLUE, BRICK, CHALK, GLASS, GOLD, INK, IRON, ORANGE, PLASTER, RED, ROSE, TEAL, VIOLET, WOOD } from '../palette';
import { coachwork, lamps, pane, rolling } from './coachwork';
import { LORRIES } from './lorries';
import { SMALL_CARS } from './small-cars';

const ROADSTER = rolling(
  22,
  12,
  [4.5, 16.5],
  [
    plate(
      [
        [0, 3],
        [13, 2.6],
        [19, 3.6],
        [22, 6],
        [22, 10],
        [0, 10],
      ],
      RED,
      coachwork(6, 0),
    ),
    slab(0, 1, 3, 1, RED[4]),
    slab(1, 2, 1, 2, RED[1]),
    box(6, 3, 7, 3, IRON[0], { corner: 1 }),
    slab(6, 2, 1, 4, WOOD[4]),
    ball(9.5, 5, 2, 1.4, BLUE),
    ball(9.5, 2, 2, 2, BRICK[5]),
    limb(
      [
        [7.6, 1.6, 0.8],
        [9.8, 0.5, 0.7],
      ],
      GOLD[3],
    ),
    patch(10, 1, 2, 1, INK),
    plate(
      [
        [12, 1],
        [13.4, 1],
        [15.4, 6],
        [13, 6],
      ],
      GLASS,
      { bevel: 0, light: 0.25 },
    ),
    patch(7, 7, 7, 1, CHALK[5]),
    lamps(22, 6),
  ],
  [SMALL_CARS.roadster, RED],
);

const PATROL_CAR = rolling(
  22,
  14,
  [4.5, 16.5],
  [
    box(0, 5, 22, 7, CHALK, coachwork(8, 1.6)),
    plate(
      [
        [3, 7.8],
        [5, 2],
        [15, 2],
        [18, 7.8],
      ],
      CHALK,
      { bevel: 0, light: -0.1, isFlush: true },
    ),
    pane([4.2, 7.4], [5.6, 4], [10, 4], [10, 7.4]),
    pane([11, 4], [14, 4], [15, 7.4], [11, 7.4]),
    plate(
      [
        [15, 2.6],
        [17.4, 4.6],
        [18.2, 7.4],
        [16, 7.4],
      ],
      GLASS[4],
    ),
    box(5, 1, 10, 3, CHALK, { corner: 1, bevel: 0, light: 0.35, isFlush: true }),
    slab(8, 0, 2, 2, RED[3]),
    slab(10, 0, 2, 2, BLUE[3]),
    patch(7, 8, 7, 3, BLUE[2]),
    ball(10.5, 9.5, 1.1, 1.1, GOLD[3]),
    lamps(22, 8),
  ],
  [SMALL_CARS.patrol, CHALK],
);

const BEETLE = rolling(
  22,
  13,
  [4.5, 16.5],
  [
    limb(
      [
        [3.6, 7.6, 3.4],
        [18, 7.6, 3.4],
      ],
      BLUE,
      { light: 0.08 },
    ),
    ball(10, 5.4, 7.4, 5.4, BLUE, { light: 0.14, isFlush: true }),
    pane([4.8, 6], [6.6, 3], [10, 3], [10, 6]),
    pane([11, 3], [13.6, 3], [16, 6], [11, 6]),
    patch(7, 1, 4, 1, BLUE[5]),
    patch(2, 7, 18, 0.7, BLUE[4]),
    patch(10, 6, 0.8, 4, BLUE[1]),
    patch(11, 7, 2, 1, CHALK[5]),
    [4.5, 16.5].map((x) => ball(x, 9, 4.1, 2.9, BLUE, { light: 0.1 })),
    slab(7, 10, 7, 1, IRON[2]),
    lamps(22, 7),
  ],
  [SMALL_CARS.beetle, BLUE],
);

const bubbleCar = (paint: Ramp): Figure[] =>
  rolling(
    14,
    12,
    [3.5, 10.5],
    [
      box(0, 4, 14, 6, paint, coachwork(6, 2.4)),
      ball(6.5, 4.2, 5.4, 4.2, paint, { light: 0.15, isFlush: true }),
      pane([2.4, 5], [3.6, 2], [6, 2], [6, 5]),
      pane([7, 2], [10, 2], [11.8, 5], [7, 5]),
      box(3, 0, 7, 1.6, CHALK[4], { corner: 0.8 }),
      slab(12, 5, 2, 2, GOLD[5]),
      slab(0, 6, 1, 2, RED[4]),
    ],
    [SMALL_CARS.bubble, paint],
  );

const CAMPER = rolling(
  22,
  14,
  [4.5, 16.5],
  [
    box(0, 2, 22, 10, ORANGE, coachwork(8, 2.6)),
    patch(0, 2, 22, 2, PLASTER[5]),
    patch(0, 4, 22, 4, PLASTER[4]),
    [2, 7, 12].map((x) => pane([x, 4], [x + 4, 4], [x + 4, 7], [x, 7])),
    pane([17, 4], [21, 4], [22, 7], [17, 7]),
    limb(
      [
        [3, 1, 0.9],
        [17, 1, 0.9],
      ],
      GLASS,
      { light: 0.2 },
    ),
    lamps(22, 8),
  ],
  [SMALL_CARS.camper, ORANGE],
);

const ICE_CREAM_VAN = rolling(
  22,
  15,
  [4.5, 16.5],
  [
    box(0, 3, 16, 10, CHALK, coachwork(5, 1.2)),
    plate(
      [
        [15, 4],
        [18, 4],
        [20, 8],
        [22, 9],
        [22, 13],
        [15, 13],
      ],
      CHALK,
      { bevel: 0, light: 0.1, isFlush: true },
    ),
    slab(3, 7, 10, 2, GLASS[3]),
    range(0, 5).map((stripe) => slab(2 + 2 * stripe, 5, 2, 2, stripe % 2 ? CHALK[5] : ROSE[3])),
    pane([15, 5], [18, 5], [19.4, 8], [15, 8]),
    patch(0, 10, 22, 1, ROSE[3]),
    plate(
      [
        [4, 1.6],
        [10, 0],
        [10, 3.2],
      ],
      GOLD[2],
    ),
    ball(11.4, 1.6, 2.2, 1.7, PLASTER[5]),
    lamps(22, 9),
  ],
  [SMALL_CARS.van, CHALK],
);

const PICKUP = rolling(
  22,
  13,
  [4.5, 16.5],
  [
    box(1, 2, 7, 5, GOLD, { corner: 1.4, light: (x) => (Math.floor(x) % 3 ? 0.1 : -0.25) }),
    box(0, 5, 22, 6, TEAL, coachwork(7, 1.2)),
    plate(
      [
        [9, 7],
        [9, 0],
        [15, 0],
        [17.6, 5],
        [17.6, 7],
      ],
      TEAL,
      { ...coachwork(2, 0), isFlush: true },
    ),
    pane([10, 2], [15, 2], [16.8, 6], [10, 6]),
    patch(9, 6, 1, 4, TEAL[1]),
    lamps(22, 7),
  ],
  [SMALL_CARS.pickup, TEAL],
);

/** Each kind in its liveries, and each of those with its wheels going round. */
export const VEHICLES: Record<VehicleKind, Figure[][]> = {
  'red-car': [ROADSTER, CAMPER],
  'white-car': [PATROL_CAR, ICE_CREAM_VAN],
  'blue-car': [BEETLE, PICKUP],
  'small-car': [VIOLET, GOLD, ORANGE].map(bubbleCar),
  lorry: LORRIES,
};

/** The liveries that have the colours which the level files name. */
export const TRUE_LIVERIES = { 'red-car': [ROADSTER], 'white-car': [PATROL_CAR], 'blue-car': [BEETLE] };
