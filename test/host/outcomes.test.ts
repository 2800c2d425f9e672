import fs, { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/core/numbers';
import { finish } from '../../src/core/progress';
import { GAMES } from '../../src/games/registry';
import { recover } from '../../src/host/outcome/recovery';
import { showAllScores } from '../../src/host/scores/score-screen';
import { namesInFolder } from '../../src/storage/files';
import { readReplay } from '../../src/storage/replay-format';
import { ReplayLibrary, runBehind } from '../../src/storage/runs/replay-library';
import { UnfinishedRuns } from '../../src/storage/runs/unfinished';
import { ScoreFiles } from '../../src/storage/scores';
import { SettingsStore } from '../../src/storage/settings';
import { levelText } from '../games/spacemission/support';
import { ROOT, scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

const MARATHON = { choices: { mode: 'marathon' } };
const DATE = '2026-01-01T00:00:00Z';

/** At a person's pace, so that no key is taken for a held one. */
function press(host: TimedHost, names: string) {
  for (const name of names.split(' ')) {
    host.wait(800);
    host.key(name);
  }
}

/** At the question for a name or, if one is known, on the score screen. */
function enterName(host: TimedHost, name: string) {
  if (!host.text.includes('Your name')) press(host, 'n');
  for (const text of name) host.app.input([{ type: 'key', name: text.toLowerCase(), text, phase: 'press' }]);
  press(host, 'enter');
}

const filesOf = ({ app }: TimedHost, name = 'TETSCORE') => new ScoreFiles(app.options.scoresFolder, name, 'Tetris');
const entriesOf = (host: TimedHost, name?: string) => filesOf(host, name).read().lists[0]?.entries ?? [];
const namesOn = (host: TimedHost) => entriesOf(host).map(({ name }) => name);
const runsOf = ({ app }: TimedHost) => finish(new ReplayLibrary(app.options.replaysFolder).read()).runs;
const unfinishedOf = ({ app }: TimedHost) => new UnfinishedRuns(app.options.replaysFolder).all();

/** Drops two pieces, quits under this name, and goes back to the start screen. */
function playAndQuit(host: TimedHost, name: string) {
  press(host, 'space space escape end enter');
  enterName(host, name);
  press(host, 'enter');
}

function goOn(host: TimedHost) {
  press(host, 'home down enter');
  host.tasks.runAll();
  press(host, 'f10');
}

function wonSpaceMission(host: TimedHost, folder = 'Set') {
  const level = levelText('Enemy 1 0 224 1', ...range(0, 7).map((index) => `Enemy 4 ${960 + 192 * index} 224 0`));
  const { state } = host.play('spacemission', {}, scratch({ [`${folder}/a.lev`]: level }));
  host.wait(5000);
  state['battle'].ship.y = 0;
  host.waitUntil(() => state.outcome === 'won');
}

test('a kill after any write leaves score, medal and replay for the next start, with one entry', () => {
  const host = new TimedHost();
  const { scoresFolder: home, replaysFolder } = host.app.options;
  const snapshots: string[] = [];
  const { renameSync } = fs;
  jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    renameSync(from, to);
    const isFirstAfterEnd = String(to).includes('unfinished') && readReplay(String(to)).summary.outcome === 'won';
    if (!snapshots.length && !isFirstAfterEnd) return;
    snapshots.push(scratch());
    cpSync(home, snapshots.at(-1)!, { recursive: true, filter: (path) => !path.endsWith('.lock') });
  });
  wonSpaceMission(host);
  press(host, 'enter');
  enterName(host, 'Ada');
  jest.restoreAllMocks();
  const names = snapshots.map((snapshot) => {
    rmSync(home, { recursive: true });
    cpSync(snapshot, home, { recursive: true });
    const settings = new SettingsStore(join(home, 'settings.json'));
    for (const name of namesInFolder(join(replaysFolder, 'unfinished'))) {
      const orphan = { game: 'spacemission', path: join(replaysFolder, 'unfinished', name) };
      expect(recover({ ...orphan, isWhole: name.endsWith('.replay') }, replaysFolder, settings)).toEqual([]);
    }
    const entries = entriesOf(host, 'SPCSCORE');
    expect(entries).toHaveLength(1);
    expect(settings.current.medals['spacemission/Set, medium']).toBe(3);
    expect(runsOf(host)).toHaveLength(1);
    expect(runBehind(runsOf(host), 'Set, medium', entries[0])).toBeDefined();
    expect(readdirSync(join(replaysFolder, 'unfinished'))).toEqual([]);
    return entries[0].name;
  });
  expect([...new Set(names)]).toEqual(['Player', 'Ada']);
});

