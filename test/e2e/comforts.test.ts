import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ScoreFiles } from '../../src/storage/scores';
import { levelText } from '../games/spacemission/support';
import { scratch } from '../support/folders';
import { KEYS, Pty, run } from '../support/pty';

const SETTINGS = '.config/diskette/settings.json';
const homeWith = (settings: object) => scratch({ [SETTINGS]: JSON.stringify({ version: 1, ...settings }) });

test('a key is rebound past a conflict, works in the game, and is reset', async () => {
  const pty = new Pty();
  const settings = () => JSON.parse(readFileSync(join(pty.home, SETTINGS), 'utf8'));
  await pty.see('Settings');
  await pty.type(KEYS.up, KEYS.up, '\r', '\r', '\r', '\r', KEYS.f10);
  await pty.see('F10 is kept for all games');
  await pty.type('1');
  await pty.see('1 is the key for "Preview"');
  await pty.type(KEYS.down, '\r');
  await pty.see(/Left +1 [^]*Preview +End/);
  const game = new Pty(['play', 'tetris', '--no-menu'], { home: pty.home });
  await game.see('Press End to see');
  await game.type('1');
  expect(game.text).toMatch(/Left +1 [^]*Press End to see/);
  await pty.type(KEYS.up, '\r');
  await pty.see(/Left +7 Home/);
  expect(settings().keys).toEqual({});
});

test('ASCII only and no colours take effect, and a practice run asks for no name', async () => {
  const home = homeWith({ options: { ascii: 'on', depth: 'none', speed: '50' } });
  const pty = new Pty(['play', 'tetris', '--no-menu'], { home });
  await pty.see('Bonus');
  pty.send(' '.repeat(40));
  await pty.see('Practice speed: not for the lists');
  pty.send('\x1c');
  expect(await pty.exited).toBe(0);
  expect(pty.frames.join('')).not.toMatch(/[^\0-~]|[34]8;[25];/);
});

test('the furthest level is remembered and offered', async () => {
  const short = levelText('Enemy 4 0 0 0');
  const words = [
    'play',
    'spacemission',
    '--levels',
    scratch({ 'Level 1.lev': short, 'Level 2.lev': levelText('Name Second', 'Enemy 4 9600 0 0') }),
  ];
  const first = new Pty([...words, '--no-menu'], { isFast: true });
  await first.until(() => first.output.includes('Second'));
  const pty = new Pty(words, { home: first.home });
  await pty.see('Go on at level 2');
  pty.click('Go on at');
  await pty.see('Second');
});

test('in the demo the bot scores, but enters no list', async () => {
  const pty = new Pty(['play', 'duplix', '--demo'], { isFast: true });
  await pty.see(/Score +([3-9]\d|\d{3})/);
  pty.send('\x1c');
  expect([await pty.exited, existsSync(join(pty.home, '.local/share/diskette/scores'))]).toEqual([0, false]);
});

test("--merge takes in another folder's lists, with each player's best and the 1989 list first", () => {
  const [here, there] = [scratch(), scratch()];
  const add = (folder, list, name, score) =>
    new ScoreFiles(folder, 'TETSCORE', 'Tetris').add([
      { name: list, timed: false, entries: [{ name, score, date: '2026-01-01T00:00:00Z' }] },
    ]);
  add(here, 'Marathon', 'Ada', 5);
  add(there, 'Marathon', 'ada', 7);
  add(there, '1989', 'Bo', 1);
  for (const count of [2, 0])
    expect(run('scores', '--scores', here, '--merge', there)).toMatchObject({
      status: 0,
      stderr: `Tetris: took in ${count} new scores\n`,
    });
  expect(JSON.parse(run('scores', 'tetris', '--json', '--scores', here).stdout)).toMatchObject([
    { list: '1989', name: 'Bo' },
    { list: 'Marathon', score: 7 },
  ]);
  expect(run('scores', '--scores', here, '--merge', scratch())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('found no scores'),
  });
});

test('--level goes by the remembered rules, and a failure ends the program even while it watches', async () => {
  const home = homeWith({ choices: { 'tetris/mode': 'marathon' } });
  await new Pty(['play', 'tetris', '--level', '12'], { home }).see('◄ 12 ►');
  const failing = new Pty(['play', 'spacemission', '--watch', '--load', 'none.sav']);
  expect([await failing.exited, failing.text]).toEqual([1, expect.stringContaining('none.sav')]);
});

test('--demo passes over a game whose levels have errors', async () => {
  const pty = new Pty(['--demo', '--levels', scratch({ 'a.lvl': 'x', '1.map': ' |\n-+-\n |' })]);
  await pty.see(/DEMO +RushHour/);
});
