import { contains, type Point } from '../../../../../core/geometry';
import type { Mine } from '../state';
import { around, gap, indexOf } from '../tiles';
import { show } from './basics';
import { shrineAt } from './places';

const FLARE_REACH = 9;
const CURSED_REACH = 2;

/** In tiles. */
export function lampReach({ miner, abilities, curse, stage }: Mine): number {
  if (miner.flare) return FLARE_REACH;
  return curse && stage.curse.isDark ? CURSED_REACH : abilities.lampReach;
}

/** A shrine is lit all over while he is in it. */
export function isInShrineLight(mine: Mine, at: Point): boolean {
  const shrine = shrineAt(mine, mine.miner);
  return shrine !== undefined && contains(shrine, at);
}

export function isInLamplight(mine: Mine, at: Point): boolean {
  const squared = (at.x - mine.miner.x) ** 2 + (at.y - mine.miner.y) ** 2;
  return squared <= (lampReach(mine) + 0.5) ** 2 || isInShrineLight(mine, at);
}

export function shine(mine: Mine): void {
  const { terrain, miner, abilities, seen } = mine;
  for (const at of around(terrain, miner, FLARE_REACH)) if (isInLamplight(mine, at)) seen[indexOf(terrain, at)] = 1;
  const isKeen = abilities.showsHiddenFinds || miner.flare > 0;
  for (const find of mine.finds) {
    if (!find.isHidden || !(isKeen ? isInLamplight(mine, find) : gap(find, miner) <= 1)) continue;
    find.isHidden = false;
    show(mine, 'sparkle', find);
    mine.sounds.push('gem');
  }
}
