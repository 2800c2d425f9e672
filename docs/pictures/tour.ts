import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../src/games/registry';
import { ROOT } from '../../test/support/folders';
import { KEYS, Pty, sleep, type PtyOptions } from '../../test/support/pty';
import { photograph } from './photograph';

/** A picture's name, and the keys or the milliseconds that lead to it. */
type Stop = [name: string, ...steps: (string | number)[]];

const { up, down, escape, f1, f10 } = KEYS;
const COLOUR = { env: { COLORTERM: 'truecolor' } };
const SETUPS: Record<string, [video: string, options: PtyOptions]> = {
  vga: ['vga', COLOUR],
  large: ['mcga', { ...COLOUR, cols: 200, rows: 60 }],
  ega: ['ega', {}],
  cga: ['cga-snow', {}],
  mda: ['mda', {}],
  hgc: ['hgc', {}],
  plain: ['vga', { env: { NO_COLOR: '1', LANG: 'C' } }],
};

const ROUTES: [words: string[], stops: Stop[]][] = [
  [[], [['menu'], ['settings', up, up, '\r'], ['keys', '\r', '\r'], ['viewer', escape, escape, escape, up, '\r']]],
  [
    ['play', 'tetris', '--no-menu'],
    [
      ['over', ' '.repeat(40), 700],
      ['name', '\r', 'Ada'],
      ['scores', '\r'],
    ],
  ],
  [['edit', join(ROOT, 'levels/spacemission/Level 4.lev')], [['editor-level']]],
  [['edit', join(ROOT, 'levels/rushhour/Gridlock Bay/5.map')], [['editor-map']]],
  ...GAMES.flatMap(({ id }): (typeof ROUTES)[0][] => [
    [
      ['play', id],
      [[`${id}-start`], [`${id}-help`, f1], [`${id}-pause`, escape, '\r', 500, f10], [`${id}-menu`, escape, down]],
    ],
    [['play', id, '--demo', '--level', '5'], [[`${id}-play`, 8000]]],
  ]),
];

async function main(folder: string, names: string[]): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const setup of names.length ? names : Object.keys(SETUPS)) {
    const [video, options] = SETUPS[setup];
    for (const [words, stops] of ROUTES) {
      const pty = new Pty([...words, '--video', video], options);
      await pty.see('Esc');
      for (const [name, ...steps] of stops) {
        for (const step of [...steps, 300]) await (typeof step === 'number' ? sleep(step) : pty.type(step));
        await pty.settled();
        writeFileSync(join(folder, `${setup}-${name}.png`), photograph(pty.terminal));
      }
      pty.kill();
    }
  }
}

void main(process.argv[2], process.argv.slice(3));
