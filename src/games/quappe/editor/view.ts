import type { Point, Rect } from '../../../core/geometry';
import { clamp, range, wrap } from '../../../core/numbers';
import type { Canvas } from '../../../video/canvas';
import { BLACK, LIGHT_GREEN, WHITE } from '../../../video/colour';
import { DOTS_PER_LINE, middleOfCell } from '../../../video/dots';
import { STANDARD_SIZE, type Frame } from '../../../video/frame';
import { alarmStyle } from '../view/captions';
import { drawFace } from '../view/faces';
import { Field } from '../view/field';
import { dotsAcross } from '../view/ground';
import { layOut, lineOfRow } from '../view/layout';
import { FIELD_WIDTH, type Level, type Mover } from '../rules/level';
import { FIRST_RIVER, LANES } from '../format/number-layout';
import { advance } from '../rules/otter';
import type { PixelScene } from '../view/pixels/scene';
import { drawPortrait } from '../view/portraits';
import { Scenery } from '../view/scenery';
import { TextField } from '../view/text/field';
import { cellsOfRow, columnsAcross } from '../view/text/layout';
import { TextScenery } from '../view/text/scenery';
import { labelHabits } from './habits';
import { rowOf } from './moment';
import { labelOverview, paintOffScreen, writeOffScreen } from './off-screen';
import { drawShiftedHomes } from './shifted-homes';
import { writeCursor } from './text-cursor';
import { HOME_CENTRES, PIXEL, type World } from '../rules/world';

/** The cursor stays this many pixels from the right edge, so that a big log beside it shows. */
const MARGIN = 24;
/** The two lines of figures and the key bar. */
const LINES_BELOW = 3;
/** In pixels. With more in the overview, a turtle would be less than a column wide. */
const WIDEST_OVERVIEW = 4 * FIELD_WIDTH;

export interface EditorPicture {
  /** Sound enough to be drawn. */
  level: Level;
  tick: number;
  lane: number;
  /** The left edge and the width of what the cursor marks, in pixels of its lane. */
  x: number;
  width: number;
  /** On a thing, the frame goes around that, and this is where the cursor itself is. */
  pointer?: number;
  isCarrying: boolean;
  /** Then the selection's frame stands for the cursor. */
  isSelecting?: boolean;
  isOverview?: boolean;
  /** The places of the things that have findings. */
  marks: { lane: number; x: number }[];
  /** Where the bot has failed. The otter, the homes and their visitors are shown as they were in that run. */
  botWorld?: World;
}

function worldAt({ level, tick, botWorld }: EditorPicture, scroll: number): World {
  const shifted = (rows: Mover[][]): Mover[][] =>
    rows.map((row) => row.map((mover) => ({ ...mover, x: mover.x - scroll })));
  const homes = botWorld?.homes ?? HOME_CENTRES.map(() => null);
  const world: World = {
    level: { ...level, lanes: shifted(level.lanes), rivers: shifted(level.rivers) },
    seed: botWorld?.seed ?? 1,
    tick: 0,
    homes: homes.map((filled) => (filled !== null && filled <= tick ? filled : null)),
    girlTaken: 0,
  };
  // Only the otter depends on what has happened before.
  while (world.tick < tick) advance(world);
  return world;
}

/** Shows a level on the game's own field, at any moment. A lane is wider than the field, so the view follows the cursor or squeezes it in. */
export class QuappeEditorView {
  /** The cells that show the level. */
  window: Rect = { x: 0, y: 0, ...STANDARD_SIZE };
  private readonly scenery = new Scenery();
  private readonly textScenery = new TextScenery();
  private pixelScene?: PixelScene;
  private layout = layOut(STANDARD_SIZE, 'whole');
  /** In pixels: where the picture starts in the lanes, and how much of them it has. */
  private scroll = 0;
  private shown = FIELD_WIDTH;

  placeAt({ x, y }: Point): { lane: number; x: number } {
    const { area, rows } = this.layout;
    const distanceTo = (lane: number): number => {
      const { top, height } = rows[rowOf(lane)];
      return Math.abs(top + height / 2 - middleOfCell(area, { x, y }).y);
    };
    const [lane] = range(0, LANES - 1).sort((a, b) => distanceTo(a) - distanceTo(b));
    // A column may be several steps wide, and the last one must reach the lanes' end.
    const isAtEnd = this.shown > FIELD_WIDTH && x === area.x + area.width - 1;
    const along = isAtEnd ? this.shown - 1 : Math.floor(((x - area.x) * this.shown) / area.width);
    return { lane, x: this.scroll + along };
  }

  /** Where a stretch of some lanes is in the frame. */
  dotsOf(lowest: number, highest: number, x: number, width: number): Rect {
    const { area, rows } = this.layout;
    const { top } = rows[rowOf(highest)];
    const foot = rows[rowOf(lowest)];
    return {
      x: area.x + this.columns(x - this.scroll),
      y: DOTS_PER_LINE * area.y + top,
      width: this.columns(width),
      height: foot.top + foot.height - top,
    };
  }

  scrollHome(): void {
    this.scroll = 0;
  }

