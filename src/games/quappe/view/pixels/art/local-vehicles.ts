// Vehicles that belong to one kind of country. Each is as long as a car.

import { ball, box, plate, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { patch, slab, type Figure } from '../figure';
import { BLUE, BRICK, CHALK, GLASS, GOLD, INK, IRON, ORANGE, RED } from '../palette';
import { coachwork, lamps, pane, rolling } from './coachwork';
import { SMALL_CARS } from './small-cars';

const AXLES = [4.5, 16.5];

function driver(x: number, y: number, hat: Ramp): Part[] {
  return [
    ball(x, y + 3, 2, 1.6, BLUE),
    ball(x, y + 0.6, 1.5, 1.4, BRICK[5]),
    ball(x, y - 0.4, 2.3, 0.7, hat),
    patch(x + 0.4, y + 0.4, 1, 0.6, INK),
  ];
}

export const JEEP: Figure[] = rolling(
  22,
  9,
  AXLES,
  [
    box(0, 2, 2.4, 4.4, IRON, { corner: 1 }),
    slab(4, 0.6, 0.8, 3, IRON[4]),
    driver(9.5, 1.1, BRICK),
    plate(
      [
        [12.6, 0],
        [13.8, 0],
        [15.6, 3.4],
        [14, 3.4],
      ],
      GLASS[4],
    ),
    box(2, 3, 20, 4.8, GOLD, coachwork(4.4, 0.8)),
    ball(10.5, 5.6, 1.1, 1.1, CHALK[5]),
    lamps(22, 3.6),
  ],
  [SMALL_CARS.jeep, GOLD],
);

export const SNOWPLOUGH: Figure[] = rolling(
  22,
  10,
  [4.5, 13.5],
  [
    ball(3.5, 3.4, 3.2, 2.4, CHALK, { light: 0.3 }),
    slab(9, 0, 2, 1.2, RED[3]),
    box(8, 1, 7, 5, ORANGE, coachwork(2, 1)),
    box(0, 3.6, 18, 5, ORANGE, coachwork(5, 0.8)),
    pane([9, 2], [13.4, 2], [14.6, 4.2], [9, 4.2]),
    slab(16, 4.4, 2, 1.4, GOLD[5]),
    plate(
      [
        [18, 2],
        [20, 2],
        [20, 6],
        [22, 9.4],
        [18, 9.4],
      ],
      CHALK,
    ),
  ],
  [SMALL_CARS.plough, ORANGE],
);

export const TRACTOR: Figure[] = rolling(
  22,
  9,
  AXLES,
  [
    driver(4.4, 1.6, GOLD),
    [1, 7].map((x) => slab(x, 0, 0.7, 5, RED[2])),
    slab(0.6, 0, 7.6, 0.8, RED[4]),
    slab(15, 0, 0.9, 4, IRON[4]),
    box(8, 3, 12, 4.4, RED, coachwork(4.2, 1)),
    box(0, 4, 22, 3.4, RED, coachwork(4.8, 1.4)),
    [10, 12, 14].map((x) => patch(x, 4.8, 0.8, 1.4, IRON[1])),
    slab(19, 4, 2, 1.6, GOLD[5]),
  ],
  [SMALL_CARS.tractor, RED],
);
