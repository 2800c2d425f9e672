import type { Point, Size } from '../../core/geometry';
import type { Composition } from '../../video/compose';
import type { Frame } from '../../video/frame';

export type ProtocolName = 'kitty' | 'sixel';

/** What a terminal has told about its images. */
export interface ImageLimits {
  /** In the screen's own pixels. */
  cell: Size;
  sixelColours: number;
}

/** Keeps the picture behind a terminal's text up to date. It serves frames of one size. */
export interface ImageProtocol {
  /** Changes the cells that lie on the picture into what is to be written there. */
  prepare(frame: Frame, picture: Composition): void;
  /** What follows the text. `origin` is the frame's corner in the window, and `written` marks the cells that the text has touched. */
  update(picture: Composition, origin: Point, written: Uint8Array): Buffer[];
}

/** xterm cuts off an image that is wider or higher than this. */
export const LONGEST_SIXEL_SIDE = 1000;

export function moveTo({ x, y }: Point): string {
  return `\x1b[${y + 1};${x + 1}H`;
}
