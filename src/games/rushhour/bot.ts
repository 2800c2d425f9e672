import type { Bot } from '../../engine/bot';
import { routesFrom } from './cursor';
import { HEADING_NAMES, type Level } from './level';
import { routeToWorst, worstCrossing } from './queues';
import { carsToGo, type RushActionName, type RushState } from './rules';
import { BEAT } from './traffic';

export const bot: Bot<RushState, Level, RushActionName> = {
  actionsPerSecond: 2,

  create: () =>
    function* ({ traffic, cursors, clock, phase }) {
      if (clock % BEAT || phase === 'ready' || phase === 'jammed') return undefined;
      // Where the cursor cannot go, a player would take the mouse.
      if (routesFrom(traffic.network.moves, cursors[0]).size < traffic.lights.length) {
        const worst = worstCrossing(traffic);
        return worst === undefined ? undefined : { seat: 0, name: 'switch', target: worst };
      }
      const route = routeToWorst(traffic, cursors[0]);
      return route && { seat: 0, name: route.length ? HEADING_NAMES[route[0]] : 'switch' };
    },

  standing(state) {
    const solved = carsToGo(state) === 0;
    const failed = state.phase === 'jammed';
    return {
      solved,
      failed,
      livesLost: Number(failed && !solved),
      reached: `${state.traffic.left} of ${state.difficulty.todo} cars`,
    };
  },
};
