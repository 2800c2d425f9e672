import { hasCharm } from '../charms';
import type { Mine } from '../state';
import { burns, isLiquid, tileAt } from '../tiles';
import { hurt } from './basics';
import { hasFreshAir, puzzleAt } from './places';

/** The air that one tick takes. Standing still takes none, which leaves time to think. */
export const AIR_RATES = { walking: 1, digging: 2, diving: 3 };
/** Ticks of burning, and of choking, that cost a heart. The first touch of a flame costs one at once. */
const BURN_TICKS = 30;
const CHOKE_TICKS = 90;
/** A fire suit holds out so long, which is enough for one tile. */
const SUIT_TICKS = 16;
const REFILL = 24;

function airUsed(mine: Mine): number {
  const { miner, terrain, abilities } = mine;
  if (isLiquid(tileAt(terrain, miner)) && !abilities.breathesUnderWater) return AIR_RATES.diving;
  if (!miner.busy) return 0;
  if (hasCharm(mine, 'canary')) return AIR_RATES.walking;
  return miner.doing === 'digging' || miner.doing === 'chipping' ? AIR_RATES.digging : AIR_RATES.walking;
}

/** In a puzzle he neither uses air nor lacks it. */
export function breathe(mine: Mine): void {
  const { miner, terrain, abilities } = mine;
  if (puzzleAt(mine, miner)) return;
  const before = miner.air;
  if (hasFreshAir(mine, miner)) miner.air = Math.min(abilities.airTicks, before + REFILL);
  else miner.air = Math.max(0, before - airUsed(mine));
  const isBurning = burns(tileAt(terrain, miner));
  const isGasping = miner.air < abilities.airTicks / 4 && Math.floor(miner.air / 60) < Math.floor(before / 60);
  if (isGasping) mine.sounds.push('low-beep');
  miner.exposure = isBurning || !miner.air ? miner.exposure + 1 : 0;
  if (isBurning && abilities.isHeatproof) {
    if (miner.exposure % (2 * BURN_TICKS) === SUIT_TICKS) hurt(mine, 'burnt');
  } else if (isBurning) {
    if (miner.exposure % BURN_TICKS === 1) hurt(mine, 'burnt');
  } else if (!miner.air && miner.exposure % CHOKE_TICKS === 0) hurt(mine, 'choked');
}
