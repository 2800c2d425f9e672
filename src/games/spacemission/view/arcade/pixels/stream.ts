import { wrap } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { ripple } from '../../pixels/clouds';
import { Glow } from '../../pixels/glow';
import { FIRE } from '../../pixels/palette';

/** In the art's pixels: the length after which a stream repeats, and how far it licks beyond what burns. */
export const STREAM_LENGTH = 256;
export const TONGUES = 4;

/** From the heart outwards. Where each one's tongues start and end, as shares of the way to the edge, and their count. */
const SHEETS = [
  { root: -0.06, tip: 0.26, count: 5, shade: 9 },
  { root: 0.05, tip: 0.5, count: 7, shade: 7 },
  { root: 0.2, tip: 0.74, count: 8, shade: 6 },
  { root: 0.38, tip: 0.94, count: 10, shade: 4 },
  { root: 0.6, tip: 1.04, count: 12, shade: 2 },
];
/** Pixels that a tongue leans downstream for each that it rises. */
const LEAN = 1.2;
/** In pixels: how far eddies bend the tongues. */
const CURL = 15;

/** From 0 between two tongues up to 1 at the point of the tallest. */
function tongueAt(along: number, count: number, salt: number): number {
  const turn = along / STREAM_LENGTH;
  const place = count * turn + 0.3 * Math.sin(6 * Math.PI * turn + salt) + chance(salt, 1);
  const rise = 1 - Math.abs(2 * wrap(place, 1) - 1);
  return rise ** 1.6 * (0.55 + 0.45 * chance(wrap(Math.floor(place), count), salt));
}

/** Sheets of flame that flow to the left, one within the other. It has gaps only outside of what burns. */
export function streamOf(thickness: number): Glow {
  const half = thickness / 2 + TONGUES;
  return new Glow(2, 2, FIRE, (x, y) => {
    const out = Math.abs(y);
    const side = y < 0 ? 0 : 20;
    const curl = CURL * (ripple(8 * (x + 1), (half * y) / 6 + 40, 16) - 0.5);
    const along = (STREAM_LENGTH * (x + 1)) / 2 + LEAN * half * out * (0.5 + 0.7 * out) + curl;
    const sheet = SHEETS.find(
      ({ root, tip, count }, index) => out < root + (tip - root) * tongueAt(along, count, side + index),
    );
    if (sheet) return sheet.shade / (FIRE.length - 1);
    const beyond = (half * out - thickness / 2) / TONGUES;
    return beyond < 1.4 * tongueAt(along, 16, side + 9) ? 1 / (FIRE.length - 1) : 0;
  });
}
