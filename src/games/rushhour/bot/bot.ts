import type { Bot } from '../../../engine/bot';
import { t } from '../../../text/language';
import type { Level } from '../rules/level';
import { worstCrossing, type Judgement } from '../rules/queues';
import { awaitsRetry, carsToGo, carsToJam, isNearJam, type RushActionName } from '../rules/rules';
import type { RushState } from '../rules/state';
import { BEAT } from '../rules/traffic';
import { TACTICS } from './twists';

export const JUDGEMENT: Judgement = {
  beatsPerCar: 80,
  farCar: 0.3,
  carOutside: 1.5,
  fullStreet: 3,
  worthwhile: 2,
  shortestGreen: 10,
};

/** Whoever watches a demo gets this long to look at a jam. Beside people, the bot leaves the choice to them. */
const STUDY_TICKS = 210;

/** It keeps one for an emergency. */
export function wantsWave({ wave, traffic }: RushState): boolean {
  return wave !== undefined && !wave.beatsLeft && wave.saved > Number(!isNearJam(traffic));
}

/** Clicks on the crossing that needs it most. */
export const bot: Bot<RushState, Level, RushActionName> = {
  actionsPerSecond: 4,

  create: (setup, onlySeat) =>
    function* (state) {
      const { traffic, clock, phase, phaseAge } = state;
      const seat = onlySeat ?? 0;
      if (awaitsRetry(state, setup) && onlySeat === undefined && phaseAge > STUDY_TICKS)
        return { seat, name: 'give-up' };
      if (clock % BEAT || phase === 'ready' || phase === 'jammed') return undefined;
      const { task } = traffic;
      // A wave keeps away the cars that a task needs.
      if (wantsWave(state) && (!task || isNearJam(traffic))) return { seat, name: 'wave' };
      const target = task ? TACTICS[task.twist](state, JUDGEMENT) : worstCrossing(traffic, JUDGEMENT);
      return target === undefined ? undefined : { seat, name: 'switch', target };
    },

  standing(state) {
    const solved = carsToGo(state) === 0;
    const failed = state.phase === 'jammed';
    return {
      solved,
      failed,
      livesLost: Number(failed && !solved),
      margin: carsToJam(state.traffic),
      reached: t('{done} of {all} cars', { done: state.traffic.left, all: state.difficulty.todo }),
    };
  },
};
