import { ONE, scale, sine } from '../arithmetic';
import type { Algorithm } from '../language/syntax';
import type { Script } from '../script/script';
import type { Layer } from './layout';
import { polygon } from './polygon';

/** Whether an algorithm is set at these coordinates, which are hundredths of a pixel where there is no zoom. */
export type Pattern = (u: number, v: number) => boolean;

function noise(seed: number, divisor: number, p: number, q: number): boolean {
  return (((((seed ^ (p << 2) ^ (q << 5) ^ ((seed >> 16) + 1 + p + (q << 2))) / 17) | 0) % divisor) | 0) === 0;
}

function stripes({ aAcross, bAcross }: Layer): (position: number) => boolean {
  const [period, width] = [(Math.imul(100, bAcross) + 1) | 0, (Math.imul(100, aAcross) + 1) | 0];
  return (position) => (((Math.abs(position | 0) | 0) % period) | 0) < width;
}

function blob(seed: number, p: number, q: number): number {
  return ((((((p / 10) | 0) + seed + ((q / 80) | 0)) | 0) % 200) | 0) - 100;
}

function mandel({ a, width, height, zoomX, zoomY }: Layer): Pattern {
  const depth = a ? Math.max(10, a) : 1000;
  return (u, v) => {
    const real = (u / 100 / width - 0.5 * (zoomX / 100)) * 4,
      imaginary = (v / 100 / height - 0.5 * (zoomY / 100)) * 4;
    for (let step = 0, r = real, i = imaginary, seenR = NaN, seenI = NaN; step < depth; step++) {
      const next = r * r - i * i + real;
      i = 2 * r * i + imaginary;
      r = next;
      if (r * r + i * i > 4) return false;
      // An orbit that has come back to a point will never escape.
      if (r === seenR && i === seenI) break;
      if (step % 24 === 0) {
        seenR = r;
        seenI = i;
      }
    }
    return true;
  };
}

export function functionNameFor({ node }: Layer): string {
  return `ScriptAlgo${node.name ?? ''}`;
}

const PATTERNS: Record<Algorithm, (layer: Layer, script?: Script) => Pattern> = {
  solid: () => () => true,
  random:
    ({ seed, a }) =>
    (u, v) =>
      noise(seed | 0, (a + 2) | 0, u, v),
  rndchecker:
    ({ seed, a }) =>
    (u, v) =>
      noise(seed | 0, (a + 2) | 0, (u / 1000) | 0, (v / 1000) | 0),
  checker: () => (u, v) => ((((u / 1000) | 0) % 2) | 0) === ((((v / 1000) | 0) % 2) | 0),
  bozo: ({ seed, a }) => {
    const threshold = (Math.imul(10000, a + 10) / 50) | 0;
    return (u, v) => Math.abs(Math.imul(blob(seed | 0, u, v), blob(seed | 0, v, u))) > threshold;
  },
  sin: () => (u, v) => v > scale(1000 * (sine((((u / 100) | 0) * 10) << 16) + ONE), 1),
  lines: (layer) => {
    const [stripe, shift] = [stripes(layer), layer.seed % 4738];
    return (u) => stripe(u + shift);
  },
  boxes: (layer) => {
    const [stripe, across, down] = [stripes(layer), layer.seed % 4738, (layer.seed / 4738) | 0];
    return (u, v) => stripe(u + across) && stripe(v + down);
  },
  rndall:
    ({ seed, a }) =>
    () =>
      seed % 100 < a,
  gradient:
    ({ width }) =>
    (u, v) =>
      (((Math.abs(u ^ Math.imul(3, v)) % 214013) * (2531011 % 214013)) % 214013) % 100 > ((u / width) | 0),
  mandel,
  poly: ({ corners }) => polygon(corners),
  // A border needs its parent, so the renderers see to it. That leaves the border of a map, which is never set.
  border: () => () => false,
  script: (layer, script) => {
    const call = script?.entry(functionNameFor(layer));
    return (u, v) => Boolean(call?.([u, v, layer.a, layer.b]));
  },
};

export function patternOf(layer: Layer, script?: Script): Pattern {
  return PATTERNS[layer.algorithm](layer, script);
}
