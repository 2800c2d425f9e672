import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { levelText } from '../games/spacemission/support';
import { scratch } from '../support/folders';
import { KEYS, Pty } from '../support/pty';

const QUIET = { 'Level 1.lev': Buffer.from(levelText('Name Leer', 'Author Büssecker', 'Enemy 4 48000 0 0'), 'latin1') };

async function flying() {
  const pty = new Pty(['play', 'spacemission', '--no-menu', '--levels', scratch(QUIET)]);
  await pty.see('by Büssecker');
  return pty;
}

test('a save stays in its folder, asks before overwriting, and loads by menu and by flag', async () => {
  const pty = await flying();
  const file = join(pty.home, '.local/share/diskette/saves/Jö.sav');
  await pty.type(KEYS.escape, KEYS.down, '\r', '../x', '\r');
  await pty.see('A name cannot hold');
  await pty.type('\x15', 'Jö', '\r');
  await pty.see('Saved');
  expect(readFileSync(file, 'latin1')).toMatch(/^\[1[^]*Lives {2}6\r\n[^]*Büssecker\r\n/);
  await pty.type('\r', KEYS.escape, KEYS.down, '\r', 'JÖ', '\r');
  await pty.see('Jö.sav exists already');
  writeFileSync(file, readFileSync(file, 'latin1').replace('Score  0', 'Score 77'), 'latin1');
  await pty.type('\r', KEYS.escape, KEYS.escape, KEYS.down, KEYS.down, '\r', '\r');
  await pty.see('Score 77');
  await new Pty(['play', 'spacemission', '--load', file]).see(/Score 77[^]*Büssecker/);
});

test('the editor places, moves, undoes, test-plays and saves, and loses nothing', async () => {
  const file = join(
    scratch({ 'Level 1.lev': levelText('; mine', 'Colour blue', 'Enemy 1 101 7 1 ; odd') }),
    'Level 1.lev',
  );
  const pty = new Pty(['edit', file]);
  await pty.see('Units 1');
  await pty.type('3', ' ', '+', '\r', KEYS.right, KEYS.up, '\r', 'x', 'u');
  pty.clickAt(20, 3);
  await pty.see('Units 3');
  await pty.type('u', 'r', '\x1b[<0;21;4M\x1b[<32;27;5M\x1b[<0;27;5m', 'n', 'Ω', '\r');
  await pty.see('windows-1252 cannot hold "Ω"');
  await pty.type('\x15', 'Größe €', '\r', 't');
  await pty.see(/Units left 1[^]*Größe €/);
  await pty.type(KEYS.escape, '\x03');
  await pty.see('has changes that are not saved');
  await pty.type(KEYS.down, '\r');
  expect(await pty.exited).toBe(0);
  expect(readFileSync(file, 'latin1').replace(/ +/g, ' ')).toBe(
    levelText(
      'Name Größe \x80',
      '; mine',
      'Colour blue',
      'Enemy 3 48 192 2',
      'Enemy 1 101 7 1 ; odd',
      'Enemy 3 192 64 2',
    ),
  );
});

test('a level made from the menu can be played at once', async () => {
  const pty = new Pty(['play', 'spacemission']);
  await pty.see('Level editor');
  pty.click('Level editor');
  await pty.see('There are no levels yet');
  await pty.type('n', 'A', '\r', '\r', ' ', KEYS.f2, KEYS.escape, KEYS.escape);
  await pty.see(/Levels +◄ My levels[^]+► Level editor/);
  expect(existsSync(join(pty.home, '.local/share/diskette/levels/spacemission/Level 1.lev'))).toBe(true);
});