test('medal and replay are in their places before any name is given, and stay without one', () => {
  const host = new TimedHost();
  wonSpaceMission(host);
  expect(host.app.settings.current.medals['spacemission/Set, medium']).toBe(3);
  expect(runsOf(host)).toHaveLength(1);
  press(host, 'enter escape');
  expect(entriesOf(host, 'SPCSCORE')).toEqual([]);
  expect(runsOf(host)).toHaveLength(1);
});

describe('a run that is gone on with', () => {
  test('has one entry and one replay, whatever names it is given', () => {
    const host = new TimedHost();
    host.play('tetris', MARATHON);
    playAndQuit(host, 'Ada');
    const [first] = entriesOf(host);
    for (const name of ['Bea', 'Cem']) {
      goOn(host);
      playAndQuit(host, name);
    }
    expect(namesOn(host)).toEqual(['Cem']);
    expect(entriesOf(host)[0].score).toBeGreaterThan(first.score);
    expect(runsOf(host)).toEqual([runBehind(runsOf(host), 'Marathon', entriesOf(host)[0])]);
  });

  test('gives back the places that it had taken under another name', () => {
    const host = new TimedHost();
    const others = range(1, 20).map((score) => ({ name: `P${score}`, score, date: DATE }));
    filesOf(host).add([{ name: 'Marathon', timed: false, entries: others }]);
    host.play('tetris', MARATHON);
    playAndQuit(host, 'Ada');
    goOn(host);
    playAndQuit(host, 'P7');
    expect(entriesOf(host).at(-1)).toEqual(others[0]);
    goOn(host);
    playAndQuit(host, 'Bea');
    expect(entriesOf(host)).toContainEqual(others[6]);
    expect(namesOn(host)).not.toContain('Ada');
  });

  test('replaces the entry that version 1.1.0 has made for it', () => {
    const host = new TimedHost();
    cpSync(join(ROOT, 'test/fixtures/09f1bc3/left-run'), host.app.options.scoresFolder, { recursive: true });
    expect(namesOn(host)).toEqual(['Ada']);
    host.play('tetris', { skipStartScreen: false });
    goOn(host);
    playAndQuit(host, 'Bea');
    expect(namesOn(host)).toEqual(['Bea']);
  });

  test('stays off the lists if it was', () => {
    const host = new TimedHost();
    host.app.settings.update(({ options }) => (options.speed = '50'));
    host.play('tetris', MARATHON);
    press(host, 'space escape end enter');
    host.app.settings.update(({ options }) => (options.speed = '100'));
    goOn(host);
    press(host, 'space escape end enter');
    expect(host.text).toContain('Go on with your last run');
    expect(runsOf(host)).toMatchObject([{ unranked: 'Practice speed' }]);
    expect(namesOn(host)).toEqual([]);
  });
});

