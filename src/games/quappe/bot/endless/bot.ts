import { scramble } from '../../../../core/random';
import type { Bot, Decider } from '../../../../engine/bot';
import type { Direction } from '../../../../engine/controls';
import type { EndlessState } from '../../rules/endless/state';
import type { Level } from '../../rules/level';
import { TICKS_PER_SECOND, type QuappeActionName } from '../../rules/rules';
import { endlessTwistOf } from '../../rules/endless/twists';
import { STEP, bestMove, type Move } from './search';

/** It likes a hop that would still be safe so many ticks late. */
const MARGIN = 5;
/** Like a person it tires, and with each so many rows a hop may come another tick late. */
const ROWS_PER_SLIP = 36;
const HOPS_PER_SLIP = 4;

function chosenMove(state: EndlessState): Move {
  const careful = bestMove(state, MARGIN);
  return careful.isSafe ? careful.move : bestMove(state, 0).move;
}

function lateness({ tick, furthestRow }: EndlessState, seed: number): number {
  const slips = scramble(seed, tick) % HOPS_PER_SLIP === 0;
  return slips ? scramble(tick, seed) % (1 + Math.floor(furthestRow / ROWS_PER_SLIP)) : 0;
}

/** Where the world waits for him, no hop can be late, and any hop is better than none. */
// eslint-disable-next-line require-yield -- its search is short enough for one frame
const inStopMotion: Decider<EndlessState, QuappeActionName> = function* (state) {
  if (state.frog.death || state.frog.airborne) return undefined;
  const { move } = bestMove(state, 0);
  return { seat: 0, name: move === 'wait' ? 'down' : move };
};

export const bot: Bot<EndlessState, Level, QuappeActionName> = {
  actionsPerSecond: TICKS_PER_SECOND / STEP,

  create(setup) {
    const { seed } = setup;
    if (endlessTwistOf(setup) === 'stop-motion') return inStopMotion;
    // It lets the opening card be read.
    let due = TICKS_PER_SECOND;
    let hop: Direction | undefined;
    // eslint-disable-next-line require-yield -- its search is short enough for one frame
    return function* (state) {
      if (state.frog.death || state.tick < due) return undefined;
      if (!hop) {
        const move = chosenMove(state);
        hop = move === 'wait' ? undefined : move;
        due = state.tick + (hop ? lateness(state, seed) : STEP / 2);
      }
      if (!hop || state.tick < due) return undefined;
      const name = hop;
      hop = undefined;
      due = state.tick + STEP;
      return { seat: 0, name };
    };
  },
};
