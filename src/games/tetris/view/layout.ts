import type { Rect, Size } from '../../../core/geometry';
import { hasHalfBlocks, type Look } from '../../../video/look';
import { DOTS_PER_LINE, lineAt } from '../../../video/dots';
import { ENTRY_ROWS, VISIBLE_ROWS } from '../rules/well';

const NARROWEST_PANEL = 20,
  NARROWEST_SIDE_PANEL = 14;

/** Where one well is in a frame, in cells. */
export interface WellLayout {
  /** Of a square in the well, and of one in a box beside it: see SquarePainter. */
  size: number;
  previewSize: number;
  /** The inside of the well, and how many rows are shown above it. */
  well: Rect;
  headroom: number;
}

/** A well with a column of boxes on each side. */
export interface Layout extends WellLayout {
  left: Rect;
  right: Rect;
}

/** One side of a match. */
export interface SideLayout extends WellLayout {
  panel: Rect;
  threatX: number;
}

/** The inside of the well, and the rows above it. */
export function areaWithHeadroom({ well, size, headroom }: WellLayout): Rect {
  const above = lineAt(headroom * size);
  return { ...well, y: well.y - above, height: well.height + above };
}

/** Squares grow by whole dots. Without half blocks, they need whole lines. */
function usableSize(size: number, look: Look): number {
  return hasHalfBlocks(look) ? Math.floor(size) : DOTS_PER_LINE * lineAt(size);
}

/** The largest well that fits the window and `room` columns, at column 0. It may be open at the top for lack of a line. */
function fittedWell(
  window: Size,
  room: number,
  columns: number,
  headroom: number,
  look: Look,
): Omit<WellLayout, 'previewSize'> {
  const lines = window.height - 1;
  const size = usableSize(Math.min((DOTS_PER_LINE * (lines - 1)) / (VISIBLE_ROWS + headroom), room / columns), look);
  const height = lineAt(VISIBLE_ROWS * size);
  const above = lineAt(headroom * size);
  const y = Math.min(lines - 1 - height, (lines - height + above + (headroom ? -1 : 1)) >> 1);
  return { size, headroom, well: { x: 0, y, width: columns * size, height } };
}

/** The lines that the boxes beside a well may take. */
function panelLines({ well, size, headroom }: Omit<WellLayout, 'previewSize'>): { y: number; height: number } {
  const y = Math.max(size > 2 ? 1 : 0, well.y - Math.max(1, lineAt(headroom * size)));
  return { y, height: well.y + well.height + 1 - y };
}

export function layOut(window: Size, columns: number, headroom: number, look: Look): Layout {
  const fitted = fittedWell(window, window.width - 2 * NARROWEST_PANEL - 6, columns, headroom, look);
  const { size } = fitted;
  const well = { ...fitted.well, x: (window.width - fitted.well.width) >> 1 };
  const gap = well.x > NARROWEST_PANEL + 6 ? 4 : 2;
  const width = Math.min(well.x - gap - 1, Math.max(NARROWEST_PANEL, 10 * size)) & ~1;
  const panel = { ...panelLines(fitted), width };
  return {
    ...fitted,
    previewSize: usableSize(Math.min(size, (width / 2 - 2) / 4), look),
    well,
    left: { ...panel, x: well.x - 1 - gap - width },
    right: { ...panel, x: well.x + well.width + 1 + gap },
  };
}

/** The wells stand in the middle, each with its bar of garbage and its boxes on the outer side. */
export function layOutMatch(window: Size, look: Look): SideLayout[] {
  const half = window.width >> 1;
  const fitted = fittedWell(window, half - NARROWEST_SIDE_PANEL - 6, 10, ENTRY_ROWS, look);
  const { size, well } = fitted;
  const gap = size;
  const width = Math.min(half - well.width - gap - 3, Math.max(NARROWEST_SIDE_PANEL, 6 * size)) & ~1;
  const previewSize = usableSize(Math.min(size, (width - 2) / 4), look);
  const panel = { ...panelLines(fitted), width };
  const [left, right] = [half - gap - well.width, half + gap];
  const end = right + well.width;
  return [
    { ...fitted, previewSize, well: { ...well, x: left }, threatX: left - 2, panel: { ...panel, x: left - 3 - width } },
    { ...fitted, previewSize, well: { ...well, x: right }, threatX: end + 1, panel: { ...panel, x: end + 3 } },
  ];
}
