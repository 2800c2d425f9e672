import { tickCreatures } from '../creatures/creatures';
import { tickQueen } from '../creatures/queen';
import { tickShots } from '../creatures/salamander';
import { tickWorm } from '../creatures/worms';
import type { Mine, Order } from '../state';
import { breathe } from './breath';
import { tickCurse } from './curse';
import { collect, sinkFinds } from './finds';
import { tickFires } from './fire';
import { FLOW_TICKS, stepFlow } from './flow';
import { fall, isAtHut, isReady, obey } from './miner';
import { tickShrine, tickWildShrine } from './shrine';
import { isHeld } from './steps';
import { tickStones } from './stones';
import { tremble } from './tremors';

export const EFFECT_TICKS = 45;
export const NEWS_TICKS = 180;

function age(mine: Mine): void {
  const { miner } = mine;
  mine.clock++;
  if (miner.busy) miner.busy--;
  if (miner.swing) miner.swing--;
  if (miner.spared) miner.spared--;
  if (miner.flare) miner.flare--;
  if (mine.seeping) mine.seeping--;
  if (mine.shaking) mine.shaking--;
  if (mine.effects.length) mine.effects = mine.effects.filter((effect) => ++effect.age < EFFECT_TICKS);
  if (mine.news && ++mine.news.age >= NEWS_TICKS) mine.news = undefined;
}

/** `nextOrder` is asked only when the miner is free to act on it. */
export function tickMine(mine: Mine, nextOrder: () => Order | undefined): void {
  age(mine);
  if (isReady(mine)) {
    const order = nextOrder();
    if (order) obey(mine, order);
  } else if (!mine.miner.busy && !isHeld(mine.terrain, mine.miner)) fall(mine, nextOrder());
  if (mine.clock % FLOW_TICKS === 0) {
    if (mine.awake.length) stepFlow(mine);
    sinkFinds(mine);
    collect(mine, false);
    tickWildShrine(mine);
    tremble(mine);
    if (isAtHut(mine)) mine.miner.flints = Math.max(mine.miner.flints, mine.abilities.flints);
  }
  tickStones(mine);
  tickShrine(mine);
  if (mine.fires.length || mine.fuses.length) tickFires(mine);
  tickCreatures(mine);
  tickShots(mine);
  for (const worm of mine.worms) (worm.health ? tickQueen : tickWorm)(mine, worm);
  tickCurse(mine);
  breathe(mine);
}
