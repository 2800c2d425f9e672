import type { Point } from '../../../core/geometry';
import type { Sliced } from '../../../core/progress';
import type { Bot } from '../../../engine/bot';
import type { Direction } from '../../../engine/controls';
import type { LandscapeMap } from '../../../landscape/scenario/map';
import { t } from '../../../text/language';
import { isOpenToPick } from '../rules/beetles';
import { wayOut } from '../rules/escape';
import { FULL_HEALTH } from '../rules/miner';
import { stepFrom } from '../rules/moves';
import { canFinish, hasEnough, isReady, type Order } from '../rules/round';
import { isAtBase, routeAway, routeHome, routeToGold, type Route } from '../rules/routes';
import type { DiggerActionName, DiggerState } from '../rules/rules';
import type { Round } from '../rules/state';
import { isThreatened, searchIn } from './caution';
import { TaskRunner } from './twists';

/** Where nothing can be reached, it waits this many ticks before it looks again. */
const RETRY_TICKS = 40;
/** With less health than this it goes home to heal. */
const LEAST_HEALTH = 46;
/** A creaking stone can be passed under while it has this many ticks left. */
const PASSING_TICKS = 30;

/** Routes never let go of the walls, but a fall does no harm, and may be the only way on. */
function leapTowardsHut({ terrain, miner, base }: Round): Direction | undefined {
  const ways: Direction[] = ['down', base.x < miner.x ? 'left' : 'right'];
  return isAtBase(miner, base) ? undefined : ways.find((way) => stepFrom(terrain, miner, way));
}

/** Steers the miner through one try. */
class Prospector {
  private route?: Route;
  private expected?: Point;
  private rest = 0;

  *decide(round: Round): Sliced<Order | undefined> {
    const { miner, beetles } = round;
    if (!miner.swing && beetles.some((beetle) => isOpenToPick(miner, beetle))) return 'use';
    if (!isReady(round)) return undefined;
    if (miner.x !== this.expected?.x || miner.y !== this.expected.y) this.route = undefined;
    const ahead = this.route?.stops[0];
    const isOpenAhead = ahead !== undefined && !isThreatened(round, ahead, PASSING_TICKS);
    const isPassing = isOpenAhead && ahead.x !== miner.x;
    if (isThreatened(round, miner) && !isPassing) return this.dodge(round);
    if (round.fuse || (ahead && !isOpenAhead) || --this.rest > 0) return undefined;
    if (canFinish(round)) return 'use';
    if (isAtBase(miner, round.base) && miner.health < FULL_HEALTH) return undefined;
    if (this.route) return this.follow(this.route, round);
    this.route = yield* this.plan(round);
    this.expected = { x: miner.x, y: miner.y };
    if (this.route) return undefined;
    this.rest = RETRY_TICKS;
    return leapTowardsHut(round);
  }

  private *plan(round: Round): Sliced<Route | undefined> {
    const { miner, base, flints } = round;
    const isDone = hasEnough(round) || miner.health < LEAST_HEALTH;
    const forGold = isDone ? undefined : yield* routeToGold(searchIn(round), flints > 0);
    return forGold ?? (isAtBase(miner, base) ? undefined : yield* routeHome(searchIn(round), base));
  }

  private follow({ stops, blast }: Route, { miner }: Round): Order | undefined {
    const stop = stops.shift();
    this.expected = stop ?? { x: miner.x, y: miner.y };
    if (stop) return stop.way;
    if (blast && miner.aim !== blast) return blast;
    this.route = undefined;
    return blast && 'use';
  }

  private dodge(round: Round): Order | undefined {
    this.route = undefined;
    const { terrain, fuse, miner } = round;
    const retreat = routeAway(searchIn(round), (at) => isThreatened(round, at));
    return retreat?.stops[0]?.way ?? (fuse && wayOut(terrain, fuse, miner));
  }
}

export const bot: Bot<DiggerState, LandscapeMap, DiggerActionName> = {
  actionsPerSecond: 8,

  create() {
    let prospector = new Prospector();
    const taskRunner = new TaskRunner();
    return function* ({ phase, round }) {
      if (phase === 'unplayable') return { seat: 0, name: 'use' };
      if (phase === 'briefing') prospector = new Prospector();
      if (phase !== 'digging') return undefined;
      const name = round!.task ? taskRunner.decide(round!) : yield* prospector.decide(round!);
      return name && { seat: 0, name };
    };
  },

  standing: ({ phase, round }) => ({
    solved: phase === 'cleared',
    failed: phase === 'failed' || phase === 'unplayable',
    livesLost: Number(phase === 'failed'),
    reached: round
      ? t('{gold} of {quota} gold', { gold: round.bag.gold + round.hut.gold, quota: round.quota })
      : t('no round could be set'),
  }),
};
