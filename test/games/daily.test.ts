import { daysAfter } from '../../src/core/dates';
import { range, sum } from '../../src/core/numbers';
import { NO_METER } from '../../src/core/progress';
import { createRandom, pick } from '../../src/core/random';
import { Run } from '../../src/engine/run';
import { DAYS_IN_CYCLE, FIRST_DATE, dailySetup } from '../../src/games/daily/tasks';
import { GAMES } from '../../src/games/registry';
import { shippedPacks } from '../../src/levels/disk/library';
import { decodeReplay } from '../../src/storage/replay-format';
import { openReplay } from '../../src/work/replays/opening';
import { Recording } from '../../src/work/replays/recording';
import { playedByBot } from '../golden/daily';

const datesFrom = (first: number, count: number) =>
  range(first, first + count - 1).map((day) => daysAfter(FIRST_DATE, day));
/** Five days in a row have each twist once. The soak plays all days. */
const SAMPLE = process.env.SOAK ? datesFrom(0, DAYS_IN_CYCLE) : datesFrom(100, 5);

const packsByGame = new Map();
function setupOf(entry, date: string) {
  if (!packsByGame.has(entry)) packsByGame.set(entry, entry.levels ? shippedPacks(entry.levels) : []);
  return dailySetup(entry, packsByGame.get(entry), date);
}

describe.each(GAMES)('the daily task of $id', (entry) => {
  test('has five twists, in turn', () => {
    expect(new Set(datesFrom(-2, 5).map((date) => setupOf(entry, date).daily.twist)).size).toBe(5);
  });

  test('has the same seed after a whole cycle, and another each day', () => {
    const seeds = datesFrom(0, 20).map((date) => setupOf(entry, date).seed);
    expect(new Set(seeds).size).toBe(20);
    expect(setupOf(entry, daysAfter(FIRST_DATE, DAYS_IN_CYCLE)).seed).toBe(seeds[0]);
  });

  test.each(SAMPLE)('of %s is won by the bot, and again by its replay', (date) => {
    const run = playedByBot(entry, setupOf(entry, date));
    expect(run.state.outcome).toBe('won');
    const replay = openReplay(decodeReplay(new Recording(entry, run, `${date}T12:00:00Z`).bytes()), NO_METER);
    expect(replay.mismatch).toBeUndefined();
  });

  test.each(datesFrom(0, 5))('of %s is lost in time by someone who does nothing', (date) => {
    const setup = setupOf(entry, date);
    const run = new Run(entry.load().game, setup);
    while (!run.isOver) if (!run.step()) run.loadNow();
    expect(run.state.outcome).toBe('lost');
    expect(run.seconds).toBeLessThanOrEqual(setup.daily.seconds);
  });

  // A replay may come from anyone.
  test.each(datesFrom(0, 5))('of %s runs with any other choices', (date) => {
    const { game } = entry.load();
    const random = createRandom(Date.parse(date) / 1000);
    for (let round = 0; round < 6; round++) {
      const choices = Object.fromEntries(game.choices.map(({ name, values }) => [name, pick(random, values)]));
      const setup = setupOf(entry, date);
      const level = game.startLevels?.(choices)?.[0] ?? 1;
      if (!game.startLevels?.(choices) && !setup.levels.length) continue;
      const run = new Run(game, { ...setup, choices, level });
      while (!run.isOver && run.ticks < 200) if (!run.step()) run.loadNow();
      expect(run.progress).toBeGreaterThanOrEqual(0);
    }
  });
});

test('the six time limits of a day come to between 13 and 19 minutes', () => {
  for (const date of datesFrom(0, 15)) {
    const minutes = sum(GAMES.map((entry) => setupOf(entry, date).daily.seconds)) / 60;
    expect(minutes).toBeGreaterThanOrEqual(13);
    expect(minutes).toBeLessThanOrEqual(19);
  }
});
