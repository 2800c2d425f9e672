import { clamp, range } from '../../core/numbers';
import { fullLabel, type KeySet } from '../../engine/controls';
import { keyLabel } from '../../text/key-names';
import { phrase, t, translated } from '../../text/language';
import { padded, shortened, textWidth, wrapped } from '../../text/width';
import { LIGHT_CYAN, YELLOW } from '../../video/colour';
import type { App } from './app';
import { PAGE_WIDTH, Pager, type PageLine } from './pager';

export const HELP_KEYS = ['f1', '?'];

/** Both parts are translated as they are shown. */
export type KeyRow = [keys: string, meaning: string];

const SHARED_KEYS: KeyRow[] = [
  ['F1 ?', phrase('Help')],
  ['F2', phrase('Start again at once')],
  ['F7', phrase('Music')],
  ['F8', phrase('Drop sound')],
  ['F9', phrase('Banner')],
  ['F10', phrase('Pause')],
  ['Esc', phrase('Pause menu')],
  [phrase('Ctrl+L'), phrase('Redraw')],
  [phrase('Ctrl+\\'), phrase('Quit, keep the score')],
  [phrase('Ctrl+C'), phrase('Abort')],
];

function singleColumn(rows: KeyRow[]): PageLine[] {
  const widest = Math.max(...rows.map(([keys]) => textWidth(keys)));
  return rows.map(([keys, meaning]) => ({
    text: shortened(`${padded(keys, widest)}  ${meaning}`, PAGE_WIDTH),
    colour: LIGHT_CYAN,
  }));
}

/** Two keys to a line, where they fit. A second player's keys start the second column. */
function keyTable(rows: KeyRow[]): PageLine[] {
  const second = rows.findIndex(([, meaning]) => meaning.startsWith('2:'));
  const half = second > 0 ? second : Math.ceil(rows.length / 2);
  const columnOf = (index: number): KeyRow[] => (index < half ? rows.slice(0, half) : rows.slice(half));
  const widest = (index: number, part: number): number =>
    Math.max(0, ...columnOf(index).map((row) => textWidth(row[part])));
  const cell = (index: number, row?: KeyRow): string => (row ? `${padded(row[0], widest(index, 0))}  ${row[1]}` : '');
  const widthOf = (index: number): number => widest(index, 0) + 2 + widest(index, 1);
  const secondAt = clamp(PAGE_WIDTH - widthOf(half), widthOf(0) + 2, Math.max(widthOf(0) + 2, PAGE_WIDTH / 2));
  if (secondAt + widthOf(half) > PAGE_WIDTH) return singleColumn(rows);
  return range(0, Math.max(half, rows.length - half) - 1).map((index) => ({
    text: padded(cell(0, index < half ? rows[index] : undefined), secondAt) + cell(half, rows[half + index]),
    colour: LIGHT_CYAN,
  }));
}

export function showHelp(app: App, title: string, paragraphs: string[], tables: Record<string, KeyRow[]>): void {
  app.push(
    new Pager(
      app,
      t('{title}: help', { title }),
      [
        ...paragraphs.flatMap((paragraph) => [...wrapped(paragraph, PAGE_WIDTH), ''].map((text) => ({ text }))),
        ...Object.entries(tables).flatMap(([heading, rows]) => [
          { text: heading, colour: YELLOW },
          ...keyTable(rows.map(([keys, meaning]) => [translated(keys), translated(meaning)])),
          { text: '' },
        ]),
      ].slice(0, -1),
    ),
  );
}

export function showGameHelp(app: App, title: string, paragraphs: string[], { controls }: KeySet): void {
  const mode = app.keysAreHeld
    ? t('key releases are on, so keys can be held')
    : t('no key releases here, so taps and repeats');
  showHelp(app, title, paragraphs, {
    [t('Keys ({mode})', { mode })]: controls.map((control) => [
      control.keys.map(keyLabel).join(' '),
      fullLabel(control),
    ]),
    [t('In every game')]: SHARED_KEYS,
  });
}
