import type { Point } from '../../core/geometry';
import type { MouseEvent } from '../../core/input';
import { clamp, range } from '../../core/numbers';
import { Findings } from '../../levels/diagnostics';
import { reportOf } from '../../levels/packs';
import { splitLines } from '../../text/lines';
import { shortened } from '../../text/width';
import { BLACK, DARK_GREY, GREY, LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, RED, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import type { Editor, EditorHost, EditorModule, TestLevel } from '../editing';
import { CITY_FILE } from './files';
import { parseCity } from './format';
import { CODE_PAGE, DOWN, HEADING_NAMES, LEFT, MAP_SIZE, RIGHT, UP, beside, plainLevel } from './level';
import { VERSION_COMMENT, isComment, readDrawing } from './map-format';
import { armsAt, cropped, crossingsOf, flawsOf, pieceAt, piecesOf, type Flaw } from './streets';

/** By arms, as bits in the order of the headings. */
const JOINTS = '■═║╚══╝╩║╔║╠╗╦╣╬';

/** Puts rows in place of a map's old ones, so that its comments stay where they are. */
function withRows(text: string, rows: string[]): string {
  const rest = rows.map((row) => row.trimEnd());
  const lines = splitLines(text.trimEnd()).flatMap((line) => (isComment(line) ? [line] : rest.splice(0, 1)));
  return `${[...lines, ...rest].join('\n').trimEnd()}\n`;
}

/** Sideways first. */
function headingTowards(from: Point, to: Point): number {
  if (to.x !== from.x) return to.x > from.x ? RIGHT : LEFT;
  return to.y < from.y ? UP : DOWN;
}

class MapEditor implements Editor {
  private rows: string[] = [];
  private cursor: Point = { x: 0, y: 0 };
  /** What moving the cursor does, and whether the stroke has changed anything yet. */
  private pen?: { erases: boolean; used: boolean };

  constructor(private readonly host: EditorHost) {}

  private get flaws(): Flaw[] {
    const { rows, corner } = cropped(this.rows);
    return flawsOf(rows).map((flaw) => ({ ...flaw, x: flaw.x + corner.x, y: flaw.y + corner.y }));
  }

  textChanged(): void {
    const lines = splitLines(this.host.file.text).filter((line) => !isComment(line));
    this.rows = range(0, MAP_SIZE.height - 1).map((y) => (lines[y] ?? '').padEnd(MAP_SIZE.width));
  }

  draw(frame: Frame): void {
    const { rows, cursor, pen, flaws } = this;
    const spot = ({ x, y }: Point): [number, number] => [4 * x + 1, 1 + 2 * y];
    rows.forEach((row, y) => [...row].forEach((_, x) => frame.text(...spot({ x, y }), '·', { fg: DARK_GREY })));
    for (const at of piecesOf(rows)) {
      const [[x, y], piece] = [spot(at), pieceAt(rows, at)];
      const arms = piece === '-' ? [0, 2] : piece === '|' ? [1, 3] : armsAt(rows, at);
      const style = { fg: LIGHT_CYAN };
      frame.text(
        x - 1,
        y,
        `${arms.includes(2) ? '═' : ' '}${JOINTS[arms.reduce((bits, arm) => bits + 2 ** arm, 0)]}${arms.includes(0) ? '══' : ''}`,
        style,
      );
      if (arms.includes(3) && at.y < rows.length - 1) frame.text(x, y + 1, '║', style);
    }
    crossingsOf(rows).forEach((at, number) =>
      frame.text(spot(at)[0] + 1, spot(at)[1], String(number), { fg: BLACK, bg: LIGHT_GREEN }),
    );
    if (piecesOf(rows).length) for (const flaw of flaws) frame.text(...spot(flaw), '!', { fg: WHITE, bg: RED });
    const [x, y] = spot(cursor);
    for (const [offset, glyph] of [
      [-1, pen ? '«' : '['],
      [2, pen ? '»' : ']'],
    ] as const)
      frame.text(x + offset, y, glyph, { fg: BLACK, bg: YELLOW });
    const flaw = flaws.find((each) => each.x === cursor.x && each.y === cursor.y) ?? flaws[0];
    const status = pen
      ? 'The pen is down: move to draw, and lift it with Space.'
      : (flaw?.message ?? 'The map is sound.');
    frame.text(1, frame.height - 2, shortened(status, frame.width - 2), {
      fg: pen ? GREY : flaw ? LIGHT_RED : LIGHT_GREEN,
    });
  }

  key(name: string): void {
    const heading = HEADING_NAMES.findIndex((direction) => direction === name);
    if (heading >= 0) return this.step(heading);
    this.pen = name === 'space' && !this.pen ? { erases: false, used: false } : undefined;
    if (['-', '|', '+'].includes(name)) this.set(() => name);
    else if (['delete', 'backspace', 'x'].includes(name)) this.set(() => ' ');
  }

  mouse({ kind, button, x, y }: MouseEvent): void {
    const target = { x: clamp(x >> 2, 0, MAP_SIZE.width - 1), y: clamp((y - 1) >> 1, 0, MAP_SIZE.height - 1) };
    if (kind === 'down') {
      this.cursor = target;
      this.pen = { erases: button === 'right', used: false };
      if (this.pen.erases) this.set(() => ' ');
    } else if (kind === 'up') this.pen = undefined;
    while (kind === 'drag' && (target.x !== this.cursor.x || target.y !== this.cursor.y))
      this.step(headingTowards(this.cursor, target));
  }

  /** With the city's settings for this level, where there are any. */
  testLevel(): TestLevel {
    const { file, folder } = this.host;
    const error = this.flaws.find(({ severity }) => severity === 'error');
    if (error) {
      this.cursor = { x: error.x, y: error.y };
      return { problem: `Mend this first: ${error.message}` };
    }
    const city = folder?.read(CITY_FILE, CODE_PAGE);
    const findings = city && new Findings(city);
    const entry = findings && parseCity(findings)[parseInt(file.name) - 1];
    return { level: { ...plainLevel(file.name, cropped(this.rows).rows), ...(findings?.failed ? {} : entry?.level) } };
  }

  private step(heading: number): void {
    const next = beside(this.cursor, heading);
    const straight = '-|'[heading % 2];
    const paint = (old: string): string => {
      if (this.pen!.erases) return ' ';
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
  create: (host) => new MapEditor(host),
  hints: [['Space', 'Pen']],
  keys: [
    ['←↑↓→', 'Move, or draw'],
    ['Space', 'Pen down, pen up'],
    ['- | +', 'Set a piece'],
    ['Del X', 'Erase'],
    ['Drag', 'Draw'],
    ['Right drag', 'Erase'],
  ],
};
