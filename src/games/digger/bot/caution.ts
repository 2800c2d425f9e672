import type { Point } from '../../../core/geometry';
import { isInBlast } from '../rules/moves';
import type { Search } from '../rules/routes';
import type { Round } from '../rules/state';
import { hangsOver } from '../rules/stones';
import { searchFrom } from '../rules/survey';

export function searchIn(round: Round): Search {
  return searchFrom(round.terrain, round.miner, round);
}

/** Whether something will go off or come down there within so many ticks. */
export function isThreatened({ fuse, stones, terrain }: Round, at: Point, within = Infinity): boolean {
  if (fuse && isInBlast(fuse, at)) return true;
  return stones.some((stone) => stone.ticks < within && hangsOver(terrain, stone, at));
}
