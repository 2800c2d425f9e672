import { chmodSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { bitmap, group, zip } from '../support/archives';
import { PROGRAM, scratch } from '../support/folders';
import { ImageScreen } from '../support/image-screen';
import { Pty, run, sleep, type PtyOptions } from '../support/pty';

const mapOf = (material: string) => `map M {\n overlay { mat=${material}; y=50; };\n};\n`;
const HOSTILE = `a b'"; $(touch x) & *`;

describe("the user's editor", () => {
  /** It notes its arguments, and writes the line that is typed into the map as its material. */
  const SCRIPT = `#!/bin/sh
trap 'echo interrupted' INT
printf '%s\\n' "$@" > "$HOME/arguments"
for file; do :; done
printf 'Material? '
until read material; do :; done
printf 'map M { overlay { mat=%s; y=50; }; };' "$material" > "$file"
`;

  function setUp(text = mapOf('Earth'), script = SCRIPT) {
    const root = scratch({ [`${HOSTILE}/Landscape.txt`]: text, 'my bin/nano': script });
    chmodSync(join(root, 'my bin/nano'), 0o755);
    return { folder: join(root, HOSTILE), env: { VISUAL: `"${root}/my bin/nano" -w`, EDITOR: 'other' } };
  }

  async function editing(options: PtyOptions = {}) {
    const { folder, env } = setUp();
    const pty = new Pty(['landscape', folder], { env, ...options });
    await pty.see('line 2');
    if (options.images) await pty.until(() => new ImageScreen().feed(pty.output).hasImage);
    pty.send('e');
    await pty.see('Material?');
    return { pty, folder };
  }

  test('gets the line, the name as text and the whole terminal, and the map is read again', async () => {
    const { pty, folder } = await editing({ kitty: 31 });
    expect(readFileSync(join(pty.home, 'arguments'), 'utf8')).toBe(`-w\n+2\n${folder}/Landscape.txt\n`);
    expect(pty.terminal.buffer.active.type).toBe('normal');
    expect(pty.terminal.modes.mouseTrackingMode).toBe('none');
    pty.send('Sand\r');
    await pty.see(/Sand +50.0%/);
    pty.send('n');
    await pty.see('Variant 2');
    writeFileSync(join(folder, 'Landscape.txt'), mapOf('Ice'));
    await pty.see(/Ice +50.0%/);
  });

  test.each(['kitty', 'sixel'] as const)(
    'has no picture of %s in its way, which comes back after it',
    async (images) => {
      const { pty } = await editing({ images });
      expect(new ImageScreen().feed(pty.output).hasImage).toBe(false);
      pty.send('Sand\r');
      await pty.see(/Sand +50.0%/);
      await pty.until(() => new ImageScreen().feed(pty.output).hasImage);
    },
  );

  test('has Ctrl+C to itself, and may change the size of the window', async () => {
    const { pty } = await editing();
    pty.send('\x03');
    await pty.see('interrupted');
    pty.resize(100, 30);
    pty.send('Sand\r');
    await pty.until(() => pty.lines[29].includes('Help'));
  });

  test('is waited for by a signal that ends the viewer', async () => {
    const { pty, folder } = await editing();
    pty.process.kill('SIGTERM');
    pty.send('Sand\r');
    expect(await pty.exited).toBe(143);
    expect(readFileSync(join(folder, 'Landscape.txt'), 'utf8')).toContain('Sand');
  });

  test('keeps the terminal after Ctrl+Z and fg', async () => {
    const { folder, env } = setUp();
    const pty = new Pty(['--norc', '-i'], { command: '/bin/bash', env: { ...env, PS1: 'prompt>', MAP: folder } });
    await pty.see('prompt>');
    pty.send(`"${process.execPath}" "${PROGRAM}" landscape "$MAP"\r`);
    await pty.see('line 2');
    pty.send('e');
    await pty.see('Material?');
    pty.send('\x1a');
    await pty.see(/Stopped[^]*prompt>/);
    pty.send('fg\r');
    await pty.see(/prompt>fg\s+\S/);
    // Without a loan, the viewer takes the terminal a moment after it is woken.
    await sleep(400);
    expect(pty.terminal.buffer.active.type).toBe('normal');
    pty.send('Sand\r');
    await pty.see(/Sand +50.0%/);
  });

  test('opens at the first error of a watched file', async () => {
    const { folder, env } = setUp('map M {\n\n oops;\n};');
    const pty = new Pty(['landscape', folder, '--watch'], { env });
    await pty.see('1 error');
    pty.send('e');
    await pty.see('Material?');
    expect(readFileSync(join(pty.home, 'arguments'), 'utf8')).toContain('+3\n');
    pty.send('Sand\r');
    await pty.see(/Sand +50.0%/);
  });

  test.each([
    ['No editor is set', { 'Landscape.txt': mapOf('Earth') }, { VISUAL: ' ' }],
    ['"nano", which EDITOR names, cannot be', { 'Landscape.txt': mapOf('Earth') }, { EDITOR: 'nano' }],
    ['has ended with an error (1)', { 'Landscape.txt': mapOf('Earth') }, { EDITOR: '/bin/false' }],
    ['lies in an archive', { 'a.c4s': group({ 'Landscape.txt': mapOf('Earth') }) }, { EDITOR: '/bin/true' }],
    ['is painted', { 'Map.bmp': bitmap([[0, 30]]) }, { EDITOR: '/bin/true' }],
  ])('is not opened, with the message: %s', async (message, files, env) => {
    const pty = new Pty(['landscape', scratch(files)], { env });
    await pty.see('Earth');
    pty.send('e');
    await pty.see(message);
  });
});

test('the sheet of seeds follows the file, and takes keys while a slow map renders', async () => {
  const folder = scratch({ 'Landscape.txt': mapOf('Earth') });
  const save = (text: string) => writeFileSync(join(folder, 'Landscape.txt'), text);
  const pty = new Pty(['landscape', folder, '--watch']);
  await pty.see('line 2');
  pty.send('v');
  await pty.see('This map has no variants');
  save('map {');
  await pty.see('expected a name');
  save('map M { overlay { mat=Gold; algo=rndall; a=80; }; };');
  await pty.see(/Page 1\/4[^]*no Gold/);
  save(
    `map M { ${'overlay { algo=mandel; a=100000; turbulence=10000; lambda=1000; invert=1; } ^'.repeat(99)} overlay {}; };`,
  );
  await pty.see('Variants 0/48');
  pty.send('n');
  await pty.see('Page 2/4');
});

describe('--all', () => {
  const FILES = {
    'Gold mine.c4s/Landscape.txt': `map Cave { mat=Rock; };${mapOf('Earth')}`,
    'Gold mine.c4s/SectDeep.c4g/Landscape.txt': mapOf('Rock'),
    'gold_mine.c4s': group({ 'Map.bmp': bitmap([[0, 30]]) }),
    'pack.zip': zip({ 'In.c4f': group({ 'Old.c4s': { 'Scenario.txt': '[Landscape]' } }) }),
    'Wrong.c4s/Landscape.txt': 'map {',
    'Cut.c4s': group({ 'Landscape.txt': mapOf('Earth') }).subarray(0, 30),
  };

  test('exports every map under a name of its own, and passes over what it cannot read', () => {
    const [folder, out] = [scratch(FILES), join(scratch(), 'new/pictures')];
    const { status, stdout, stderr } = run('landscape', folder, '--all', '--out', out, '--zoom', '2');
    const names = readdirSync(out);
    expect(status).toBe(0);
    expect(names.map((name) => name.toLowerCase()).sort()).toEqual([
      'gold_mine-cave.png',
      'gold_mine-sectdeep.png',
      'gold_mine.2.png',
      'gold_mine.png',
      'pack-in-old.png',
    ]);
    expect(stdout.trim().split('\n').sort()).toEqual(names.map((name) => join(out, name)).sort());
    expect(stderr).toMatch(/Wrong.c4s.Landscape.txt:1:5: warning: passed over/);
    expect(stderr).toMatch(/Cut.c4s.*warning: passed over/);
    expect(stderr).toContain('Wrote 5 maps');
    expect(PNG.sync.read(readFileSync(join(out, 'pack-In-Old.png'))).width).toBe(200);
  });

  test('gives the same file as the export of one map', () => {
    const [folder, out] = [scratch({ 'A.c4s/Landscape.txt': 'map M { mat=Earth; algo=bozo; };' }), scratch()];
    run('landscape', folder, '--all', '--out', out, '--seed', '5');
    run('landscape', folder, '--out', join(out, 'one.png'), '--seed', '5');
    expect(readFileSync(join(out, 'A.png'))).toEqual(readFileSync(join(out, 'one.png')));
  });

  test('keeps a protected file, and fails if nothing is left to write', () => {
    const [folder, out] = [scratch({ 'A.c4s/Landscape.txt': mapOf('Earth') }), scratch({ 'A.png': 'old' })];
    chmodSync(join(out, 'A.png'), 0o444);
    const { status, stderr } = run('landscape', folder, '--all', '--out', out);
    expect(status).toBe(1);
    expect(stderr).toContain('is read-only');
    expect(readFileSync(join(out, 'A.png'), 'utf8')).toBe('old');
  });

  test.each([
    ['add --out FOLDER', () => []],
    ['names a folder', (out: string) => ['--out', `${out}.png`]],
    ['--map', (out: string) => ['--out', out, '--map', 'M']],
  ])('wrong flags are refused with: %s', (message, flags) => {
    const out = join(scratch(), 'out');
    const result = run('landscape', scratch(FILES), '--all', ...flags(out));
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(existsSync(out)).toBe(false);
  });
});
