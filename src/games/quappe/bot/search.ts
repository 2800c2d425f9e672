import type { Sliced } from '../../../core/progress';
import type { Direction } from '../../../engine/controls';
import { deathAt, floatUnder, hopped, type Spot } from '../rules/hazards';
import { advance } from '../rules/otter';
import { FIELD, HOME_ROW, PIXEL, snakesOf, type Snake, type World } from '../rules/world';

/** Ticks between two hops, which is six keys a second, and the shortest wait. */
export const HOP_GAP = 10;
const WAIT = 5;
/** Frogs closer together than this count as one, which keeps the search finite. */
const GRAIN = 4 * PIXEL;
const MOST_NODES = 400_000,
  NODES_AT_ONCE = 200;
/** Being a row further up is worth this many ticks. More than a hop takes, so that the search presses on. */
const ROW_WORTH = 45;

/** A step of the bot's plan. */
export interface Hop {
  tick: number;
  direction: Direction;
  /** Where the frog will be by then. */
  x: number;
}

/** How a frog is steered: the ticks from hop to hop, and the room that it keeps on both sides. */
export interface Care {
  hopGap: number;
  margin: number;
}
const DARING: Care = { hopGap: HOP_GAP, margin: 0 };

interface Node extends Spot {
  /** Ticks from the start of the search. */
  time: number;
  before?: Node;
  direction?: Direction;
}

/** The world at each coming tick, worked out as needed. */
class Future {
  private readonly moments: { world: World; snakes: Snake[] }[];

  constructor(
    world: World,
    private readonly care: Care,
  ) {
    this.moments = [{ world, snakes: snakesOf(world) }];
  }

  at(time: number): { world: World; snakes: Snake[] } {
    while (this.moments.length <= time) {
      const world = { ...this.moments.at(-1)!.world };
      advance(world);
      this.moments.push({ world, snakes: snakesOf(world) });
    }
    return this.moments[time];
  }

  kills(frog: Node): boolean {
    const { world, snakes } = this.at(frog.time);
    const { margin } = this.care;
    const diesAt = (x: number): boolean => deathAt(world, { x, row: frog.row }, snakes) !== undefined;
    return diesAt(frog.x) || (margin > 0 && (diesAt(frog.x - margin) || diesAt(frog.x + margin)));
  }

  /** The frog after a hop or a wait, when it can act again. Nothing if it has died. */
  after(before: Node, goalRow: number, direction?: Direction): Node | undefined {
    const { x, row } = direction ? hopped(before, direction) : before;
    const frog: Node = { x, row, time: before.time, before, direction };
    if (direction && this.kills(frog)) return undefined;
    while (row !== goalRow && frog.time < before.time + (direction ? this.care.hopGap : WAIT)) {
      frog.x += floatUnder(this.at(frog.time++).world, frog)?.speed ?? 0;
      if (this.kills(frog)) return undefined;
    }
    return frog;
  }
}

/** Waiting, and the four hops. */
const MOVES = [undefined, 'up', 'left', 'right', 'down'] as const;

function keyOf({ time, row, x }: Node): number {
  return ((time / WAIT) * HOME_ROW + row) * FIELD + Math.floor(x / GRAIN);
}

function hopsTo(last: Node, firstTick: number): Hop[] {
  const hops: Hop[] = [];
  for (let node = last; node.before; node = node.before)
    if (node.direction)
      hops.unshift({ tick: firstTick + node.before.time, direction: node.direction, x: node.before.x });
  return hops;
}

/** Searches places and times, the most promising first. It ends in the goal's row, or else gives the highest place that it has found. */
function* search(world: World, { x, row }: Spot, ticksLeft: number, care: Care, goalRow = HOME_ROW): Sliced<Node> {
  const future = new Future(world, care);
  const seen = new Set<number>();
  let highest: Node = { x, row, time: 0 };
  const queues: Node[][] = [[highest]];
  for (let rank = 0, turns = 1; rank < queues.length && seen.size < MOST_NODES; turns++) {
    if (turns % NODES_AT_ONCE === 0) yield;
    const node = queues[rank]?.pop();
    if (!node) {
      rank++;
      continue;
    }
    for (const direction of MOVES) {
      const next = future.after(node, goalRow, direction);
      if (!next || next.time >= ticksLeft) continue;
      if (next.row === goalRow) return next;
      if (next.row > highest.row) highest = next;
      if (seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      const nextRank = (next.time + ROW_WORTH * Math.abs(goalRow - next.row)) / WAIT;
      queues[nextRank] ??= [];
      queues[nextRank].push(next);
      rank = Math.min(rank, nextRank);
    }
  }
  return highest;
}

/** A way to a free home within the ticks that are left. */
export function* wayHome(world: World, frog: Spot, ticksLeft: number, care = DARING): Sliced<Hop[] | undefined> {
  const last = yield* search(world, frog, ticksLeft, care);
  return last.row === HOME_ROW ? hopsTo(last, world.tick) : undefined;
}

/** A way down to the start. */
export function* wayBack(world: World, frog: Spot, ticksLeft: number, care = DARING): Sliced<Hop[] | undefined> {
  const last = yield* search(world, frog, ticksLeft, care, 0);
  return last.row === 0 ? hopsTo(last, world.tick) : undefined;
}

/** A way home, or else the way that gets highest, and one more hop into what stops it there. */
export function* boldestWay(world: World, frog: Spot, ticksLeft: number): Sliced<Hop[]> {
  const last = yield* search(world, frog, ticksLeft, DARING);
  const hops = hopsTo(last, world.tick);
  return last.row === HOME_ROW ? hops : [...hops, { tick: world.tick + last.time, direction: 'up', x: last.x }];
}
