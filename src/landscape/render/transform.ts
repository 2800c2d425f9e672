import { ONE, QUARTER_TURN, SINES, TURN, cosine, product, scale, sine } from '../arithmetic';
import type { Layer } from './layout';

/** Fixed-point radians times this are fixed-point degrees. */
const TO_DEGREES = 3754936 / ONE;
const PHASES = [2 * ONE, 3.5 * ONE, 5 * ONE];
/** Makes any angle positive without changing it. */
const WHOLE_TURNS = 100 * TURN;

function levelsOf({ turbulence }: Layer): number {
  return turbulence < 10 ? 0 : String(turbulence).length - 1;
}

/** The furthest that turbulence can move a pixel, along either axis. */
export function swayOf(layer: Layer): number {
  const levels = levelsOf(layer);
  return Math.ceil((9 * levels * (levels + 1) * Math.max(0, layer.lambda + 1)) / 4);
}

const pushTables: Int32Array[] = [];

/** Sines, multiplied by half of a level's strength ahead of time. */
function pushesFor(strength: number): Int32Array {
  return (pushTables[strength] ??= SINES.map((value) => (value * strength) / 2));
}

/**
 * Half a step of turbulence, for all points. Rendering spends most of its time here. One point's steps depend on each
 * other but different points do not, so the processor can work on several at once.
 */
function push(
  moved: Int32Array,
  other: Int32Array,
  count: number,
  strength: number,
  noise: number,
  phase: number,
  turn: number,
): void {
  const pushes = pushesFor(strength);
  // Multiplying is faster than dividing. The nudge keeps whole quotients whole, and is too small to change any other.
  const inverse = (1 + 2 ** -40) / strength;
  const [shift, start, bias] = [noise | 0, phase | 0, (turn + WHOLE_TURNS) | 0];
  for (let index = 0; index < count; index++) {
    const value = moved[index];
    const radians = ((((((value / 7) | 0) + shift + other[index]) | 0) * inverse) | 0) + start;
    const hundredths = (((radians * TO_DEGREES) | 0) * (100 / ONE)) | 0;
    moved[index] = value + pushes[((hundredths + bias) >>> 0) % TURN];
  }
}

function applyTurbulence(layer: Layer, ps: Int32Array, qs: Int32Array, count: number): void {
  const { seed, lambda, zoomX, zoomY } = layer;
  for (let strength = 3, last = 3 * levelsOf(layer); strength <= last; strength += 3) {
    for (let round = 0, noise = seed; round <= lambda; round++) {
      for (const phase of PHASES) {
        push(ps, qs, count, strength, ((noise << 16) / zoomX) | 0, phase, 0);
        push(qs, ps, count, strength, ((noise << 16) / zoomY) | 0, -phase, QUARTER_TURN);
      }
      noise = (Math.imul(seed << 3, noise) + 17509) & 65535;
    }
  }
}

/** Turns pixels into the coordinates that a layer's algorithm sees, in place: turbulence, rotation, zoom, offset. */
export function transform(layer: Layer, xs: Int32Array, ys: Int32Array, count: number): void {
  const { zoomX, zoomY, rotate } = layer;
  const [left, top] = [Math.imul(layer.offsetX, zoomX), Math.imul(layer.offsetY, zoomY)];
  if (!layer.turbulence && !rotate) {
    for (let index = 0; index < count; index++) {
      xs[index] = Math.imul(xs[index], zoomX) - left;
      ys[index] = Math.imul(ys[index], zoomY) - top;
    }
    return;
  }
  for (let index = 0; index < count; index++) {
    xs[index] <<= 16;
    ys[index] <<= 16;
  }
  applyTurbulence(layer, xs, ys, count);
  const [cos, sin] = [cosine(rotate << 16), sine(rotate << 16)];
  for (let index = 0; rotate && index < count; index++) {
    const p = xs[index],
      q = ys[index];
    xs[index] = product(p, cos) - product(q, sin);
    ys[index] = product(q, cos) + product(p, sin);
  }
  for (let index = 0; index < count; index++) {
    xs[index] = scale(xs[index], zoomX) - left;
    ys[index] = scale(ys[index], zoomY) - top;
  }
}

/** The box in those coordinates. The far ends are outside it. */
export function looseBounds({
  x,
  y,
  width,
  height,
  zoomX,
  zoomY,
}: Layer): [left: number, top: number, right: number, bottom: number] {
  return [Math.imul(x, zoomX), Math.imul(y, zoomY), Math.imul(x + width, zoomX), Math.imul(y + height, zoomY)];
}
