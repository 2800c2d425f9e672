import type { Rect, Size } from '../../core/geometry';
import type { ColourMode } from '../../video/adapters';
import { VISIBLE_ROWS } from './well';

const NARROWEST_PANEL = 20;

/** Where things are in a frame, in cells. */
export interface Layout {
  /** Of a square in the well, and of one in a box beside it: see SquarePainter. */
  size: number;
  previewSize: number;
  /** The inside of the well, and the columns of boxes on each side of it. */
  well: Rect;
  left: Rect;
  right: Rect;
}

/** Squares grow in steps of half a line. A well may be open at the top, where the window has no line to close it. */
export function layOut(window: Size, columns: number, colours: ColourMode): Layout {
  const lines = window.height - 1;
  const byHeight = (2 * (lines - 1)) / VISIBLE_ROWS;
  const byWidth = (window.width - 2 * NARROWEST_PANEL - 6) / columns;
  const fitting = Math.floor(Math.min(byHeight, byWidth));
  // Patterns are made of characters, so they need whole lines.
  const size = colours === 'mono' ? fitting & ~1 : fitting;
  const width = columns * size;
  const height = (VISIBLE_ROWS * size) / 2;
  const well = {
    x: (window.width - width) >> 1,
    y: Math.min(lines - 1 - height, (lines - height + 1) >> 1),
    width,
    height,
  };
  const gap = well.x > NARROWEST_PANEL + 6 ? 4 : 2;
  const panelWidth = Math.min(well.x - gap - 1, Math.max(NARROWEST_PANEL, 9 * size)) & ~1;
  const previewFits = Math.min(size, Math.floor((panelWidth / 2 - 2) / 4));
  const top = Math.max(size > 2 ? 1 : 0, well.y - 1);
  const panel = { y: top, width: panelWidth, height: well.y + height + 1 - top };
  return {
    size,
    previewSize: colours === 'mono' ? previewFits & ~1 : previewFits,
    well,
    left: { ...panel, x: well.x - 1 - gap - panelWidth },
    right: { ...panel, x: well.x + width + 1 + gap },
  };
}
