// The back wall of a well: dim masonry with an arcade and a carved medallion, in few shades, so that nothing on it can pass for a square.

import { clamp, wrap } from '../../../../core/numbers';
import { chance } from '../../../../core/random';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { rampThrough } from '../../../../video/pixels/ramp';
import type { Stage } from '../journey';
import type { Shaft } from './shaft';

const SHADES = 8;
/** The darkest and the lightest shade of the wall, and the length and the height of its stones in squares. */
const HALLS: Record<Stage, { tones: number[]; stone: number[] }> = {
  night: { tones: [0x080820, 0x3c4088], stone: [2, 1] },
  dawn: { tones: [0x140818, 0x683850], stone: [1, 0.5] },
  summer: { tones: [0x140c0c, 0x604428], stone: [1, 7] },
  storm: { tones: [0x041014, 0x305460], stone: [2, 1] },
  winter: { tones: [0x040c24, 0x285488], stone: [2, 2] },
  festival: { tones: [0x14041c, 0x642860], stone: [1, 1] },
};

/** In squares, from the rim down. */
const MEDALLION = 6.5,
  RADIUS = 2.2,
  SPRING = 4.6,
  DADO = 13;
const PILASTER = 0.7;

/** Whether a place belongs to a carving, which reaches from -1 to 1 across and down. */
type Carving = (x: number, y: number) => boolean;

const rayed =
  (count: number, shape: (along: number, aside: number) => boolean): Carving =>
  (x, y) => {
    const step = (2 * Math.PI) / count;
    const angle = wrap(Math.atan2(x, -y) + step / 2, step) - step / 2;
    return shape(Math.hypot(x, y) * Math.cos(angle), Math.hypot(x, y) * Math.abs(Math.sin(angle)));
  };
/** A compass rose, a sun, a flower, an anchor, a snowflake and a star. */
const CARVINGS: Record<Stage, Carving> = {
  night: (x, y) =>
    rayed(4, (along, aside) => aside < 0.27 * (1.05 - along))(x, y) ||
    rayed(8, (along, aside) => aside < 0.5 * (0.66 - along))(x, y),
  dawn: rayed(8, (along, aside) => Math.hypot(along, aside) < 0.4 || (along > 0.52 && aside < 0.42 * (1 - along))),
  summer: rayed(6, (along, aside) => along < 0.18 || Math.hypot((along - 0.6) / 0.33, aside / 0.2) < 1),
  storm: (x, y) =>
    Math.abs(Math.hypot(x, y + 0.68) - 0.17) < 0.08 ||
    (Math.abs(x) < 0.1 && y > -0.5 && y < 0.8) ||
    (Math.abs(x) < 0.4 && Math.abs(y + 0.3) < 0.08) ||
    (y > 0.15 && Math.abs(Math.hypot(x, y - 0.05) - 0.7) < 0.11),
  winter: rayed(
    6,
    (along, aside) => along < 0.92 && (aside < 0.08 || (aside < 0.26 && Math.abs(along - 0.5 - aside) < 0.08)),
  ),
  festival: rayed(5, (along, aside) => aside < 0.42 * (0.98 - along)),
};

export function paintHall(bitmap: Bitmap, shaft: Shaft, stage: Stage): void {
  const { width, height, square, headroom } = shaft;
  const { tones, stone } = HALLS[stage];
  const wall = rampThrough(SHADES, ...tones);
  const [length, course] = stone.map((squares) => Math.round(squares * square));
  const pixel = 1 / square;
  const half = width / square / 2;

  const masonryAt = (x: number, y: number): number => {
    const isUpright = course > length;
    const down = y + (isUpright ? 3 * square * Math.floor(x / length) : 0);
    const row = Math.floor(down / course);
    const along = x + (isUpright ? 0 : row * (length >> 1));
    const light = 2.5 - 1.3 * (y / height) ** 2 - Number(x < square / 2 || x >= width - square / 4);
    if (down % course === course - 1 || along % length === length - 1) return light - 1.3;
    return light + 0.9 * (chance(Math.floor(along / length), row) - 0.7) + (down % course ? 0 : 0.6);
  };
  const isCarved = (x: number, y: number): boolean => CARVINGS[stage](x / (RADIUS - 0.5), y / (RADIUS - 0.5));
  const medallionAt = (x: number, y: number): number => {
    const out = Math.hypot(x, y) - RADIUS;
    if (out > 0.3) return 1;
    if (out > 0) return x + y < 0 ? 4 : 3;
    if (isCarved(x, y)) return isCarved(x - pixel, y - pixel) ? 4 : 5;
    return isCarved(x - pixel, y - pixel) ? 1 : 2;
  };
  const shadeAt = (left: number, top: number): number => {
    const x = (left + 0.5) / square - half;
    const y = (top + 0.5 - headroom) / square;
    // Pieces come in before plain darkness.
    if (y < 0) return 0;
    if (Math.hypot(x, y - MEDALLION) < RADIUS + 0.3 + pixel) return medallionAt(x, y - MEDALLION);
    if (y > DADO && y < DADO + 0.5) return [3, 2, 2, 1][Math.floor(8 * (y - DADO))];
    if (y > DADO + 1 && y < DADO + 5) {
      // A row of small blind arches.
      const out = Math.hypot(wrap(x + half, 2) - 1, Math.min(0, y - DADO - 1.8)) - 0.6;
      if (out < pixel) return out < 0 ? 1 : 3;
    }
    if (y > DADO) return 2 - Number(y > DADO + 5);
    const radius = half - 2 * PILASTER;
    const out = Math.hypot(x, (Math.min(0, y - SPRING) * radius) / (SPRING - 1.4)) - radius;
    if (out > 0 && out < PILASTER)
      return wrap(y < SPRING ? 4 * Math.atan2(y - SPRING, x) : y, 1.25) < 1.2 * pixel ? 2 : 3;
    if (out > -2 * pixel && out < PILASTER + pixel) return 1;
    return masonryAt(left, top);
  };
  // The light falls on the medallion, and fades towards the stack.
  const glowAt = (x: number, y: number): number =>
    Math.max(0, 1.2 - Math.hypot(x / square - half, (y - headroom) / square - MEDALLION) / 6);
  const hall = Bitmap.painted(
    width,
    height + headroom,
    (x, y) => wall[clamp(Math.round(shadeAt(x, y) + glowAt(x, y)), 0, SHADES - 1)],
  );
  bitmap.draw(hall, shaft.x, shaft.y - headroom);
}