describe('a known name', () => {
  const OLD = { name: 'Ada', score: 1, date: DATE };

  /** Ada has an entry, and has just quit a better run. */
  function afterBetterRun() {
    const host = new TimedHost();
    host.app.settings.update(({ names }) => (names['Player 1'] = 'Ada'));
    filesOf(host).add([{ name: 'Marathon', timed: false, entries: [OLD] }]);
    host.play('tetris', MARATHON);
    press(host, 'space space f10 f6');
    return host;
  }

  test('is entered without a question', () => {
    const host = afterBetterRun();
    const [{ score }] = entriesOf(host);
    expect(score).toBeGreaterThan(OLD.score);
    expect(host.text).toContain(`${score} is entered as Ada.`);
  });

  test('is changed with N, which brings back what the entry had displaced', () => {
    const host = afterBetterRun();
    enterName(host, 'Bea');
    expect(entriesOf(host)).toMatchObject([{ name: 'Bea' }, OLD]);
    expect(runBehind(runsOf(host), 'Marathon', entriesOf(host)[0])).toBeDefined();
    expect(host.app.settings.current.names['Player 1']).toBe('Bea');
  });

  test('stays if the change is cancelled', () => {
    const host = afterBetterRun();
    press(host, 'n escape');
    expect(host.text).toContain('is entered as Ada.');
  });

  test('has its score dropped with Del, and the run is then among the latest', () => {
    const host = afterBetterRun();
    press(host, 'delete left');
    expect(entriesOf(host)).toEqual([OLD]);
    press(host, 'enter');
    host.tasks.runAll();
    expect(host.text).toContain('Take over');
  });

  test('gets a dropped score back with N', () => {
    const host = afterBetterRun();
    const before = entriesOf(host);
    press(host, 'delete n enter');
    expect(entriesOf(host)).toEqual(before);
  });

  test.each([
    ['renaming', (host: TimedHost) => enterName(host, 'Bea'), ['Bea', 'Ada']],
    ['dropping', (host: TimedHost) => press(host, 'delete'), ['Ada']],
  ])('a kill after any write of %s is made good by the next start', (_, change, names) => {
    const host = afterBetterRun();
    const { scoresFolder: home, replaysFolder } = host.app.options;
    const snapshots: string[] = [];
    const { renameSync } = fs;
    jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      renameSync(from, to);
      snapshots.push(scratch());
      cpSync(home, snapshots.at(-1)!, { recursive: true, filter: (path) => !path.endsWith('.lock') });
    });
    change(host);
    jest.restoreAllMocks();
    expect(snapshots.length).toBeGreaterThan(2);
    for (const snapshot of snapshots) {
      rmSync(home, { recursive: true });
      cpSync(snapshot, home, { recursive: true });
      const [held] = namesInFolder(join(replaysFolder, 'unfinished'));
      const orphan = { game: 'tetris', path: join(replaysFolder, 'unfinished', held), isWhole: true };
      recover(orphan, replaysFolder, host.app.settings);
      expect(namesOn(host)).toEqual(names);
      expect(entriesOf(host).at(-1)).toEqual(OLD);
      expect(unfinishedOf(host)).toHaveLength(1);
    }
  });

  test('is changed in the settings', () => {
    const host = new TimedHost();
    host.play('tetris', MARATHON);
    press(host, 'space f10 f5 down down enter');
    enterName(host, 'Cem');
    press(host, 'escape f6');
    expect(namesOn(host)).toEqual(['Cem']);
  });

  test('of one player leaves the other to be asked, and N asks whose entry is meant', () => {
    const host = new TimedHost();
    host.app.settings.update(({ names }) => (names['Player 1'] = 'Ada'));
    const { state } = host.play('quappe', { choices: { players: '2' } });
    for (const player of state['players']) player.score = 100;
    press(host, 'f10 f6');
    expect(host.text).toContain('High score: Player 2');
    enterName(host, 'Bea');
    press(host, 'n down enter');
    enterName(host, 'Cem');
    expect(host.text).toContain('Player 1: Ada  Player 2: Cem');
    press(host, 'delete enter');
    expect(host.text).toContain('Player 1: No entry  Player 2: Cem');
  });
});

test("the score screen leads from game to game by Tab and by a click on a game's name", () => {
  const host = new TimedHost();
  showAllScores(host.app, GAMES);
  press(host, 'tab');
  expect(host.text).toContain('Duplix high scores');
  host.app.input([{ type: 'mouse', kind: 'down', button: 'left', x: host.text.indexOf('Digger'), y: 0 }]);
  expect(host.text).toContain('Digger high scores');
});

describe('beside an unfinished run', () => {
  function hostWithLeftRun() {
    const host = new TimedHost();
    host.play('tetris', { choices: { mode: 'marathon', keys: 'arrows' } });
    playAndQuit(host, 'Ada');
    return host;
  }

  test.each([
    ['escape', 1, 'Go on with your last run'],
    ['down enter', 0, 'Ready?'],
  ])('starting anew asks first, and %s leaves %d', (keys, count, shown) => {
    const host = hostWithLeftRun();
    press(host, 'enter');
    expect(host.text).toContain('You have an unfinished run of Tetris.');
    press(host, keys);
    expect(host.text).toContain(shown);
    expect(unfinishedOf(host)).toHaveLength(count);
  });

  test('a run that skips the start screen replaces nothing', () => {
    const host = hostWithLeftRun();
    host.play('tetris', MARATHON);
    playAndQuit(host, 'Bea');
    const names = unfinishedOf(host).map(({ path }) => readReplay(path).summary.results[0].name);
    expect(names.sort()).toEqual(['Ada', 'Bea']);
  });
});

