import { basename } from 'node:path';
import { contains, type Point, type Rect } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { t } from '../../../text/language';
import { plainText } from '../../../text/plain';
import { padded, shortened, textWidth, wrapped } from '../../../text/width';
import { drawBox, drawDesktop } from '../../../video/boxes';
import { BLACK, BLUE, CYAN, GREY, LIGHT_CYAN, LIGHT_RED, RED, WHITE, YELLOW, type Colour } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { localTime } from '../../ui/local-time';
import type { BarItem } from '../../ui/screen';
import type { Row } from './level-set';

const MOST_WIDTH = 110;
const NUMBER_WIDTH = 7;
const FILE_WIDTH = 18;
/** Of the box, those that are not for rows: the borders, the folder, the headings, a rule, the note and the buttons. */
const OTHER_LINES = 9;
const FEWEST_LINES = 12;

export interface SetPicture {
  title: string;
  folder: string;
  rows: Row[];
  selected: number;
  note: { text: string; isError?: boolean };
  buttons: BarItem[];
}

interface Tag {
  text: string;
  fg: Colour;
  bg?: Colour;
}

/** A row by its index, or a heading. */
type Line = number | string;

function tagsOf({ deleted, error, isOpen, isUnsaved, isPending, hasRescuedWork }: Row): Tag[] {
  if (deleted) return [{ text: localTime(deleted.date), fg: GREY }];
  const tags = [
    error && { text: t('Error|#a level has one'), fg: WHITE, bg: RED },
    (isUnsaved || isPending) && { text: t('unsaved'), fg: YELLOW },
    isOpen && { text: t('open|#in the editor'), fg: LIGHT_CYAN },
    hasRescuedWork && { text: t('rescued work'), fg: YELLOW },
  ];
  return tags.filter((tag) => typeof tag === 'object');
}

function groupOf({ number, deleted, isPending }: Row): string {
  if (deleted) return t('Deleted');
  if (isPending) return t('Not in the set until it is saved');
  return number ? '' : t('Not played');
}

function linesOf(rows: Row[]): Line[] {
  return rows.flatMap((row, index) => {
    const group = groupOf(row);
    return group === (index ? groupOf(rows[index - 1]) : '') ? [index] : [group, index];
  });
}

/** The end of a path says the most. */
function endOfPath(path: string, width: number): string {
  const backwards = (text: string): string => [...text].reverse().join('');
  return backwards(shortened(backwards(plainText(path)), width));
}

/** Draws the list of a set, and knows what lies where. */
export class SetView {
  private table: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private shown: Line[] = [];
  private scroll = 0;
  private buttons: (Rect & { key?: string })[] = [];

  get pageLength(): number {
    return this.table.height;
  }

  rowAt(point: Point): number | undefined {
    const line = contains(this.table, point) ? this.shown[point.y - this.table.y] : undefined;
    return typeof line === 'number' ? line : undefined;
  }

  keyAt(point: Point): string | undefined {
    return this.buttons.find((button) => contains(button, point))?.key;
  }

  draw(frame: Frame, picture: SetPicture): void {
    const lines = linesOf(picture.rows);
    const width = Math.min(MOST_WIDTH, frame.width - 2);
    // Its top stays where it is as rows come and go.
    const y = Math.max(0, (frame.height - 24) >> 2);
    const height = Math.min(frame.height - 2 - y, Math.max(FEWEST_LINES, lines.length) + OTHER_LINES);
    const box = { x: (frame.width - width) >> 1, y, width, height };
    drawDesktop(frame);
    drawBox(frame, box, picture.title);
    this.table = { x: box.x + 2, y: y + 3, width: width - 4, height: height - OTHER_LINES };
    frame.text(this.table.x, y + 1, endOfPath(picture.folder, this.table.width), { fg: GREY });
    this.drawTable(frame, picture, lines);
    this.drawFoot(frame, picture);
  }

