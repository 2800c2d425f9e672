import type { Point } from '../../core/geometry';
import type { Sliced } from '../../core/progress';
import type { Bot } from '../../engine/bot';
import type { LandscapeMap } from '../../landscape/scenario/files';
import { isReady, type Round } from './round';
import { routeHome, routeToGold, type Route } from './routes';
import type { DiggerActionName, DiggerState } from './rules';

/** Where nothing can be reached, it waits this many ticks before it looks again. */
const RETRY_TICKS = 120;

function routeFor({ terrain, miner, base, carried, delivered, quota, flints }: Round): Sliced<Route | undefined> {
  return carried + delivered >= quota ? routeHome(terrain, miner, base) : routeToGold(terrain, miner, flints > 0);
}

export const bot: Bot<DiggerState, LandscapeMap, DiggerActionName> = {
  actionsPerSecond: 8,

  create() {
    let route: Route | undefined;
    let expected: Point | undefined;
    let rest = 0;
    return function* ({ phase, round }) {
      if (phase === 'unplayable') return { seat: 0, name: 'use' };
      if (phase !== 'digging') route = undefined;
      if (phase !== 'digging' || !isReady(round!) || --rest > 0) return undefined;
      const { miner } = round!;
      if (!route || miner.x !== expected?.x || miner.y !== expected.y) route = yield* routeFor(round!);
      const stop = route?.stops.shift();
      expected = stop ?? { x: miner.x, y: miner.y };
      if (stop) return { seat: 0, name: stop.way! };
      const blast = route?.blast;
      if (blast && miner.aim !== blast) return { seat: 0, name: blast };
      rest = route ? 0 : RETRY_TICKS;
      route = undefined;
      return blast && { seat: 0, name: 'use' };
    };
  },

  standing: ({ phase, round }) => ({
    solved: phase === 'cleared',
    failed: phase === 'failed' || phase === 'unplayable',
    livesLost: Number(phase === 'failed'),
    reached: round ? `${round.carried + round.delivered} of ${round.quota} gold` : 'no round could be set',
  }),
};
