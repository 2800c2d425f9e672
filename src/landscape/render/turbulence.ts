import { ONE, QUARTER_TURN, SINES, TURN } from '../arithmetic';
import type { Layer } from './layout';
import { BATCH, US, VS } from './pixel-lists';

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

/** Half a step of turbulence, for all points, is `findAngles` and then `push`. Angles are in fixed-point degrees. */
interface HalfStep {
  findAngles(count: number, inverse: number, noise: number, phase: number): void;
  /** Moves the points along one axis, and swaps the axes for the other half. */
  push(count: number, strength: number, turn: number): void;
}

/*
 * Rendering spends most of its time here. Short loops let the processor work on several points at once. They are a third
 * quicker if Node can see that their arrays and numbers never change. The bundle turns a module's constants
 * into variables, so the numbers are written out, and a closure holds the arrays.
 */
function halfStepOn(moved: Int32Array, other: Int32Array, angles: Int32Array, sines: Int32Array): HalfStep {
  return {
    findAngles(count, inverse, noise, phase) {
      const shift = noise | 0,
        start = phase | 0;
      for (let index = 0; index < count; index++) {
        const radians = ((((((moved[index] / 7) | 0) + shift + other[index]) | 0) * inverse) | 0) + start;
        angles[index] = radians * (3754936 / 65536);
      }
    },
    push(count, strength, turn) {
      const bias = (turn + WHOLE_TURNS) | 0;
      for (let index = 0; index < count; index++) {
        const hundredths = (angles[index] * (100 / 65536)) | 0;
        const twice = Math.imul(sines[((hundredths + bias) >>> 0) % 36000], strength);
        // Halved towards zero.
        const pushed = moved[index] + ((twice + (twice >>> 31)) >> 1);
        moved[index] = other[index];
        other[index] = pushed;
      }
    },
  };
}

const { findAngles, push } = halfStepOn(US, VS, new Int32Array(BATCH), SINES);

/** Moves the fixed-point places in US and VS. */
export function applyTurbulence(layer: Layer, count: number): void {
  const { seed, lambda, zoomX, zoomY } = layer;
  for (let strength = 3, last = 3 * levelsOf(layer); strength <= last; strength += 3) {
    // Multiplying is faster than dividing. The nudge keeps whole quotients whole, and is too small to change any other.
    const inverse = (1 + 2 ** -40) / strength;
    for (let round = 0, noise = seed; round <= lambda; round++) {
      for (const phase of PHASES) {
        findAngles(count, inverse, ((noise << 16) / zoomX) | 0, phase);
        push(count, strength, 0);
        findAngles(count, inverse, ((noise << 16) / zoomY) | 0, -phase);
        push(count, strength, QUARTER_TURN);
      }
      noise = (Math.imul(seed << 3, noise) + 17509) & 65535;
    }
  }
}
