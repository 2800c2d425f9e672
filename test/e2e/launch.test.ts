import { execFile, spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT, scratch } from '../support/folders';
import { Pty, run, withoutRoot } from '../support/pty';

const MAP = ['landscape', join(ROOT, 'levels/landscape/2 Islands'), '--format', 'grid', '--size', '20x10'];
const expected = { ...run(...MAP), status: 0 };

/**
 * Notes whether V8 was given a cache and took it. With CRASH set, it dies of any cache, as V8 does of a foreign one.
 * With DROP set, it forgets all that has been compiled, as V8 does after many collections.
 */
const SPY = `
  const vm = require('node:vm');
  const { Script } = vm;
  vm.Script = class extends Script {
    constructor(source, options) {
      if (options.cachedData && process.env.CRASH) process.kill(process.pid, 'SIGKILL');
      super(source, options);
      if (process.env.DROP) this.createCachedData = () => new Script(source).createCachedData();
      const use = !options.cachedData ? 'none' : this.cachedDataRejected ? 'rejected' : 'used';
      require('node:fs').writeFileSync(process.env.HOME + '/use', use);
    }
  };`;

/** A copy of the built program, whose files a test may change, and a home folder for it. */
function installation() {
  const folder = scratch({ 'spy.js': SPY });
  const home = scratch();
  cpSync(join(ROOT, 'dist/cli'), join(folder, 'dist/cli'), { recursive: true });
  for (const name of ['node_modules', 'src', 'levels']) symlinkSync(join(ROOT, name), join(folder, name));
  const start = ['-r', join(folder, 'spy.js'), join(folder, 'dist/cli/main.js')];
  const caches = join(home, '.cache/diskette');
  return {
    home,
    start,
    caches,
    cache: join(caches, 'code.cache'),
    bundle: join(folder, 'dist/cli/program.js'),
    cacheUse: () => readFileSync(join(home, 'use'), 'utf8'),
    run({ words = MAP, node = [process.execPath], env = {} } = {}) {
      const options = { encoding: 'utf8', env: { HOME: home, ...env }, timeout: 20_000 } as const;
      const { status, stdout, stderr } = spawnSync(node[0], [...node.slice(1), ...start, ...words], options);
      return { status, stdout, stderr };
    },
  };
}

function withCache() {
  const copy = installation();
  copy.run();
  return copy;
}

function change(path: string, edit: (bytes: Buffer) => Buffer | string) {
  writeFileSync(path, edit(readFileSync(path)));
}

test('the build ships one bundle, its launcher and no cache', () => {
  expect(readdirSync(join(ROOT, 'dist/cli'))).toEqual(['main.js', 'program.js']);
});

test('the second start uses the cache of the first, and leaves it as it is', () => {
  const copy = withCache();
  const { mtimeMs } = statSync(copy.cache);
  expect(copy.run()).toEqual(expected);
  expect(copy.cacheUse()).toBe('used');
  expect(statSync(copy.cache).mtimeMs).toBe(mtimeMs);
  expect(readdirSync(copy.caches)).toEqual(['code.cache']);
});

describe('which start adds to the cache', () => {
  test.each(['--version', 'play tetris --help', 'play tetris', 'landscape nothing'])(
    '%s in a pipe does not',
    (line) => {
      const copy = installation();
      copy.run({ words: line.split(' ') });
      expect(existsSync(copy.cache)).toBe(false);
    },
  );

  test('each command does, once', () => {
    const copy = installation();
    copy.run({ words: ['scores'] });
    const { size } = statSync(copy.cache);
    copy.run();
    const grown = statSync(copy.cache);
    copy.run({ words: ['scores'] });
    expect(grown.size).toBeGreaterThan(size);
    expect(statSync(copy.cache).mtimeMs).toBe(grown.mtimeMs);
  });

  test('a command does again, after V8 has dropped its code during the long work of another', () => {
    const copy = installation();
    copy.run();
    copy.run({ words: ['scores'], env: { DROP: '1' } });
    const { mtimeMs } = statSync(copy.cache);
    copy.run();
    expect(statSync(copy.cache).mtimeMs).not.toBe(mtimeMs);
  });

  test('the menu and each game do, while they are still open', async () => {
    const home = scratch();
    const cache = join(home, '.cache/diskette/code.cache');
    const size = () => statSync(cache, { throwIfNoEntry: false })?.size ?? 0;
    for (const words of [[], ['play', 'tetris'], ['play', 'quappe']]) {
      const before = size();
      const pty = new Pty(words, { home });
      await pty.until(() => size() > before);
      pty.send('\x03');
      await pty.exited;
    }
    expect(readdirSync(join(cache, '..'))).toEqual(['code.cache']);
  });
});

