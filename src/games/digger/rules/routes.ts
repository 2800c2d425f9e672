import type { Point } from '../../../core/geometry';
import type { Sliced } from '../../../core/progress';
import type { Direction } from '../../../engine/controls';
import type { Material } from '../../../landscape/materials';
import { escapeFrom } from './escape';
import { goldInBlast } from './gold';
import { BREATH_TICKS } from './miner';
import { FUSE_TICKS, OFFSETS, blastCentre, isHeld, isInBlast, nuggetsAt, stepFrom } from './moves';
import { NUGGET, isNear, materialAt, type Terrain } from './terrain';

const ALL_WAYS = Object.keys(OFFSETS) as Direction[];
/** No single route takes longer than this many ticks. */
const ROUTE_TICKS = 2400;
/** A retreat from a flint must be over well before its fuse is. */
const RETREAT_TICKS = FUSE_TICKS - 22;
/** Where fuses fit the way out, a search takes only flints whose fuse is no longer than this. */
const BRISK_FUSE_TICKS = 150;

/** A search makes way for the keyboard after this many places. */
const PLACES_AT_ONCE = 500;

/** What a search minds, and what it seeks. The survey's are part of the rules, and the bot has its own. */
export interface Preferences {
  /** Counted as ticks, for digging beside something that will then flow. */
  floodRisk: number;
  /** The more this is, the further a richer lode is worth going. */
  patience: number;
  /** A nugget is little gold, but costs no flint. It beats a good blast only when it lies close by. */
  nuggetAppeal: number;
  nuggetPatience: number;
  /** Once gold is found, it looks this many ticks further for better. */
  furtherTicks: number;
}

/** Where a search starts, and what it goes by. */
export interface Search {
  terrain: Terrain;
  from: Point;
  preferences: Preferences;
  fitsFuses: boolean;
}

/** A place that the search has reached, with its cost in ticks. */
export interface Waypoint extends Point {
  cost: number;
  /** Ticks since the last breath. */
  dive: number;
  /** How it was reached. */
  way?: Direction;
  before?: Waypoint;
}

/** Every place that can be reached without a fall, a burn or a long dive, the nearest first. */
export function* reachable({ terrain, from, preferences }: Search, limit = ROUTE_TICKS): Generator<Waypoint> {
  const { width } = terrain;
  const byCost = new Array<Waypoint[] | undefined>(limit);
  /** By cell, the ticks that were left of the limit on the best way to it so far. */
  const ticksLeft = new Uint16Array(terrain.cells.length);
  byCost[0] = [{ x: from.x, y: from.y, cost: 0, dive: 0, way: undefined, before: undefined }];
  ticksLeft[from.y * width + from.x] = limit;
  const canHurt = terrain.materials.some(({ hurts }) => hurts);
  const isRisky = (at: Point, margin: number): boolean => canHurt && isNear(terrain, at, margin, ({ hurts }) => hurts);
  for (let cost = 0; cost < limit; cost++) {
    const stops = byCost[cost];
    if (!stops) continue;
    for (const stop of stops) {
      if (ticksLeft[stop.y * width + stop.x] > limit - cost) continue;
      yield stop;
      for (const way of ALL_WAYS) {
        const step = stepFrom(terrain, stop, way);
        if (!step) continue;
        const { to, ticks, digs } = step;
        const index = to.y * width + to.x;
        if (ticksLeft[index] >= limit - cost - ticks) continue;
        const dive = materialAt(terrain, to.x, to.y - 1).kind === 'liquid' ? stop.dive + ticks : 0;
        if (dive > BREATH_TICKS / 3 || !isHeld(terrain, to) || isRisky(to, digs.length ? 2 : 0)) continue;
        const floods = digs.length > 0 && isNear(terrain, to, 1, ({ kind }) => kind === 'liquid' || kind === 'loose');
        const total = cost + ticks + (floods ? preferences.floodRisk : 0) + (dive ? 2 * ticks : 0);
        if (ticksLeft[index] >= limit - total) continue;
        ticksLeft[index] = limit - total;
        (byCost[total] ??= []).push({ x: to.x, y: to.y, cost: total, dive, way, before: stop });
      }
    }
  }
}

/** A way to gold or to the hut. */
export interface Route {
  /** From the first step to the last. */
  stops: Waypoint[];
  /** Where to set off a flint at the end. */
  blast?: Direction;
}

export function stopsTo(last: Waypoint): Waypoint[] {
  const stops = [];
  for (let stop = last; stop.before; stop = stop.before) stops.push(stop);
  return stops.reverse();
}

export function isAtBase(at: Point, base: Point): boolean {
  return Math.abs(at.x - base.x) <= 2 && Math.abs(at.y - base.y) <= 2;
}

export function* routeHome(search: Search, base: Point): Sliced<Route | undefined> {
  let places = 0;
  for (const stop of reachable(search, 2 * ROUTE_TICKS)) {
    if (isAtBase(stop, base)) return { stops: stopsTo(stop) };
    if (++places % PLACES_AT_ONCE === 0) yield;
  }
  return undefined;
}

/** To the nearest place that is safe, if one can be reached before a fuse burns down. */
export function routeAway(search: Search, isUnsafe: (at: Point) => boolean): Route | undefined {
  for (const stop of reachable(search, RETREAT_TICKS)) if (!isUnsafe(stop)) return { stops: stopsTo(stop) };
  return undefined;
}

function takesFlint({ yieldsTo }: Material): boolean {
  return yieldsTo === 'blast';
}

function canBlastSafely(search: Search, centre: Point): boolean {
  const { terrain, from, fitsFuses } = search;
  if (isNear(terrain, centre, 4, ({ kind }) => kind === 'liquid')) return false;
  if (fitsFuses) return escapeFrom(terrain, centre, from, BRISK_FUSE_TICKS) !== undefined;
  return routeAway(search, (at) => isInBlast(centre, at)) !== undefined;
}

/** To the gold that pays best for the time that it takes. */
export function* routeToGold(search: Search, hasFlint: boolean): Sliced<Route | undefined> {
  const { terrain } = search;
  const { patience, nuggetAppeal, nuggetPatience, furtherTicks } = search.preferences;
  const hasNuggets = terrain.cells.includes(NUGGET);
  if (!hasFlint && !hasNuggets) return undefined;
  let best: { stop: Waypoint; blast?: Direction } | undefined;
  let bestRate = 0;
  let places = 0;
  for (const stop of reachable(search)) {
    if (++places % PLACES_AT_ONCE === 0) yield;
    if (best && stop.cost > best.stop.cost + furtherTicks) break;
    const nuggets = hasNuggets ? nuggetsAt(terrain, stop).length : 0;
    const forNuggets = (nuggetAppeal * nuggets) / (stop.cost + nuggetPatience);
    if (forNuggets > bestRate) {
      best = { stop };
      bestRate = forNuggets;
    }
    if (!hasFlint || stop.dive || !isNear(terrain, stop, 1, takesFlint)) continue;
    for (const blast of ALL_WAYS) {
      const centre = blastCentre(terrain, stop, blast);
      // Turning to face it would be a step, if he could get past.
      if (!centre || stepFrom(terrain, stop, blast)) continue;
      const rate = goldInBlast(terrain, centre) / (stop.cost + patience);
      if (rate > bestRate && canBlastSafely({ ...search, from: stop }, centre)) {
        best = { stop, blast };
        bestRate = rate;
      }
    }
  }
  return best && { stops: stopsTo(best.stop), blast: best.blast };
}
