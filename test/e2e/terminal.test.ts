import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { PROGRAM, scratch } from '../support/folders';
import { Pty } from '../support/pty';

const ENV = { PATH: '/usr/bin:/bin', PS1: 'prompt>' };

function expectRestored(pty: Pty) {
  expect(pty.terminal.buffer.active.type).toBe('normal');
  expect(pty.terminal.modes).toMatchObject({ mouseTrackingMode: 'none', wraparoundMode: true, sendFocusMode: false });
  expect(pty.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(pty.output.lastIndexOf('\x1b[?25l'));
  expect(pty.output.lastIndexOf('\x1b[<u')).toBeGreaterThan(pty.output.lastIndexOf('\x1b[>31u'));
}

test.each([
  ['Esc', 0],
  ['Ctrl+C', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
  ['SIGUSR2', 1],
])('the terminal is left as it was after %s', async (way, code) => {
  const crash = join(scratch({ 'crash.js': 'process.on("SIGUSR2", () => { throw new Error("boom"); });' }), 'crash.js');
  const script = `stty -g; sh -c 'echo "pid $$"; exec "$@"' - "$0" -r "$1" "$2"; echo "code $?"; stty -g`;
  const pty = new Pty(['-c', script, process.execPath, crash, PROGRAM], { command: '/bin/sh', env: ENV, kitty: 31 });
  await pty.until(() => pty.text.includes('Duplix') && pty.output.includes('\x1b[>31u'));
  if (way.startsWith('SIG')) process.kill(Number(/pid (\d+)/.exec(pty.output)![1]), way);
  else pty.send(way === 'Esc' ? '\x1b[27u\x1b[13u' : '\x1b[99;5u');
  await pty.exited;
  expectRestored(pty);
  const [before, after] = pty.output.match(/[\da-f]+(:[\da-f]+){20,}/g)!;
  expect([after, pty.text]).toEqual([before, expect.stringContaining(`code ${code}`)]);
});

/** Runs the program over a slow link, and then counts the bytes that it has left for the shell. */
function withLeftovers(...words: string[]) {
  const script = '"$@"; stty -icanon min 0 time 5; echo "left over: $(wc -c)."';
  const options = { command: '/bin/sh', env: ENV, kitty: 31, lagMs: 300 };
  return new Pty(['-c', script, '-', process.execPath, PROGRAM, ...words], options);
}

test('no answer and no release lands in the shell after a quit', async () => {
  const pty = withLeftovers();
  await pty.until(() => pty.output.includes('\x1b[>31u'));
  await pty.type('\x1b[99;5u', '\x1b[99;5:3u');
  await pty.exited;
  expect(pty.text).toContain('left over: 0.');
});

test('no answer lands in the shell if the program fails before the first one has come', async () => {
  const server = createServer().listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const pty = withLeftovers('play', 'duplix', '--host', '--bind', '127.0.0.1', '--port', String(port));
  await pty.exited;
  server.close();
  expect(pty.text).toContain('is in use');
  expect(pty.text).toContain('left over: 0.');
});

test('Ctrl+Z gives the shell back, and fg the game, paused', async () => {
  const pty = new Pty(['--norc', '-i'], { command: '/bin/bash', env: ENV, kitty: 31 });
  await pty.see('prompt>');
  pty.send(`"${process.execPath}" "${PROGRAM}" play tetris --no-menu\r`);
  await pty.until(() => pty.text.includes('Bonus') && pty.output.includes('\x1b[>31u'));
  pty.send('\x1a');
  await pty.see('Stopped');
  expectRestored(pty);
  pty.send('fg\r');
  await pty.see('Paused');
  pty.send('\x03');
  await pty.see('prompt>');
});

test('the screen fills the window, asks for room when small, and Ctrl+L redraws it', async () => {
  const pty = new Pty(['play', 'duplix', '--no-menu'], { cols: 120, rows: 40, env: { LANG: 'C', TERM: 'unheard-of' } });
  await pty.until(() => pty.lines[39].startsWith(' F1 Help') && pty.text.includes('╔═'));
  pty.resize(60, 20);
  await pty.see('Needs 80x24');
  pty.resize(80, 24);
  await pty.until(() => pty.text.includes('Paused') && pty.lines[23].startsWith(' Any key'));
  await new Promise<void>((done) => pty.terminal.write('\x1b[2J', done));
  pty.send('\x0c');
  await pty.see('Bonus');
});

test('TERM=dumb is refused', async () => {
  const pty = new Pty([], { env: { TERM: 'dumb' } });
  expect([await pty.exited, pty.output]).toEqual([1, expect.stringContaining('dumb')]);
});
