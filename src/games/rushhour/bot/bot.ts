import type { Bot } from '../../../engine/bot';
import { t } from '../../../text/language';
import type { Level } from '../rules/level';
import { worstCrossing, type Judgement } from '../rules/queues';
import { carsToGo, type RushActionName, type RushState } from '../rules/rules';
import { BEAT } from '../rules/traffic';

export const JUDGEMENT: Judgement = {
  beatsPerCar: 80,
  farCar: 0.3,
  carOutside: 1.5,
  fullStreet: 3,
  worthwhile: 2,
  shortestGreen: 10,
};

/** Clicks on the crossing that needs it most. */
export const bot: Bot<RushState, Level, RushActionName> = {
  actionsPerSecond: 4,

  create: (_, seat = 0) =>
    function* ({ traffic, clock, phase }) {
      if (clock % BEAT || phase === 'ready' || phase === 'jammed') return undefined;
      const target = worstCrossing(traffic, JUDGEMENT);
      return target === undefined ? undefined : { seat, name: 'switch', target };
    },

  standing(state) {
    const solved = carsToGo(state) === 0;
    const failed = state.phase === 'jammed';
    return {
      solved,
      failed,
      livesLost: Number(failed && !solved),
      reached: t('{done} of {all} cars', { done: state.traffic.left, all: state.difficulty.todo }),
    };
  },
};
