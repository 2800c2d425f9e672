import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM, scratch } from '../support/folders';
import { KEYS, Pty } from '../support/pty';

const SHELL = { command: '/bin/bash', env: { PATH: '/usr/bin:/bin', PS1: 'prompt>' }, kitty: 31 };
const TRUE_COLOUR = /\x1b\[[\d;]*38;2;/;

test('a warning waits until the terminal is given back', async () => {
  const noisy = join(scratch({ 'a.js': 'process.on("SIGWINCH", () => console.error("a late word"));' }), 'a.js');
  const pty = new Pty(['-r', noisy, PROGRAM], { command: process.execPath });
  await pty.see('Duplix');
  pty.resize(70, 24);
  await pty.see('Has 70x24');
  expect(pty.output).not.toContain('a late word');
  pty.send('\x03');
  await pty.exited;
  expect(pty.text).toContain('a late word');
});

test.each([
  [31, 'key releases are on'],
  [1, 'no key releases here'],
])('a terminal that grants the keyboard flags %d has: %s', async (kitty, mode) => {
  const pty = new Pty(['play', 'tetris'], { kitty });
  await pty.until(() => pty.output.includes('\x1b[>31u\x1b[?u'));
  await pty.settled();
  await pty.type('?');
  await pty.see(mode);
});

test("GNU screen's answer overrules the COLORTERM that it has inherited", async () => {
  const pty = new Pty([], { env: { COLORTERM: 'truecolor' }, identity: '83;40900;0' });
  await pty.until(() => pty.output.includes('38;5;'));
  await pty.settled();
  const { length } = pty.output;
  await pty.type('\r');
  await pty.see('Start');
  expect(pty.output.slice(length)).not.toMatch(TRUE_COLOUR);
});

test('the prompt finds an empty screen where there is no second one', async () => {
  const pty = new Pty();
  pty.terminal.parser.registerCsiHandler({ prefix: '?', final: 'h' }, ([mode]) => mode === 1049);
  await pty.see('Duplix');
  pty.send('\x03');
  await pty.exited;
  expect(pty.text.trim()).toBe('');
});

test('an arrow that arrives in two parts does not end the program, and Esc asks first', async () => {
  const pty = new Pty();
  await pty.see('Duplix');
  pty.send(KEYS.escape);
  await pty.see('Quit Diskette?');
  await pty.type('[B', '\r');
  expect(await pty.exited).toBe(0);
});

test.each([
  ['duplix', 'я', 0],
  ['duplix', '\x1b[1103::122;;1103u', 31],
  ['tetris', '\x1b[38::49;;38u', 31],
])('in %s, %j acts as the key in its place', async (game, key, kitty) => {
  const pty = new Pty(['play', game, '--no-menu'], { kitty });
  await pty.see('to see');
  await pty.type(key);
  await pty.see('half points');
});

test('a click counts where the terminal reports it in the old style', async () => {
  const pty = new Pty();
  await pty.see('Settings');
  const y = pty.lines.findIndex((line) => line.includes('Settings'));
  pty.send(`\x1b[M ${String.fromCharCode(33 + pty.lines[y].indexOf('Settings'), 33 + y)}`);
  await pty.see('Key releases');
});

test('losing the focus pauses', async () => {
  const pty = new Pty(['play', 'tetris', '--no-menu']);
  await pty.see('Bonus');
  pty.send('\x1b[O');
  await pty.see('Paused');
});

async function tetrisInShell() {
  const pty = new Pty(['--norc', '-i'], SHELL);
  await pty.see('prompt>');
  pty.send(`sh -c 'echo $$ >pid; exec "$@"' - "${process.execPath}" "${PROGRAM}" play tetris --no-menu\r`);
  await pty.see('Bonus');
  // Its last question is about colours, and comes only after the first ones are answered.
  await pty.until(() => pty.output.includes('\x1bP$qm'));
  await pty.settled();
  // Once this key has shown, all answers to the game's questions have been read too.
  pty.send('6');
  await pty.see(/Level +1/);
  return { pty, pid: Number(readFileSync(join(pty.home, 'pid'), 'utf8')) };
}

test('after SIGSTOP and fg the keys work', async () => {
  const { pty, pid } = await tetrisInShell();
  process.kill(pid, 'SIGSTOP');
  await pty.until(() => /Stopped[^]*prompt>/.test(pty.output));
  pty.send('fg\r');
  await pty.see('Paused');
  pty.send('1');
  await pty.see('half points');
});

test.each(['Ctrl+Z', 'Ctrl+Z and bg', 'SIGSTOP'])('after %s, kill ends the game and keeps its score', async (way) => {
  const { pty, pid } = await tetrisInShell();
  if (way === 'SIGSTOP') process.kill(pid, 'SIGSTOP');
  else pty.send('\x1a');
  await pty.until(() => /Stopped[^]*prompt>/.test(pty.output));
  if (way.endsWith('bg')) {
    await pty.type('bg\r');
    // The shell wakes a job for its signal only if it knows that it has stopped again, which it tells at a prompt.
    await pty.pressUntil('\r', /&[^]*Stopped/);
  }
  pty.send('kill %1\r');
  await pty.see('is kept under the name Player');
});
