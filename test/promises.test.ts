// What scripts and stored files of the release at 16f6d43 rely on. The fixtures were written by that release.
import { copyFileSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { answerChoices } from '../src/engine/game';
import { Run } from '../src/engine/run';
import { GAMES } from '../src/games/registry';
import { App } from '../src/host/ui/app';
import { Bindings } from '../src/host/input/bindings';
import { Session } from '../src/host/session/session';
import { watchReplay } from '../src/host/replays/watching';
import { shippedPacks } from '../src/levels/disk/library';
import { SettingsStore } from '../src/storage/settings';
import { ROOT, scratch } from './support/folders';
import { TaskQueue } from './support/hosts';
import { run, runInShell } from './support/pty';

const RELEASE = join(ROOT, 'test/fixtures/16f6d43');
const fixture = (name: string) => readFileSync(join(RELEASE, name), 'utf8');
const inRelease = (...words: string[]) => runInShell(`cd "${RELEASE}"; "$@"`, ...words);

describe('scripts keep working', () => {
  test('check --json has every field that it had', () => {
    const expected = JSON.parse(fixture('check.json'));
    // The wording of a message is for people, and may improve.
    for (const diagnostic of expected.files.flatMap(({ diagnostics }) => diagnostics))
      diagnostic.message = expect.any(String);
    // RushHour's code page was corrected to the one that holds Latin-1's letters and Notepad's quotes too.
    for (const file of expected.files) if (file.game === 'rushhour') file.encoding = 'windows-1252';
    expect(JSON.parse(inRelease('check', '--json', 'levels').stdout)).toMatchObject(expected);
  });

  test('check --solve has its fields', () => {
    const { stdout } = inRelease(
      'check',
      '--json',
      '--solve',
      '--difficulty',
      'easy',
      '--seed',
      '1',
      '--encoding',
      'latin1',
      'levels/town',
    );
    const [number, text] = [expect.any(Number), expect.any(String)];
    expect(JSON.parse(stdout).files[0].levels).toMatchObject([
      { solved: true, seed: 1, seconds: number, livesLost: 0, reached: text },
    ]);
  });

  test('landscape exports the same map', () => {
    const words = ['landscape', 'levels/hill', '--size', '40x30', '--seed', '7', '--map', 'Hill'];
    const out = join(scratch(), 'hill.png');
    expect(inRelease(...words, '--format', 'grid').stdout).toBe(fixture('hill.grid'));
    expect(inRelease(...words, '--out', out, '--zoom', '3').status).toBe(0);
    expect(PNG.sync.read(readFileSync(out))).toMatchObject({ width: 120, height: 90 });
  });

  test.each([
    '--levels levels --video mda --mute --scores x --demo --seed -1 --no-menu',
    'play tetris --mode 1989 --keys original --level 9 --video cga-snow',
    'play TETRIS --mode classic --keys arrows --players 2',
    'play duplix --mode modern --partner bot --level 15',
    'play duplix --mode sprint --partner none --menu',
    'play quappe --players 2 --levels levels/frogs --encoding cp437 --watch',
    'play spacemission --mode random --difficulty master --level 50',
    '--load levels/space/Quick.sav',
    'play rushhour --players 3 --difficulty hard --level 5',
    'play digger --levels levels/hill --no-mute',
    'landscape levels/hill --watch --video hgc',
    'edit levels/town/1.map --encoding latin1 --mute',
  ])('"%s" gets as far as the screen', (line) => {
    expect(inRelease(...line.split(' '))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('needs a terminal'),
    });
  });
});

describe('stored files open whole', () => {
  test.each(['DAT', 'TXT'])('the scores in the %s files', (ending) => {
    const [source, target] = [scratch(), scratch()];
    for (const name of readdirSync(join(RELEASE, 'scores')).filter((each) => each.endsWith(ending)))
      copyFileSync(join(RELEASE, 'scores', name), join(source, name));
    const { stdout } = run('scores', '--json', '--scores', target, '--merge', source);
    expect(JSON.parse(stdout)).toMatchObject(JSON.parse(fixture('scores.json')));
  });

  const stored = JSON.parse(fixture('settings.json'));
  const settings = () => new SettingsStore(join(scratch({ 'a.json': fixture('settings.json') }), 'a.json'));

  test('every option, and all else once the settings are saved again', () => {
    const path = join(scratch({ 'a.json': fixture('settings.json') }), 'a.json');
    new SettingsStore(path).update(({ names }) => (names.other = 'Bea'));
    const store = new SettingsStore(path);
    expect(store.current).toMatchObject(stored);
    for (const [name, value] of Object.entries(stored.options)) expect(store.option(name as never)).toBe(value);
  });

  test.each(GAMES)("$title's keys and choices, and the lists that its runs go to", (entry) => {
    const { keySets, game } = entry.load();
    const own = (section: object) => Object.entries(section).filter(([name]) => name.startsWith(`${entry.id}/`));
    const bound = keySets.flatMap((keySet) =>
      new Bindings(settings(), entry.id, keySet).keySet.controls.map(({ id, keys }) => [
        `${entry.id}/${keySet.name}/${id}`,
        keys.join(' '),
      ]),
    );
    expect(Object.fromEntries(bound)).toMatchObject(Object.fromEntries(own(stored.keys)));

    const app = new App({} as never, settings(), new TaskQueue(), {
      scoresFolder: join(RELEASE, 'scores'),
      replaysFolder: scratch(),
      watchReplay,
    });
    const session = new Session(app, entry, {}, entry.levels && shippedPacks(entry.levels));
    for (const [name, value] of own(stored.choices)) expect(session.choices[name.split('/')[1]]).toBe(value);

    const { results } = new Run(game, { rules: game.rulesVersion, ...session.setup(), choices: answerChoices(game) });
    expect(results.map(({ list }) => list)).toEqual(session.scores.read().lists.map(({ name }) => name));
  });
});
