import type { Sliced } from '../../../core/progress';
import { RESIGN, type Bot, type Decider } from '../../../engine/bot';
import { t } from '../../../text/language';
import type { Level } from '../rules/level';
import {
  FULL_CLOCK,
  TICKS_PER_SECOND,
  playerOf,
  type Frog,
  type QuappeActionName,
  type QuappeState,
} from '../rules/rules';
import { HOME_ROW, type World } from '../rules/world';
import { HOP_GAP, boldestWay, wayBack, wayHome, type Hop } from './search';

/** Makes a plan for each frog and each leg of a rescue, and hops by it. */
function following(
  plan: (world: World, frog: Frog) => Sliced<Hop[] | undefined>,
): Decider<QuappeState, QuappeActionName> {
  let plannedFor: Frog | undefined;
  let hops: Hop[] | undefined;
  return function* (state) {
    const { frog, interlude } = state;
    const { world } = playerOf(state);
    if (state.isHandingOver) return { seat: 0, name: 'ready' };
    if (interlude) return undefined;
    if (plannedFor !== frog || (world.twist === 'rescue' && !hops?.length)) hops = yield* plan(world, frog);
    plannedFor = frog;
    if (!hops) return RESIGN;
    return hops[0]?.tick === world.tick ? { seat: 0, name: hops.shift()!.direction } : undefined;
  };
}

function wayOn(world: World, frog: Frog): Sliced<Hop[] | undefined> {
  const ticksLeft = Math.min(FULL_CLOCK, frog.clock / world.level.settings.zeit_zaehler);
  if (world.twist !== 'rescue') return wayHome(world, frog, ticksLeft);
  // By the usual rules, the homes that are free are those with a girl.
  return frog.hasGirl ? wayBack(world, frog, ticksLeft) : wayHome({ ...world, twist: undefined }, frog, ticksLeft);
}

export const bot: Bot<QuappeState, Level, QuappeActionName> = {
  actionsPerSecond: TICKS_PER_SECOND / HOP_GAP,

  create: () => following(wayOn),

  // It pays no heed to the clock, so that a clock that is too short shows as such.
  lastTry() {
    const decide = following((world, frog) => boldestWay(world, frog, FULL_CLOCK));
    return function* (state) {
      return state.frog.death ? RESIGN : yield* decide(state);
    };
  },

  standing(state) {
    const { frog } = state;
    const { world, deaths } = playerOf(state);
    const home = world.homes.filter((tick) => tick !== null).length;
    return {
      solved: home === world.homes.length,
      failed: false,
      livesLost: deaths,
      margin: frog.row === HOME_ROW && !frog.death ? frog.clock : undefined,
      reached: t('{home} of {all} frogs home', { home, all: world.homes.length }),
    };
  },
};
