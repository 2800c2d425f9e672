import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/folders';
import { KEYS, Pty, run } from '../support/pty';

async function dropToTheEnd(pty: Pty) {
  await pty.see('Bonus');
  pty.send(' '.repeat(80));
  await pty.see('Game over');
}

test.each([
  ['Tetris', 'TETSCORE'],
  ['Duplix', 'DUPSCORE'],
])('%s plays from the menu to %s.TXT', async (title, file) => {
  const folder = scratch();
  const pty = new Pty(['--scores', folder]);
  await pty.see(title);
  pty.click(title);
  await pty.see('Start');
  await pty.type('\r');
  await pty.see('Which keys');
  await pty.type('4', '\r');
  await dropToTheEnd(pty);
  await pty.pressUntil('\r', 'Your name');
  await pty.type('Jürgen', '\r');
  await pty.see(/1\. +Jürgen/);
  expect(readFileSync(join(folder, `${file}.TXT`), 'utf8')).toMatch(/ 1\. {2}Jürgen +\d+ {2}\d{4}-/);
  expect(JSON.parse(run('scores', title, '--json', '--scores', folder).stdout)).toMatchObject([
    { list: '1989', name: 'Jürgen', score: expect.any(Number), date: expect.any(String) },
  ]);
  expect(run('scores', '--scores', folder).stdout).toContain(folder);
  await pty.type(KEYS.f2);
  await pty.see(/Best +\d/);
});

test('an orderly quit offers the score, and the name and key set are remembered', async () => {
  const first = new Pty(['play', 'tetris']);
  await first.see('◄ arrows ►');
  first.click('arrows');
  await first.type('\r', '\x1c');
  await first.see('Your name');
  await first.type('Bea', '\r', '\r');
  expect(await first.exited).toBe(0);
  const second = new Pty(['play', 'tetris', '--no-menu'], { home: first.home });
  await second.see(/Left +7/);
  await second.type('\x1c');
  await second.see('is entered as Bea');
});

test('BLINKSWITCH=HARD leaves blinking to the terminal', async () => {
  const pty = new Pty(['play', 'tetris', '--no-menu', '--video', 'ega'], { env: { BLINKSWITCH: 'HARD' } });
  await pty.see('Bonus');
  await pty.type('1');
  await pty.see('half points');
  const line = pty.lines.findIndex((text) => text.includes('half'));
  expect(pty.terminal.buffer.active.getLine(line)!.getCell(pty.lines[line].indexOf('half'))!.isBlink()).toBeTruthy();
});

test.each([
  [['play', 'tetris'], 1, 'needs a terminal'],
  [['play', 'pong'], 2, 'pong'],
  [['--seed', 'x'], 2, 'whole number'],
  [['play', 'tetris', '--level', '10'], 2, '0 to 9'],
  [['play', 'tetris', '--keys', 'vi'], 2, 'original, arrows'],
])('%j exits with %i', (words, status, message) => {
  expect(run(...words)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
});
