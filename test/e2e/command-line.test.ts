import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FLAGS, isSwitch } from '../../src/cli/flags';
import { arranged } from '../../src/cli/words';
import { levelText } from '../games/quappe/support';
import { scratch } from '../support/folders';
import { Pty, run, runInShell } from '../support/pty';

const runIn = (folder: string, line: string) => runInShell(`cd '${folder}'; "$@"`, ...line.split(' '));

test('--help groups the flags, and a command shows only its own', () => {
  const flagsOf = (command: string) => run(command, '--help').stdout.match(/(?<=^ +--)\w+/gm);
  expect(run('play', '--help').stdout).toMatch(/^Game:[^]+^Your own levels:[^]+^Playing together:[^]+^Screen:/m);
  expect(flagsOf('scores')).toEqual(['json', 'scores', 'merge', 'help', 'version']);
  expect(flagsOf('new')).toEqual(['help', 'version']);
});

describe('flags may stand before the command', () => {
  test('--mute play quappe', async () => {
    await new Pty(['--mute', 'play', 'quappe']).see('► Start');
  });

  test('which holds for each flag of each command', () => {
    for (const [command, flags] of Object.entries(FLAGS))
      for (const name of Object.keys(flags)) {
        const flag = isSwitch(name) ? [`--${name}`] : [`--${name}`, 'check'];
        expect(arranged([...flag, command, 'x'])).toEqual([command, 'x', ...flag]);
      }
  });

  test.each([
    ['--json scores tetris', 'scores tetris --json'],
    ['--json true scores tetris', 'scores tetris --json'],
    ['--json=true scores tetris', 'scores tetris --json'],
    ['--scores check --json scores tetris', 'scores tetris --json --scores check'],
    ['--no-json scores tetris', 'scores tetris'],
    ['--json -- scores tetris', 'scores tetris --json'],
  ])('%s', (line, usual) => {
    const folder = scratch();
    const [given, wanted] = [line, usual].map((each) => runIn(folder, `--scores . ${each}`));
    expect(given).toEqual({ ...wanted, status: 0 });
  });

  test('but not before a command that does not take them', () => {
    expect(run('--mute', 'scores')).toMatchObject({ status: 2, stderr: expect.stringContaining('argument: mute') });
  });
});

describe('after --', () => {
  test.each(['a.lvl', '-a.lvl', '--json.lvl', '--help', 'help', 'true', '007', '--'])('%s is a path', (name) => {
    const path = name.endsWith('.lvl') ? name : `${name}/a.lvl`;
    const { stdout } = runIn(scratch({ [path]: levelText() }), `check --json -- ${name}`);
    expect(JSON.parse(stdout).files[0].path).toBe(path);
  });

  test('paths join those before it', () => {
    const { stdout } = runIn(scratch({ 'a.lvl': levelText(), 'b.lvl': levelText() }), 'check a.lvl --json -- b.lvl');
    expect(JSON.parse(stdout).files).toHaveLength(2);
  });

  test('a word too many is named', () => {
    expect(run('scores', '--', 'tetris', '-x').stderr).toContain('Unknown argument: -x (');
  });
});

describe('the word "help"', () => {
  test('can name a folder', () => {
    const folder = scratch();
    runIn(folder, 'new quappe help');
    expect(existsSync(join(folder, 'help/level.ini'))).toBe(true);
    expect(runIn(folder, 'check help').stdout).toContain('help/level.ini: quappe');
  });

  test.each([
    ['help', '--help'],
    ['help check', 'check --help'],
    ['check help', 'check --help'],
    ['new help', 'new --help'],
    ['play tetris help', 'play --help'],
  ])('otherwise asks for help: %s', (line, usual) => {
    expect(run(...line.split(' '))).toEqual({ ...run(...usual.split(' ')), status: 0 });
  });
});
