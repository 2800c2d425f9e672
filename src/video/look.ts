import type { Size } from '../core/geometry';
import type { Charset } from './charsets';

/** What a view may count on: any colour, the 16 of text mode, or lit and unlit. */
export type ColourMode = 'rgb' | 'sixteen' | 'mono';

/** What a view must know of the screen that it draws for. */
export interface Look {
  /** Text is drawn in characters, and never has RGB. Blocks are painted on a canvas, and always have colours. Pixels always have RGB. */
  kind: 'text' | 'blocks' | 'pixels';
  colours: ColourMode;
  charset: Charset;
  /** The size of a cell in pixels. Its height is even. */
  resolution: Size;
  /** Nothing may flash, shake or blink, and a warning stands still instead. */
  isCalm: boolean;
}

export const QUADRANT_RESOLUTION: Size = { width: 2, height: 2 };
export const PIXEL_RESOLUTION: Size = { width: 4, height: 8 };
export const HALF_BLOCK_RESOLUTION: Size = { width: 1, height: 2 };

export const STANDARD_LOOK: Look = {
  kind: 'blocks',
  colours: 'rgb',
  charset: 'unicode',
  resolution: QUADRANT_RESOLUTION,
  isCalm: false,
};

/** Whether a blinking thing is on. It is on for `span` ticks and off for as many, or always on in a calm look. */
export function isLit({ isCalm }: Look, ticks: number, span: number): boolean {
  return isCalm || Math.floor(ticks / span) % 2 === 0;
}

export function hasHalfBlocks({ charset }: Look): boolean {
  return charset === 'unicode' || charset === 'cp437';
}
