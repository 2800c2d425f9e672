import type { Point, Rect } from '../../core/geometry';
import { GREY, hexOf, rgb, type Colour } from '../../video/colour';
import type { Composition } from '../../video/compose';
import { SPACE, type Frame } from '../../video/frame';
import { PIXEL_RESOLUTION } from '../../video/look';
import { DEFAULT_BACKGROUND } from '../palette';
import { Indexer } from './indexer';
import { CHANGED, TEXT, UNCHANGED, patchesOf } from './patches';
import { LONGEST_SIXEL_SIDE, moveTo, type ImageLimits, type ImageProtocol } from './protocol';
import { MOST_SIXEL_COLOURS, SixelEncoder } from './sixel-encoder';

const { width: ACROSS, height: DOWN } = PIXEL_RESOLUTION;
/** A letter on scenery that moves is written anew only when the mean has changed by a step. */
const COLOUR_STEPS = 0xf8f8f8;

function pixelsOf({ x, y, width, height }: Rect): Rect {
  return { x: x * ACROSS, y: y * DOWN, width: width * ACROSS, height: height * DOWN };
}

function cornerOf({ width, cells }: Composition, cell: number): number {
  return Math.floor(cell / cells.width) * DOWN * width + (cell % cells.width) * ACROSS;
}

function meanColour(picture: Composition, cell: number): Colour {
  const { pixels, width } = picture;
  const corner = cornerOf(picture, cell);
  let [red, green, blue, isPlain] = [0, 0, 0, true];
  for (let index = 0; index < ACROSS * DOWN; index++) {
    const colour = pixels[corner + Math.floor(index / ACROSS) * width + (index % ACROSS)];
    const hex = hexOf(colour);
    red += hex >> 16;
    green += (hex >> 8) & 255;
    blue += hex & 255;
    isPlain &&= colour === pixels[corner];
  }
  if (isPlain) return pixels[corner];
  const count = ACROSS * DOWN;
  return rgb((((red / count) << 16) | ((green / count) << 8) | (blue / count)) & COLOUR_STEPS);
}

/** Sixel: a cell holds either text or pixels, and only cells that have changed are sent. */
export class SixelImages implements ImageProtocol {
  private readonly indexer = new Indexer();
  private readonly encoder = new SixelEncoder();
  private readonly shownPixels: Int32Array;
  private readonly states: Uint8Array;

  constructor(
    picture: Composition,
    private readonly limits: ImageLimits,
  ) {
    this.shownPixels = new Int32Array(picture.pixels.length);
    this.states = new Uint8Array(picture.pictured.length);
  }

  prepare({ glyphs, fgs, bgs, flags, width }: Frame, picture: Composition): void {
    const { states } = this;
    // An image on the last line would scroll the screen.
    const lastLine = states.length - width;
    for (let cell = 0; cell < states.length; cell++) {
      if (!picture.pictured[cell]) states[cell] = TEXT;
      else if (glyphs[cell] !== SPACE || flags[cell] || cell >= lastLine) {
        states[cell] = TEXT;
        bgs[cell] = meanColour(picture, cell);
      } else {
        states[cell] = states[cell] === TEXT ? CHANGED : UNCHANGED;
        fgs[cell] = GREY;
        // No text has this background, so any that comes here later is written, and wipes the image.
        bgs[cell] = DEFAULT_BACKGROUND;
      }
    }
  }

  update(picture: Composition, origin: Point, written: Uint8Array): Buffer[] {
    const { states } = this;
    const { cell } = this.limits;
    for (let at = 0; at < states.length; at++)
      if (states[at] === UNCHANGED && (written[at] || this.hasChanged(picture, at))) states[at] = CHANGED;
    this.shownPixels.set(picture.pixels);
    const largest = {
      width: Math.floor(LONGEST_SIXEL_SIDE / cell.width),
      height: Math.floor(LONGEST_SIXEL_SIDE / cell.height),
    };
    const patches = patchesOf(states, picture.cells, largest);
    return patches.flatMap((patch) => {
      const corner = { x: origin.x + patch.x, y: origin.y + patch.y };
      return [Buffer.from(moveTo(corner)), this.encode(picture, patch)];
    });
  }

  private encode(picture: Composition, patch: Rect): Buffer {
    const { cell, sixelColours } = this.limits;
    const indexed = this.indexer.index(picture, pixelsOf(patch), Math.min(sixelColours, MOST_SIXEL_COLOURS));
    return this.encoder.encode(indexed, { width: patch.width * cell.width, height: patch.height * cell.height });
  }

  private hasChanged(picture: Composition, cell: number): boolean {
    const { pixels, width } = picture;
    const { shownPixels } = this;
    for (let row = 0, start = cornerOf(picture, cell); row < DOWN; row++, start += width)
      for (let at = start; at < start + ACROSS; at++) if (pixels[at] !== shownPixels[at]) return true;
    return false;
  }
}
