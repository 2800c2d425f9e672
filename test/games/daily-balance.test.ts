import { daysAfter } from '../../src/core/dates';
import { range } from '../../src/core/numbers';
import { createRandom } from '../../src/core/random';
import { BotPlayer } from '../../src/engine/bot';
import { Run } from '../../src/engine/run';
import { FIRST_DATE, dailySetup } from '../../src/games/daily/tasks';
import { GAMES } from '../../src/games/registry';
import type { RushState } from '../../src/games/rushhour/rules/state';
import { eachTick, presses, slips, type Player } from '../golden/players';
import { action } from '../support/actions';
import { packsIn } from '../support/packs';

const DAYS = 6;

/** Taps ten times a second, eight times one way and eight times the other. */
function swings(...ways: string[]): Player {
  return () =>
    eachTick((run) => {
      const taps = run.ticks / Math.round(run.game.ticksPerSecond / 10);
      if (Number.isInteger(taps)) run.act(action(ways[Math.floor(taps / 8) % ways.length]));
    });
}

/** Turns both lights north-south, and then only works the bridge, by the clock. */
const bridgeKeeper: Player = () =>
  eachTick((run) => {
    const isLiftDue = run.ticks % Math.round(4.7 * run.game.ticksPerSecond) === 0;
    (run.state as RushState).traffic.network.crossings.forEach(({ kind }, at) => {
      const isDue = kind === 'bridge' ? run.ticks > 0 && isLiftDue : run.ticks === 0;
      if (isDue) run.act(action(`switch ${at}`));
    });
  });

function slowed(actionsPerSecond: number): Player {
  return (bot) => new BotPlayer({ ...bot, actionsPerSecond, pacesItself: undefined });
}

/** On how many of the twist's first days these players, together, win. */
function daysWon(id: string, twist: string, players: Player[]): number {
  const entry = GAMES.find((each) => each.id === id)!;
  const { game, bot, twists } = entry.load();
  const packs = packsIn(entry.levels!.id);
  const dates = range(0, DAYS * twists().length - 1).map((day) => daysAfter(FIRST_DATE, day));
  const setups = dates.map((date) => dailySetup(entry, packs, date)).filter(({ daily }) => daily.twist === twist);
  expect(setups).toHaveLength(DAYS);
  return setups.filter((setup) => {
    const run = new Run(game, setup);
    const sources = players.map((player) => player(bot, createRandom(setup.seed)));
    while (!run.isOver) run.step(sources);
    return run.state.outcome === 'won';
  }).length;
}

test.each([
  ['spacemission', 'wrecking-ball', 'left and right', swings('left', 'right')],
  ['spacemission', 'wrecking-ball', 'right and left', swings('right', 'left')],
  ['spacemission', 'wrecking-ball', 'up and down', swings('up', 'down')],
  ['rushhour', 'regatta', 'the bridge alone', bridgeKeeper],
  ['quappe', 'long-legs', 'up, quickly', presses('up', 0.3)],
  ['quappe', 'long-legs', 'up, slowly', presses('up', 0.6)],
])('%s: %s is not won without looking, by %s', (id, twist, _, player) => {
  expect(daysWon(id, twist, [player])).toBe(0);
});

test.each([
  ['spacemission', 'wrecking-ball', [slowed(3), slips(2)]],
  ['rushhour', 'regatta', [slowed(0.7), slips(10)]],
  ['quappe', 'long-legs', [slowed(1.5), slips(8)]],
])('%s: a slow player who slips mostly wins %s', (id, twist, players) => {
  expect(daysWon(id, twist, players)).toBeGreaterThan(DAYS / 2);
});
