import type { Rect } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import { padded } from '../../../text/width';
import { BLACK, BROWN, DARK_GREY, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { darkInk, ink } from '../../../video/ink';
import { areaBelowStatus } from '../../view';
import { GRID } from '../rules/level';
import type { EditorLayout } from './layout';
import type { Sign } from './overview/signs';
import type { Board } from './pixels/board';
import { ROWS } from './places';
import type { Viewport } from './viewport';

// What the editor's two layers share: the grid with its cursor, and the frame around it.

export const SPACE_INK = darkInk(0x0a0c20, BLACK);
export const GRID_INK = ink(0x283050, DARK_GREY);
export const ROCK_INK = ink(0x8a6440, BROWN);
const boards = new WeakMap<Viewport, Board>();

/** What is drawn on, if the frame shows pixels. */
export function boardIn({ look }: Frame, viewport: Viewport): Board | undefined {
  if (look.kind !== 'pixels') return undefined;
  if (!boards.has(viewport)) {
    const { Board } = require('./pixels/board') as typeof import('./pixels/board');
    boards.set(viewport, new Board(viewport));
  }
  return boards.get(viewport);
}

/** Space and the ruler, with a dot on each place up to the level's x `dottedTo`. */
export function drawGround(frame: Frame, viewport: Viewport, dottedTo: number): void {
  const { layout, scroll, cursor } = viewport;
  const board = boardIn(frame, viewport);
  const { grid, place, columns } = layout;
  const { colours } = frame.look;
  frame.fill(areaBelowStatus(frame), ' ', { fg: GREY, bg: SPACE_INK[colours] });
  board?.begin(frame, dottedTo);
  for (const column of range(scroll, scroll + columns - 1)) {
    const x = grid.x + (column - scroll) * place.width;
    frame.text(x, 1, String(column * GRID.width).slice(-5), { fg: column === cursor.x ? YELLOW : GREY });
    if (board) continue;
    for (let row = 0; row < ROWS && column * GRID.width < dottedTo; row++)
      frame.text(x + (place.width >> 1), grid.y + lineAt(place.height * (row + 0.5)), '·', { fg: GRID_INK[colours] });
  }
}

/** Its brackets go around its place, or around the columns of the frame that a `tag` takes. */
export function drawCursor(frame: Frame, viewport: Viewport, isCarrying: boolean, tag?: Rect): void {
  const { grid, place } = viewport.layout;
  const corner = viewport.cornerOf(viewport.cursor);
  const { y } = corner;
  const x = tag ? tag.x - grid.x : corner.x;
  const width = tag?.width ?? place.width - 1;
  const board = boardIn(frame, viewport);
  if (board) return board.cursor(isCarrying, x - corner.x, width);
  for (let line = lineAt(y); line <= lineAt(y + place.height - 1); line++) {
    frame.text(grid.x + x - 1, grid.y + line, isCarrying ? '«' : '[', { fg: BLACK, bg: YELLOW });
    frame.text(grid.x + x + width, grid.y + line, isCarrying ? '»' : ']', { fg: BLACK, bg: YELLOW });
  }
}

/** The line below the grid, which says what is under the cursor. */
export function drawRule(frame: Frame, { palette }: EditorLayout, subject: string, note = ''): void {
  const y = palette.y - 1;
  if (frame.look.kind !== 'pixels')
    frame.fill({ x: 0, y, width: frame.width, height: 1 }, '─', { fg: GREY, bg: SPACE_INK[frame.look.colours] });
  frame.text(1, y, ` ${subject} `, { fg: WHITE });
  if (note) frame.text(frame.width - 4 - note.length, y, ` ${note} `, { fg: WHITE });
}

/** The palette's last line: what the digits choose. With `signs` for the digits, it is the overview's legend. */
export function drawChoices(
  frame: Frame,
  layout: EditorLayout,
  labels: string[],
  chosen: number,
  signs?: Sign[],
): void {
  const { palette } = layout;
  const y = palette.y + palette.height - 1;
  let x = 0;
  choiceWidths(layout, labels).forEach((width, index) => {
    const style = index === chosen ? { fg: BLACK, bg: GREY } : { fg: LIGHT_CYAN };
    frame.text(x, y, padded(` ${index + 1} ${labels[index]}`, width), style);
    if (signs)
      frame.text(x + 1, y, signs[index].glyph, { fg: signs[index].colour, bg: index === chosen ? BLACK : undefined });
    x += width;
  });
}

/** They are equal, unless a label would not fit after its number. */
function choiceWidths({ palette }: EditorLayout, labels: string[]): number[] {
  const step = Math.floor(palette.width / labels.length);
  const needs = labels.map((label) => ` 1 ${label}`.length);
  const spare = palette.width - needs.reduce((sum, need) => sum + need);
  const isEven = spare < 0 || Math.max(...needs) <= step;
  return needs.map((need) => (isEven ? step : need + Math.floor(spare / labels.length)));
}

/** Which choice lies at a column of the frame. */
export function choiceAt(layout: EditorLayout, labels: string[], x: number): number {
  let end = 0;
  const index = choiceWidths(layout, labels).findIndex((width) => (end += width) > x);
  return index < 0 ? labels.length - 1 : index;
}
