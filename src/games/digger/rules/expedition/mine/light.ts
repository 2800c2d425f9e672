import type { Point } from '../../../../../core/geometry';
import type { Mine } from '../state';
import { around, gap, indexOf } from '../tiles';
import { show } from './basics';

const FLARE_REACH = 9;
const CURSED_REACH = 2;

/** In tiles. */
export function lampReach({ miner, abilities, curse, stage }: Mine): number {
  if (miner.flare) return FLARE_REACH;
  return curse && stage.curse.isDark ? CURSED_REACH : abilities.lampReach;
}

export function isInLamplight(mine: Mine, { x, y }: Point): boolean {
  return (x - mine.miner.x) ** 2 + (y - mine.miner.y) ** 2 <= (lampReach(mine) + 0.5) ** 2;
}

export function shine(mine: Mine): void {
  const { terrain, miner, abilities, seen } = mine;
  for (const at of around(terrain, miner, lampReach(mine))) if (isInLamplight(mine, at)) seen[indexOf(terrain, at)] = 1;
  const isKeen = abilities.showsHiddenFinds || miner.flare > 0;
  for (const find of mine.finds) {
    if (!find.isHidden || !(isKeen ? isInLamplight(mine, find) : gap(find, miner) <= 1)) continue;
    find.isHidden = false;
    show(mine, 'sparkle', find);
    mine.sounds.push('gem');
  }
}