  private get columns(): { name: number; file: number; tags: number } {
    const { x, width } = this.table;
    const name = x + NUMBER_WIDTH;
    const file = name + Math.floor(width * 0.36);
    return { name, file, tags: file + FILE_WIDTH - 3 + Math.floor((width - 74) / 4) };
  }

  private drawTable(frame: Frame, { rows, selected }: SetPicture, lines: Line[]): void {
    const { x, y, width, height } = this.table;
    const at = lines.indexOf(selected);
    const highest = typeof lines[at - 1] === 'string' ? at - 1 : at;
    this.scroll = Math.max(0, clamp(this.scroll, at - height + 1, Math.min(highest, lines.length - height)));
    this.shown = lines.slice(this.scroll, this.scroll + height);
    if (!rows.length)
      return void frame.centred(y + (height >> 1) - 1, t('There are no levels yet. N makes the first.'), { fg: WHITE });
    frame.text(this.columns.name, y - 1, t('Name'), { fg: YELLOW });
    frame.text(this.columns.file, y - 1, t('File'), { fg: YELLOW });
    this.shown.forEach((line, index) => {
      if (typeof line === 'number') return this.drawRow(frame, y + index, rows[line], line === selected);
      frame.text(x, y + index, '─'.repeat(width), { fg: CYAN });
      frame.text(this.columns.name - 1, y + index, ` ${line} `, { fg: YELLOW });
    });
    if (this.scroll > 0) frame.text(x + width + 1, y, '▲', { fg: YELLOW });
    if (this.scroll + height < lines.length) frame.text(x + width + 1, y + height - 1, '▼', { fg: YELLOW });
  }

  private drawRow(frame: Frame, y: number, row: Row, isSelected: boolean): void {
    const { columns, table } = this;
    const inked = (fg: Colour): { fg: Colour } => ({ fg: isSelected ? BLACK : fg });
    const start = `${isSelected ? '►' : ' '}${String(row.number ?? '').padStart(4)}`;
    frame.text(table.x, y, padded(start, table.width), { ...inked(WHITE), bg: isSelected ? GREY : BLUE });
    const name = shortened(plainText(row.name) || t('(no name)'), columns.file - columns.name - 1);
    frame.text(columns.name, y, name, inked(row.number && row.name ? WHITE : GREY));
    const file =
      row.hasFile || row.error ? plainText(basename(row.member.file)) : row.deleted ? '' : t('(none)|#a file');
    frame.text(columns.file, y, shortened(file, columns.tags - columns.file - 1), inked(GREY));
    let x = columns.tags;
    for (const { text, fg, bg } of tagsOf(row)) {
      const room = table.x + table.width - x;
      if (room > 3) x = 1 + frame.text(x, y, shortened(bg ? ` ${text} ` : text, room), bg ? { fg, bg } : inked(fg));
    }
  }

  private drawFoot(frame: Frame, { note, buttons }: SetPicture): void {
    const { x, width } = this.table;
    const top = this.table.y + this.table.height;
    frame.text(x - 2, top, `╟${'─'.repeat(width + 2)}╢`, { fg: LIGHT_CYAN });
    wrapped(plainText(note.text), width)
      .slice(0, 3)
      .forEach((line, index) => frame.text(x, top + 1 + index, line, { fg: note.isError ? LIGHT_RED : YELLOW }));
    const y = top + 4;
    const isRoomy = textWidth(buttons.map(({ keys, text }) => ` ${keys} ${text}  `).join('')) <= width;
    const blank = isRoomy ? ' ' : '';
    let end = x;
    this.buttons = buttons.map(({ keys, text, key }) => {
      const start = end;
      end = frame.text(start, y, `${blank}${keys} `, { fg: WHITE, bg: BLACK });
      end = 1 + frame.text(end, y, `${text}${blank}`, { fg: BLACK, bg: CYAN });
      return { x: start, y, width: end - start - 1, height: 1, key };
    });
  }
}
