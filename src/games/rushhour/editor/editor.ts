import type { Point } from '../../../core/geometry';
import type { MouseEvent } from '../../../core/input';
import { Findings } from '../../../levels/diagnostics';
import { namesIn, reportOf } from '../../../levels/packs';
import { phrase, t, translated } from '../../../text/language';
import { splitLines } from '../../../text/lines';
import type { Frame } from '../../../video/frame';
import type { Editor, EditorHost, EditorModule, TestLevel } from '../../editing';
import { MapGrid } from './grid';
import { trafficReports } from './jams';
import { rowsIn, withBarriers, withRows, withScenery } from './map-text';
import type { Looks } from './map-pictures';
import { MapEditorView } from './view';
import { levelSet } from './level-set';
import { missingCrossing } from './missing-crossing';
import { entryForm } from './entry-form';
import { EntryText, cityWith, levelNumberOf } from '../format/entry-text';
import { CITY_FILE } from '../format/files';
import type { Entry } from '../format/format';
import {
  CODE_PAGE,
  DOWN,
  HEADING_NAMES,
  LEFT,
  MAP_SIZE,
  RIGHT,
  SCENERIES,
  UP,
  beside,
  plainLevel,
  type Town,
} from '../rules/level';
import { ALIASES, VERSION_COMMENT, readComments, readDrawing } from '../format/map-format';
import { flawsOfDrawing } from '../format/sign-flaws';
import { SIGNS, isBarrier, signAt, townOf } from '../rules/signs';
import { cropped, pieceAt, piecesOf, type Flaw } from '../rules/streets';

const PIECES = [...`-|+${SIGNS}`];

const BAD_LIST = phrase('level.txt has errors. Mend them first: diskette check lists them.');
const EDGES: Record<string, number> = { home: LEFT, end: RIGHT, pageup: UP, pagedown: DOWN };

/** Sideways first. */
function headingTowards(from: Point, to: Point): number {
  if (to.x !== from.x) return to.x > from.x ? RIGHT : LEFT;
  return to.y < from.y ? UP : DOWN;
}

class MapEditor implements Editor {
  readonly grid = new MapGrid(this);
  readonly view = new MapEditorView();
  rows: string[] = [];
  cursor: Point = { x: 0, y: 0 };
  private scenery: Town['scenery'];
  private looks!: Looks;
  private flaws: Flaw[] = [];
  /** What moving the cursor does, and whether the stroke has changed anything yet. */
  private pen?: { erases: boolean; used: boolean };

  constructor(private readonly host: EditorHost) {}

  textChanged(): void {
    this.rows = rowsIn(this.host.file.text);
    this.scenery = readComments(new Findings(this.host.file)).scenery;
    this.looks = this.entry ?? plainLevel('', { map: [] });
    const { rows, corner } = cropped(this.rows);
    this.flaws = flawsOfDrawing(rows).map((flaw) => ({ ...flaw, x: flaw.x + corner.x, y: flaw.y + corner.y }));
  }

  draw(frame: Frame): void {
    const { rows, scenery, cursor, pen, flaws } = this;
    this.view.draw(frame, { rows, scenery, looks: this.looks, cursor, flaws, isPenDown: Boolean(pen) });
  }

  key(name: string): void {
    const heading = HEADING_NAMES.findIndex((direction) => direction === name);
    if (heading >= 0) return this.step(heading);
    if (name in EDGES) return this.runToEdge(EDGES[name]);
    const piece = PIECES.find((each) => each === name || each === ALIASES[name]);
    if (piece) return this.setPiece(piece);
    this.pen = name === 'space' && !this.pen ? { erases: false, used: false } : undefined;
    if (name === 'tab' || name === 'shift+tab') this.goToNextStop(name === 'tab' ? 1 : -1);
    else if (name === 's') this.nextScenery();
    else if (name === 'z') this.host.say(t('A map is never larger than the screen, so this is all of it.'));
    else if (name === 'e') this.editEntry();
    else if (['delete', 'backspace', 'x'].includes(name)) this.erase();
  }

  mouse({ kind, button, x, y }: MouseEvent): void {
    const target = this.view.blockAt({ x, y });
    if (kind === 'down') {
      this.cursor = target;
      this.pen = { erases: button === 'right', used: false };
      if (this.pen.erases) this.set(() => ' ');
    } else if (kind === 'up') this.pen = undefined;
    while (kind === 'drag' && (target.x !== this.cursor.x || target.y !== this.cursor.y))
      this.step(headingTowards(this.cursor, target));
  }

  liftPen(): void {
    this.pen = undefined;
  }

  /** With the city's settings for this level, where there are any. */
  testLevel(): TestLevel {
    const { file } = this.host;
    const { rows } = this;
    const error = this.flaws.find(({ severity }) => severity === 'error');
    if (error) return { problem: t('Mend this first: {message}', { message: error.message }), place: error };
    if (levelNumberOf(file.name) && !this.host.list) return { problem: translated(BAD_LIST) };
    const town = { ...townOf(cropped(this.rows).rows), scenery: this.scenery };
    const level = { ...plainLevel(file.name, town), ...this.entry };
    const number = missingCrossing(town, level.connections);
    if (number === undefined) return { level, ...trafficReports(rows) };
    return { problem: t('There is no crossing {number}. Press E to mend the cursor moves.', { number }) };
  }

