// What scripts and stored files of the releases at 16f6d43 and 09f1bc3 rely on. Each wrote its own fixtures.
import { copyFileSync, cpSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PNG } from 'pngjs';
import { NO_METER } from '../src/core/progress';
import { answerChoices } from '../src/engine/game';
import { Run } from '../src/engine/run';
import { GAMES } from '../src/games/registry';
import { App } from '../src/host/ui/app';
import { Bindings } from '../src/host/input/bindings';
import { Session } from '../src/host/session/session';
import { watchReplay } from '../src/host/replays/watching';
import { shippedPacks } from '../src/levels/disk/library';
import { readReplay } from '../src/storage/replay-format';
import { SettingsStore } from '../src/storage/settings';
import { openReplay } from '../src/work/replays/opening';
import { bitmap } from './support/archives';
import { ROOT, scratch } from './support/folders';
import { TaskQueue } from './support/hosts';
import { Pty, run, runInShell } from './support/pty';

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

const SECOND_RELEASE = join(ROOT, 'test/fixtures/09f1bc3');

describe('scripts for 1.1.0 keep working', () => {
  test('a bmp has the same palette, and the same stand-ins for textures that the table lacks', () => {
    const out = join(scratch(), 'pairs.bmp');
    run('landscape', join(SECOND_RELEASE, 'exports/pairs.c4s'), '--size', '10x10', '--seed', '1', '--out', out);
    expect(readFileSync(out)).toEqual(readFileSync(join(SECOND_RELEASE, 'exports/pairs.bmp')));
  });

  test("a section's map goes by the same name", () => {
    const folder = scratch({ 'Parts.c4s/Map.bmp': bitmap([[0]]), 'Parts.c4s/SectTwo.c4g/Map.bmp': bitmap([[0, 0]]) });
    const section = join(folder, 'Parts.c4s/SectTwo.c4g');
    expect(JSON.parse(run('check', '--json', section).stdout).files[0].levels[0].name).toBe('SectTwo.c4g');
    expect(run('landscape', section, '--map', 'SectTwo.c4g', '--format', 'grid').stdout).toBe('2 1\n2*sky\n');
  });
});

// It was made by playing in a terminal, once over a network. home.json is what that release said of it.
describe('a home of 1.1.0', () => {
  const said = JSON.parse(readFileSync(join(SECOND_RELEASE, 'home.json'), 'utf8'));
  const settingsIn = (home: string) => JSON.parse(readFileSync(join(home, 'config/diskette/settings.json'), 'utf8'));
  const original = join(SECOND_RELEASE, 'home');

  function copy() {
    const home = scratch();
    cpSync(original, home, { recursive: true });
    return home;
  }

  function ask(home: string, ...words: string[]) {
    const script = `cd "${home}/data/diskette"; XDG_DATA_HOME="${home}/data" XDG_CONFIG_HOME="${home}/config" "$@"`;
    return JSON.parse(runInShell(script, ...words, '--json').stdout);
  }

  const replaysIn = (home: string) => ask(home, 'replay').map((entry) => ({ ...entry, file: basename(entry.file) }));
  const eachOf = (entries: object[]) => expect.arrayContaining(entries.map((entry) => expect.objectContaining(entry)));

  test('has its scores', () => expect(ask(copy(), 'scores')).toMatchObject(said.scores));

  test('lists its replays', () => expect(replaysIn(copy())).toMatchObject(said.replays));

  test('has its save and its own level', () =>
    expect(ask(copy(), 'check', 'saves', 'levels/spacemission')).toMatchObject(said.check));

  test.each(Object.keys(said.verified))('plays %s to its result', (name) => {
    const replay = openReplay(readReplay(join(original, 'data/diskette', name)), NO_METER);
    expect(replay.mismatch).toBeUndefined();
    expect(replay.results).toMatchObject(said.verified[name].results);
  });

  test('keeps everything when an unfinished run goes on and is saved', async () => {
    const home = copy();
    const env = { XDG_DATA_HOME: join(home, 'data'), XDG_CONFIG_HOME: join(home, 'config') };
    const pty = new Pty(['play', 'tetris', '--continue'], { env });
    await pty.see(/Score +72/);
    await pty.pressUntil(' ', /Score +[1-9]\d\d/, 700);
    pty.hangUp();
    await pty.exited;
    const scores = ask(home, 'scores');
    expect(scores).toContainEqual(expect.objectContaining({ game: 'tetris', list: 'Marathon', name: 'Björn' }));
    expect(scores).toEqual(eachOf(said.scores));
    expect(replaysIn(home)).toEqual(eachOf(said.replays));
    expect(settingsIn(home)).toMatchObject(settingsIn(original));
  });
});
