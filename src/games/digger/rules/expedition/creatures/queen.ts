import type { Point } from '../../../../../core/geometry';
import { hurt, move, setTile, show } from '../mine/basics';
import { topOfDepths } from '../mine/places';
import type { Mine, Worm } from '../state';
import { BOULDER, BRICK, EMPTY, ROCK, gap, isAt, isRound, isUnbreakable, plus, tileAt } from '../tiles';
import { hitWorm, isFrenzied, isHardened } from './hits';
import { crawl, slither } from './worms';

/** In tiles: from how far she charges, and how far she runs on past the place where he stood. */
const RANGE = 6;
export const OVERRUN = 3;
const CHARGE_TICKS = 4;
/** The warning gets shorter with each hit, and so does her daze. */
const WARNING_TICKS = { least: 32, perHealth: 4 };
const DAZED_TICKS = { least: 50, perHealth: 14 };
const PAUSE_TICKS = 30;
/** In steps: she would rather crawl round a boulder than eat it. */
const BOULDER_DETOUR = 20;
/** In tiles from the miner. */
const ROCKFALL = { columns: [-2, 0, 2], height: 4 };
const JOLT_TICKS = 16;

/** She keeps to the lowest stratum. */
export function stopsCharge(mine: Mine, at: Point): boolean {
  const tile = tileAt(mine.terrain, at);
  return at.y < topOfDepths(mine) || isUnbreakable(tile) || tile === BRICK || tile === ROCK || isRound(tile);
}

/** The tiles that her charge has still to cross. */
export function laneOf(mine: Mine, queen: Worm): Point[] {
  const { way = queen, steps = 0 } = queen.charge ?? {};
  const lane: Point[] = [];
  for (let at = plus(queen, way); lane.length < steps && !stopsCharge(mine, at); at = plus(at, way)) lane.push(at);
  return lane;
}

function halt(queen: Worm, mood: Worm['mood'], ticks: number): void {
  queen.mood = mood;
  queen.charge = undefined;
  move(queen, queen, ticks);
}

/** Boulders come out of the roof on both sides of the miner. They can hurt him, or her. */
function bringRoofDown(mine: Mine): void {
  const { terrain, miner } = mine;
  for (const side of ROCKFALL.columns) {
    const isOpen = (y: number): boolean => tileAt(terrain, { x: miner.x + side, y }) === EMPTY;
    let y = miner.y;
    while (miner.y - y < ROCKFALL.height && isOpen(y) && isOpen(y - 1)) y--;
    const at = { x: miner.x + side, y };
    if (isOpen(y) && !isAt(at, miner)) setTile(mine, at, BOULDER);
  }
}

/** A stone hurts her, and a wall leaves her open to the pick. */
function ram(mine: Mine, queen: Worm, at: Point): void {
  mine.shaking = JOLT_TICKS;
  mine.sounds.push('thud');
  show(mine, 'splinters', at);
  if (isHardened(queen) && !isRound(tileAt(mine.terrain, at))) bringRoofDown(mine);
  if (isFrenzied(queen) && !isRound(tileAt(mine.terrain, at))) return halt(queen, 'hunting', DAZED_TICKS.least);
  if (!isRound(tileAt(mine.terrain, at)))
    return halt(queen, 'dazed', DAZED_TICKS.least + DAZED_TICKS.perHealth * queen.health!);
  setTile(mine, at, EMPTY);
  hitWorm(mine, queen);
}

function rush(mine: Mine, queen: Worm, charge: NonNullable<Worm['charge']>): void {
  const next = plus(queen, charge.way);
  if (stopsCharge(mine, next)) return ram(mine, queen, next);
  if (!charge.steps--) return halt(queen, 'hunting', PAUSE_TICKS);
  queen.mood = 'charging';
  slither(mine, queen, next, CHARGE_TICKS);
  if (isAt(queen, mine.miner)) hurt(mine, 'worm');
}

/** Nothing, unless he is in line with her, with no wall between them. */
export function chargeAt(mine: Mine, queen: Worm, miner: Point): Worm['charge'] {
  const distance = gap(queen, miner);
  const isInLine = (miner.x === queen.x) !== (miner.y === queen.y);
  if (!isInLine || distance > RANGE) return undefined;
  const way = { x: Math.sign(miner.x - queen.x), y: Math.sign(miner.y - queen.y) };
  const charge = { way, steps: distance + OVERRUN };
  return laneOf(mine, { ...queen, charge }).length >= distance ? charge : undefined;
}

/** She gets into line with him, warns, and charges like a bull. */
export function tickQueen(mine: Mine, queen: Worm): void {
  const { miner } = mine;
  if (--queen.busy > 0) return;
  if (queen.charge) return rush(mine, queen, queen.charge);
  queen.charge = chargeAt(mine, queen, miner);
  if (queen.charge) {
    queen.mood = 'warning';
    move(queen, queen, WARNING_TICKS.least + WARNING_TICKS.perHealth * queen.health!);
    mine.sounds.push('hiss');
    return;
  }
  const offLine = (at: Point): number => Math.min(Math.abs(at.x - miner.x), Math.abs(at.y - miner.y));
  const detourAt = (at: Point): number => (isRound(tileAt(mine.terrain, at)) ? BOULDER_DETOUR : 0);
  const costOf = (at: Point): number => 2 * offLine(at) + gap(at, miner) + detourAt(at);
  crawl(mine, queen, (at) => (at.y < topOfDepths(mine) ? Infinity : costOf(at)));
}
