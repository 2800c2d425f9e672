import {
  chmodSync,
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { levelText } from '../games/quappe/support';
import { ROOT, scratch } from '../support/folders';
import { KEYS, Pty, run, runInShell, withoutRoot } from '../support/pty';

test("an unreadable folder of the editor's levels is named, and ours still play", async () => {
  const home = scratch();
  const own = join(home, '.local/share/diskette/levels/spacemission');
  mkdirSync(own, { recursive: true });
  chmodSync(own, 0);
  const pty = new Pty(['play', 'spacemission'], { home, wrapper: withoutRoot });
  await pty.see('Level editor');
  pty.click('Level editor');
  await pty.until(() => pty.words.includes('levels/spacemissioncannotberead:permission'));
  await pty.type('\r', KEYS.home, '\r');
  await pty.see('Auto-fire');
  chmodSync(own, 0o755);
});

test('a map in a folder that cannot be listed is test-played with its city', async () => {
  const folder = scratch({ '1.map': ' |\n-+-\n |', 'level.txt': `"Hidden" 0,0,0 ${'17,4,5 '.repeat(3)} end` });
  chmodSync(folder, 0o311);
  const pty = new Pty(['edit', join(folder, '1.map')], { wrapper: withoutRoot });
  await pty.see('The map is sound');
  pty.send('t');
  await pty.see('Hidden');
  chmodSync(folder, 0o755);
});

describe('a user who is not root replaces a read-only file, which stays read-only,', () => {
  function readOnly(name: string, content: string) {
    const path = join(scratch({ [name]: content }), name);
    chmodSync(path, 0o444);
    return path;
  }

  test('with --force', () => {
    const out = readOnly('map.grid', 'old');
    const words = ['landscape', join(ROOT, 'levels/landscape/2 Islands'), '--size=20x10', '--out', out, '--force'];
    expect(runInShell(`${withoutRoot.join(' ')} "$@"`, ...words).status).toBe(0);
    expect(readFileSync(out, 'utf8')).toMatch(/20 10/);
    expect(statSync(out).mode & 0o777).toBe(0o444);
    expect(readdirSync(join(out, '..'))).toEqual(['map.grid']);
  });

  test("with the editor's Overwrite", async () => {
    const streets = ' |\n-+-\n |';
    const path = readOnly('1.map', streets);
    const pty = new Pty(['edit', path], { wrapper: withoutRoot });
    await pty.see('The map is sound');
    await pty.type('+', KEYS.f2);
    await pty.see('Overwrite');
    await pty.type(KEYS.down, '\r');
    await pty.until(() => readFileSync(path, 'utf8') !== streets);
    expect(statSync(path).mode & 0o777).toBe(0o444);
  });
});

test.each([['--no-keys'], ['play', 'tetris', '--no-mode'], ['--mode.x=1'], ['scores', '--no-scores'], ['--no-seed']])(
  '%s is wrong usage, in one line',
  (...words) => {
    expect(run(...words.filter((word) => typeof word === 'string'))).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^diskette: error: .*(--no-|mode\.x).*\n$/),
    });
  },
);

test('a switch can still be negated', () => {
  expect(run('scores', '--no-json')).toMatchObject({ status: 0, stdout: expect.stringContaining('no scores yet') });
});

test('a deleted working folder gets one line', () => {
  expect(runInShell('mkdir gone; cd gone; rmdir ../gone; "$@"', 'scores')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^diskette: error: the working folder no longer exists.*\n$/),
  });
});

test('check --json escapes what could steer a terminal', () => {
  const name = 'a\u009b\u202e';
  const { stdout } = run('check', '--json', scratch({ [`${name}.lvl`]: levelText() }));
  expect([/[\u009b\u202e]/.test(stdout), JSON.parse(stdout).files[0].levels[0].name]).toEqual([false, name]);
});

/** Makes `fs.watch` fail as Linux does at its limit, after so many calls. */
function outOfWatches(code: string, granted: number) {
  const prelude = `
    const fs = require('node:fs'), { watch } = fs;
    let left = ${granted};
    fs.watch = (...given) => {
      if (left-- > 0) return watch(...given);
      throw Object.assign(new Error('no watches left'), { code: '${code}', syscall: 'watch' });
    };`;
  return { NODE_OPTIONS: `-r "${join(scratch({ 'prelude.js': prelude }), 'prelude.js')}"` };
}

describe.each([
  ['as usual', {}],
  ['when the system has no watches left', outOfWatches('ENOSPC', 0)],
  ['when the watches run out on the way', outOfWatches('EMFILE', 2)],
])('--watch reloads %s', (_, env) => {
  const withClock = (rate: number) => levelText({}, { zeit_zaehler: rate });

  async function watching() {
    const top = scratch({ 'set/level.ini': '1\na.lvl', 'set/LEVEL/keep': '', 'elsewhere/real': withClock(1) });
    symlinkSync(join(top, 'elsewhere/real'), join(top, 'set/LEVEL/a.lvl'));
    const pty = new Pty(['play', 'quappe', '--no-menu', '--watch', '--levels', join(top, 'set')], { env });
    await pty.see(/Time (90|8\d)/);
    const at = (path: string) => join(top, path);
    const saves = async (path: string, rate: number, shown: RegExp) => {
      writeFileSync(at(path), withClock(rate));
      await pty.see(shown);
    };
    return { pty, at, saves };
  }

  test("after an edit of a link's target, and after LEVEL is deleted and restored", async () => {
    const { pty, at, saves } = await watching();
    await saves('elsewhere/real', 2, /Time 4\d/);
    rmSync(at('set/LEVEL'), { recursive: true });
    await pty.see('1 error');
    mkdirSync(at('set/LEVEL'));
    await saves('set/LEVEL/a.lvl', 4, /Time 2[12]/);
    await saves('set/LEVEL/a.lvl', 1, /Time (90|89)/);
  });

  test('after the folder is swapped for a copy, and after it has been away', async () => {
    const { pty, at, saves } = await watching();
    cpSync(at('set/level.ini'), at('copy/level.ini'));
    writeFileSync(at('copy/a.lvl'), withClock(2));
    renameSync(at('set'), at('old'));
    renameSync(at('copy'), at('set'));
    await pty.see(/Time 4\d/);
    await saves('set/a.lvl', 4, /Time 2[12]/);
    renameSync(at('set'), at('away'));
    await pty.see('does not exist');
    renameSync(at('away'), at('set'));
    await saves('set/a.lvl', 1, /Time (90|89)/);
  });
});
