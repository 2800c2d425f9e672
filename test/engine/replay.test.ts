import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { range } from '../../src/core/numbers';
import { NO_METER } from '../../src/core/progress';
import { below, createRandom, shuffled } from '../../src/core/random';
import { Playback } from '../../src/engine/replay';
import { LANDSCAPES, LEVEL_KINDS } from '../../src/games/registry';
import { materialNamed } from '../../src/landscape/materials';
import { gridLines } from '../../src/landscape/render/picture';
import { pictureOf } from '../../src/landscape/scenario/map';
import { findPacks, shippedPacks } from '../../src/levels/disk/library';
import { LevelRestorer } from '../../src/levels/stored-level';
import { decodeReplay, headOf, readSummary } from '../../src/storage/replay-format';
import { dateOf } from '../../src/storage/score-lists';
import { openReplay } from '../../src/work/replays/opening';
import { Recording, hashOf } from '../../src/work/replays/recording';
import { SETUPS, entryOf, runOf } from '../golden/setups';
import { action, randomAction } from '../support/actions';
import { CORPUS, corpusTest } from '../support/corpus';
import { ROOT, scratch } from '../support/folders';

const fixture = (name: string) => readFileSync(join(ROOT, `test/fixtures/replays/${name}-rules-1.replay`));
const restoreLevel = (kind, stored) => new LevelRestorer(kind).restore(stored);
const opened = (bytes: Buffer) => openReplay(decodeReplay(bytes), NO_METER);

/** The same replay with some of its fields changed. */
function edited(name: string, summary: object, body: object = {}) {
  const file = decodeReplay(fixture(name));
  const json = JSON.stringify({ ...JSON.parse(gunzipSync(file.packedBody).toString()), ...body });
  return Buffer.concat([headOf({ ...file.summary, ...summary }), gzipSync(json)]);
}

test.each(LEVEL_KINDS)('every level of $id that we ship comes back from a replay as it was', (kind) => {
  const format = kind.load();
  const levels = shippedPacks(kind).flatMap((pack) => pack.levels);
  const restored = levels.map((level) => restoreLevel(kind, format.stored(level))['level']);
  expect(restored.map(format.toJson)).toEqual(levels.map(format.toJson));
});

corpusTest('so does every official scenario', () => {
  const look = (map) => [
    map.title,
    map.danger,
    map.materials.map((name) => materialNamed(name, map.ground.materials)),
    ...gridLines(pictureOf(map, 1).advance()),
  ];
  const maps = findPacks({ path: join(CORPUS, 'scenarios/Official.c4f'), players: 2 }, [LANDSCAPES]).map(({ levels }) =>
    levels.at(-1),
  );
  expect(maps.map((map) => look(restoreLevel(LANDSCAPES, LANDSCAPES.load().stored(map))['level']))).toEqual(
    maps.map(look),
  );
});

test.each(['tetris-versus-medium-1', 'spacemission-save', 'digger-painted'])(
  'in %s, a moment is the same however it is got to',
  (name) => {
    const { timeline, summary } = opened(fixture(name));
    const { game } = entryOf(summary).load();
    const [straight, jumping] = [new Playback(game, timeline), new Playback(game, timeline)];
    const hashes = [hashOf(game, straight.run.state)];
    while (!straight.isAtEnd) {
      straight.step();
      hashes.push(straight.run.ticks % 50 ? '' : hashOf(game, straight.run.state));
    }
    for (const ticks of shuffled(createRandom(1), range(0, Math.floor(timeline.ticks / 50))).map((step) => 50 * step)) {
      jumping.seek(ticks);
      expect([jumping.run.ticks, hashOf(game, jumping.run.state)]).toEqual([ticks, hashes[ticks]]);
    }
  },
);

test('a run that is taken over holds no key, and is a sound replay itself', () => {
  const setup = SETUPS.find(({ game }) => game === 'spacemission')!;
  const [entry, first] = [entryOf(setup), runOf(setup, 1)];
  first.act(action('hold down'));
  range(1, 30).forEach(() => first.step());
  const playback = new Playback(first.game, opened(new Recording(entry, first, dateOf(0)).bytes()).timeline);
  playback.seek(20);
  const second = playback.takenOver();
  range(1, 30).forEach(() => second.step());
  expect([second.state['battle'].ship.y, opened(new Recording(entry, second, dateOf(0)).bytes()).mismatch]).toEqual([
    264 + 20 * 4,
    undefined,
  ]);
});

