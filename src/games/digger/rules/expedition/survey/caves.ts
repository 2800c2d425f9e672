import { contains, type Point } from '../../../../../core/geometry';
import { below, shuffled, type Random } from '../../../../../core/random';
import { tilesOf, withMargin } from '../mine/places';
import type { Stage } from '../stages';
import { gap } from '../tiles';

/** With its walls. It fits into the smallest window. */
const SIZE = { width: 15, height: 9 };
/** Beetles patrol a tunnel across its middle, and get out wherever he breaks through. */
const RUN = { x: 3, y: 4, width: 9, height: 1 };
const BOULDER_SHARE = 0.25;
const GEMS = 4;
/** The first tank is small. */
const AIR_POCKETS = { early: 4, later: 2 };

/**
 * The plan of a wild shrine, in the signs of a puzzle, with `*` for a gem, `a` for air and `B` for a beetle. Each shard
 * and gem carries a boulder. All lies still until it is touched, and since any pick breaks a boulder, nothing is lost.
 */
export function cavePlan({ number }: Stage, random: Random): string[] {
  const { width, height } = SIZE;
  const signs = Array.from({ length: height }, () => Array<string>(width).fill('X'));
  const put = ({ x, y }: Point, sign: string): string => (signs[y][x] = sign);
  const inner = tilesOf({ x: 1, y: 1, width: width - 2, height: height - 2 });
  const door = { x: 2 + below(random, width - 5), y: 0 };
  for (const at of inner) put(at, '.');
  put(door, 'D');
  const run = tilesOf(RUN);
  for (const at of run) put(at, '_');
  for (const at of shuffled(random, run).slice(0, 1 + Math.ceil(number / 3))) put(at, 'B');

  const isBesideRun = ({ x, y }: Point): boolean => contains(withMargin(RUN), { x, y }) && y <= RUN.y;
  const isFree = (at: Point): boolean => signs[at.y][at.x] === '.' && gap(at, door) > 1 && !isBesideRun(at);
  const places = shuffled(random, inner);
  for (const sign of '+'.repeat(5 + (number >> 1)) + '*'.repeat(GEMS)) {
    const at = places.find((each) => isFree(each) && isFree({ x: each.x, y: each.y - 1 }))!;
    put(at, sign);
    put({ x: at.x, y: at.y - 1 }, 'O');
  }
  const rest = places.filter(isFree);
  for (const at of rest.splice(0, number < 3 ? AIR_POCKETS.early : AIR_POCKETS.later)) put(at, 'a');
  for (const at of rest.slice(0, BOULDER_SHARE * rest.length)) put(at, 'O');
  return signs.map((row) => row.join(''));
}
