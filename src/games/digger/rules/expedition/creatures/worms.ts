import type { Point } from '../../../../../core/geometry';
import { hurt, move, moverAt, setTile } from '../mine/basics';
import type { Mine, Worm } from '../state';
import { EMPTY, SIDES, gap, isAt, isFirm, isInside, isSky, plus, tileAt } from '../tiles';

export const QUEEN_HEALTH = 4;
const LENGTH = 4;
const QUEEN_LENGTH = 6;
/** The queen keeps to so many rows at the bottom, so the way home with her relic is a long one. */
export const QUEEN_ROWS = 13;
/** It roars this long before it sets off, and rests as long after a bite. */
const REST_TICKS = 80;
const GAPE_TICKS = 24;
/** From further than this it comes twice as fast, so that it is never left behind for good. */
const FAR = 7;

export function newWorm(at: Point): Worm {
  return { ...moverAt(at, REST_TICKS), body: [], mood: 'hunting' };
}

function stepTicks({ stage, miner }: Mine, worm: Worm): number {
  // The queen starts slowly, and each hit makes her angrier.
  const ticks = stage.wormTicks + (worm.health ? 2 * worm.health : 0);
  return gap(worm, miner) > FAR ? ticks >> 1 : ticks;
}

/** It eats its way through anything, straight at him, and only shuns daylight. */
function crawl(mine: Mine, worm: Worm): void {
  const { terrain, miner } = mine;
  const costOf = (at: Point): number =>
    (at.x - miner.x) ** 2 + (at.y - miner.y) ** 2 + (worm.body.some((part) => isAt(part, at)) ? 10_000 : 0);
  const top = worm.health ? terrain.height - QUEEN_ROWS : 0;
  const isOpen = (at: Point): boolean => at.y >= top && isInside(terrain, at) && !isSky(terrain, at);
  const open = SIDES.map((side) => plus(worm, side)).filter(isOpen);
  const [next = worm] = open.sort((a, b) => costOf(a) - costOf(b));
  worm.body = [{ x: worm.x, y: worm.y }, ...worm.body].slice(0, worm.health ? QUEEN_LENGTH : LENGTH);
  worm.mood = 'hunting';
  move(worm, next, stepTicks(mine, worm));
  if (isFirm(tileAt(terrain, next))) setTile(mine, next, EMPTY);
}

function tickWorm(mine: Mine, worm: Worm): void {
  const { miner } = mine;
  if (--worm.busy > 0) return;
  const isInReach = Math.abs(worm.x - miner.x) + Math.abs(worm.y - miner.y) <= 1;
  if (!isInReach) return crawl(mine, worm);
  const bites = worm.mood === 'warning';
  if (bites) hurt(mine, 'worm');
  else mine.sounds.push('hiss');
  worm.mood = bites ? 'hunting' : 'warning';
  move(worm, worm, bites ? REST_TICKS : GAPE_TICKS);
}

export function tickWorms(mine: Mine): void {
  for (const worm of mine.worms) tickWorm(mine, worm);
}
