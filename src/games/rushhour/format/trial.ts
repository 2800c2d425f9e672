import { newSetup } from '../../../engine/game';
import { JUDGEMENT } from '../bot/bot';
import { isBrisk } from '../rules/arrivals';
import { DIFFICULTIES, type Level } from '../rules/level';
import { worstCrossing } from '../rules/queues';
import { act, carsToGo, start, tick } from '../rules/rules';
import { BEAT } from '../rules/traffic';
import { RULES_VERSION } from '../rules/tunings';

const SEEDS = [1, 2, 3, 4, 5];
/** A town that has flowed for three minutes can be won. */
const MOST_TICKS = 10_800;

/** The cars that have left when the bot jams, or nothing if it does not jam in time. */
function carsBeforeJam(level: Level, difficulty: string, seed: number): number | undefined {
  const setup = newSetup({ rulesVersion: RULES_VERSION }, { seed, choices: { difficulty }, levels: [level] });
  const state = start(setup);
  while (carsToGo(state) && state.clock < MOST_TICKS) {
    if (state.phase === 'jammed') return state.traffic.left;
    const target = state.clock % BEAT ? undefined : worstCrossing(state.traffic, JUDGEMENT);
    if (target !== undefined) act(state, { seat: 0, name: 'switch', target }, setup);
    tick(state, setup);
  }
  return undefined;
}

/** The most cars that the bot gets out before a jam, or nothing if it wins on any seed. */
function bestOfLosses(level: Level, difficulty: string): number | undefined {
  let most = 0;
  for (const seed of SEEDS) {
    const cars = carsBeforeJam(level, difficulty, seed);
    if (cars === undefined) return undefined;
    most = Math.max(most, cars);
  }
  return most;
}

/** Why a level can hardly be won, if so. Plain streets carry any traffic that is not brisk, so that is not tried. */
export function hopelessness(level: Level): string | undefined {
  for (const [index, difficulty] of level.difficulties.entries()) {
    const most = level.signs || isBrisk(difficulty) ? bestOfLosses(level, DIFFICULTIES[index]) : undefined;
    if (most === undefined) continue;
    const outcome = `the bot jams after at most ${most} of ${difficulty.todo} cars`;
    return `can hardly be won on ${DIFFICULTIES[index]}: ${outcome}; raise DELAY or RANDOM, or lower TODO`;
  }
  return undefined;
}
