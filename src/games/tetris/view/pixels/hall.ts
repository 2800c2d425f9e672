// The back wall of a well: dim masonry with tall windows, in few shades, so that nothing on it can pass for a square.

import { clamp, wrap } from '../../../../core/numbers';
import type { Colour } from '../../../../video/colour';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { rampThrough, type Ramp } from '../../../../video/pixels/ramp';
import type { Stage } from '../journey';
import { chance } from './scenery/easel';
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
/** By seat, the light in a side's window. */
const PANES = [rampThrough(SHADES, 0x1c0c10, 0x804420), rampThrough(SHADES, 0x081028, 0x205c88)];

/** In squares, from the rim down. */
const SPRING = 5,
  SILL = 11.5,
  RADIUS = 2.3,
  SUN = 0.9,
  SURROUND = 0.7;

/** Whether a place in a window, in squares from the middle of its sill, belongs to the figure in its glass. */
type View = (x: number, up: number) => boolean;

function isTower(x: number, up: number, height: number, radius: number): boolean {
  const [side, rise] = [Math.abs(x), (up - height) / radius];
  if (rise < 0) return side < 0.65 * radius && !(side < 0.12 && rise < -0.5 && rise > -1.4);
  if (rise < 1.35) return Math.hypot(side / radius, rise - 0.7) < 1;
  const isCross = rise < 3.7 && side < (Math.abs(rise - 3.1) * radius < 0.07 ? 0.3 : 0.1);
  return isCross || side < 0.5 * radius * Math.max(0, 2.6 - rise) ** 2;
}
const church: View = (x, up) => up < 0.8 || isTower(x, up, 2.7, 0.8) || isTower(Math.abs(x) - 1.45, up, 1.6, 0.5);
const ship: View = (x, up) => {
  if (up < 0.7 + 0.15 * Math.sin(6 * x)) return true;
  if (up < 1.5) return Math.abs(x) < 0.3 + up;
  if (Math.abs(x) < 0.1) return up < 5.5;
  return up > 1.8 && Math.abs(x) > 0.25 && up < 5.4 - (x > 0 ? 0.5 * x + 0.9 * x * x : -2.4 * x);
};

/** The shade of a pane at a place in squares from the middle of the arch, or nothing where there is tracery. */
function paneAt(x: number, y: number, pixel: number, view: View): number | undefined {
  const [side, reach] = [Math.abs(x), Math.hypot(x, y)];
  if (y < 0) {
    const spoke = Math.abs(wrap((Math.atan2(-y, side) * 5) / Math.PI + 0.5, 1) - 0.5) * reach;
    if (Math.abs(reach - SUN) < 0.6 * pixel || (reach > SUN && spoke < 0.9 * pixel)) return undefined;
    return reach < SUN ? 7 : 6;
  }
  if (y < 2 * pixel) return undefined;
  const up = SILL - SPRING - y;
  if (view(x, up)) return 1.4;
  // Every other row is lighter, which blends the shades.
  return 7.4 - up / 2.2 + 0.2 * Math.sin((Math.PI * up) / pixel);
}

/** `seats` has one entry for each window: the side whose light it has, if any. */
export function paintHall(bitmap: Bitmap, shaft: Shaft, stage: Stage, seats: (number | undefined)[]): void {
  const { width, height, square, headroom } = shaft;
  const { tones, stone } = HALLS[stage];
  const wall: Ramp = rampThrough(SHADES, ...tones);
  const [length, course] = stone.map((squares) => Math.round(squares * square));
  const bay = width / seats.length;
  const pixel = 1 / square;
  const shadeOf = (ramp: Ramp, shade: number): Colour => ramp[clamp(Math.round(shade), 0, SHADES - 1)];

  const masonryAt = (x: number, y: number): number => {
    const isUpright = course > length;
    const down = y + (isUpright ? 3 * square * Math.floor(x / length) : 0);
    const row = Math.floor(down / course);
    const along = x + (isUpright ? 0 : row * (length >> 1));
    const light = 2.5 - 1.3 * (y / height) ** 2 - Number(x < square / 2 || x >= width - square / 4);
    if (down % course === course - 1 || along % length === length - 1) return light - 1.3;
    return light + 0.9 * (chance(Math.floor(along / length), row) - 0.7) + (down % course ? 0 : 0.6);
  };
  const colourAt = (left: number, top: number): Colour => {
    const seat = seats[Math.floor(left / bay)];
    const x = ((left % bay) + 0.5 - bay / 2) / square;
    const y = (top + 0.5 - headroom) / square - SPRING;
    const out = Math.hypot(x, Math.min(0, y)) - RADIUS;
    const below = y + SPRING - SILL;
    if (below >= 0 && below < 0.7 && out < SURROUND + 0.3) return wall[below < pixel ? 4 : 3 * Number(below < 0.45)];
    if (below >= 0 || out > SURROUND + pixel) return shadeOf(wall, masonryAt(left, top));
    if (out > SURROUND || Math.abs(out) < 0.6 * pixel) return wall[0];
    if (out > 0) return wall[wrap(y < 0 ? 2.86 * Math.atan2(y, x) : y, 1) < pixel ? 1 : 3];
    const pane = paneAt(x, y, pixel, seats.length > 1 ? ship : church);
    if (pane === undefined) return wall[0];
    if (seat !== undefined) return shadeOf(PANES[seat], pane);
    // A window that belongs to no side has a golden sun in its fan.
    return shadeOf(y < 0 && Math.hypot(x, y) < SUN ? PANES[0] : wall, pane);
  };
  bitmap.draw(Bitmap.painted(width, height + headroom, colourAt), shaft.x, shaft.y - headroom);
}
