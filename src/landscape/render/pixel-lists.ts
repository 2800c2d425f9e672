// Each loop over pixels is a small function of its own. Node compiles those in a millisecond, where one that
// holds several loops, or calls others, takes longer to compile than a whole map takes to render.
import type { Painters } from './scene';

/** Pixels, by their index in the map. */
export type Pixels = Int32Array;
/** In pixels. The far ends are outside it. */
export type Area = [left: number, top: number, right: number, bottom: number];
/** 1 or 0 for each of some pixels. */
export type Answers = Uint8Array;

/** Small enough for the processor's cache, and large enough to make a layer's setup count for nothing. */
export const BATCH = 4096;

/** Shared by all layers, so that a batch makes no garbage: the coordinates of some pixels, and where each belongs. */
export const US = new Int32Array(BATCH),
  VS = new Int32Array(BATCH),
  SLOTS = new Int32Array(BATCH);

export function pixelsFrom(start: number, count: number): Pixels {
  const pixels = new Int32Array(count);
  for (let index = 0; index < count; index++) pixels[index] = start + index;
  return pixels;
}

/** Lines them up in SLOTS. Returns how many. */
function gatherWhere(pixels: Pixels, answers: Answers, wanted: number): number {
  let count = 0;
  for (let index = 0; index < pixels.length; index++) {
    SLOTS[count] = pixels[index];
    count += answers[index] ^ wanted ^ 1;
  }
  return count;
}

export function pixelsWhere(pixels: Pixels, answers: Answers, wanted: number): Pixels {
  if (!answers.includes(wanted ^ 1)) return pixels;
  return SLOTS.slice(0, answers.includes(wanted) ? gatherWhere(pixels, answers, wanted) : 0);
}

/** Puts new answers in place of each that is `old`. */
export function revise(answers: Answers, old: number, revised: Answers): void {
  for (let index = 0, next = 0; next < revised.length; index++)
    if (answers[index] === old) answers[index] = revised[next++];
}

export function toggle(answers: Answers, others: Answers): void {
  for (let index = 0; index < answers.length; index++) answers[index] ^= others[index];
}

export function paintAll(painters: Painters, pixels: Pixels, painter: number): void {
  for (let index = 0; index < pixels.length; index++) painters[pixels[index]] = painter;
}

export function notePainted(painters: Painters, pixels: Pixels, answers: Answers): void {
  for (let index = 0; index < pixels.length; index++) answers[index] = painters[pixels[index]] ? 1 : 0;
}

/** Answers `inCore` within the core, and lines up the other pixels within reach in US, VS and SLOTS. Returns how many. */
export function gatherUncertain(
  pixels: Pixels,
  width: number,
  reach: Area,
  core: Area,
  inCore: number,
  answers: Answers,
): number {
  const { 0: left, 1: top, 2: right, 3: bottom } = reach;
  const { 0: coreLeft, 1: coreTop, 2: coreRight, 3: coreBottom } = core;
  let count = 0;
  for (let index = 0, y = 0, rowStart = 0; index < pixels.length; index++) {
    let x = pixels[index] - rowStart;
    if (x < 0 || x >= width) {
      y = (pixels[index] / width) | 0;
      rowStart = y * width;
      x = pixels[index] - rowStart;
    }
    if (y < top || y >= bottom || x < left || x >= right) continue;
    if (y < coreBottom && y >= coreTop && x >= coreLeft && x < coreRight) answers[index] = inCore;
    else {
      US[count] = x;
      VS[count] = y;
      SLOTS[count++] = index;
    }
  }
  return count;
}

/** Thins out US, VS and SLOTS. Returns how many are left. */
export function keepWithin(left: number, top: number, right: number, bottom: number, count: number): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const u = US[index],
      v = VS[index];
    if (u < left || u >= right || v < top || v >= bottom) continue;
    US[kept] = u;
    VS[kept] = v;
    SLOTS[kept++] = SLOTS[index];
  }
  return kept;
}

export function answerAll(count: number, answer: number, answers: Answers): void {
  for (let index = 0; index < count; index++) answers[SLOTS[index]] = answer;
}

export function answerBy(
  pattern: (u: number, v: number) => boolean,
  count: number,
  invert: number,
  answers: Answers,
): void {
  for (let index = 0; index < count; index++) answers[SLOTS[index]] = (pattern(US[index], VS[index]) ? 1 : 0) ^ invert;
}

export function lookUp(table: Uint8Array, pixels: Pixels, mask: number): Answers {
  const answers = new Uint8Array(pixels.length);
  for (let index = 0; index < pixels.length; index++) answers[index] = table[pixels[index]] & mask ? 1 : 0;
  return answers;
}

export function enterIn(table: Uint8Array, pixels: Pixels, answers: Answers, mark: number): void {
  for (let index = 0; index < pixels.length; index++) table[pixels[index]] = answers[index] | mark;
}
