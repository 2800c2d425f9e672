import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { joinLine } from '../../src/net/address';
import { PROGRAM, scratch } from '../support/folders';
import { KEYS } from '../support/pty';
import { Wine } from '../support/wine';

/** `.ci/run` points this at a node.exe. */
const NODE = process.env.DISKETTE_WINDOWS_NODE;
const onDriveZ = (path: string) => `"Z:${path.replaceAll('/', '\\')}"`;

/** Stands in for the shell, and counts the bytes that have been left for it. */
const SHELL = `
let count = 0;
process.stdin.setRawMode(true).on('data', (bytes) => (count += bytes.length));
setTimeout(() => process.stdout.write('left over: ' + count + '.', () => process.exit()), 500);`;

(NODE ? describe : describe.skip)("on Windows' own Node, under wine", () => {
  let wine: Wine;
  let node: string;
  let diskette: string;

  beforeAll(() => {
    wine = new Wine();
    node = onDriveZ(NODE!);
    diskette = `${node} ${onDriveZ(PROGRAM)}`;
    scratch({ 'shell.js': SHELL, 'words.js': 'console.log(JSON.stringify(process.argv.slice(2)))' }, wine.folder);
  }, 200_000);
  afterAll(() => wine.shutDown());

  test('the console shows boxes, blocks and umlauts', async () => {
    const pty = wine.console(`${diskette} play tetris --no-menu --lang de`);
    await pty.see('Esc Menü');
    // This is what the console has made of it, and not the copy.
    await pty.until(() => pty.output.includes('ü'));
    expect(pty.output).toContain('╔═');
    expect(pty.output).toContain('▀');
    // In the console's code page, the UTF-8 of a box, a block or an umlaut starts with one of these.
    expect(pty.output).not.toMatch(/[Γâ├]/);
  });

  test('Tetris plays from the menu to a saved score, and a quit needs no further key and leaves nothing behind', async () => {
    const pty = wine.console(diskette, 'echo %errorlevel% >code.txt', `${node} shell.js`);
    await pty.see('Quit');
    await pty.type('t');
    await pty.see('► Start');
    await pty.type('\r');
    await pty.see('Which keys');
    await pty.type('\r');
    await pty.see('Bonus');
    await pty.pressUntil(' ', 'Game over');
    await pty.pressUntil('\r', 'Your name', 800);
    await pty.type('Jürgen', '\r');
    await pty.see(/1\. +Jürgen/);
    await pty.type('\r');
    await pty.see('► Start');
    // wine's console keeps a lone Esc back, so this one comes as the kitty protocol spells it.
    await pty.type('\x1b[27u');
    await pty.see('Play together');
    await pty.type(KEYS.end, '\r');
    await pty.see(/left over: \d+\./);
    expect(pty.text).toContain('left over: 0.');
    expect(pty.terminal.buffer.active.type).toBe('normal');
    expect(wine.batch('type code.txt').trim()).toBe('0');
    expect(JSON.parse(wine.batch(`${diskette} scores tetris --json`))).toMatchObject([{ name: 'Jürgen' }]);
    expect(
      existsSync(join(wine.folder, 'machine/drive_c/users', userInfo().username, 'AppData/Local/diskette/Data/scores')),
    ).toBe(true);
  }, 120_000);

  test('cmd reads the commands that we suggest as they are meant', () => {
    const suggested = wine.batch(`${diskette} new spacemission "my levels"`).match(/(?<=^ {2})diskette .*/gm)!;
    const lines = [...suggested, joinLine({ host: '::1', port: 47313 }, 'bakori')];
    const printed = wine.batch(...lines.map((line) => line.replace('diskette', `${node} words.js`)));
    expect(
      printed
        .trim()
        .split('\n')
        .map((words) => JSON.parse(words)),
    ).toEqual([
      ['edit', 'my levels\\Level 1.lev'],
      ['play', 'spacemission', '--levels', 'my levels', '--watch'],
      ['check', 'my levels', '--solve'],
      ['join', '[::1]:47313', '--code', 'bakori'],
    ]);
  });
});
