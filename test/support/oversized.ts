import { spawnSync } from 'node:child_process';
import { range } from '../../src/core/numbers';
import { PROGRAM, scratch } from './folders';

const MIB = 2 ** 20;
const full = (piece: string, start = '') => start + piece.repeat(Math.floor((4 * MIB - start.length) / piece.length));

/** Files past a limit, or as large as they may be and full of nonsense: a name, the files, and the cause to be named. */
export const OVERSIZED: [string, () => Record<string, string>, string][] = [
  ...['a.lvl', 'Level 1.lev', 'a.sav', 'level.txt', '1.map', 'Landscape.txt'].map((name): (typeof OVERSIZED)[0] => [
    `${name} over 4 MiB`,
    () => ({ [name]: ' '.repeat(4 * MIB + 1) }),
    '4 MiB',
  ]),
  ['4 MiB of numbers in a.lvl', () => ({ 'a.lvl': full('1 ') }), 'error'],
  [
    '4 MiB of bad lines in a .lev',
    () => ({ 'Level 1.lev': full('Enemy x\n', '[1.3.6.1.4.1.37476.2.8.1.1]\n') }),
    'error',
  ],
  [
    '4 MiB of levels in level.txt',
    () => ({ 'level.txt': full(`"" 0 0 0 ${'9 1 9 '.repeat(3)}`) }),
    'at most 200 levels',
  ],
  ['4 MiB of streets', () => ({ '1.map': full('+') }), 'at most 20'],
  ['4 MiB of layers', () => ({ 'Landscape.txt': full('overlay{};', 'map M{') }), '100,000'],
  ['4 MiB of nesting', () => ({ 'Landscape.txt': full('overlay{', 'map M{') }), '200 levels'],
  [
    'a template doubled 40 times',
    () => ({
      'Landscape.txt': `overlay T0{};${range(1, 40)
        .map((n) => `overlay T${n}{T${n - 1};T${n - 1};};`)
        .join('')}`,
    }),
    '100,000',
  ],
  [
    'a map of 100 million pixels',
    () => ({ 'Landscape.txt': 'map M{};', 'Scenario.txt': '[Landscape]\nMapWidth=10000\nMapHeight=10000' }),
    '64 million',
  ],
];

export const checkInSmallHeap = (folder: string) => inSmallHeap('check', folder);

export function inSmallHeap(...words: string[]) {
  return spawnSync(process.execPath, ['--max-old-space-size=256', PROGRAM, ...words], {
    encoding: 'utf8',
    env: { HOME: scratch() },
  });
}
