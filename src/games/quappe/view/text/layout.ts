import type { Rect, Size } from '../../../../core/geometry';
import { range, sum } from '../../../../core/numbers';
import { DOTS_PER_LINE, lineAt } from '../../../../video/dots';
import { areaBelowStatus } from '../../../view';
import { FIELD, GRASS_ROW, HOME_ROW } from '../../rules/world';
import { hiddenLines, piled, scrolledLayout, type Framing, type Layout } from '../layout';

const ROW_COUNT = HOME_ROW + 1;
/** To show the whole field in a low window, these rows have one line: the grass, and two rivers. */
const FIRST_TO_SHRINK = [6, 10, 8];
/** Lines that are left over go to the homes, the lawns, the rivers and the road, in this order. */
const FIRST_TO_GROW = [12, 6, 0, 9, 11, 7, 8, 10, 1, 2, 3, 4];

function heightsIn(lines: number): number[] {
  const base = Math.max(2, Math.floor(lines / ROW_COUNT));
  const spare = lines - base * ROW_COUNT;
  const changed = (spare < 0 ? FIRST_TO_SHRINK : FIRST_TO_GROW).slice(0, Math.abs(spare));
  return range(0, HOME_ROW).map((row) => base + (changed.includes(row) ? Math.sign(spare) : 0));
}

/** Characters need rows of whole lines, and can be widened to fill any window. */
export function layOutText(window: Size, framing: Framing = 0): Layout {
  const roomy = areaBelowStatus(window);
  const isCompact = hiddenLines(window) > 0;
  if (isCompact && framing !== 'whole') return scrolledLayout(roomy, framing);
  const area = isCompact ? { ...roomy, y: 0, height: roomy.height + 1 } : roomy;
  const heights = heightsIn(area.height).map((lines) => DOTS_PER_LINE * lines);
  return { area, rows: piled(heights, sum(heights)), isCompact };
}

/** The cells of a row, counted from the field's corner. */
export function cellsOfRow({ area, rows }: Layout, row: number): Rect {
  return { x: 0, y: lineAt(rows[row].top), width: area.width, height: lineAt(rows[row].height) };
}

/** The lines at the foot of a row that its kerb takes. Only the grass has any, and only if it is tall. */
export function kerbLinesOf(layout: Layout, row: number): number {
  return Number(row === GRASS_ROW && cellsOfRow(layout, row).height > 2);
}

/** Where a position in the world is, or how wide a length is. */
export function columnsAcross({ area, span = FIELD }: Layout, x: number): number {
  return Math.round((x * area.width) / span);
}
