// What all vehicles are made of.

import { ball, limb, plate, type Finish, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { Figure, cycle, slab } from '../figure';
import { CHALK, GLASS, GOLD, INK, IRON, RED } from '../palette';
import { smallCar } from './small-cars';

const WHEEL_PICTURES = 4;
/** With its outline, this fills a lane of the classic game. */
const HEIGHT = 11;
const MARK = { isMarking: true, bevel: 0 };

/** `stretch` keeps it round on a body that is drawn lower than it was built. */
function wheel(x: number, y: number, stretch: number, swing: number): Part[] {
  const [right, down] = [Math.sin(swing), -stretch * Math.cos(swing)];
  return [
    ball(x, y - 0.2, 3.2, 3.1 * stretch, INK, MARK),
    ball(x, y, 2.6, 2.6 * stretch, IRON[1]),
    ball(x, y, 1.6, 1.6 * stretch, IRON[4]),
    ball(x, y, 1.2, 1.2 * stretch, CHALK[4]),
    limb(
      [
        [x, y, 0.3],
        [x + right, y + down, 0.45],
      ],
      IRON[2],
    ),
  ];
}

/** Paint is seen from above down to `shoulder`, where it catches the light, and darkens towards the sill. */
export function coachwork(shoulder: number, corner: number): Finish & { corner: number } {
  const light = (_: number, y: number): number => {
    if (y < shoulder) return y < shoulder - 1 ? 0.18 : 0.36;
    return 0.04 - 0.075 * (y - shoulder);
  };
  return { corner, bevel: 0.8, light };
}

export function pane(...corners: [number, number][]): Part {
  const light = (x: number, y: number): number => ((x + y) % 5 < 1.6 ? 0.2 : -0.2);
  return plate(corners, GLASS, { bevel: 0, light, isFlush: true });
}

export function lamps(width: number, y: number): Part[] {
  return [
    slab(width - 2, y, 2, 2, GOLD[5]),
    slab(0, y, 1, 2, RED[4]),
    slab(width - 2, y + 3, 2, 1, CHALK[3]),
    slab(0, y + 3, 2, 1, CHALK[2]),
  ];
}

export function rolling(
  width: number,
  height: number,
  axles: number[],
  body: (Part | Part[])[],
  small: [rows: string, paint: Ramp],
): Figure[] {
  const size = { width, height: HEIGHT };
  const stretch = height / size.height;
  const wheels = (swing: number): Part[] =>
    axles.flatMap((x) => wheel(x, height - 2.3 * stretch, 0.92 * stretch, swing));
  return cycle(
    WHEEL_PICTURES,
    (swing, step) =>
      new Figure(width, height, [...body, wheels(swing)], { size, small: smallCar(...small, axles, step) }),
  );
}
