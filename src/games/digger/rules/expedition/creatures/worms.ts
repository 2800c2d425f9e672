import type { Point } from '../../../../../core/geometry';
import { hurt, move, moverAt, setTile } from '../mine/basics';
import type { Mine, Worm } from '../state';
import { EMPTY, SIDES, gap, isAt, isFirm, isInside, isSky, plus, tileAt } from '../tiles';

const LENGTH = 4;
const QUEEN_LENGTH = 6;
/** It roars this long before it sets off, and rests as long after a bite. */
const REST_TICKS = 80;
const GAPE_TICKS = 24;
/** From further than this it comes twice as fast, so that it is never left behind for good. */
const FAR = 7;

export function newWorm(at: Point): Worm {
  return { ...moverAt(at, REST_TICKS), body: [], mood: 'hunting' };
}

/** It eats its way through anything. */
export function slither(mine: Mine, worm: Worm, to: Point, ticks: number): void {
  worm.body = [{ x: worm.x, y: worm.y }, ...worm.body].slice(0, worm.health ? QUEEN_LENGTH : LENGTH);
  move(worm, to, ticks);
  if (isFirm(tileAt(mine.terrain, to))) setTile(mine, to, EMPTY);
}

/** To the side that costs least. It shuns daylight, and the bodies of worms. */
export function crawl(mine: Mine, worm: Worm, costOf: (at: Point) => number): void {
  const { terrain, miner, stage } = mine;
  const parts = mine.worms.flatMap((each) => [each, ...each.body]);
  const totalOf = (at: Point): number => costOf(at) + (parts.some((part) => isAt(part, at)) ? 10_000 : 0);
  const isOpen = (at: Point): boolean => isInside(terrain, at) && !isSky(terrain, at) && costOf(at) < Infinity;
  const open = SIDES.map((side) => plus(worm, side)).filter(isOpen);
  const [next = worm] = open.sort((a, b) => totalOf(a) - totalOf(b));
  worm.mood = 'hunting';
  slither(mine, worm, next, gap(worm, miner) > FAR ? stage.wormTicks >> 1 : stage.wormTicks);
}

function bite(mine: Mine, worm: Worm): void {
  hurt(mine, 'worm');
  worm.mood = 'stunned';
  move(worm, worm, REST_TICKS);
}

/** It comes straight at him, and bites at once if he runs into its mouth. */
export function tickWorm(mine: Mine, worm: Worm): void {
  const { miner } = mine;
  if (worm.mood !== 'stunned' && isAt(worm, miner)) return bite(mine, worm);
  if (--worm.busy > 0) return;
  const isInReach = Math.abs(worm.x - miner.x) + Math.abs(worm.y - miner.y) <= 1;
  if (!isInReach) return crawl(mine, worm, (at) => (at.x - miner.x) ** 2 + (at.y - miner.y) ** 2);
  if (worm.mood === 'warning') return bite(mine, worm);
  mine.sounds.push('hiss');
  worm.mood = 'warning';
  move(worm, worm, GAPE_TICKS);
}
