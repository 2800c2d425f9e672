import { ONE, QUARTER_TURN, SINES, TURN, cosine, product, scale, sine } from '../arithmetic';
import type { Layer } from './layout';
import { BATCH } from './pixel-lists';

/** In fixed-point degrees. */
const ANGLES = new Int32Array(BATCH);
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

/*
 * Half a step of turbulence, for all points, is `findAngles` and then `push`. Rendering spends most of its time here.
 * Short loops let the processor work on several points at once. The numbers are written out because the bundle turns
 * named constants into variables, and dividing by a variable is slow.
 */
function findAngles(
  moved: Int32Array,
  other: Int32Array,
  count: number,
  inverse: number,
  noise: number,
  phase: number,
): void {
  const angles = ANGLES;
  const shift = noise | 0,
    start = phase | 0;
  for (let index = 0; index < count; index++) {
    const radians = ((((((moved[index] / 7) | 0) + shift + other[index]) | 0) * inverse) | 0) + start;
    angles[index] = radians * (3754936 / 65536);
  }
}

function push(moved: Int32Array, count: number, strength: number, turn: number): void {
  const sines = SINES,
    angles = ANGLES;
  const bias = (turn + WHOLE_TURNS) | 0;
  for (let index = 0; index < count; index++) {
    const hundredths = (angles[index] * (100 / 65536)) | 0;
    const twice = Math.imul(sines[((hundredths + bias) >>> 0) % 36000], strength);
    // Halved towards zero.
    moved[index] += (twice + (twice >>> 31)) >> 1;
  }
}

function applyTurbulence(layer: Layer, ps: Int32Array, qs: Int32Array, count: number): void {
  const { seed, lambda, zoomX, zoomY } = layer;
  for (let strength = 3, last = 3 * levelsOf(layer); strength <= last; strength += 3) {
    // Multiplying is faster than dividing. The nudge keeps whole quotients whole, and is too small to change any other.
    const inverse = (1 + 2 ** -40) / strength;
    for (let round = 0, noise = seed; round <= lambda; round++) {
      for (const phase of PHASES) {
        findAngles(ps, qs, count, inverse, ((noise << 16) / zoomX) | 0, phase);
        push(ps, count, strength, 0);
        findAngles(qs, ps, count, inverse, ((noise << 16) / zoomY) | 0, -phase);
        push(qs, count, strength, QUARTER_TURN);
      }
      noise = (Math.imul(seed << 3, noise) + 17509) & 65535;
    }
  }
}

function zoomWhole(values: Int32Array, count: number, zoom: number, offset: number): void {
  for (let index = 0; index < count; index++) values[index] = Math.imul(values[index], zoom) - offset;
}

function zoomFixed(values: Int32Array, count: number, zoom: number, offset: number): void {
  for (let index = 0; index < count; index++) values[index] = scale(values[index], zoom) - offset;
}

function rotateAll(ps: Int32Array, qs: Int32Array, count: number, cos: number, sin: number): void {
  for (let index = 0; index < count; index++) {
    const p = ps[index],
      q = qs[index];
    ps[index] = product(p, cos) - product(q, sin);
    qs[index] = product(q, cos) + product(p, sin);
  }
}

/** Turns pixels into the coordinates that a layer's algorithm sees, in place: turbulence, rotation, zoom, offset. */
export function transform(layer: Layer, xs: Int32Array, ys: Int32Array, count: number): void {
  const { zoomX, zoomY, rotate, turbulence } = layer;
  const zoom = turbulence || rotate ? zoomFixed : zoomWhole;
  if (zoom === zoomFixed) {
    zoomWhole(xs, count, ONE, 0);
    zoomWhole(ys, count, ONE, 0);
    applyTurbulence(layer, xs, ys, count);
  }
  if (rotate) rotateAll(xs, ys, count, cosine(rotate << 16), sine(rotate << 16));
  zoom(xs, count, zoomX, Math.imul(layer.offsetX, zoomX));
  zoom(ys, count, zoomY, Math.imul(layer.offsetY, zoomY));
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
