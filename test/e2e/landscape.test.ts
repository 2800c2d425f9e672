import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { range } from '../../src/core/numbers';
import { scratch } from '../support/folders';
import { checkInSmallHeap } from '../support/oversized';
import { KEYS, Pty, run } from '../support/pty';

const MAPS = 'map First { mat=Mud; };\nmap Second {\n overlay { mat=Earth; y=50; };\n};\n';
const scenario = (text = MAPS) => scratch({ 'LANDSCAPE.TXT': text, 'scenario.txt': '[Landscape]\nMapWidth=70\n' });

test('a scenario is exported at its own size, in each format', () => {
  const folder = scenario();
  const out = join(folder, 'map.png');
  expect(run('landscape', folder, '--out', out, '--zoom', '2').status).toBe(0);
  const { width, height, data } = PNG.sync.read(readFileSync(out));
  expect([width, height, data.toString('hex', 0, 3), data.subarray(-4).toString('hex')]).toEqual([
    140,
    100,
    'c0c4fc',
    '7f5f3fff',
  ]);
  expect(run('landscape', folder, '--format', 'grid', '--size', '3x1', '--map', 'First')).toEqual({
    status: 0,
    stdout: '3 1\n3*mud+\n',
    stderr: expect.stringContaining(':1:17: warning: "Mud" is no standard'),
  });
  expect(run('landscape', folder, '--format', 'ansi', '--size', '2x2').stdout).toBe(
    '\x1b[38;2;192;196;252;48;2;127;95;63m▀▀\x1b[0m\n',
  );
  expect(JSON.parse(run('check', '--json', folder).stdout).files[0].levels).toMatchObject([
    { name: 'First', materials: ['mud'] },
    { name: 'Second' },
  ]);
});

test.each([
  [['--map', 'Secnd'], 1, 'the nearest is "Second"'],
  [['--size', '9000x9000'], 1, 'the limit is 64 million'],
  [['--size', '9'], 2, 'such as 200x100'],
  [['--out', 'Landscape.txt'], 2, 'could overwrite'],
])('%j is refused', (flags, status, message) => {
  expect(run('landscape', scenario(), '--format', 'grid', ...flags)).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('the viewer tells what is under the cursor, follows the file, and leads into Digger', async () => {
  const folder = scenario();
  const pty = new Pty(['landscape', folder, '--watch']);
  await pty.see(/Earth +50.0%[^]*35,25 Earth, underground, line 3/);
  await pty.see('Line 1: "Mud" is no standard material');
  await pty.type(KEYS.up, 'n', '+');
  await pty.see(/Variant 2 +Zoom 100%[^]*35,24 Sky/);
  writeFileSync(join(folder, 'LANDSCAPE.TXT'), 'map {');
  await pty.see('expected a name');
  writeFileSync(join(folder, 'LANDSCAPE.TXT'), MAPS.replace('Earth', 'Sand'));
  await pty.see(/Sand +50.0%/);
  await pty.type('m', KEYS.up, '\r');
  await pty.see(/Mud +100.0%/);
  await pty.type('g');
  await pty.see('nowhere to stand');
});

test('the viewer takes keys while a slow map renders', async () => {
  const pty = new Pty([
    'landscape',
    scenario('map Slow { algo=bozo; turbulence=10000; lambda=200; };'),
    '--size',
    '2000x2000',
  ]);
  await pty.see('Variant 1');
  await pty.type('n', KEYS.escape, '\r');
  expect(await pty.exited).toBe(0);
  expect(pty.output).toContain('□□□');
});

test('many huge maps are checked in a small heap, and a hazard in an earlier map is only a warning', () => {
  const templates = range(1, 15).map((n) => `overlay T${n} { T${n - 1}; T${n - 1}; };`);
  const folder = scenario(
    `overlay T0 {};${templates.join('')} map Old { algo=random; a=-2; };${'map M { T15; };'.repeat(12)}`,
  );
  expect(checkInSmallHeap(folder)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('warning: map Old cannot be rendered'),
  });
});

test('a bmp gives the same grid when it is read back, and says which textures it lacks', () => {
  const older = scratch({
    'Scenario.txt': '[Landscape]\nMapWidth=65\nAmplitude=40\nLiquidLevel=55\nLayers=Gold=9;Rock-Ridge=9',
  });
  const painted = scratch();
  const grid = (path: string) => run('landscape', path, '--format', 'grid').stdout;
  expect(run('landscape', older, '--out', join(painted, 'Map.bmp'))).toMatchObject({ status: 0, stderr: '' });
  expect([grid(painted), grid(painted).includes('gold-rough+')]).toEqual([grid(older), true]);
  const other = run('landscape', scenario('map M { mat=Gold; tex=Swirl; };'), '--out', join(painted, 'b.bmp'));
  expect(other.stderr).toContain('gold-swirl as gold-rough');
});

test('--textures tells textures and what is underground apart in a png', () => {
  const out = join(scratch(), 'map.png');
  run(
    'landscape',
    scenario('map M { mat=Earth; tex=Rough; overlay { mat=Earth; y=50; sub=0; }; };'),
    '--textures',
    '--out',
    out,
  );
  expect(new Set(new Uint32Array(new Uint8Array(PNG.sync.read(readFileSync(out)).data).buffer)).size).toBe(3);
});

test('a helper map that cannot be played does not fail --solve', () => {
  const { status, stdout } = run('check', '--solve', scenario());
  expect([status, stdout]).toEqual([0, expect.stringMatching(/helper map[^]+1 of 1 level solved/)]);
});
