import { renameSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { levelText } from '../games/quappe/support';
import { ROOT, scratch } from '../support/folders';
import { KEYS, Pty, run } from '../support/pty';

const GOOD = levelText({ 0: [[8, -2, 3]] });
const checked = (...words: string[]) => JSON.parse(run('check', '--json', ...words).stdout);

test('the levels that we ship have no errors and no warnings', () => {
  expect(run('check', join(ROOT, 'levels'))).toMatchObject({ status: 0, stderr: '' });
});

test('check finds levels in any letter case, passes over other files, and prints their facts', () => {
  const folder = scratch({
    'LEVEL.INI': '2\r\nGrun.lvl\r\n\r\nb.lvl',
    'level/GRUN.LVL': GOOD,
    'b.lvl': GOOD,
    'notes.txt': 'x',
  });
  const { ok, files } = checked(folder);
  expect([ok, files.length, files[0].diagnostics]).toMatchObject([true, 3, [{ severity: 'warning', line: 3 }]]);
  expect(files[1]).toMatchObject({
    game: 'quappe',
    encoding: 'cp437',
    levels: [{ lanes: [[{ x: 8, speed: -2, item: 3, extra: 0 }], [], [], [], []] }],
  });
  expect(files[1].levels[0].settings).toHaveLength(32);
});

test.each([
  [{ 'level.ini': '2\na.lvl', 'a.lvl': GOOD }, /level.ini:1:1: error: the count is 2/],
  [{ 'level.ini': '1\n../a.lvl' }, /level.ini:2:1: error: .* has a path.*\n {4}\.\.\/a.lvl\n {4}\^/],
  [{ 'a.lvl': Buffer.from(levelText({ 0: [[100, 1, 1]] }), 'utf16le') }, /--encoding/],
  [{ 'notes.txt': '' }, /found no level/],
])('case %# fails, and says why', (files, message) => {
  expect(run('check', scratch(files))).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test('--encoding overrides the code page, and a file past the limit is refused', () => {
  const folder = scratch({ 'level.ini': '\ufeff1\nGrün.lvl', 'LEVEL/grün.lvl': GOOD });
  expect(checked(folder, '--encoding', 'utf8').ok).toBe(true);
  expect(run('check', folder, '--encoding', 'klingon').status).toBe(2);
  truncateSync(join(folder, 'LEVEL/grün.lvl'), 5e6);
  expect(run('check', join(folder, 'LEVEL')).stderr).toContain('the limit is 4 MiB');
});

test('the menu offers what is in a folder, and the score goes to a list of that name', async () => {
  const folder = join(scratch({ 'My Pond/a.lvl': levelText({}, { zeit_zaehler: 100 }) }), 'My Pond');
  const pty = new Pty(['--levels', folder], { isFast: true });
  await pty.see('Karl Quappe');
  expect(pty.text).not.toContain('Tetris');
  await pty.type('\r');
  await pty.see('character set cp437 (change: --encoding');
  await pty.type('\r');
  await pty.pressUntil(KEYS.up, /Score +10/);
  await pty.see('Game over');
  await pty.pressUntil('\r', 'Your name');
  await pty.type('Al', '\r');
  await pty.see(/My Pond[^]*Al +10/);
});

test('--watch reloads after a rename, and keeps the last good level through an error', async () => {
  const file = join(scratch({ 'a.lvl': GOOD }), 'a.lvl');
  const save = (text: string) => (writeFileSync(`${file}~`, text), renameSync(`${file}~`, file));
  const pty = new Pty(['play', 'quappe', '--levels', file, '--watch', '--no-menu']);
  await pty.see(/Time (90|8\d)/);
  save(levelText({ 0: [[0, 9, 0]] }));
  await pty.see(/a.lvl:1:8: error: lane 1, object 1, speed[^]*╰──╯/);
  save(levelText({}, { zeit_zaehler: 2 }));
  await pty.see(/Time 4\d/);
  expect(pty.text).not.toContain('error');
});

test('a bad level is refused before the terminal is taken over', async () => {
  const pty = new Pty(['play', 'quappe', '--levels', scratch({ 'a.lvl': '1 2 3' })]);
  expect([await pty.exited, pty.output]).toEqual([1, expect.stringContaining('too few numbers')]);
  expect(pty.output).not.toContain('\x1b[?');
});

test('new starts a set, and never overwrites', () => {
  const folder = join(scratch({ 'taken/LEVEL.INI': 'mine' }), 'my set');
  expect(run('new', 'quappe', folder).stdout).toContain(`diskette edit '${folder}/LEVEL/LEVEL1.LVL'`);
  expect(run('check', folder).stdout).toContain('2 files, 0 errors, 0 warnings');
  expect(run('new', 'quappe', join(folder, '../taken'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('there already'),
  });
});

test.each([
  [{ 'a.lvl': GOOD }, false],
  [{ 'a.lvl': `# Grüße\n${GOOD}` }, true],
  [{ 'Scenario.txt': '', 'Title.txt': 'US:Grüße' }, true],
])('check advises --encoding only where there is more than ASCII, case %#', (files, isAdvised) => {
  expect(run('check', scratch(files)).stdout.includes('--encoding')).toBe(isAdvised);
});

test('only with --solve does check warn of a map without gold', () => {
  const folder = scratch({ 'Landscape.txt': '\nmap A { overlay { mat=Earth; y=40; }; };' });
  expect(checked(folder).files[0].diagnostics).toEqual([]);
  expect(checked(folder, '--solve').files[0].diagnostics).toMatchObject([
    { severity: 'warning', line: 2, message: expect.stringContaining('no gold') },
  ]);
});

test("an export takes the scenario in a download and not its sections, and tells of its settings' faults", () => {
  const section = { 'A.c4s/SectB.c4g/Landscape.txt': 'map B {};' };
  const folder = scratch({
    ...section,
    'A.c4s/Landscape.txt': 'map A { mat=Rock; };',
    'A.c4s/Scenario.txt': '[Landscape]\nmapwidth=70',
  });
  expect(run('landscape', folder, '--format', 'grid').stdout).toMatch(/^70 50\n70\*rock/);
  expect(run('landscape', join(folder, 'A.c4s'), '--format', 'grid').stderr).toMatch(/Scenario.txt:2:10: warning/);
});

test('an export named MapFg.bmp gets the advice to call it Map.bmp', () => {
  const out = join(scratch(), 'MapFg.bmp');
  const { stderr } = run('landscape', scratch({ 'Scenario.txt': '' }), '--out', out);
  expect(stderr).toContain('name the file Map.bmp');
});