test('ten minutes of Tetris take less than 30 KB', () => {
  const entry = entryOf({ game: 'tetris' });
  const run = runOf(SETUPS[0], 1);
  const recording = new Recording(entry, run, dateOf(0));
  const random = createRandom(1);
  // Eight keys a second at uneven times, which is more than a person has and packs worse.
  for (let tick = 0; tick < 36_000; tick += 1 + below(random, 14))
    run.log.push({ tick, action: randomAction(run, random) });
  for (let second = 1; second <= 600; second++)
    recording.pace.steps.push([60 * second, 170 * second + below(random, 100)]);
  expect(recording.bytes().length).toBeLessThan(30_000);
});

test.each([
  ['a text', () => Buffer.from('Dear Ada'), 'no replay of Diskette'],
  ['a newer format', () => Buffer.from('DISKETTE REPLAY 2\n{}\n'), 'newer Diskette: its format is 2'],
  ['newer rules', () => edited('tetris-1989-4', { rules: 99 }), 'newer Diskette: its rules are version 99'],
  ['an unknown game', () => edited('tetris-1989-4', { game: 'pong' }), 'only a newer Diskette'],
  ['an unknown mode', () => edited('duplix-1989-4', {}, { choices: { mode: 'versus' } }), 'its mode is "versus"'],
  ['a cut file', () => fixture('tetris-1989-4').subarray(0, -9), 'cut off'],
  ['endless ticks', () => edited('tetris-1989-4', { ticks: 1e12 }), '"ticks" is past the limit'],
  ['an offset without minutes', () => edited('tetris-1989-4', { date: '2026-12-26T09:00:00+01' }), '"date" is'],
  ['the 31st of February', () => edited('tetris-1989-4', { date: '2026-02-31T09:00:00Z' }), '"date" is'],
  [
    'a result from before 1970',
    () => edited('tetris-1989-4', { results: [{ list: 'A', score: 1, date: '1969-01-01T00:00:00Z' }] }),
    '"results.0.date" is',
  ],
  ['17 MiB from a host', () => Buffer.concat([fixture('tetris-1989-4'), Buffer.alloc(17 * 2 ** 20)]), '16 MiB'],
  ['a bomb', () => edited('tetris-1989-4', {}, { pack: ' '.repeat(2 ** 25) }), 'limit of 32 MiB'],
  [
    "another seat's action",
    () => edited('tetris-1989-4', {}, { actions: [{ seat: 1, name: 'left' }] }),
    'action that its game does not know',
  ],
  ['a level that does not exist', () => edited('quappe-1-1', {}, { level: 13 }), 'no level 13'],
  ['a broken level', () => edited('quappe-1-1', {}, { levels: [{ files: { 'a.lvl': '1 2 3' } }] }), 'too few numbers'],
  [
    'a huge map',
    () => edited('digger-1', {}, { levels: [{ files: {}, options: { size: { width: 9999, height: 9999 } } }] }),
    'size',
  ],
])('%s is refused with its cause', (_, bytes, cause) => expect(() => opened(bytes())).toThrow(cause));

test('brackets and escaped quotes in a text count for no limit', () => {
  const text = '[{,"\\'.repeat(100);
  expect(decodeReplay(edited('tetris-1989-4', { unranked: text })).summary.unranked).toBe(text);
});

test.each([[{ ticks: 700 }], [{ outcome: 'won' }], [{ hash: '0' }], [{ results: [] }]])(
  'a false claim of %j is found out',
  (claim) => {
    expect(opened(edited('tetris-1989-4', claim)).mismatch).toMatch(/claims/);
  },
);

test.each([1, 1000])('a summary with %i results is read from the head of its file', (count) => {
  const added = { run: 'abc', results: range(1, count).map((score) => ({ list: 'A', score, player: 'Player 2' })) };
  const folder = scratch({ 'a.replay': edited('tetris-1989-4', { ...added, unknown: 1 }) });
  expect(readSummary(join(folder, 'a.replay'))).toMatchObject(added);
});

test.each([
  ['a.replay', 'no replay of Diskette'],
  ['cut.replay', 'cut off'],
  ['.', 'it is a folder'],
])('the summary of "%s" is refused with its cause', (name, cause) => {
  const folder = scratch({ 'a.replay': 'Dear Ada', 'cut.replay': fixture('tetris-1989-4').subarray(0, 50) });
  expect(() => readSummary(join(folder, name))).toThrow(cause);
});
