import type { Bot } from '../../core/pilot';
import { HEADING_NAMES } from './level';
import { carsToGo, difficultyOf, type RushState } from './rules';
import { BEAT } from './traffic';
import { routeToWorst, worstCrossing } from './watching';
import { routesFrom } from './cursor';

export const bot: Bot<RushState> = {
  actionsPerSecond: 2,

  create: () =>
    function* ({ traffic, cursors, clock, phase }) {
      if (clock % BEAT || phase === 'ready' || phase === 'jammed') return undefined;
      // Where the cursor cannot go, a player would take the mouse.
      if (routesFrom(traffic.network.moves, cursors[0]).size < traffic.lights.length) {
        const worst = worstCrossing(traffic);
        return worst === undefined ? undefined : `click ${worst}`;
      }
      const route = routeToWorst(traffic, cursors[0]);
      return route && `p1-${HEADING_NAMES[route[0]] ?? 'switch'}`;
    },

  progress(state) {
    const solved = carsToGo(state) === 0;
    const failed = state.phase === 'jammed';
    return {
      solved,
      failed,
      livesLost: Number(failed && !solved),
      reached: `${state.traffic.left} of ${difficultyOf(state).todo} cars`,
    };
  },
};
