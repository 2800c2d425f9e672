import { newSetup } from '../../../engine/game';
import { JUDGEMENT, wantsWave } from '../bot/bot';
import { isBrisk } from '../rules/arrivals';
import { DIFFICULTIES, type Difficulty, type Level } from '../rules/level';
import { worstCrossing } from '../rules/queues';
import { act, carsToGo, start, tick } from '../rules/rules';
import { BEAT } from '../rules/traffic';
import { RULES_VERSION } from '../rules/tunings';

const SEEDS = [1, 2, 3, 4, 5];
/** A town that has flowed for three minutes can be won. */
const MOST_TICKS = 10_800;
/** For a whole city. That is enough for thirty levels that each take the full time on every difficulty. */
const CITY_TICKS = 1_000_000;

/** The ticks that trials may still take. It is not a time, so that every machine says the same. */
export interface Budget {
  ticks: number;
}

export function newBudget(): Budget {
  return { ticks: CITY_TICKS };
}

/** Plain streets carry any traffic that is not brisk. */
function isInDoubt(level: Level, difficulty: Difficulty): boolean {
  return level.signs !== undefined || isBrisk(difficulty);
}

export function needsTrial(level: Level): boolean {
  return level.map.length > 0 && level.difficulties.some((difficulty) => isInDoubt(level, difficulty));
}

/** The cars that have left when the bot jams, or nothing if it does not jam in time. */
function carsBeforeJam(level: Level, difficulty: string, seed: number, budget: Budget): number | undefined {
  const setup = newSetup({ rulesVersion: RULES_VERSION }, { seed, choices: { difficulty }, levels: [level] });
  const state = start(setup);
  while (carsToGo(state) && state.clock < MOST_TICKS) {
    if (state.phase === 'jammed') return state.traffic.left;
    const target = state.clock % BEAT ? undefined : worstCrossing(state.traffic, JUDGEMENT);
    if (target !== undefined) act(state, { seat: 0, name: 'switch', target }, setup);
    if (wantsWave(state)) act(state, { seat: 0, name: 'wave' }, setup);
    tick(state, setup);
    budget.ticks--;
  }
  return undefined;
}

/** The most cars that the bot gets out before a jam, or nothing if it wins on any seed. */
function bestOfLosses(level: Level, difficulty: string, budget: Budget): number | undefined {
  let most = 0;
  for (const seed of SEEDS) {
    const cars = carsBeforeJam(level, difficulty, seed, budget);
    if (cars === undefined) return undefined;
    most = Math.max(most, cars);
  }
  return most;
}

/** Why a level can hardly be won, if so. */
export function hopelessness(level: Level, budget: Budget): string | undefined {
  for (const [index, difficulty] of level.difficulties.entries()) {
    const most = isInDoubt(level, difficulty) ? bestOfLosses(level, DIFFICULTIES[index], budget) : undefined;
    if (most === undefined) continue;
    const outcome = `the bot jams after at most ${most} of ${difficulty.todo} cars`;
    return `can hardly be won on ${DIFFICULTIES[index]}: ${outcome}; raise DELAY or RANDOM, or lower TODO`;
  }
  return undefined;
}
