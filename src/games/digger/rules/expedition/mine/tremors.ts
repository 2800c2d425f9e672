import type { Point } from '../../../../../core/geometry';
import { pick, shuffled } from '../../../../../core/random';
import { newCreature } from '../creatures/basics';
import type { Creature, Mine } from '../state';
import {
  BOULDER,
  DOOR,
  EARTH,
  EMPTY,
  RUBBLE,
  around,
  gap,
  isAt,
  isFirm,
  isSky,
  isUnbreakable,
  pointOf,
  tileAt,
} from '../tiles';
import { setTile, show, tell } from './basics';
import { drop } from './finds';
import { shrineAt } from './places';
import { findWays, pathTo } from './steps';

const SHAKING_TICKS = 60;
const TILES_PER_FALL = 12;
/** In tiles. Nothing comes down nearer than this to the miner or the hut. */
const PEACE = 4;
/** A tremor waits until he has climbed so many rows with a full bag or his stratum's key, and is still so far from the hut. */
const CLIMB = 5;
const LEAST_DISTANCE = 9;

function costOf(tile: number): number {
  if (!isFirm(tile) || tile === DOOR) return 1;
  return isUnbreakable(tile) ? Infinity : 6;
}

/** The open tiles under ground on his shortest way home, from his end on. */
export function wayHome(mine: Mine): Point[] {
  const { terrain, miner, hut } = mine;
  const ways = findWays(terrain, miner, (_, to) => costOf(tileAt(terrain, to)));
  const isFree = (at: Point): boolean => tileAt(terrain, at) === EMPTY && !isSky(terrain, at) && !shrineAt(mine, at);
  return pathTo(terrain, ways, hut).filter((at) => isFree(at) && gap(at, miner) >= PEACE && gap(at, hut) >= PEACE);
}

/** So many of them, evenly apart. */
export function spreadOver(way: Point[], count: number): Point[] {
  const length = Math.min(count, way.length);
  return Array.from({ length }, (_, index) => way[Math.floor(((index + 0.5) * way.length) / length)]);
}

function earthNear(mine: Mine, at: Point, reach: number): Point[] {
  const { terrain, finds } = mine;
  const isBare = (each: Point): boolean => !finds.some((find) => isAt(find, each)) && !shrineAt(mine, each);
  return around(terrain, at, reach).filter((each) => tileAt(terrain, each) === EARTH && isBare(each));
}

/** Rubble blocks the way, and coins come to light beside it, to tempt someone who is in a hurry. */
export function caveIn(mine: Mine, way: Point[], count: number): void {
  for (const at of spreadOver(way, count)) {
    setTile(mine, at, RUBBLE);
    show(mine, 'dust', at);
    const [place] = shuffled(mine.random, earthNear(mine, at, 2));
    if (place) for (const each of earthNear(mine, place, 1).slice(0, 2)) drop(mine, 'coins', each);
  }
  mine.shaking = SHAKING_TICKS;
  mine.sounds.push('quake');
}

/** Each comes out of the ceiling above the way, and wobbles there first. */
export function dropBoulder(mine: Mine, at: Point): void {
  if (tileAt(mine.terrain, at) !== EMPTY || gap(at, mine.miner) < PEACE) return;
  setTile(mine, at, BOULDER);
  show(mine, 'dust', at);
}

export function release(mine: Mine, kind: Creature['kind'], places: Point[]): void {
  for (const at of places) if (tileAt(mine.terrain, at) === EMPTY) mine.creatures.push(newCreature(kind, at));
}

/** When he turns back, the way home changes. */
export function tremble(mine: Mine): void {
  const { miner, stage, hut, gates } = mine;
  if (shrineAt(mine, miner)) return;
  mine.deepestRow = Math.max(mine.deepestRow, miner.y);
  const hasReason =
    miner.bag.length >= mine.abilities.bagPlaces || miner.keys > gates.filter((gate) => gate.y < miner.y).length;
  const hasTurned = hasReason && miner.y <= mine.deepestRow - CLIMB;
  if (mine.hasTrembled || mine.curse || mine.queen || !hasTurned || gap(miner, hut) < LEAST_DISTANCE) return;
  const way = wayHome(mine);
  mine.hasTrembled = true;
  caveIn(mine, way, Math.ceil(way.length / TILES_PER_FALL));
  release(mine, stage.bats ? 'bat' : 'beetle', spreadOver(way, stage.number > 4 ? 2 : 1).map(besideRubble(way)));
  const ambush = way.length > 0 && stage.hasThief && earthNear(mine, way[way.length >> 1], 3);
  if (ambush && ambush.length) mine.creatures.push(newCreature('thief', pick(mine.random, ambush)));
  tell(mine, 'tremor');
}

function besideRubble(way: Point[]): (at: Point) => Point {
  return (at) => way[Math.min(way.length - 1, way.indexOf(at) + 1)];
}

/** At night, beetles move into the tunnels. */
export function passNight(mine: Mine): void {
  const { terrain, seen, hut, stage, random } = mine;
  const tunnels = Array.from(seen, (_, index) => pointOf(terrain, index)).filter(
    (at, index) => seen[index] && tileAt(terrain, at) === EMPTY && !isSky(terrain, at) && gap(at, hut) > 2 * PEACE,
  );
  const open = tunnels.filter((at) => !shrineAt(mine, at));
  release(mine, 'beetle', shuffled(random, open).slice(0, Math.ceil(stage.number / 3)));
  mine.news = undefined;
  mine.deepestRow = hut.y;
  mine.hasTrembled = false;
}