  private get entry(): Entry['level'] | undefined {
    const { list, file } = this.host;
    return list && new EntryText(list, levelNumberOf(file.name)!).level;
  }

  private editEntry(): void {
    const { host } = this;
    const number = levelNumberOf(host.file.name);
    if (!number) host.say(t('Only a map that is named 1.map to 200.map has an entry in level.txt.'));
    else if (!host.list) host.say(translated(BAD_LIST));
    else host.showForm(entryForm(host, number));
  }

  /** After the last comes none. */
  private nextScenery(): void {
    const { host, scenery } = this;
    const next = SCENERIES.at(SCENERIES.findIndex((each) => each === scenery) + 1);
    host.change(withScenery(host.file.text, next));
  }

  /** A railway or a river needs its sign on every street that it crosses, so they all get it. */
  private setPiece(piece: string): void {
    const { rows, cursor, host, pen } = this;
    if (!isBarrier(piece)) return this.set(() => piece);
    host.change(withRows(host.file.text, withBarriers(rows, cursor, piece)), pen?.used);
  }

  /** The flaws, if there are any, and otherwise the crossings, bends and signs. */
  private goToNextStop(step: number): void {
    const { rows, cursor, flaws } = this;
    const joints = piecesOf(rows).filter((at) => !'-|'.includes(pieceAt(rows, at)));
    const stops = flaws.length ? flaws : joints;
    const order = (a: Point, b: Point): number => step * (a.y - b.y || a.x - b.x);
    const ordered = stops.toSorted(order);
    this.grid.moveTo(ordered.find((stop) => order(stop, cursor) > 0) ?? ordered[0] ?? cursor);
  }

  /** A sign goes first, and leaves its street. */
  private erase(): void {
    const { rows, cursor } = this;
    const town = townOf(rows);
    this.set(() => (signAt(town, cursor) ? pieceAt(town.map, cursor) : ' '));
  }

  /** With the pen down, that draws a whole street. */
  private runToEdge(heading: number): void {
    for (let steps = 0; steps < MAP_SIZE.width; steps++) this.step(heading);
  }

  private step(heading: number): void {
    const next = beside(this.cursor, heading);
    const straight = '-|'[heading % 2];
    const paint = (old: string): string => {
      if (this.pen!.erases) return ' ';
      if (SIGNS.includes(old)) return old;
      return old === ' ' || old === straight ? straight : '+';
    };
    if (this.rows[next.y]?.[next.x] === undefined) return;
    if (this.pen) this.set(paint);
    this.cursor = next;
    if (this.pen) this.set(paint);
  }

  private set(paint: (old: string) => string): void {
    const { rows, pen, host } = this;
    const { x, y } = this.cursor;
    const piece = paint(rows[y][x]);
    if (piece === rows[y][x]) return;
    host.change(withRows(host.file.text, rows.with(y, [...rows[y]].with(x, piece).join(''))), pen?.used);
    if (pen) pen.used = true;
  }
}

export const editor: EditorModule = {
  codePage: CODE_PAGE,
  blank: `${VERSION_COMMENT}\n`,
  open(file) {
    const findings = new Findings(file);
    const { rows } = readDrawing(findings);
    const text = splitLines(file.text)
      .filter((line) => line.trim())
      .join('\n');
    return findings.failed ? { refused: reportOf(findings) } : { text: withRows(text || VERSION_COMMENT, rows) };
  },
  list: {
    name: CITY_FILE,
    homeFor: (folder) => folder,
    withLevel(city, name, folder) {
      const number = levelNumberOf(name);
      // Without a level.txt all maps were played, and they still should be.
      const others = city ? [] : namesIn(folder).map((other) => levelNumberOf(other) ?? 0);
      return number === undefined ? undefined : cityWith(city, Math.max(number, ...others));
    },
  },
  set: levelSet,
  create: (host) => new MapEditor(host),
  hints: [
    [phrase('Space|#short'), phrase('Pen')],
    ['E', phrase('Setup')],
  ],
  keys: [
    ['←↑↓→', phrase('Move, or draw')],
    [phrase('Home End PgUp PgDn'), phrase('To the edge')],
    ['Tab', phrase('Next flaw or crossing')],
    [phrase('Space'), phrase('Pen down, pen up')],
    ['- | +', phrase('Set a piece')],
    ['< > ^ V', phrase('One-way street')],
    ['O', phrase('Roundabout')],
    ['#', phrase('Level crossing')],
    ['=', phrase('Lift bridge')],
    [phrase('Del X'), phrase('Erase')],
    ['S', phrase('Next scenery')],
    ['E', phrase('Name, looks, traffic')],
    [phrase('Drag'), phrase('Draw|#a street')],
    [phrase('Right drag'), phrase('Erase')],
  ],
};
