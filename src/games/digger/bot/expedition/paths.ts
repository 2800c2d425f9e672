import type { Point } from '../../../../core/geometry';
import type { Direction } from '../../../../engine/controls';
import { laneOf } from '../../rules/expedition/creatures/queen';
import { SIGHT } from '../../rules/expedition/creatures/salamander';
import { isInBlast } from '../../rules/expedition/mine/fire';
import { puzzleAt } from '../../rules/expedition/mine/places';
import { findWays, isHeld, stepFrom, type Ways } from '../../rules/expedition/mine/steps';
import { wayDown } from '../../rules/expedition/mine/stones';
import type { Mine } from '../../rules/expedition/state';
import {
  EMPTY,
  SIDES,
  around,
  burns,
  indexOf,
  isFirm,
  isInside,
  isLiquid,
  isRound,
  isUnbreakable,
} from '../../rules/expedition/tiles';
import { plus, tileAt, under } from '../../rules/expedition/tiles';
import { cellAt, type Terrain } from '../../rules/terrain';

/** In ticks: what it would rather walk than take each risk. */
const FEARS = {
  stone: 400,
  blast: 500,
  creature: 220,
  near: 50,
  flow: 300,
  burn: 900,
  flood: 70,
  room: 14,
  blasting: 700,
};
/** A place that is feared this much must be left at once. */
export const ALARMING = 200;

/** By tile, how much it fears to be there in the next second. */
export function dangersIn(mine: Mine): Uint16Array {
  const { terrain, stones, fuses, creatures, worms, shots, miner } = mine;
  const fears = new Uint16Array(terrain.cells.length);
  const fear = (at: Point, amount: number): void => {
    if (isInside(terrain, at)) fears[indexOf(terrain, at)] += amount;
  };
  const fearLine = (from: Point, step: Point, amount: number, length = Infinity): void => {
    for (let at = from, count = 0; count < length && !isFirm(tileAt(terrain, at)); at = plus(at, step), count++)
      fear(at, amount);
  };
  for (const stone of stones) {
    fearLine((stone.isWobbling && wayDown(mine, stone)) || under(stone), { x: 0, y: 1 }, FEARS.stone);
    if (stone.roll) fearLine({ x: stone.x + stone.roll, y: stone.y }, { x: stone.roll, y: 0 }, FEARS.stone);
  }
  for (const fuse of fuses)
    for (const at of around(terrain, fuse, fuse.reach)) if (isInBlast(fuse, at)) fear(at, FEARS.blast);
  for (const shot of shots) fearLine(shot, { x: shot.way, y: 0 }, FEARS.creature);
  for (const creature of creatures) {
    if (creature.kind === 'salamander') {
      fear(creature, FEARS.burn);
      const amount = creature.mood === 'warning' ? FEARS.creature : FEARS.near;
      for (const x of [-1, 1]) fearLine({ x: creature.x + x, y: creature.y }, { x, y: 0 }, amount, SIGHT);
    }
    if (creature.kind !== 'beetle' || creature.mood === 'stunned') continue;
    fear(creature, FEARS.burn);
    for (const side of SIDES) fear(plus(creature, side), creature.mood === 'warning' ? FEARS.creature : 2 * FEARS.near);
  }
  for (const queen of worms) for (const at of laneOf(mine, queen)) fear(at, FEARS.blast);
  for (const worm of worms.filter(({ mood, health }) => mood !== 'stunned' && !health))
    for (const at of [worm, ...SIDES.map((side) => plus(worm, side))]) fear(at, FEARS.creature);
  for (const at of around(terrain, miner, 4)) {
    if (!burns(tileAt(terrain, at))) continue;
    const canFall = tileAt(terrain, under(at)) === EMPTY;
    if (canFall) fearLine(under(at), { x: 0, y: 1 }, FEARS.flow, 3);
    else if (mine.awake.includes(indexOf(terrain, at)))
      for (const x of [-1, 1]) fear({ x: at.x + x, y: at.y }, FEARS.flow);
  }
  return fears;
}

/** What digging out a tile would let in. */
function riskOfDigging(terrain: Terrain, { x, y }: Point): number {
  const above = cellAt(terrain, x, y - 1);
  const left = cellAt(terrain, x - 1, y);
  const right = cellAt(terrain, x + 1, y);
  if (burns(above) || burns(left) || burns(right)) return FEARS.burn;
  const floods = isLiquid(above) || isLiquid(left) || isLiquid(right);
  return (floods ? FEARS.flood : 0) + (isRound(above) ? FEARS.near : 0);
}

function canStepAside(mine: Mine, at: Point): boolean {
  return (['left', 'right'] as const).some((way) => stepFrom(mine, at, way)?.strokes === 1);
}

/** The ways from the miner, in ticks and fears. It keeps out of situations that it has no business in. */
export function waysFromMiner(mine: Mine, fears: Uint16Array, limit?: number): Ways {
  const { terrain, miner, situations } = mine;
  const risks = fears.slice();
  for (const { x, y, width, height } of situations)
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++) risks[row * terrain.width + column] += FEARS.room;
  const costOf = (from: Point, to: Point, way: Direction): number => {
    if (puzzleAt(mine, from) && puzzleAt(mine, to)) return Infinity;
    const step = stepFrom(mine, from, way);
    const tile = tileAt(terrain, to);
    if (way !== 'down' && !(isHeld(terrain, from) && (way !== 'up' || isHeld(terrain, to)))) return Infinity;
    if (!step) return !isUnbreakable(tile) && miner.flints ? FEARS.blasting : Infinity;
    const bringsStoneDown = way === 'down' && isRound(cellAt(terrain, from.x, from.y - 1));
    return (
      step.ticks * step.strokes +
      risks[indexOf(terrain, to)] +
      (burns(tile) ? FEARS.burn : 0) +
      (isLiquid(tile) ? step.ticks : 0) +
      (step.kind === 'digging' ? riskOfDigging(terrain, to) : 0) +
      (step.kind === 'pushing' ? FEARS.near : 0) +
      (bringsStoneDown ? (canStepAside(mine, to) ? FEARS.near : FEARS.stone) : 0)
    );
  };
  return findWays(terrain, miner, costOf, limit);
}

export function wayTo(from: Point, to: Point): Direction {
  if (to.x !== from.x) return to.x < from.x ? 'left' : 'right';
  return to.y < from.y ? 'up' : 'down';
}
