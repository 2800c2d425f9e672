import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { range, sum } from '../../src/core/numbers';
import { NO_METER } from '../../src/core/progress';
import { GAMES } from '../../src/games/registry';
import { readReplay } from '../../src/storage/replay-format';
import { openReplay } from '../../src/work/replays/opening';
import { CHECKSUMS, REPLAYS, TAKEN_OVER, checksumLine, fileNameOf, frozenTrails } from '../golden/frozen';
import { PLANS } from '../golden/plans';
import { trailOf } from '../golden/trail';

// The replays were recorded on Node 20, and CI runs this folder on Node 24 as well.
const NAMES = readdirSync(REPLAYS);
const TRAILS = frozenTrails();
const playedByName = new Map();

/** What the tests need of a replay. `states` has one for every few seconds, and `end` is the last. */
function played(name: string) {
  if (!playedByName.has(name)) {
    const replay = openReplay(readReplay(join(REPLAYS, name)), NO_METER);
    const { summary, timeline, mismatch } = replay;
    const states = timeline.moments.map(({ state }) => state);
    playedByName.set(name, {
      ...timeline.setup,
      ...summary,
      mismatch,
      trail: trailOf(replay),
      states,
      end: states.at(-1),
    });
  }
  return playedByName.get(name);
}

test.each(NAMES)('%s verifies', (name) => {
  expect(played(name).mismatch).toBeUndefined();
  expect(played(name).trail).toBe(TRAILS.get(name));
  expect(played(name).ticks).toBeGreaterThan(0);
});

test('no frozen replay has been changed or removed, and each has a checksum', () => {
  const present = NAMES.map((name) => checksumLine(name, readFileSync(join(REPLAYS, name))));
  const listed = readFileSync(CHECKSUMS, 'utf8').trim().split('\n');
  expect(present.sort()).toEqual(listed.sort());
});

test("each plan has a replay by today's rules", () => {
  expect(PLANS.map(fileNameOf).filter((name) => !NAMES.includes(name))).toEqual([]);
});

const rises = ({ level, end }) => end.level > level;
const endings = (choice: string, values: string[], outcomes = ['won', 'lost']) =>
  Object.fromEntries(
    values.flatMap((value) =>
      outcomes.map((outcome) => [
        `${choice} ${value}, ${outcome}`,
        (run) => run.choices[choice] === value && run.outcome === outcome,
      ]),
    ),
  );
const WELLS = {
  ...endings('mode', ['1989'], ['lost']),
  ...endings('mode', ['marathon', 'sprint', 'ultra', 'dig']),
  'a new level in 1989': (run) => run.choices.mode === '1989' && rises(run),
  'a new level in a marathon': (run) => run.choices.mode === 'marathon' && rises(run),
};
/** What every version of a game's rules must show in a whole run, besides a win, a loss and a continued run. */
const COVERAGE = {
  tetris: {
    ...WELLS,
    ...endings('mode', ['versus']),
    ...endings('opponent', ['human']),
    'a new level in a match': (run) => run.choices.mode === 'versus' && rises(run),
  },
  duplix: {
    ...WELLS,
    'two players': ({ choices }) => choices.partner === 'human',
    'the bot as a partner': ({ choices }) => choices.partner === 'bot',
  },
  quappe: {
    ...endings('players', ['1', '2']),
    'a new level': rises,
    'a win after a death': ({ end }) => end.players?.some(({ finished, deaths }) => finished && deaths > 0),
  },
  spacemission: {
    ...endings('difficulty', ['easy', 'medium', 'hard', 'master']),
    ...endings('mode', ['random'], ['lost']),
    'a new level': (run) => run.choices.mode === 'normal' && rises(run),
    'a new random level': (run) => run.choices.mode === 'random' && rises(run),
    'a win after a retry': ({ outcome, saved, end }) => outcome === 'won' && !saved && end.retries > 0,
    'a win from a save': ({ outcome, saved }) => outcome === 'won' && saved !== undefined,
  },
  rushhour: {
    ...endings('players', ['1', '2', '3']),
    ...endings('difficulty', ['easy', 'medium', 'hard']),
    'a new level': rises,
    'robots in bonus mode': ({ states }) => states.some(({ phase, robots }) => phase === 'bonus' && robots.length > 0),
    'a jam at one entry': ({ end }) => sum(end.traffic.waiting) <= 25,
    'a jam in all': ({ end }) => Math.max(...end.traffic.waiting) <= 9,
  },
  digger: {
    'a new map': rises,
    'a win after a retry': ({ outcome, end }) => outcome === 'won' && end.lives < 3,
  },
};
/** What has come with version 2. */
const SINCE_2 = {
  tetris: { ...endings('rounds', ['3']), 'a handling': ({ end }) => end.chutes?.[0].isTuned },
  duplix: { 'a duet': ({ states }) => states.some(({ cleared }) => cleared.isDuet) },
  quappe: { ...endings('mode', ['endless'], ['lost']), 'the heron': ({ end }) => end.frog.death === 'heron' },
  spacemission: { ...endings('mode', ['arcade']), 'an arcade retry': ({ end }) => end.mode && end.retries > 0 },
  rushhour: {
    'a retry': ({ end }) => end.retries > 0,
    'a green wave': ({ end }) => end.wave.count > 0,
    'trains and boats': ({ states }) => states.some(({ traffic }) => traffic.boats.length && traffic.network.routes[1]),
  },
  digger: {
    ...endings('mode', ['expedition']),
    'a beaten queen': ({ end }) => end.mine?.queen === 'beaten',
  },
};
const FOR_ALL = {
  'a win': ({ outcome }) => outcome === 'won',
  'a loss': ({ outcome }) => outcome === 'lost',
  'a continued run': ({ unranked }) => unranked === TAKEN_OVER,
};

describe.each(GAMES.map((entry) => [entry.id, entry.load().game.rulesVersion] as const))('%s', (game, latest) => {
  test.each(range(1, latest))('by rules %i has whole runs that show all that is wanted', (rules) => {
    const wanted = Object.entries<(run) => boolean>({ ...FOR_ALL, ...COVERAGE[game], ...(rules > 1 && SINCE_2[game]) });
    const runs = NAMES.map(played).filter((run) => run.game === game && run.rules === rules);
    const whole = runs.filter(({ outcome }) => outcome !== 'playing');
    const missing = wanted.filter(([, shows]) => !whole.some(shows)).map(([what]) => what);
    expect(missing).toEqual([]);
  });
});
