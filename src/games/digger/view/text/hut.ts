import type { Point } from '../../../../core/geometry';
import { attribute } from '../../../../video/attributes';
import { BLACK, BROWN, GREY, LIGHT_CYAN, LIGHT_RED, RED, YELLOW } from '../../../../video/colour';
import { DOTS_PER_LINE } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';

const SHINGLES = attribute(LIGHT_RED, RED, 'normal');
const LOGS = attribute(BLACK, BROWN);
const DOORWAY = attribute(BROWN, BLACK);
const WINDOW = attribute(LIGHT_CYAN, BLACK, 'normal');
const SIGN = attribute(YELLOW, BLACK);
const CHIMNEY = attribute(GREY);

/** `door` is the top left character of a miner who stands in it, and `cell` his width. */
export function drawHut(pane: Pane, door: Point, cell: number): void {
  const lines = cell / DOTS_PER_LINE;
  const walls = { x: door.x - 2 * cell - 2, y: door.y, width: 5 * cell + 4, height: 2 * lines };
  const middle = door.x + cell / 2;
  pane.fill('║', LOGS, walls);
  pane.fill('═', LOGS, { ...walls, x: walls.x + 1, width: walls.width - 2 });
  pane.fill('║', LOGS, { ...walls, x: door.x - 2, width: cell + 4 });
  pane.fill(' ', DOORWAY, { ...walls, x: door.x - 1, width: cell + 2 });
  for (const x of [walls.x + cell / 2, walls.x + walls.width - cell / 2 - cell - 1]) {
    const panes = '─'.repeat(cell / 2 - 1);
    const rows = [`┌${panes}┬${panes}┐`, `├${panes}┼${panes}┤`, `└${panes}┴${panes}┘`];
    if (lines < rows.length) rows.splice(1, 1);
    rows.forEach((row, line) => pane.text(x, door.y + 1 + line, row, WINDOW));
  }
  pane.text(middle + cell, door.y - lines - 1, '╥╥', CHIMNEY);
  for (let course = 1; course <= lines; course++) {
    const half = 3.5 * cell - 3 * (course - 1);
    pane.text(middle - half, door.y - course, '/'.repeat(half) + '\\'.repeat(half), SHINGLES);
  }
  pane.text(middle - 2, door.y - lines, '[$$]', SIGN);
}
