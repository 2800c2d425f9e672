import type { Point } from '../../../core/geometry';
import { clamp, range } from '../../../core/numbers';
import { decimal, plural, t, translated } from '../../../text/language';
import { shortened } from '../../../text/width';
import type { ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW } from '../../../video/colour';
import { middleOfCell } from '../../../video/dots';
import { STANDARD_SIZE, type Frame } from '../../../video/frame';
import { drawFigures, drawStatusLine } from '../../../video/status';
import { alarmStyle } from '../view/captions';
import { drawFace } from '../view/faces';
import { Field } from '../view/field';
import { dotsAcross } from '../view/ground';
import type { Problem } from '../format/inspect';
import { kindsFor, laneName } from '../format/kinds';
import { layOut, lineOfRow } from '../view/layout';
import { FIELD_WIDTH, type Level, type Mover } from '../rules/level';
import { FIRST_RIVER, LANES } from '../format/number-layout';
import { advance } from '../rules/otter';
import { TICKS_PER_SECOND } from '../rules/rules';
import type { PixelScene } from '../view/pixels/scene';
import { drawPortrait } from '../view/portraits';
import { Scenery } from '../view/scenery';
import { TextField } from '../view/text/field';
import { cellsOfRow, columnsAcross } from '../view/text/layout';
import { TextScenery } from '../view/text/scenery';
import { writeCursor } from './text-cursor';
import { FIRST_RIVER_ROW, HOME_CENTRES, PIXEL, type World } from '../rules/world';

/** The cursor stays this many pixels from the right edge, so that a big log beside it shows. */
const MARGIN = 24;
/** The two lines of figures and the key bar. */
const LINES_BELOW = 3;

/** Something that the checker has found, and the thing that it is about, if any. */
export interface Finding extends Problem {
  lane?: number;
  object?: number;
}

export interface EditorPicture {
  /** Sound enough to be drawn. */
  level: Level;
  tick: number;
  lane: number;
  /** The left edge and the width of what the cursor marks, in pixels of its lane. */
  x: number;
  width: number;
  isCarrying: boolean;
  /** What Space would place. */
  kind: number;
  speed: number;
  /** The places of the things that have findings, and the finding to tell. */
  marks: { lane: number; x: number }[];
  finding?: Finding;
  findingCount: number;
}

function rowOf(lane: number): number {
  return lane < FIRST_RIVER ? lane + 1 : lane - FIRST_RIVER + FIRST_RIVER_ROW;
}

function worldAt(level: Level, tick: number, scroll: number): World {
  const shifted = (rows: Mover[][]): Mover[][] =>
    rows.map((row) => row.map((mover) => ({ ...mover, x: mover.x - scroll })));
  const homes = HOME_CENTRES.map(() => null);
  const world: World = {
    level: { ...level, lanes: shifted(level.lanes), rivers: shifted(level.rivers) },
    seed: 1,
    tick: 0,
    homes,
    girlTaken: 0,
  };
  // Only the otter depends on what has happened before.
  while (world.tick < tick) advance(world);
  return world;
}

/** Shows a level on the game's own field, at any moment. A lane is wider than the field, so the view follows the cursor. */
export class QuappeEditorView {
  private readonly scenery = new Scenery();
  private readonly textScenery = new TextScenery();
  private pixelScene?: PixelScene;
  private layout = layOut(STANDARD_SIZE, 'whole');
  private scroll = 0;

  placeAt({ x, y }: Point): { lane: number; x: number } {
    const { area, rows } = this.layout;
    const distanceTo = (lane: number): number => {
      const { top, height } = rows[rowOf(lane)];
      return Math.abs(top + height / 2 - middleOfCell(area, { x, y }).y);
    };
    const [lane] = range(0, LANES - 1).sort((a, b) => distanceTo(a) - distanceTo(b));
    return { lane, x: this.scroll + Math.floor(((x - area.x) * FIELD_WIDTH) / area.width) };
  }

  draw(frame: Frame, picture: EditorPicture, colours: ColourMode): void {
    const { level, tick, x, width } = picture;
    this.scroll = clamp(this.scroll, Math.max(0, x + Math.max(width, MARGIN) - FIELD_WIDTH), Math.max(0, x));
    const world = worldAt(level, tick, this.scroll);
    if (frame.look.kind === 'text') this.drawText(frame, world, picture);
    else if (frame.look.kind === 'pixels') this.drawPixels(frame, world, picture);
    else this.drawBlocks(frame, world, picture);
    for (const mark of picture.marks) this.mark(frame, mark.lane, mark.x + 4);
    drawStatus(frame, picture, colours);
  }