  draw(frame: Frame, picture: EditorPicture): void {
    this.follow(picture);
    const world = worldAt(picture, this.scroll);
    if (frame.look.kind === 'text') this.drawText(frame, world, picture);
    else if (frame.look.kind === 'pixels') this.drawPixels(frame, world, picture);
    else this.drawBlocks(frame, world, picture);
    const { area } = this.layout;
    const top = Math.max(1, area.y);
    this.window = { ...area, y: top, height: Math.min(area.y + area.height, frame.height - LINES_BELOW) - top };
    if (this.scroll) drawShiftedHomes(frame, this.layout, this.scroll, (pixels) => this.columns(pixels));
    else if (picture.isOverview) labelOverview(frame, this.layout, this.screenEdge);
    labelHabits(frame, this.layout, world, (pixels) => this.columns(pixels));
    for (const { lane, x } of picture.marks) this.mark(frame, picture.level, lane, x + 4);
    if (picture.pointer !== undefined) this.drawPointer(frame, picture.lane, picture.pointer);
  }

  /** Of the overview, in the world's positions. */
  private get span(): number | undefined {
    return this.shown > FIELD_WIDTH ? this.shown * PIXEL : undefined;
  }

  private get showsOffScreen(): boolean {
    return this.scroll + this.shown > FIELD_WIDTH;
  }

  /** The column of the field at which a player's screen ends. */
  private get screenEdge(): number {
    return Math.max(0, Math.round(this.columns(FIELD_WIDTH - this.scroll)));
  }

  private columns(pixels: number): number {
    return (pixels * this.layout.area.width) / this.shown;
  }

  private follow({ level: { settings }, x, width, isOverview }: EditorPicture): void {
    const longest = Math.max(settings.level_breite_fluss, settings.level_breite_strasse);
    this.shown = isOverview ? Math.min(longest, WIDEST_OVERVIEW) : FIELD_WIDTH;
    this.scroll = clamp(this.scroll, Math.max(0, x + Math.max(width, MARGIN) - this.shown), Math.max(0, x));
    if (isOverview && this.shown === longest) this.scroll = 0;
  }

  private drawPixels(frame: Frame, world: World, { lane, x, width, isCarrying, isSelecting }: EditorPicture): void {
    this.pixelScene ??= new (require('../view/pixels/scene') as typeof import('../view/pixels/scene')).PixelScene();
    const room = { x: 0, y: 0, width: frame.width, height: frame.height - LINES_BELOW };
    const cursor = { row: rowOf(lane), x: (x - this.scroll) * PIXEL, width: width * PIXEL, isCarrying };
    const overview = this.showsOffScreen
      ? { span: this.span, screenEdge: Math.max(0, FIELD_WIDTH - this.scroll) * PIXEL }
      : undefined;
    this.layout = this.pixelScene.drawEdited(frame, room, world, isSelecting ? undefined : cursor, overview);
  }

  private drawBlocks(frame: Frame, world: World, picture: EditorPicture): void {
    const { colours } = frame.look;
    const { layout, canvas } = this.scenery.begin(frame, 'whole', 1, this.span);
    const field = new Field(canvas, layout, world, colours);
    this.layout = layout;
    if (this.showsOffScreen) paintOffScreen(canvas, layout, this.screenEdge, colours);
    field.drawWorld();
    if (!picture.isSelecting) this.drawCursor(canvas, picture);
    frame.addLayer(canvas, layout.area.x, layout.area.y);
    for (const portrait of field.portraits) drawPortrait(frame, layout.area, portrait);
    for (const face of field.faces) drawFace(frame, layout.area, face);
  }

  private drawText(frame: Frame, world: World, { lane, x, width, isCarrying, isSelecting }: EditorPicture): void {
    const { layout, pane } = this.textScenery.begin(frame, 'whole', 1, this.span);
    this.layout = layout;
    if (this.showsOffScreen) writeOffScreen(pane, layout, this.screenEdge);
    new TextField(pane, layout, world).drawWorld();
    const left = columnsAcross(layout, (x - this.scroll) * PIXEL);
    const marked = { ...cellsOfRow(layout, rowOf(lane)), x: left, width: columnsAcross(layout, width * PIXEL) };
    if (!isSelecting) writeCursor(pane, marked, isCarrying);
  }

  /** A frame around its row, which is green while something is carried. */
  private drawCursor(canvas: Canvas, { lane, x, width, isCarrying }: EditorPicture): void {
    const { top, height } = this.layout.rows[rowOf(lane)];
    const left = Math.floor(dotsAcross(canvas, (x - this.scroll) * PIXEL, this.span)) - 1;
    const length = Math.floor(dotsAcross(canvas, width * PIXEL, this.span)) + 3;
    const colour = isCarrying ? LIGHT_GREEN : WHITE;
    for (const y of [top - 1, top + height]) canvas.rect(left, y, length, 1, colour);
    for (const side of [left, left + length - 1]) canvas.rect(side, top, 1, height, colour);
  }

  private drawPointer(frame: Frame, lane: number, x: number): void {
    const column = this.layout.area.x + Math.floor(this.columns(x - this.scroll));
    frame.text(column, lineOfRow(this.layout, rowOf(lane)), '▲', { fg: BLACK, bg: WHITE });
  }

  private mark(frame: Frame, { settings }: Level, lane: number, x: number): void {
    const { area } = this.layout;
    const length = lane < FIRST_RIVER ? settings.level_breite_strasse : settings.level_breite_fluss;
    const column = Math.floor(this.columns(wrap(x - this.scroll, length)));
    if (column < area.width)
      frame.text(area.x + column, lineOfRow(this.layout, rowOf(lane)), '!', alarmStyle(frame.look));
  }
}
