import type { Point } from '../../../core/geometry';
import { isInBlast } from '../rules/moves';
import type { Search } from '../rules/routes';
import type { Round } from '../rules/state';
import { hangsOver } from '../rules/stones';

export function searchIn({ terrain, miner, fitsFuses }: Round): Search {
  const preferences = { floodRisk: 120, patience: 900, nuggetAppeal: 4, nuggetPatience: 60, furtherTicks: 300 };
  return { terrain, from: miner, preferences, fitsFuses };
}

/** Whether something will go off or come down there within so many ticks. */
export function isThreatened({ fuse, stones, terrain }: Round, at: Point, within = Infinity): boolean {
  if (fuse && isInBlast(fuse, at)) return true;
  return stones.some((stone) => stone.ticks < within && hangsOver(terrain, stone, at));
}
