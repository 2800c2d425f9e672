import { BLACK, GREY, type Colour } from '../../../../video/colour';
import type { Frame, Style } from '../../../../video/frame';
import type { ScriptEvent } from '../../rules/arcade/script';
import { GRID } from '../../rules/level';
import type { EditorLayout, Viewport } from '../viewport';

// The palette's first line shows the whole level, with the part that is on show in inverse.

/** The later ones lie on top. */
const SIGNS = { cave: '▒', slab: '■', wave: '•', flare: '≈', gift: '+', checkpoint: '│', boss: 'B' };

/** How much of the level's x goes into a cell. */
export function scaleOf({ grid }: EditorLayout, events: ScriptEvent[]): number {
  const length = events.reduce((last, { x }) => Math.max(last, x), 0) + GRID.width;
  return Math.max(GRID.width, length / grid.width);
}

/** The column of the grid that a column of the frame stands for. */
export function overviewColumnAt(layout: EditorLayout, events: ScriptEvent[], x: number): number {
  return Math.floor(((x - layout.grid.x + 0.5) * scaleOf(layout, events)) / GRID.width);
}

export function drawOverview(
  frame: Frame,
  { layout, scroll }: Viewport,
  events: ScriptEvent[],
  colours: Record<ScriptEvent['kind'], Colour>,
): void {
  const { grid, palette, columns } = layout;
  const scale = scaleOf(layout, events);
  const cellOf = (x: number): number => Math.floor(x / scale);
  const [first, last] = [cellOf(scroll * GRID.width), cellOf((scroll + columns) * GRID.width - 1)];
  const styleAt = (cell: number, fg: Colour): Style => (cell < first || cell > last ? { fg } : { fg: BLACK, bg: GREY });
  for (let cell = 0; cell < grid.width; cell++) frame.text(grid.x + cell, palette.y, '·', styleAt(cell, GREY));
  for (const [kind, sign] of Object.entries(SIGNS))
    for (const event of events.filter((each) => each.kind === kind))
      frame.text(grid.x + cellOf(event.x), palette.y, sign, styleAt(cellOf(event.x), colours[event.kind]));
}