describe('V8 never sees the cache of', () => {
  test('another Node binary of the same version, or of one that has been replaced', () => {
    const copy = withCache();
    const node = [join(scratch(), 'bin/node')];
    mkdirSync(join(node[0], '..'));
    copyFileSync(process.execPath, node[0]);
    // Some builds of Node keep their libraries there.
    symlinkSync(join(process.execPath, '../../lib'), join(node[0], '../../lib'));
    expect(copy.run({ node })).toEqual(expected);
    expect(copy.cacheUse()).toBe('none');
    copy.run({ node });
    expect(copy.cacheUse()).toBe('used');
    utimesSync(node[0], 1, 1);
    copy.run({ node });
    expect(copy.cacheUse()).toBe('none');
  });

  test.each([
    ['other flags', { node: [process.execPath, '--no-opt'] }],
    ['other NODE_OPTIONS', { env: { NODE_OPTIONS: '--max-old-space-size=256' } }],
  ])('%s', (_, options) => {
    const copy = withCache();
    expect(copy.run(options)).toEqual(expected);
    expect(copy.cacheUse()).toBe('none');
  });

  test('another build of the same length', () => {
    const copy = withCache();
    change(copy.bundle, (bytes) => String(bytes).replace('"Rendering"', '"Rendaring"'));
    copy.run();
    expect(copy.cacheUse()).toBe('none');
  });

  (process.getuid?.() === 0 ? test : test.skip)('another user', () => {
    const copy = withCache();
    chownSync(copy.cache, 65534, 65534);
    copy.run();
    expect(copy.cacheUse()).toBe('none');
  });
});

test.each([
  ['empty', () => ''],
  ['cut short', (bytes: Buffer) => bytes.subarray(0, bytes.length / 2)],
  ['damaged', (bytes: Buffer) => bytes.fill(7, 5000, 9000)],
  ['some other file', () => 'Dear diary\n'],
])('a cache that is %s is passed over, and made anew', (_, spoil) => {
  const copy = withCache();
  change(copy.cache, spoil);
  expect(copy.run()).toEqual(expected);
  expect(copy.cacheUse()).toBe('none');
  copy.run();
  expect(copy.cacheUse()).toBe('used');
});

test('after a start has died with the cache, the next goes without it', () => {
  const copy = withCache();
  const env = { CRASH: '1' };
  expect(copy.run({ env }).status).toBeNull();
  expect(copy.run({ env })).toEqual(expected);
  expect(readdirSync(copy.caches)).toEqual(['code.cache']);
});

test('a start that is still under way is not taken for one that has died', () => {
  const copy = withCache();
  writeFileSync(join(copy.caches, `starting-${process.pid}`), '');
  copy.run();
  expect(copy.cacheUse()).toBe('used');
});

describe('it costs only time', () => {
  test('if a file is in the way of the cache folder', () => {
    const copy = installation();
    writeFileSync(join(copy.home, '.cache'), '');
    expect(copy.run()).toEqual(expected);
  });

  test.each(['mkdir', 'mkfifo'])('if %s has made something in place of the cache', (command) => {
    const copy = installation();
    mkdirSync(copy.caches, { recursive: true });
    spawnSync(command, [copy.cache]);
    expect(copy.run()).toEqual(expected);
    expect(readdirSync(copy.caches)).toEqual(['code.cache']);
  });

  test('if the folder is read-only, where a cache that crashes could never be removed', () => {
    const copy = withCache();
    chmodSync(copy.caches, 0o555);
    const result = copy.run({ node: [...withoutRoot, process.execPath], env: { CRASH: '1' } });
    chmodSync(copy.caches, 0o755);
    expect(result).toEqual(expected);
  });

  test('if the disk fills up, and no file stays', () => {
    const copy = installation();
    const node = ['/bin/sh', '-c', 'ulimit -f 100; exec "$@"', '-', process.execPath];
    expect(copy.run({ node })).toEqual(expected);
    expect(readdirSync(copy.caches)).toEqual([]);
  });

  test('if many starts write at once', async () => {
    const copy = installation();
    const start = () => promisify(execFile)(process.execPath, [...copy.start, ...MAP], { env: { HOME: copy.home } });
    for (const { stdout } of await Promise.all(Array.from({ length: 6 }, start))) expect(stdout).toBe(expected.stdout);
    expect(readdirSync(copy.caches)).toEqual(['code.cache']);
    copy.run();
    expect(copy.cacheUse()).toBe('used');
  });
});

test('the caches of release 1.1.0 are removed, and nothing else', () => {
  const copy = installation();
  scratch({ 'menu-menu.cache': '', 'play-rest.cache.4711': '', 'notes.txt': '' }, copy.caches);
  copy.run();
  expect(readdirSync(copy.caches)).toEqual(['code.cache', 'notes.txt']);
});

test('a fault of ours names its functions, and the lines of a file that can be read', () => {
  const copy = installation();
  change(copy.bundle, (bytes) => String(bytes).replace('function scenarioFor(', 'function misnamed('));
  const { status, stderr } = copy.run();
  const [, line] = /at encoded\d* \(.*program\.js:(\d+):\d+\)\n[^]*at exportMap/.exec(stderr)!;
  expect(status).toBe(1);
  expect(readFileSync(copy.bundle, 'utf8').split('\n')[Number(line) - 1]).toMatch(/^ +const scenario\d* = .{0,60}$/);
});
