import { overlap, type Point, type Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { phrase, plural, t, translated } from '../../../text/language';
import { shortened } from '../../../text/width';
import { BLACK, WHITE } from '../../../video/colour';
import { DOTS_PER_LINE, lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { Pane } from '../../../video/pane';
import { drawFigures } from '../../../video/status';
import { BOSS, GRID, KINDS, LEVEL_HEIGHT, hasLives, isOnGrid, type Level, type Placement } from '../rules/level';
import { UNIT_ART } from '../view/art';
import { UNIT_FIGURES } from '../view/text/units';
import type { ListedUnit } from './document';
import { boardIn, drawChoices, drawCursor, drawGround, drawRule } from './grid';
import type { EditorLayout } from './layout';
import { UNIT_SIGNS, type Sign } from './overview/signs';
import { sketchOf, type Sketch } from './overview/sketch';
import { drawStrip } from './overview/strip';
import { drawOverview } from './overview/view';
import { ROWS, cellsOf } from './places';
import type { Viewport } from './viewport';

/** By type, from 1. */
export const LABELS = [
  phrase('Blue'),
  phrase('Brown'),
  phrase('Red'),
  phrase('Meteor'),
  phrase('Green'),
  phrase('Orange'),
  phrase('Boss'),
  phrase('Medikit'),
];

export interface UnitsState {
  level: Level;
  units: ListedUnit[];
  sketch: Sketch;
  /** The type that Space places, and the lives that each type gets. */
  brush: { type: number; lives: Record<number, number> };
  /** The unit that is being moved, and the cell where it was picked up. */
  carried?: { unit: ListedUnit; from: Point };
}

/** Where the carried unit would land. */
export function landing({ unit, from }: NonNullable<UnitsState['carried']>, cursor: Point): Placement {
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

/** As they would be if what is carried were dropped now. */
function droppedUnits({ units, carried }: UnitsState, cursor: Point): Placement[] {
  return units.map((unit) => (unit === carried?.unit ? landing(carried, cursor) : unit));
}

function drawGrid(frame: Frame, viewport: Viewport, state: UnitsState): void {
  const { layout, scroll, cursor } = viewport;
  const { grid, place, columns } = layout;
  const cornerOf = (unit: Placement): Point => viewport.cornerOf(cellsOf(unit));
  const listed = droppedUnits(state, cursor);
  const shown = listed.filter((unit) => overlap(cellsOf(unit), { x: scroll, y: 0, width: columns, height: ROWS }));
  const portraits = shown.map((unit) => portraitOf(layout, unit.type, cornerOf(unit)));
  const board = boardIn(frame, viewport);
  if (board) for (const unit of shown) board.drawUnit(unit.type, cellsOf(unit));
  else drawPortraits(frame, { ...grid, width: frame.width - grid.x, height: grid.height + 1 }, portraits);
  for (const unit of shown) {
    const { x, y } = cornerOf(unit);
    const note = `${hasLives(unit.type) && unit.lives > 1 ? unit.lives : ''}${isOnGrid(unit) ? '' : '~'}`;
    frame.text(grid.x + x + place.width - 1 - note.length, grid.y + lineAt(y + 1), note, { fg: WHITE, bg: BLACK });
  }
  drawCursor(frame, viewport, state.carried !== undefined);
}

function drawPalette(frame: Frame, viewport: Viewport, { brush }: UnitsState): void {
  const { layout } = viewport;
  const board = boardIn(frame, viewport);
  const { palette, place } = layout;
  const step = Math.floor(palette.width / LABELS.length);
  const lines = palette.height - 1;
  const portraits = LABELS.map((_, index) => {
    const type = index + 1;
    const width = Math.min(step - 1, (place.width * KINDS[type].width) / GRID.width);
    return { type, x: index * step + 1, y: 0, width, height: DOTS_PER_LINE * lines };
  });
  const cellsFor = (type: number): Rect => ({ x: (type - 1) * step, y: palette.y, width: step, height: lines });
  if (board) for (const { type } of portraits) board.drawChoice(type, cellsFor(type), type === brush.type);
  else drawPortraits(frame, { ...palette, height: lines }, portraits);
}

/** Pixels need none, and blocks show only a unit's colour. */
function legendFor({ look }: Frame): Sign[] | undefined {
  if (look.kind === 'pixels') return undefined;
  return Object.values(UNIT_SIGNS).map((sign) => (look.kind === 'blocks' ? { ...sign, glyph: '■' } : sign));
}

export function drawUnits(frame: Frame, viewport: Viewport, state: UnitsState, under?: Placement): void {
  const { layout, cursor, bands } = viewport;
  const { level, units, brush } = state;
  const offGrid = under && !isOnGrid(under) ? ` ${t('(off the grid)')}` : '';
  const subject = under
    ? t('{name} at {x}, {y}', { name: translated(KINDS[under.type].name), x: under.x, y: under.y }) + offGrid
    : `${cursor.x * GRID.width}, ${cursor.y * GRID.height}`;
  const lives = plural('New units: {count} life', 'New units: {count} lives', brush.lives[brush.type]);
  const sketch = state.carried ? sketchOf(droppedUnits(state, cursor)) : state.sketch;
  if (bands) drawOverview(frame, viewport, bands, sketch);
  else {
    drawGround(frame, viewport, level.width);
    drawGrid(frame, viewport, state);
    drawPalette(frame, viewport, state);
    drawStrip(frame, viewport, layout.strips.units, sketch);
  }
  drawRule(frame, layout, subject, hasLives(brush.type) ? lives : '');
  drawChoices(frame, layout, LABELS.map(translated), brush.type - 1, bands && legendFor(frame));
  drawFigures(frame, 1, frame.height - 3, {
    [t('Name')]: shortened(level.name, 20) || '-',
    [t('Author')]: shortened(level.author, 18) || '-',
    [t('Width')]: level.width,
    [t('Units')]: units.length,
  });
}
