import { keyLabel } from '../../core/input';
import { range } from '../../core/numbers';
import { fullLabel, type KeySet } from '../../engine/controls';
import { padded, shortened, wrapped } from '../../text/width';
import { LIGHT_CYAN, YELLOW } from '../../video/colour';
import type { App } from '../app';
import { PAGE_WIDTH, Pager, type PageLine } from './pager';

export const HELP_KEYS = ['f1', '?'];

export type KeyRow = [keys: string, meaning: string];

const SHARED_KEYS: KeyRow[] = [
  ['F1 ?', 'Help'],
  ['F2', 'At game over: again'],
  ['F7', 'Fanfare and march'],
  ['F8', 'Drop sound'],
  ['F9', 'Banner'],
  ['F10', 'Pause'],
  ['Esc', 'Pause menu'],
  ['Ctrl+L', 'Redraw'],
  ['Ctrl+\\', 'Quit, keep the score'],
  ['Ctrl+C', 'Abort'],
];

/** Two keys to a line. A second player's keys start the second column. */
function keyTable(rows: KeyRow[]): PageLine[] {
  const second = rows.findIndex(([, meaning]) => meaning.startsWith('2:'));
  const half = second > 0 ? second : Math.ceil(rows.length / 2);
  const cell = (row?: KeyRow): string =>
    padded(shortened(row ? `${padded(row[0], 12)} ${row[1]}` : '', PAGE_WIDTH / 2), PAGE_WIDTH / 2);
  return range(0, Math.max(half, rows.length - half) - 1).map((index) => ({
    text: cell(index < half ? rows[index] : undefined) + cell(rows[half + index]),
    colour: LIGHT_CYAN,
  }));
}

export function showHelp(app: App, title: string, paragraphs: string[], tables: Record<string, KeyRow[]>): void {
  app.push(
    new Pager(
      app,
      `${title}: help`,
      [
        ...paragraphs.flatMap((paragraph) => [...wrapped(paragraph, PAGE_WIDTH), ''].map((text) => ({ text }))),
        ...Object.entries(tables).flatMap(([heading, rows]) => [
          { text: heading, colour: YELLOW },
          ...keyTable(rows),
          { text: '' },
        ]),
      ].slice(0, -1),
    ),
  );
}

export function showGameHelp(app: App, title: string, paragraphs: string[], { controls }: KeySet): void {
  const mode = app.keysAreHeld
    ? 'key releases are on, so keys can be held'
    : 'no key releases here, so taps and repeats';
  showHelp(app, title, paragraphs, {
    [`Keys (${mode})`]: controls.map((control) => [control.keys.map(keyLabel).join(' '), fullLabel(control)]),
    'In every game': SHARED_KEYS,
  });
}
