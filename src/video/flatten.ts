import { FULL_BLOCK, QUADRANTS } from './blocks';
import { CLEAR, distance, type Colour } from './colour';
import type { Frame, Layer } from './frame';

/** Turns a frame's layers into block characters, in place. */
export function flatten(frame: Frame): void {
  if (!frame.layers.length) return;
  frame.layers.forEach((layer, depth) => flattenLayer(frame, layer, depth));
  // The next frame will copy the same backdrop, and then finds this work done.
  if (frame.backdrop) flatten(frame.backdrop);
  frame.dropLayers();
}

/** Each quarter of a cell takes the pixel in its middle. Where that is CLEAR, the cell's background shows. */
function flattenLayer(frame: Frame, { canvas, x: left, y: top }: Layer, depth: number): void {
  const { width, pixels } = canvas.bitmap;
  const { width: across, height: down } = canvas.resolution;
  const { glyphs, fgs, bgs, glyphDepths, bgDepths } = frame;
  // An import is looked up anew at each use, which shows in this loop.
  const [clear, full] = [CLEAR, FULL_BLOCK];
  const firstSample = (down >> 2) * width + (across >> 2);
  const toRight = across >> 1;
  const toLower = (down >> 1) * width;
  // Each `| 0` keeps the indices integers for the compiler, which shows too.
  const firstColumn = Math.max(0, -left) | 0;
  const columns = Math.min(canvas.width, frame.width - left);
  const lines = Math.min(canvas.lines, frame.height - top);
  for (let line = Math.max(0, -top) | 0; line < lines; line++) {
    let at = (firstSample + down * line * width + across * firstColumn) | 0;
    let cell = ((top + line) * frame.width + left + firstColumn) | 0;
    for (let column = firstColumn; column < columns; column++, cell++, at += across) {
      const isUnderText = glyphDepths[cell] > depth;
      if (isUnderText && bgDepths[cell] > depth) continue;
      const a = pixels[at];
      const b = pixels[at + toRight];
      const c = pixels[at + toLower];
      const d = pixels[at + toLower + toRight];
      if (a === b && c === d && a !== clear && c !== clear && !isUnderText) {
        // Nearly all cells are one colour above another, so they take a short cut.
        const isInkAbove = a > c;
        glyphs[cell] = a === c ? full : QUADRANTS[isInkAbove ? 0b0011 : 0b1100];
        fgs[cell] = isInkAbove ? a : c;
        bgs[cell] = isInkAbove ? c : a;
      } else if (a !== clear || b !== clear || c !== clear || d !== clear) {
        QUARTERS[0] = a === clear ? bgs[cell] : a;
        QUARTERS[1] = b === clear ? bgs[cell] : b;
        QUARTERS[2] = c === clear ? bgs[cell] : c;
        QUARTERS[3] = d === clear ? bgs[cell] : d;
        putQuarters(frame, cell, isUnderText);
      }
    }
  }
}

const QUARTERS = new Int32Array(4);

/** Keeps the two colours of QUARTERS that matter most. */
function putQuarters({ glyphs, fgs, bgs }: Frame, cell: number, isUnderText: boolean): void {
  let first = QUARTERS[0];
  let second = first;
  let hasThird = false;
  for (let index = 1; index < 4; index++) {
    if (second === first) second = QUARTERS[index];
    else hasThird ||= QUARTERS[index] !== first && QUARTERS[index] !== second;
  }
  if (hasThird) [first, second] = bestPair();
  // The same two colours always take the same roles, which saves the terminal a change of pen.
  const ink = Math.max(first, second);
  const paper = Math.min(first, second);
  bgs[cell] = paper;
  if (isUnderText) return;
  let inked = 0;
  for (let index = 0; index < 4; index++) {
    const colour = QUARTERS[index];
    if (colour === ink || (colour !== paper && distance(colour, ink) <= distance(colour, paper))) inked |= 1 << index;
  }
  glyphs[cell] = QUADRANTS[inked];
  fgs[cell] = ink;
}

/** Between each two quarters. */
const DISTANCES = new Int32Array(16);

/** The two of the quarters' colours that the others are nearest to. */
function bestPair(): [Colour, Colour] {
  for (let first = 0; first < 3; first++)
    for (let second = first + 1; second < 4; second++)
      DISTANCES[4 * first + second] = DISTANCES[4 * second + first] = distance(QUARTERS[first], QUARTERS[second]);
  let best: [Colour, Colour] = [QUARTERS[0], QUARTERS[1]];
  let leastError = Infinity;
  for (let first = 0; first < 3; first++) {
    for (let second = first + 1; second < 4; second++) {
      let error = 0;
      for (let row = 0; row < 16; row += 4) error += Math.min(DISTANCES[row + first], DISTANCES[row + second]);
      if (error >= leastError) continue;
      best = [QUARTERS[first], QUARTERS[second]];
      leastError = error;
    }
  }
  return best;
}