test("another game's replay in the place of an unfinished run is passed over, with a message", () => {
  const host = new TimedHost();
  const folder = join(host.app.options.replaysFolder, 'unfinished');
  mkdirSync(folder, { recursive: true });
  cpSync(join(ROOT, 'test/fixtures/replays/quappe-1-1-rules-1.replay'), join(folder, 'tetris.replay'));
  host.play('tetris', { skipStartScreen: false });
  goOn(host);
  expect(host.text.replace(/[\s║]+/g, ' ')).toContain('passed over');
  expect(host.text).toContain('Go on: Tetris');
  expect(readdirSync(folder)).toEqual(['tetris.replay.BAD']);
  expect(namesOn(host)).toEqual([]);
});

test('the page of the latest runs names a file that it passes over', () => {
  const host = new TimedHost();
  host.play('tetris', MARATHON);
  playAndQuit(host, 'Ada');
  writeFileSync(join(host.app.options.replaysFolder, 'letter.replay'), 'Dear Ada');
  showAllScores(host.app, GAMES);
  press(host, 'left');
  expect(host.text).toMatch(/letter\.replay is passed over: it is no replay/);
});

test('--record has the latest run, and keeps the others beside it', () => {
  const old = readFileSync(join(ROOT, 'test/fixtures/replays/quappe-1-1-rules-1.replay'));
  const folder = scratch({ 'run.replay': old });
  const host = new TimedHost();
  const good = host.play('tetris', { ...MARATHON, record: join(folder, 'run.replay') });
  press(host, 'space space space escape end enter');
  enterName(host, 'Ada');
  press(host, 'f2');
  playAndQuit(host, 'Bea');
  const resultIn = (name: string) => readReplay(join(folder, name)).summary.results[0];
  expect(readdirSync(folder)).toEqual(['run.1.replay', 'run.2.replay', 'run.replay']);
  expect(readFileSync(join(folder, 'run.1.replay'))).toEqual(old);
  expect(resultIn('run.2.replay')).toMatchObject({ name: 'Ada', score: good.results[0].score });
  expect(resultIn('run.replay').name).toBe('Bea');
});

test.each([
  ['My  set', 'My set'],
  ['Mu\u0308hle', 'Mühle'],
])('a score on the levels in "%s" finds its replay and its medal', (folder, name) => {
  const host = new TimedHost();
  wonSpaceMission(host, folder);
  press(host, 'enter');
  enterName(host, 'Ada');
  expect(host.text).toMatch(/1\. +Ada +\d+ +[\d-]+ R/);
  expect(host.app.settings.current.medals[`spacemission/${name}, medium`]).toBe(3);
});

test('medals and progress that are stored under such a name carry over', () => {
  const stored = { version: 1, medals: { 'quappe/My  set': 3, 'quappe/My set': 1 }, reached: { 'quappe/u\u0308': 4 } };
  const { current } = new SettingsStore(join(scratch({ 'a.json': JSON.stringify(stored) }), 'a.json'));
  expect(current.medals).toEqual({ 'quappe/My set': 3 });
  expect(current.reached).toEqual({ 'quappe/ü': 4 });
});

test('a held run of version 1 is recovered', () => {
  const home = scratch();
  const held = readFileSync(join(ROOT, 'test/fixtures/v1/held.replay'), 'latin1').replace('/scores', home);
  scratch({ 'unfinished/tetris.1-1-1.replay': Buffer.from(held, 'latin1') }, home);
  const orphan = { game: 'tetris', path: join(home, 'unfinished/tetris.1-1-1.replay'), isWhole: true };
  expect(recover(orphan, home, new SettingsStore(join(home, 'settings.json')))).toEqual([]);
  expect(new ScoreFiles(home, 'TETSCORE', 'Tetris').read().lists).toMatchObject([{ entries: [{ name: 'Player' }] }]);
  expect(readdirSync(join(home, 'unfinished'))).toEqual(['tetris.replay']);
});
