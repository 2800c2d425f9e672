import { range, sum } from '../src/core/numbers';
import { BotPlayer, RESIGN, type Bot } from '../src/engine/bot';
import type { Setup } from '../src/engine/game';
import { Run, type ActionSource } from '../src/engine/run';
import { tetris } from '../src/games/tetris';
import { TICKS_PER_SECOND, type TetrisState } from '../src/games/tetris/rules/state';
import type { VersusState } from '../src/games/tetris/rules/versus';
import { percentile } from './probe';
import { report } from './report';

const SEEDS = range(1, 20);
/** The weaker first. */
const PAIRS = [
  ['hard', 'expert'],
  ['expert', 'master'],
];

/** The computer plays its strengths at seat 1 only, so for seat 0 it is shown the wells the other way round. */
function atSeatZero(opponent: string): Bot {
  const bot = tetris.bot as Bot;
  const against = (setup: Setup): Setup => ({ ...setup, choices: { ...setup.choices, opponent } });
  return {
    actionsPerSecond: bot.actionsPerSecond,
    pacesItself: (setup) => bot.pacesItself!(against(setup)),
    create(setup) {
      const decide = bot.create(against(setup), 1);
      return function* (state) {
        const mirrored = { ...state, sides: (state as VersusState).sides.toReversed() };
        const action = yield* decide(mirrored);
        return action && action !== RESIGN ? { ...action, seat: 0 } : action;
      };
    },
  };
}

/** What one strength has done in all its games. */
class Tally {
  readonly feedMs: number[] = [];
  readonly games: TetrisState[] = [];
  readonly clears = new Set<TetrisState['cleared']>();
  keys = 0;

  timing(player: BotPlayer): ActionSource {
    return {
      feed: (run) => {
        const start = performance.now();
        const isReady = player.feed(run);
        this.feedMs.push(performance.now() - start);
        return isReady;
      },
    };
  }

  get figures(): Record<string, string | number> {
    const total = (figure: 'ticks' | 'pieces' | 'attack'): number => sum(this.games.map((game) => game[figure]));
    const minutes = total('ticks') / TICKS_PER_SECOND / 60;
    const clears = [...this.clears].filter(({ rows }) => rows.length);
    return {
      'Pieces a minute': total('pieces') / minutes,
      'Attack a minute': total('attack') / minutes,
      'Attack a piece': total('attack') / total('pieces'),
      'Keys a second': this.keys / minutes / 60,
      'Four rows': `${clears.filter(({ rows }) => rows.length === 4).length}`,
      'T-spins': `${clears.filter(({ spin }) => spin === 'full').length}`,
      'Longest combo': `${Math.max(...clears.map(({ combo = 0 }) => combo))}`,
      'Feed, 99% (ms)': percentile(this.feedMs, 0.99),
      'Slowest feed (ms)': percentile(this.feedMs, 1),
    };
  }
}

function duel(strengths: string[], seed: number, tallies: Tally[]): VersusState {
  const { game } = tetris;
  const choices = { mode: 'versus', opponent: strengths[1] };
  const run = new Run(game, { rules: game.rulesVersion, seed, level: 1, choices, levels: [], pack: '' });
  const state = run.state as VersusState;
  const players = [new BotPlayer(atSeatZero(strengths[0])), new BotPlayer(tetris.bot as Bot, 1)];
  const sources = players.map((player, seat) => tallies[seat].timing(player));
  while (!run.isOver) {
    run.step(sources);
    state.sides.forEach(({ cleared }, seat) => tallies[seat].clears.add(cleared));
  }
  state.sides.forEach((side, seat) => tallies[seat].games.push(side));
  for (const { action } of run.log) tallies[action.seat].keys++;
  return state;
}

/** Whether each of Tetris's strongest opponents beats the one below it, how it plays, and how long it holds up a tick. */
export function rivals(): void {
  const tallies = Object.fromEntries(PAIRS.flat().map((strength) => [strength, new Tally()]));
  const matches = PAIRS.map(([weaker, stronger]) => {
    const games = SEEDS.map((seed) => duel([weaker, stronger], seed, [tallies[weaker], tallies[stronger]]));
    const seconds = games.map(({ sides }) => sides[0].ticks / TICKS_PER_SECOND);
    return {
      Match: `${stronger} against ${weaker}`,
      Won: `${sum(games.map(({ wins }) => wins[1]))} of ${games.length}`,
      'Median seconds': percentile(seconds, 0.5),
    };
  });
  report("Tetris's opponents against each other", matches);
  report(
    'How they play',
    Object.entries(tallies).map(([strength, { figures }]) => ({ Opponent: strength, ...figures })),
  );
}
