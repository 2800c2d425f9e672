import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratch } from '../support/folders';
import { Pty, run, sleep } from '../support/pty';

const MAP = ['landscape', join(ROOT, 'levels/landscape/2 Islands'), '--format', 'grid', '--size', '20x10'];

/** A copy of the built program, whose files a test may spoil, and a home folder for it. */
function installation() {
  const folder = scratch();
  const home = scratch();
  cpSync(join(ROOT, 'dist/cli'), join(folder, 'dist/cli'), { recursive: true });
  for (const name of ['node_modules', 'src', 'levels']) symlinkSync(join(ROOT, name), join(folder, name));
  const file = (name: string) => join(folder, 'dist/cli', name);
  return {
    home,
    file,
    ownCaches: join(home, '.cache/diskette'),
    change: (name: string, change: (bytes: Buffer) => Buffer | string) =>
      writeFileSync(file(name), change(readFileSync(file(name)))),
    run(words = MAP) {
      const options = { encoding: 'utf8', env: { HOME: home } } as const;
      const { status, stdout, stderr } = spawnSync(process.execPath, [file('main.js'), ...words], options);
      return { status, stdout, stderr };
    },
  };
}

const SPOILINGS = {
  empty: () => '',
  'cut short': (bytes: Buffer) => bytes.subarray(0, bytes.length / 2),
  damaged: (bytes: Buffer) => bytes.fill(7, 5000, 9000),
  'of another build': (bytes: Buffer) => bytes.fill('0', 0, 32),
};
const expected = run(...MAP);

test.each(Object.entries(SPOILINGS))('a code cache that is %s changes nothing, and is made anew once', (_, spoil) => {
  const copy = installation();
  const own = join(copy.ownCaches, 'landscape-maps.cache');
  copy.change('maps.cache', spoil);
  expect(copy.run()).toEqual({ ...expected, status: 0 });
  const { ino } = statSync(own);
  expect(copy.run()).toEqual(expected);
  expect(statSync(own).ino).toBe(ino);
});

test.each(['menu', 'play', 'landscape', 'other'])('the build leaves a cache of the first part for "%s"', (command) => {
  expect(readdirSync(join(ROOT, 'dist/cli'))).toContain(`${command}-menu.cache`);
});

test('a cache folder that cannot be written costs only time', () => {
  const copy = installation();
  copy.change('maps.cache', () => '');
  writeFileSync(join(copy.home, '.cache'), 'a file in the way');
  expect(copy.run()).toEqual(expected);
});

test("the parts that are loaded while a screen is open use their caches, although V8's flags have changed", async () => {
  const home = scratch();
  const caches = join(home, '.cache/diskette');
  const stamps = () => (existsSync(caches) ? readdirSync(caches).map((name) => statSync(join(caches, name)).ino) : []);
  const visit = async () => {
    const pty = new Pty([], { home });
    await pty.see('Quit');
    // The flags change soon after the first frame.
    await sleep(150);
    pty.send('\r');
    await pty.see('Pajitnov');
    pty.send('\x03');
    await pty.exited;
    return stamps();
  };
  const first = await visit();
  const hasOwnCaches = existsSync(join(caches, 'menu-menu.cache'));
  // Only the Node that built the program can use the caches that come with it. Any other writes its own, once.
  if (!hasOwnCaches) expect(first).toEqual([]);
  expect(await visit()).toEqual(first);
});

test('a fault of ours names its functions, and the lines of a file that can be read', () => {
  const copy = installation();
  copy.change('maps.cache', () => '');
  copy.change('maps.js', (bytes) => String(bytes).replace('function sceneFor(', 'function misnamed('));
  const { status, stderr } = copy.run();
  const [, line] = /at encoded \(.*maps\.js:(\d+):\d+\)\n[^]*at exportMap/.exec(stderr)!;
  expect(status).toBe(1);
  expect(readFileSync(copy.file('maps.js'), 'utf8').split('\n')[Number(line) - 1]).toMatch(
    /^ +const picture = .{0,60}$/,
  );
});

test('--help groups the flags, and a command shows only its own', () => {
  const flagsOf = (command: string) => run(command, '--help').stdout.match(/(?<=^ +--)\w+/gm);
  expect(run('play', '--help').stdout).toMatch(/^Game:[^]+^Your own levels:[^]+^Playing together:[^]+^Screen:/m);
  expect(flagsOf('scores')).toEqual(['json', 'scores', 'merge', 'help', 'version']);
  expect(flagsOf('new')).toEqual(['help', 'version']);
});
