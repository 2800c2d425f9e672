import type { Point } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import { DIRECTIONS, type Direction } from '../../../engine/controls';
import { wayOut } from '../rules/escape';
import { gapTo } from '../rules/miner';
import { isInBlast, stepFrom } from '../rules/moves';
import { quarryOf } from '../rules/quarry';
import { fuseAtHand, isReady, type Order } from '../rules/round';
import { reachable, stopsTo, type Waypoint } from '../rules/routes';
import type { Round, TwistId } from '../rules/state';
import { BEDROCK, BOULDER, NUGGET, cellAt, copyOf } from '../rules/terrain';
import { hiddenNugget, lavaRow, nuggetsWithinReach, rodReading } from '../rules/twists';
import { isThreatened, searchIn } from './caution';

/** Gives an order, or none, each time that the miner is ready for one. When it ends, it is begun anew. */
type Errand<Result = void> = Generator<Order | undefined, Result, void>;

/** From the miner, the cells that the smallest window shows. */
const SIGHT = { x: 10, y: 5 };
const NUGGETS_WEIGHED = 4;
const DEEPEST_SHAFT = 25;
/** In cells: a flint is dropped when a beetle is so near, and one that is nearer still is fled from. */
const BAIT_GAP = 6,
  FLIGHT_GAP = 2;
/** It takes the lowest nuggets first, as long as they are so many rows above the lava. */
const LAVA_MARGIN = 5;

function isAt(one: Point | undefined, other: Point): boolean {
  return one?.x === other.x && one.y === other.y;
}

function least<Item>(items: Item[], costOf: (item: Item) => number): Item | undefined {
  return items.map((item) => ({ item, cost: costOf(item) })).sort((a, b) => a.cost - b.cost)[0]?.item;
}

/** What a player knows of: the nearest, which the bottom line points to, and all in view. */
function quarryInSight(round: Round): Point[] {
  const { miner } = round;
  const isInView = ({ x, y }: Point): boolean => Math.abs(x - miner.x) <= SIGHT.x && Math.abs(y - miner.y) <= SIGHT.y;
  return quarryOf(round).filter((each, index) => !index || isInView(each));
}

function routeTo(round: Round, isGoal: (at: Point) => boolean): Waypoint[] | undefined {
  for (const stop of reachable(searchIn(round))) if (stop.way && isGoal(stop)) return stopsTo(stop);
  return undefined;
}

/** To the nearest such place. Returns whether it has got there. */
function* walk(round: Round, isGoal: (at: Point) => boolean, isCalledOff = () => false): Errand<boolean> {
  const route = routeTo(round, isGoal);
  for (const stop of route ?? []) {
    while (isThreatened(round, stop)) yield undefined;
    if (isCalledOff() || !isAt(stepFrom(round.terrain, round.miner, stop.way!)?.to, stop)) return true;
    yield stop.way;
  }
  return route !== undefined;
}

function touches(cells: Point[]): (at: Point) => boolean {
  return (at) => cells.some((cell) => gapTo(at, cell) === 0);
}

function openWays({ terrain, miner }: Round): Direction[] {
  return DIRECTIONS.filter((way) => stepFrom(terrain, miner, way));
}

/** The first of these that there is a way to, or else any. With none, he goes where he can. */
function* fetch(round: Round, wanted: Point[]): Errand {
  if (wanted.length && (yield* walk(round, touches(wanted)))) return;
  if (yield* walk(round, touches(quarryOf(round)))) return;
  yield openWays(round)[0];
}

/** How many nuggets he has or can still get, once he has gone there. */
function stockAfter(round: Round, nugget: Point): number {
  const route = routeTo(round, touches([nugget]));
  if (!route) return 0;
  const terrain = copyOf(round.terrain);
  const end = route.at(-1)!;
  let taken = 0;
  for (const { x, y } of [round.miner, ...route.slice(0, -1)]) {
    for (const row of [y, y - 1].filter((each) => gapTo(end, { x, y: each }) > 0)) {
      taken += Number(cellAt(terrain, x, row) === NUGGET);
      terrain.cells[row * terrain.width + x] = BEDROCK;
    }
  }
  return taken + nuggetsWithinReach({ terrain, miner: end }).length;
}

function* keepWayOpen(round: Round): Errand {
  const best = least(quarryInSight(round).slice(0, NUGGETS_WEIGHED), (nugget) => -stockAfter(round, nugget));
  yield* fetch(round, best ? [best] : []);
}

