import { chmodSync, cpSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { levelText } from '../games/quappe/support';
import { scratch } from '../support/folders';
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

describe('--watch reloads', () => {
  const withClock = (rate: number) => levelText({}, { zeit_zaehler: rate });

  async function watching() {
    const top = scratch({ 'set/level.ini': '1\na.lvl', 'set/LEVEL/keep': '', 'elsewhere/real': withClock(1) });
    symlinkSync(join(top, 'elsewhere/real'), join(top, 'set/LEVEL/a.lvl'));
    const pty = new Pty(['play', 'quappe', '--no-menu', '--watch', '--levels', join(top, 'set')]);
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
