import { clamp } from '../../../../core/numbers';
import { CLEAR } from '../../../../video/colour';
import { noise } from '../../../../video/paint';
import { Bitmap } from '../../../../video/pixels/bitmap';
import type { Ramp } from '../../../../video/pixels/ramp';
import { type Kind } from '../../rules/pieces';
import { GARBAGE, type Square } from '../../rules/well';
import { GEMS, SIDE_GEMS } from './gems';

/** The shade of a place on a jewel's face, where `x` and `y` run from -1 to 1. */
type Cut = (x: number, y: number) => number;

const table: Cut = (x, y) => {
  if (Math.abs(x + y + 0.6) < 0.3) return 5;
  return x + y < -0.6 ? 4 : 3 + Number(x + y > 1.1);
};
const cabochon: Cut = (x, y) => {
  if (Math.hypot(x, y) > 1.02) return x + y < 0 ? 3 : 2;
  if (Math.hypot(x + 0.38, y + 0.38) < 0.3) return 6;
  return 4.9 - 1.5 * Math.hypot(x + 0.35, y + 0.35);
};
const pyramid: Cut = (x, y) => {
  if (Math.hypot(x, y) < 0.22) return 5;
  if (Math.abs(y) >= Math.abs(x)) return y < 0 ? 4.4 : 2;
  return x < 0 ? 3.6 : 3;
};
const lozenge: Cut = (x, y) => {
  if (Math.abs(x) + Math.abs(y) > 0.95) return x + y < 1 ? 3 - Number(x + y < -1) : 2;
  if (y <= 0) return x <= 0 ? 5 : 4;
  return x <= 0 ? 4 : 3;
};
/** By seat, in Duplix: beads of amber, and sea glass. */
const SIDE_CUTS = [cabochon, table];
/** Pieces that are each other's mirror images have different cuts. */
const CUTS: Record<Kind, Cut> = { I: table, O: cabochon, T: pyramid, S: lozenge, Z: cabochon, J: lozenge, L: table };

const STONES = 4;
const sprites = new Map<string, Bitmap>();

function kept(key: string, make: () => Bitmap): Bitmap {
  if (!sprites.has(key)) sprites.set(key, make());
  return sprites.get(key)!;
}

/** A bevelled square with a dark gap to its right and below it. */
function bevelled(size: number, ramp: Ramp, face: Cut, lift: number): Bitmap {
  const last = size - 2;
  const bevel = Math.max(1, Math.floor(size / 6));
  const shadeAt = (x: number, y: number): number => {
    const inset = Math.min(x, y, last - x, last - y);
    if (inset >= bevel) return face((2 * x - last) / (last + 1 - 2 * bevel), (2 * y - last) / (last + 1 - 2 * bevel));
    if (x + y === last) return 3;
    if (x + y > last) return y >= x ? 1 : 2;
    if (x === y) return 6;
    return x > y ? 5 : 4;
  };
  return Bitmap.painted(size, size, (x, y) =>
    x > last || y > last ? ramp[0] : ramp[clamp(Math.round(shadeAt(x, y) + lift), 1, 6)],
  );
}

/** `seat` is only known in Duplix. */
export function gemOf(kind: Square, seat?: number, isFalling = false): Ramp {
  if (seat === undefined || kind === GARBAGE) return GEMS[kind];
  const { falling, settled } = SIDE_GEMS[seat];
  return isFalling ? falling : settled;
}

/** `lift` makes it so many shades lighter. */
export function jewel(size: number, kind: Kind, seat?: number, isFalling = false, lift = 0): Bitmap {
  return kept(`${size}${kind}${seat}${isFalling}${lift}`, () =>
    bevelled(size, gemOf(kind, seat, isFalling), seat === undefined ? CUTS[kind] : SIDE_CUTS[seat], lift),
  );
}

/** Garbage is rough, cracked stone, in a few forms. */
export function stone(size: number, form: number): Bitmap {
  const salt = form % STONES;
  const face: Cut = (x, y) => {
    const crack = Math.abs((salt % 2 ? x : y) - 0.7 * (salt % 2 ? y : -x) + 0.5 * noise(2 * x + 5, 2 * y + 5, salt));
    if (salt < 2 && crack < 0.2) return 2;
    return 2.9 + 1.5 * noise(2.2 * x + 9, 2.2 * y + 9, salt);
  };
  return kept(`${size}${GARBAGE}${salt}`, () => bevelled(size, GEMS.G, face, 0.3));
}

/** The empty setting of a jewel. */
export function ghost(size: number, kind: Kind, seat?: number): Bitmap {
  const paint = (): Bitmap => {
    const ramp = gemOf(kind, seat, true);
    const last = size - 2;
    return Bitmap.painted(size, size, (x, y) => {
      const [across, down] = [Math.min(x, last - x), Math.min(y, last - y)];
      if (across < 0 || down < 0) return CLEAR;
      if (across && down) return ramp[0];
      return ramp[across + down < size / 4 ? 5 : 4];
    });
  };
  return kept(`${size}ghost${kind}${seat}`, paint);
}
