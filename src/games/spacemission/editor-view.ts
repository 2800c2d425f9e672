import type { Point, Rect } from '../../core/geometry';
import { clamp, range } from '../../core/numbers';
import { padded, shortened } from '../../text/width';
import type { ColourMode } from '../../video/adapters';
import { drawFigures } from '../../video/boxes';
import { scratchCanvas } from '../../video/canvas';
import {
  BLACK,
  BROWN,
  CLEAR,
  DARK_GREY,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  PINK,
  WHITE,
  YELLOW,
  type Colour,
} from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { ListedUnit } from './document';
import { BOSS, GRID, KINDS, LEVEL_HEIGHT, hasLives, isOnGrid, type Level, type Placement } from './level';
import { ORANGE, spriteOf } from './sprites';

export const ROWS = LEVEL_HEIGHT / GRID.height,
  COLUMNS = 13,
  CELL_WIDTH = 6;
export const GRID_AREA: Rect = { x: 1, y: 2, width: COLUMNS * CELL_WIDTH, height: ROWS };
export const PALETTE_AREA: Rect = { x: 0, y: 18, width: 80, height: 3 };
export const PALETTE_STEP = 10;

/** By type, from 1. A row of the grid is one line, which is too low for the sprites. */
const ICONS: [icon: string, label: string, colour: Colour][] = [
  ['◄─<', 'Blue', LIGHT_BLUE],
  ['══╣', 'Brown', BROWN],
  ['◄■E', 'Red', LIGHT_RED],
  ['▓▓▓', 'Meteor', GREY],
  ['-▲-', 'Green', LIGHT_GREEN],
  ['<○>', 'Orange', ORANGE],
  ['◄▒▒', 'Boss', PINK],
  ['[+]', 'Medikit', WHITE],
];

export interface EditorState {
  level: Level;
  units: ListedUnit[];
  cursor: Point;
  /** The first column on show. */
  scroll: number;
  brush: { type: number; lives: number };
  /** The unit that is being moved, and the cell where it was picked up. */
  carried?: { unit: ListedUnit; from: Point };
}

/** The cells that a unit covers. One that is off the grid shows in the nearest. */
export function cellsOf({ type, x, y }: Placement): Rect {
  const [width, height] = type === BOSS ? [4, 2] : [1, 1];
  return { x: Math.round(x / GRID.width), y: clamp(Math.round(y / GRID.height), 0, ROWS - 1), width, height };
}

/** Where the carried unit would land. */
export function landing({ unit, from }: NonNullable<EditorState['carried']>, cursor: Point): Placement {
  const cells = cellsOf(unit);
  const across = Math.max(cursor.x - from.x, -Math.floor(unit.x / GRID.width));
  const down = cursor.y === from.y ? 0 : clamp(cursor.y - from.y, -cells.y, ROWS - cells.height - cells.y);
  return {
    ...unit,
    x: unit.x + across * GRID.width,
    y: down ? clamp(unit.y + down * GRID.height, 0, LEVEL_HEIGHT - 1) : unit.y,
  };
}

function drawUnit(frame: Frame, unit: Placement, scroll: number): void {
  const cells = cellsOf(unit);
  if (cells.x + cells.width <= scroll || cells.x >= scroll + COLUMNS) return;
  const [icon, , fg] = ICONS[unit.type - 1];
  const [x, y] = [GRID_AREA.x + (cells.x - scroll) * CELL_WIDTH, GRID_AREA.y + cells.y];
  if (unit.type === BOSS) frame.fill({ x: x + 6, y, width: 17, height: Math.min(2, ROWS - cells.y) }, '▒', { fg });
  const end = frame.text(x, y, icon, { fg });
  frame.text(end, y, `${hasLives(unit.type) ? unit.lives : ''}${isOnGrid(unit) ? '' : '~'}`.slice(0, 3), { fg: WHITE });
}

function drawPalette(frame: Frame, { brush }: EditorState, colours: ColourMode): void {
  const canvas = scratchCanvas(2 * PALETTE_AREA.width, 4, CLEAR, 2);
  ICONS.forEach(([, label, fg], index) => {
    const x = index * PALETTE_STEP;
    // The boss's own sprite is too wide for its place.
    if (index + 1 === BOSS)
      ['▄▄███▄▄█', ' ▀▀▀▀▀▀▀'].forEach((row, y) => frame.text(x + 1, PALETTE_AREA.y + y, row, { fg }));
    else canvas.sprite(spriteOf(index + 1, false, colours === 'mono'), 2 * x + 2, 0);
    frame.text(
      x,
      PALETTE_AREA.y + 2,
      padded(` ${index + 1} ${label}`, PALETTE_STEP),
      brush.type === index + 1 ? { fg: BLACK, bg: GREY } : { fg: LIGHT_CYAN },
    );
  });
  canvas.drawOn(frame, 0, PALETTE_AREA.y);
}

export function drawEditor(frame: Frame, state: EditorState, colours: ColourMode, under?: Placement): void {
  const { level, units, cursor, scroll, carried, brush } = state;
  for (const column of range(0, COLUMNS - 1)) {
    const [x, levelX] = [GRID_AREA.x + column * CELL_WIDTH, (scroll + column) * GRID.width];
    frame.text(x, 1, String(levelX).slice(-5), { fg: scroll + column === cursor.x ? YELLOW : GREY });
    frame.fill({ x: x + 1, y: GRID_AREA.y, width: 1, height: ROWS }, levelX < level.width ? '·' : ' ', {
      fg: DARK_GREY,
    });
  }
  for (const unit of units) if (unit !== carried?.unit) drawUnit(frame, unit, scroll);
  if (carried) drawUnit(frame, landing(carried, cursor), scroll);
  const [left, top] = [GRID_AREA.x + (cursor.x - scroll) * CELL_WIDTH, GRID_AREA.y + cursor.y];
  frame.text(left - 1, top, carried ? '«' : '[', { fg: BLACK, bg: YELLOW });
  frame.text(left + CELL_WIDTH - (under && under.lives > 99 ? 0 : 1), top, carried ? '»' : ']', {
    fg: BLACK,
    bg: YELLOW,
  });

  const ruleY = GRID_AREA.y + ROWS;
  frame.fill({ x: 0, y: ruleY, width: frame.width, height: 1 }, '─', { fg: GREY });
  const subject = under
    ? `${KINDS[under.type].name} at ${under.x}, ${under.y}${isOnGrid(under) ? '' : ' (off the grid)'}`
    : `${cursor.x * GRID.width}, ${cursor.y * GRID.height}`;
  frame.text(1, ruleY, ` ${subject} `, { fg: WHITE });
  frame.text(frame.width - 26, ruleY, ` New units: ${brush.lives} ${brush.lives === 1 ? 'life' : 'lives'} `, {
    fg: WHITE,
  });
  drawPalette(frame, state, colours);
  drawFigures(frame, 1, PALETTE_AREA.y + 3, {
    Name: shortened(level.name, 20) || '-',
    Author: shortened(level.author, 18) || '-',
    Width: level.width,
    Units: units.length,
  });
}