function* outrunLava(round: Round): Errand {
  const { miner } = round;
  const safe = quarryInSight(round).filter(({ y }) => y < lavaRow(round) - LAVA_MARGIN);
  const best = least(safe, ({ x, y }) => Math.abs(x - miner.x) + Math.abs(y - miner.y) - 1.5 * y);
  yield* fetch(round, best ? [best] : []);
}

/** Digs down from just below a stack, climbs back, and takes the last earth away. */
function* dropBoulders(round: Round): Errand {
  const { terrain, miner } = round;
  const heightOf = ({ x, y }: Point): number =>
    range(0, 2).filter((up) => cellAt(terrain, x, y - up) === BOULDER).length;
  const stack = least(quarryInSight(round), (each) => gapTo(miner, each) - 8 * heightOf(each));
  if (!stack || round.stones.length) return yield undefined;
  const top = { x: stack.x, y: stack.y + 3 };
  const isBeside = ({ x, y }: Point): boolean => Math.abs(x - top.x) === 1 && y === top.y;
  if (!isBeside(miner) && !(yield* walk(round, isBeside))) return yield openWays(round)[0];
  if (!isBeside(miner)) return;
  yield miner.x < top.x ? 'right' : 'left';
  while (miner.y < stack.y + DEEPEST_SHAFT && stepFrom(terrain, miner, 'down')) yield 'down';
  while (miner.y > stack.y + 2 && stepFrom(terrain, miner, 'up')) yield 'up';
}

function* huntBeetles(round: Round): Errand {
  const { terrain, miner } = round;
  const beetles = quarryOf(round);
  const gapAt = (at: Point): number => Math.min(...beetles.map((beetle) => gapTo(at, beetle)));
  const isNear = (): boolean => gapAt(miner) <= BAIT_GAP;
  if (isNear() && fuseAtHand(round)) return yield 'use';
  if (!round.fuse && !isNear()) yield* walk(round, (at) => gapAt(at) <= BAIT_GAP, isNear);
  else if (round.fuse && gapAt(miner) > FLIGHT_GAP) yield undefined;
  else {
    const placeOf = (way: Direction): Point => stepFrom(terrain, miner, way)!.to;
    const safe = openWays(round).filter((way) => !isThreatened(round, placeOf(way)));
    yield least(safe, (way) => -gapAt(placeOf(way)));
  }
}

/** Goes by the rod alone: it heads for the nearest place that fits all readings, until a new one rules that out. */
function* dowse(round: Round): Errand {
  const { terrain, miner } = round;
  const nugget = hiddenNugget(round);
  if (!nugget) return yield undefined;
  const readings: [from: Point, distance: number][] = [];
  const fitsReadings = (at: Point): boolean => readings.every(([from, distance]) => rodReading(from, at) === distance);
  const read = (): number => readings.push([{ x: miner.x, y: miner.y }, rodReading(miner, nugget)]);
  while (hiddenNugget(round) === nugget && !quarryOf(round).length) {
    read();
    const guess = routeTo(round, (at) => terrain.underground[at.y * terrain.width + at.x] > 0 && fitsReadings(at))?.at(
      -1,
    );
    if (!guess) return yield openWays(round)[0];
    const isRuledOut = (): boolean => read() > 0 && !fitsReadings(guess);
    yield* walk(round, (at) => isAt(at, guess), isRuledOut);
    yield undefined;
  }
  if (hiddenNugget(round) === nugget) yield* fetch(round, []);
}

const ERRANDS: Record<TwistId, (round: Round) => Errand> = {
  'stone-trail': keepWayOpen,
  'long-drop': dropBoulders,
  'beetle-hunt': huntBeetles,
  dowsing: dowse,
  'rising-lava': outrunLava,
};

/** Steers the miner through a daily task. */
export class TaskRunner {
  private errand?: Errand;

  decide(round: Round): Order | undefined {
    if (!isReady(round)) return undefined;
    if (isThreatened(round, round.miner)) return this.dodge(round);
    const next = this.errand?.next();
    if (next && !next.done) return next.value;
    this.errand = ERRANDS[round.task!.twist](round);
    return this.errand.next().value ?? undefined;
  }

  private dodge(round: Round): Order | undefined {
    const { terrain, fuse, miner } = round;
    this.errand = undefined;
    if (fuse && isInBlast(fuse, miner)) return wayOut(terrain, fuse, miner);
    return openWays(round).find((way) => !isThreatened(round, stepFrom(terrain, miner, way)!.to));
  }
}
