import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/folders';
import { KEYS, Pty, run, sleep } from '../support/pty';

async function hammerToTheEnd(pty: Pty) {
  await pty.see('Bonus');
  while (!pty.text.includes('Game over')) await pty.type(' ');
  for (let round = 0; round < 8; round++) await pty.type(' ', '7', 'w', '\r');
  expect(pty.text).toContain('Game over');
  await sleep(700);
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
  await hammerToTheEnd(pty);
  await pty.type('\r');
  await pty.see('Your name');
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
  await first.see('◄ original ►');
  first.click('original');
  await first.type('\r', '\x1c');
  await first.see('Your name');
  await first.type('Bea', '\r', '\r');
  expect(await first.exited).toBe(0);
  const second = new Pty(['play', 'tetris', '--no-menu'], { home: first.home });
  await second.see(/Left +←/);
  await second.type('\x1c');
  await second.see('Bea_');
});

test('a pause is silent, and a game key ends it and acts', async () => {
  const pty = new Pty(['play', 'tetris', '--no-menu']);
  await pty.see('Bonus');
  await pty.type('1', KEYS.f9, KEYS.f10);
  await pty.see('Paused');
  await sleep(100);
  const { length } = pty.output;
  await sleep(700);
  expect([pty.output.length, pty.lines[0]]).toEqual([length, expect.stringContaining('F10 pause')]);
  await pty.type(KEYS.right);
  await pty.see(/Level +1/);
  await pty.type('?');
  await pty.see('no key releases');
});

test('BLINKSWITCH=HARD leaves blinking to the terminal', async () => {
  const pty = new Pty(['play', 'tetris', '--no-menu', '--video', 'ega'], { env: { BLINKSWITCH: 'HARD' } });
  await pty.see('Bonus');
  await pty.type('1');
  await pty.see('half points');
  expect(pty.terminal.buffer.active.getLine(19)!.getCell(pty.lines[19].indexOf('half'))!.isBlink()).toBeTruthy();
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
