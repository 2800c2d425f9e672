import type { Point } from '../../../../../core/geometry';
import { below, shuffled, type Random } from '../../../../../core/random';
import { tilesOf } from '../mine/places';
import type { Stage } from '../stages';
import { gap } from '../tiles';

/** With its walls. It fits into the smallest window. */
const SIZE = { width: 15, height: 9 };
const BOULDER_SHARE = 0.25;
const GEMS = 4;
const AIR_POCKETS = 2;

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
  const dens = [2, width - 3].slice(0, number > 3 ? 2 : 1).map((x) => ({ x, y: height - 2 }));
  for (const at of inner) put(at, '.');
  put(door, 'D');
  for (const den of dens) [...'_B_'].forEach((sign, index) => put({ x: den.x + index - 1, y: den.y }, sign));

  const isFree = (at: Point): boolean =>
    signs[at.y][at.x] === '.' && gap(at, door) > 1 && dens.every((den) => den.y - at.y > 1 || gap(at, den) > 2);
  const places = shuffled(random, inner);
  for (const sign of '+'.repeat(5 + (number >> 1)) + '*'.repeat(GEMS)) {
    const at = places.find((each) => isFree(each) && isFree({ x: each.x, y: each.y - 1 }))!;
    put(at, sign);
    put({ x: at.x, y: at.y - 1 }, 'O');
  }
  const rest = places.filter(isFree);
  for (const at of rest.splice(0, AIR_POCKETS)) put(at, 'a');
  for (const at of rest.slice(0, BOULDER_SHARE * rest.length)) put(at, 'O');
  return signs.map((row) => row.join(''));
}
