import { overlap, type Point, type Rect, type Size } from '../../../core/geometry';
import { clamp, range } from '../../../core/numbers';
import { phrase, plural, t, translated } from '../../../text/language';
import { padded, shortened } from '../../../text/width';
import type { ColourMode } from '../../../video/look';
import { BLACK, DARK_GREY, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../../video/colour';
import { DOTS_PER_LINE, lineAt, middleOfCell } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { darkInk, ink } from '../../../video/ink';
import { Pane } from '../../../video/pane';
import { drawFigures } from '../../../video/status';
import { areaBelowStatus } from '../../view';
import { UNIT_ART } from '../view/art';
import { UNIT_FIGURES } from '../view/text/units';
import type { ListedUnit } from './document';
import { BOSS, GRID, KINDS, LEVEL_HEIGHT, hasLives, isOnGrid, type Level, type Placement } from '../rules/level';

export const ROWS = LEVEL_HEIGHT / GRID.height;
/** By type, from 1. */
const LABELS = [
  phrase('Blue'),
  phrase('Brown'),
  phrase('Red'),
  phrase('Meteor'),
  phrase('Green'),
  phrase('Orange'),
  phrase('Boss'),
  phrase('Medikit'),
];
const SPACE_INK = darkInk(0x0a0c20, BLACK);
const GRID_INK = ink(0x283050, DARK_GREY);

/** Where the editor's parts are in a frame, in cells. */
export interface EditorLayout {
  grid: Rect;
  /** The grid's columns on show, and the size of one of its places in dots. */
  columns: number;
  place: Size;
  palette: Rect;
}

export function editorLayout({ width, height }: Size): EditorLayout {
  const rowHeight = Math.max(2, Math.floor((DOTS_PER_LINE * (height - 7)) / (ROWS + 1)));
  const place = { width: 6 + Math.max(0, Math.round(1.7 * (rowHeight - 2))), height: rowHeight };
  const columns = Math.floor((width - 2) / place.width);
  const paletteHeight = Math.ceil(Math.max(4, rowHeight) / DOTS_PER_LINE) + 1;
  const grid = { x: 1, y: 2, width: columns * place.width, height: Math.ceil((ROWS * rowHeight) / DOTS_PER_LINE) };
  return { grid, columns, place, palette: { x: 0, y: height - 3 - paletteHeight, width, height: paletteHeight } };
}

/** The place of the grid under a cell of the frame, counted from the first on show. */
export function placeAt({ grid, place }: EditorLayout, cell: Point): Point {
  const { x, y } = middleOfCell(grid, cell);
  return { x: Math.floor(x / place.width), y: Math.floor(y / place.height) };
}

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

/** The dots of a unit's sprite, for one whose place starts at this corner. */
function portraitOf({ place }: EditorLayout, type: number, corner: Point): Portrait {
  const { width, height } = KINDS[type];
  const rows = Math.max(type === BOSS ? 5 : 3, Math.round((height * place.height) / GRID.height));
  return { type, ...corner, width: (place.width * width) / GRID.width - 1, height: rows };
}

/** A unit's picture, in dots from the corner of an area. */
interface Portrait extends Rect {
  type: number;
}

function drawPortraits(frame: Frame, area: Rect, portraits: Portrait[]): void {
  if (frame.look.kind === 'text') {
    const pane = new Pane(frame, area);
    for (const { type, x, y, width, height } of portraits)
      UNIT_FIGURES[type].drawWithin(pane, { x, y: lineAt(y), width: Math.round(width), height: lineAt(height) });
    return;
  }
  const canvas = frame.canvasFor(area);
  for (const portrait of portraits) canvas.draw(UNIT_ART[portrait.type], portrait, frame.look.colours);
  frame.addLayer(canvas, area.x, area.y);
}

function drawGrid(frame: Frame, layout: EditorLayout, state: EditorState, colours: ColourMode): void {
  const { grid, place, columns } = layout;
  const { level, units, scroll, carried, cursor } = state;
  const cornerOf = ({ x, y }: Point): Point => ({ x: place.width * (x - scroll), y: place.height * y });
  for (const column of range(scroll, scroll + columns - 1)) {
    const x = grid.x + (column - scroll) * place.width;
    frame.text(x, 1, String(column * GRID.width).slice(-5), { fg: column === cursor.x ? YELLOW : GREY });
    for (let row = 0; row < ROWS && column * GRID.width < level.width; row++)
      frame.text(x + (place.width >> 1), grid.y + lineAt(place.height * (row + 0.5)), '·', { fg: GRID_INK[colours] });
  }
  const listed = units.map((unit) => (unit === carried?.unit ? landing(carried, cursor) : unit));
  const shown = listed.filter((unit) => overlap(cellsOf(unit), { x: scroll, y: 0, width: columns, height: ROWS }));
  const portraits = shown.map((unit) => portraitOf(layout, unit.type, cornerOf(cellsOf(unit))));
  drawPortraits(frame, { ...grid, width: frame.width - grid.x, height: grid.height + 1 }, portraits);
  for (const unit of shown) {
    const { x, y } = cornerOf(cellsOf(unit));
    const note = `${hasLives(unit.type) && unit.lives > 1 ? unit.lives : ''}${isOnGrid(unit) ? '' : '~'}`;
    frame.text(grid.x + x + place.width - 1 - note.length, grid.y + lineAt(y + 1), note, { fg: WHITE, bg: BLACK });
  }
  const { x, y } = cornerOf(cursor);
  for (let line = lineAt(y); line <= lineAt(y + place.height - 1); line++) {
    frame.text(grid.x + x - 1, grid.y + line, carried ? '«' : '[', { fg: BLACK, bg: YELLOW });
    frame.text(grid.x + x + place.width - 1, grid.y + line, carried ? '»' : ']', { fg: BLACK, bg: YELLOW });
  }
}

function drawPalette(frame: Frame, { palette, place }: EditorLayout, { brush }: EditorState): void {
  const step = Math.floor(palette.width / LABELS.length);
  const lines = palette.height - 1;
  const portraits = LABELS.map((_, index) => {
    const type = index + 1;
    const width = Math.min(step - 1, (place.width * KINDS[type].width) / GRID.width);
    return { type, x: index * step + 1, y: 0, width, height: DOTS_PER_LINE * lines };
  });
  drawPortraits(frame, { ...palette, height: lines }, portraits);
  LABELS.forEach((label, index) => {
    const type = index + 1;
    const style = brush.type === type ? { fg: BLACK, bg: GREY } : { fg: LIGHT_CYAN };
    frame.text(index * step, palette.y + palette.height - 1, padded(` ${type} ${translated(label)}`, step), style);
  });
}

export function drawEditor(
  frame: Frame,
  layout: EditorLayout,
  state: EditorState,
  colours: ColourMode,
  under?: Placement,
): void {
  const { level, units, cursor, brush } = state;
  const ruleY = layout.palette.y - 1;
  const offGrid = under && !isOnGrid(under) ? ` ${t('(off the grid)')}` : '';
  const subject = under
    ? t('{name} at {x}, {y}', { name: translated(KINDS[under.type].name), x: under.x, y: under.y }) + offGrid
    : `${cursor.x * GRID.width}, ${cursor.y * GRID.height}`;
  frame.fill(areaBelowStatus(frame), ' ', { fg: GREY, bg: SPACE_INK[colours] });
  drawGrid(frame, layout, state, colours);
  frame.fill({ x: 0, y: ruleY, width: frame.width, height: 1 }, '─', { fg: GREY, bg: SPACE_INK[colours] });
  frame.text(1, ruleY, ` ${subject} `, { fg: WHITE });
  const lives = ` ${plural('New units: {count} life', 'New units: {count} lives', brush.lives)} `;
  frame.text(frame.width - 2 - lives.length, ruleY, lives, {
    fg: WHITE,
  });
  drawPalette(frame, layout, state);
  drawFigures(frame, 1, frame.height - 3, {
    [t('Name')]: shortened(level.name, 20) || '-',
    [t('Author')]: shortened(level.author, 18) || '-',
    [t('Width')]: level.width,
    [t('Units')]: units.length,
  });
}
