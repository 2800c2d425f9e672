import { TICKS_PER_SECOND } from '../round';
import { moverAt, setTile, tell } from './mine/basics';
import { worthOf } from './mine/finds';
import { isAtHut } from './mine/miner';
import type { ExpeditionState, Mine } from './state';
import { EMPTY, GATE, gap, tileAt } from './tiles';

/** After so much digging in one day she asks for the key alone, so that no mine can be too poor. */
export const PITY_SECONDS = 75;
/** In tiles: she shoos creatures so far from where she leaves him. */
const PEACE = 9;

export function shutGatesOf({ gates, terrain }: Mine): Mine['gates'] {
  return gates.filter((gate) => tileAt(terrain, gate) === GATE);
}

/** He has the key of a gate that is still shut. */
export function hasGateKey(mine: Mine): boolean {
  const shut = shutGatesOf(mine).length;
  return shut > 0 && mine.miner.keys > mine.gates.length - shut;
}

/** The gold that is still to be found before the next gate is opened. All that was sold from this mine counts. */
export function shortfallOf({ mine, score, scoreBefore, toil }: ExpeditionState): number {
  const { miner, stage, gates } = mine!;
  if (toil >= PITY_SECONDS * TICKS_PER_SECOND) return 0;
  const quota = stage.quota * (gates.length - shutGatesOf(mine!).length + 1);
  return Math.max(0, quota - (score - scoreBefore) - worthOf(miner.bag) - miner.coins);
}

export function hasEarnedGate(state: ExpeditionState): boolean {
  return hasGateKey(state.mine!) && !shortfallOf(state);
}

/** Each gate takes a night to open, and those nights are kept for it. */
export function hasSpareDay({ day, mine }: ExpeditionState): boolean {
  return day + shutGatesOf(mine!).length < mine!.stage.days;
}

/** Whether the hut would buy the bag now, which ends the day. */
export function canEndDay(state: ExpeditionState): boolean {
  const mine = state.mine!;
  return isAtHut(mine) && (hasEarnedGate(state) || (hasSpareDay(state) && mine.miner.bag.length > 0));
}

/** She also takes him down to his last shrine, which spares him the same way twice. */
export function openGate(mine: Mine): void {
  const { miner, shrines, hut } = mine;
  setTile(mine, shutGatesOf(mine)[0], EMPTY);
  Object.assign(miner, moverAt(shrines.findLast(({ isSolved }) => isSolved)?.door ?? hut));
  mine.creatures = mine.creatures.filter((creature) => gap(creature, miner) > PEACE);
  tell(mine, 'gate-open');
}
