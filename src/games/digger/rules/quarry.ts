import type { Point } from '../../../core/geometry';
import type { Round } from './state';
import { BOULDER, NUGGET, cellAt, type Terrain } from './terrain';
import { hasTwist, nuggetsWithinReach } from './twists';

function cellsOf({ width, cells }: Terrain, wanted: number): Point[] {
  const found: Point[] = [];
  for (let index = cells.indexOf(wanted); index >= 0; index = cells.indexOf(wanted, index + 1))
    found.push({ x: index % width, y: Math.floor(index / width) });
  return found;
}

function allQuarry(round: Round): Point[] {
  const { terrain, beetles } = round;
  if (hasTwist(round, 'beetle-hunt')) return beetles.filter(({ mood }) => mood !== 'dead');
  if (hasTwist(round, 'long-drop'))
    return cellsOf(terrain, BOULDER).filter(({ x, y }) => cellAt(terrain, x, y + 1) !== BOULDER);
  return hasTwist(round, 'dowsing') ? cellsOf(terrain, NUGGET) : nuggetsWithinReach(round);
}

/** What a daily task is after, the nearest first: nuggets, beetles, or the lowest boulder of each stack. */
export function quarryOf(round: Round): Point[] {
  const { miner } = round;
  const stepsTo = ({ x, y }: Point): number => Math.abs(x - miner.x) + Math.abs(y - miner.y);
  return allQuarry(round).sort((a, b) => stepsTo(a) - stepsTo(b));
}
