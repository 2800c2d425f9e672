import { RESIGN, type Bot } from '../../../engine/bot';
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
import { HOP_GAP, wayHome, type Hop } from './search';

export const bot: Bot<QuappeState, Level, QuappeActionName> = {
  actionsPerSecond: TICKS_PER_SECOND / HOP_GAP,

  create() {
    let plannedFor: Frog | undefined;
    let hops: Hop[] | undefined;
    return function* (state) {
      const { frog, interlude } = state;
      const { world } = playerOf(state);
      if (state.isHandingOver) return { seat: 0, name: 'ready' };
      if (interlude) return undefined;
      if (plannedFor !== frog)
        hops = yield* wayHome(world, frog, Math.min(FULL_CLOCK, frog.clock / world.level.settings.zeit_zaehler));
      plannedFor = frog;
      if (!hops) return RESIGN;
      return hops[0]?.tick === world.tick ? { seat: 0, name: hops.shift()!.direction } : undefined;
    };
  },

  standing(state) {
    const { world, deaths } = playerOf(state);
    const home = world.homes.filter((tick) => tick !== null).length;
    return {
      solved: home === world.homes.length,
      failed: false,
      livesLost: deaths,
      reached: t('{home} of {all} frogs home', { home, all: world.homes.length }),
    };
  },
};
