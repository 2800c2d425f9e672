import { hurt } from '../mine/basics';
import type { Creature, Mine } from '../state';
import { gap } from '../tiles';
import { awayFromMiner, become, isFree, trail, walkTo, warn } from './basics';
import { DIVE_REACH } from './strikes';

/** In steps through open tunnels: where it wakes, and where it loses him. */
const HEARING = 5;
const TRAIL = 12;
const FLAP_TICKS = 8;
const DOZE_TICKS = 12;
const FLIGHT_STEPS = 9;
const DAZZLED_TICKS = 200;

function flee(mine: Mine, bat: Creature): void {
  const next = awayFromMiner(mine, bat);
  become(bat, --bat.flight > 0 ? 'fleeing' : 'hunting', FLAP_TICKS);
  if (next) walkTo(bat, next, FLAP_TICKS);
}

/** It is as fast as he is, and only open to the pick while it hovers before a dive. */
export function tickBat(mine: Mine, bat: Creature): void {
  const { miner, abilities } = mine;
  if (bat.mood === 'fleeing') return flee(mine, bat);
  if (bat.mood === 'warning' && gap(bat, miner) <= DIVE_REACH) {
    hurt(mine, 'bat');
    bat.flight = FLIGHT_STEPS;
    return flee(mine, bat);
  }
  const way = trail(mine, bat, miner, bat.mood === 'idle' ? HEARING : TRAIL);
  if (!way) return become(bat, 'idle', DOZE_TICKS);
  if (way.steps <= DIVE_REACH) return abilities.dazzlesBats ? become(bat, 'stunned', DAZZLED_TICKS) : warn(mine, bat);
  become(bat, 'hunting', FLAP_TICKS);
  if (isFree(mine, way.next)) walkTo(bat, way.next, FLAP_TICKS);
}
