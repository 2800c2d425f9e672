import { clamp, range } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { CLEAR, type Colour } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { rampThrough, shadeAt, threshold } from '../../../../../video/pixels/ramp';
import { clouds, ripple } from '../clouds';
import { OUTLINE } from '../palette';
import type { World } from './themes';

// Places are in radii from a world's middle.

type Look = Pick<World, 'kind' | 'ramp' | 'hasRing'>;

const LAND = rampThrough(7, 0x040a24, 0x143830, 0x38683c, 0x8c9460);
const CLOUD = rampThrough(7, 0x080e2c, 0x34487c, 0x7c94bc, 0xb8cce4);
const RING = { inner: 1.3, outer: 2.1, slant: 0.24, flatness: 4.4 };
const DISC_REACH = 3.2;
const CORONA = 0.5;
/** In pixels. */
const AIR = 4;
const CRATERS = range(0, 33).map((crater) => ({
  x: 2.6 * chance(crater, 1) - 1.3,
  y: 2.6 * chance(crater, 2) - 1.3,
  radius: 0.05 + 0.22 * chance(crater, 3) ** 3,
}));

/** What craters add to the light: their walls face the sun on one side, and their rims on the other. */
function craterLight(x: number, y: number): number {
  let light = 0;
  for (const crater of CRATERS) {
    const across = (x - crater.x) / crater.radius;
    const down = (y - crater.y) / crater.radius;
    const square = across * across + down * down;
    if (square < 1) light = 0.3 * (across + down) * square - 0.12;
    else if (square < 1.6) light += 0.05 - 0.1 * (across + down);
  }
  return light;
}

function surfaceAt({ kind, ramp }: Look, across: number, down: number, x: number, y: number, detail: number): Colour {
  const depth = Math.sqrt(1 - across * across - down * down);
  // Features crowd together towards the rim, as they do on a ball.
  const u = (1.5 * across) / (1 + 0.6 * depth);
  const v = (1.5 * down) / (1 + 0.6 * depth);
  const light = clamp(0.12 - 0.62 * across - 0.5 * down + 0.55 * depth, 0, 1);
  if (kind === 'hole') return OUTLINE;
  if (kind === 'sun') return shadeAt(ramp, 0.05 + 0.85 * clouds(7 * u, 7 * v, 3) + 0.5 * (1 - depth) ** 2, x, y);
  if (kind === 'moon') return shadeAt(ramp, light * (0.35 + 0.8 * clouds(3 * u, 3 * v, 4) + craterLight(u, v)), x, y);
  if (kind === 'gas') {
    const latitude = down + RING.slant * across - 0.2 * depth + 0.13 * clouds(3 * detail * u, 7 * detail * v, 3);
    return shadeAt(ramp, light * (0.2 + 1.15 * clouds(0.6 * u, 7 * detail * latitude + 30, 3)), x, y);
  }
  const swirl = ripple(3 * detail * u, 3 * detail * v + 70);
  const cover = clouds(detail * (2.4 * u + v) + 1.2 * swirl, 5 * detail * v + 20 + swirl, 4) - 0.56;
  if (cover > 0.04 * threshold(x, y)) return shadeAt(CLOUD, light * (0.62 + 2.4 * cover), x, y);
  const height = clouds(2 * detail * u + 5, 2.6 * detail * v + 9, 5) - 0.53;
  if (height > 0 && depth > 0.2) return shadeAt(LAND, light * (0.62 + 2.6 * height), x, y);
  return shadeAt(ramp, light * (0.62 + 0.5 * (1 - depth) ** 3 + Math.max(0, 0.2 + 4 * height)), x, y);
}

/** How bright the ring or the disc is at a place, or 0. */
function ringAt({ kind, hasRing }: Look, across: number, below: number): number {
  const reach = Math.hypot(across, RING.flatness * below);
  const grooves = ripple(11 * reach, 3);
  if (kind === 'hole') return reach < 1.15 ? 0 : (1.35 - 0.3 * grooves - 0.06 * across) * (DISC_REACH - reach) * 0.5;
  if (!hasRing || reach < RING.inner || reach > RING.outer || Math.abs(reach - 1.78) < 0.045) return 0;
  const isShaded = across > 0 && below < 0 && across - 1.4 * below < 1.55;
  return isShaded ? 0.12 : 0.42 + 0.4 * grooves - 0.06 * across;
}

/** How bright the air or the corona is, at a place outside. */
function auraAt({ kind }: Look, across: number, down: number, radius: number): number {
  const outwards = Math.hypot(across, down);
  if (kind === 'moon') return 0;
  if (kind === 'earth' || kind === 'gas')
    return (
      Math.max(0, 1 - ((outwards - 1) * radius) / AIR) *
      (0.3 - 0.5 * across - 0.55 * down) *
      (kind === 'gas' ? 0.6 : 1.2)
    );
  const rays = kind === 'sun' ? 0.35 + 0.9 * clouds((6 * across) / outwards, (6 * down) / outwards, 3) : 1;
  return 1.1 * Math.max(0, 1 - (outwards - 1) / (CORONA * Math.min(1, rays))) ** 2;
}

/** A world in the middle of a bitmap. Only the rows down to `below` pixels under its middle are painted. */
export function paintWorld(look: Look, radius: number, below = Infinity): { sprite: Bitmap; middle: number } {
  const { kind, ramp, hasRing } = look;
  const middle = Math.ceil(radius + (kind === 'sun' || kind === 'hole' ? CORONA * radius : AIR));
  const half = Math.ceil(Math.max(middle, radius * (kind === 'hole' ? DISC_REACH : hasRing ? RING.outer : 0)));
  // One that is seen from close by, and so only in part, has smaller features.
  const detail = below < 0 ? 2 : 1;
  const sprite = Bitmap.painted(2 * half, Math.ceil(middle + Math.min(middle, below)), (x, y) => {
    const across = (x + 0.5 - half) / radius;
    const down = (y + 0.5 - middle) / radius;
    const isInside = across * across + down * down < 1;
    const belowRing = down + RING.slant * across;
    const ring = (hasRing || kind === 'hole') && (belowRing > 0 || !isInside) ? ringAt(look, across, belowRing) : 0;
    if (isInside && ring <= 0.1) return surfaceAt(look, across, down, x, y, detail);
    const level = Math.max(ring, isInside ? 0 : auraAt(look, across, down, radius));
    return level > 0.1 + 0.16 * threshold(x, y) || (hasRing && ring) ? shadeAt(ramp, level, x, y) : CLEAR;
  });
  return { sprite, middle };
}
