import type { Point } from '../../core/numbers';
import type { Bot } from '../../core/pilot';
import type { Sliced } from '../../core/progress';
import { isReady, type Round } from './round';
import { errandForGold, errandHome, type Errand } from './routes';
import type { DiggerState } from './rules';

/** Where nothing can be reached, it waits this many ticks before it looks again. */
const PONDERING_TICKS = 120;

function errandFor({ terrain, miner, base, carried, delivered, quota, flints }: Round): Sliced<Errand | undefined> {
  return carried + delivered >= quota ? errandHome(terrain, miner, base) : errandForGold(terrain, miner, flints > 0);
}

export const bot: Bot<DiggerState> = {
  actionsPerSecond: 8,

  create() {
    let errand: Errand | undefined;
    let expected: Point | undefined;
    let rest = 0;
    return function* ({ phase, round }) {
      if (phase === 'unplayable') return 'use';
      if (phase !== 'digging') errand = undefined;
      if (phase !== 'digging' || !isReady(round!) || --rest > 0) return undefined;
      const { miner } = round!;
      if (!errand || miner.x !== expected?.x || miner.y !== expected.y) errand = yield* errandFor(round!);
      const stop = errand?.stops.shift();
      expected = stop ?? { x: miner.x, y: miner.y };
      if (stop) return stop.way;
      const blast = errand?.blast;
      if (blast && miner.aim !== blast) return blast;
      rest = errand ? 0 : PONDERING_TICKS;
      errand = undefined;
      return blast && 'use';
    };
  },

  progress: ({ phase, round }) => ({
    solved: phase === 'cleared',
    failed: phase === 'failed' || phase === 'unplayable',
    livesLost: Number(phase === 'failed'),
    reached: round ? `${round.carried + round.delivered} of ${round.quota} gold` : 'no round could be set',
  }),
};