  private drawPixels(frame: Frame, world: World, { lane, x, width, isCarrying }: EditorPicture): void {
    this.pixelScene ??= new (require('../view/pixels/scene') as typeof import('../view/pixels/scene')).PixelScene();
    const room = { x: 0, y: 0, width: frame.width, height: frame.height - LINES_BELOW };
    const cursor = { row: rowOf(lane), x: (x - this.scroll) * PIXEL, width: width * PIXEL, isCarrying };
    this.layout = this.pixelScene.drawEdited(frame, room, world, cursor);
  }

  private drawBlocks(frame: Frame, world: World, picture: EditorPicture): void {
    const { colours } = frame.look;
    const { layout, canvas } = this.scenery.begin(frame, 'whole');
    const field = new Field(canvas, layout, world, colours);
    this.layout = layout;
    field.drawWorld();
    this.drawCursor(canvas, picture);
    frame.addLayer(canvas, layout.area.x, layout.area.y);
    for (const portrait of field.portraits) drawPortrait(frame, layout.area, portrait);
    for (const face of field.faces) drawFace(frame, layout.area, face);
  }

  private drawText(frame: Frame, world: World, { lane, x, width, isCarrying }: EditorPicture): void {
    const { layout, pane } = this.textScenery.begin(frame, 'whole');
    this.layout = layout;
    new TextField(pane, layout, world).drawWorld();
    const left = columnsAcross(layout, (x - this.scroll) * PIXEL);
    const marked = { ...cellsOfRow(layout, rowOf(lane)), x: left, width: columnsAcross(layout, width * PIXEL) };
    writeCursor(pane, marked, isCarrying);
  }

  /** A frame around its row, which is green while something is carried. */
  private drawCursor(canvas: Canvas, { lane, x, width, isCarrying }: EditorPicture): void {
    const { top, height } = this.layout.rows[rowOf(lane)];
    const left = Math.floor(dotsAcross(canvas, (x - this.scroll) * PIXEL)) - 1;
    const span = Math.floor(dotsAcross(canvas, width * PIXEL)) + 3;
    const colour = isCarrying ? LIGHT_GREEN : WHITE;
    for (const y of [top - 1, top + height]) canvas.rect(left, y, span, 1, colour);
    for (const side of [left, left + span - 1]) canvas.rect(side, top, 1, height, colour);
  }

  private mark(frame: Frame, lane: number, x: number): void {
    const { area } = this.layout;
    const line = lineOfRow(this.layout, rowOf(lane));
    const column = Math.floor(((x - this.scroll) * area.width) / FIELD_WIDTH);
    if (column >= -1 && column <= area.width)
      frame.text(area.x + clamp(column, 0, area.width - 1), line, '!', alarmStyle(frame.look));
  }
}

/** Two lines, which in a low window lie on the start row. */
function drawStatus(frame: Frame, picture: EditorPicture, colours: ColourMode): void {
  const { lane, x, speed, tick, kind, finding, findingCount } = picture;
  const [upper, lower] = [frame.height - 3, frame.height - 2];
  for (const line of [upper, lower]) drawStatusLine(frame, line, colours);
  drawFigures(frame, 1, upper, {
    [laneName(lane)]: `x ${x}`,
    [`+- ${t('Speed')}`]: `${speed < 0 ? '←' : '→'}${Math.abs(speed)}`,
    [`,. ${t('Time')}`]: `${decimal(tick / TICKS_PER_SECOND, 1)} s`,
    [`1-${kindsFor(lane).length} ${t('Place')}`]: translated(kindsFor(lane)[kind].name),
  });
  if (!finding) return void frame.text(1, lower, t('The checker finds nothing wrong.'), { fg: LIGHT_GREEN });
  const count = findingCount > 1 ? `F: ${plural('{count} finding.', '{count} findings.', findingCount)} ` : '';
  const fg = finding.severity === 'error' ? LIGHT_RED : YELLOW;
  frame.text(1, lower, shortened(count + finding.message, frame.width - 2), { fg });
}
