// Each lane is built round a visit of the sure way, and that visit can be repeated at every beat.

import { range, sum, wrap } from '../../../../core/numbers';
import { below, pick, type Random } from '../../../../core/random';
import { FIELD, FROG_WIDTH } from '../world';
import { BEAT, WARNING_TICKS, WIDEST, WIDTHS, type Ground, type Kind, type Lane, type Thing } from './lanes';
import type { Pace } from './pace';

/** The sure way lands at `x` at the tick `from`, and hops on at `until`. */
export interface Visit {
  x: number;
  from: number;
  until: number;
}

/** What a lane is made from. */
export interface Order {
  random: Random;
  pace: Pace;
  visit: Visit;
  heading: number;
}

/** Things that follow each other without a gap, from left to right. */
type Group = Kind[];

const TRAIN_SPEED = 16;
const LEAST_WATER = 60;
const TRAFFIC: Group[][] = [
  [['red-car'], ['white-car'], ['blue-car']],
  [['red-car'], ['blue-car'], ['small-car']],
  [['lorry'], ['white-car']],
  [['small-car']],
];
const LOGS: Group[] = [['big-log'], ['small-log']];
const TURTLES: Group[] = [
  ['turtle', 'turtle', 'turtle'],
  ['turtle', 'turtle'],
];
const SWAMP: Group[] = [['crocodile'], ['small-log']];

function widthOf(group: Group): number {
  return sum(group.map((kind) => WIDTHS[kind]));
}

function placed(group: Group, left: number, strikes?: number): Thing[] {
  return group.map((kind, index) => ({
    kind,
    left: left + widthOf(group.slice(0, index)),
    ...(strikes !== undefined && { strikes }),
  }));
}

/** From three quarters of the usual speed to five quarters, but at least `least`. */
function speedNear({ random, heading }: Order, usual: number, least: number): number {
  const quarters = Math.round((usual * (75 + below(random, 51))) / 25);
  return heading * Math.max(least, quarters / 4);
}

/** An empty lane that is some whole beats long, and the places in it that pass the visit, a beat apart. */
function emptyLane(
  ground: Ground,
  speed: number,
  { x, from }: Visit,
  leastBeats = 1,
): { lane: Lane; pitch: number; anchors: number[] } {
  const pitch = Math.abs(speed) * BEAT;
  const beats = Math.max(leastBeats, Math.ceil((FIELD + WIDEST) / pitch));
  const lane: Lane = { ground, speed, length: beats * pitch, things: [], hedges: [] };
  const first = wrap(x - speed * from, pitch);
  return { lane, pitch, anchors: range(0, beats - 1).map((beat) => first + beat * pitch) };
}

/** The spans of a lane that never come near a frog who sits still during the visit. */
function spansClearOf({ visit, pace }: Order, speed: number, anchors: number[]): [from: number, to: number][] {
  const swept = -speed * (visit.until - visit.from);
  const margin = Math.abs(speed) * pace.slack + FROG_WIDTH / 2;
  const pitch = Math.abs(speed) * BEAT;
  return anchors.map((anchor) => [anchor + Math.max(0, swept) + margin, anchor + pitch + Math.min(0, swept) - margin]);
}

/** Groups at random within a span, with their left edges. */
function strewn(random: Random, groups: Group[], [from, to]: [number, number], gap: () => number): [Group, number][] {
  const found: [Group, number][] = [];
  let left = from;
  for (;;) {
    const fitting = groups.filter((group) => left + widthOf(group) <= to);
    if (!fitting.length) break;
    const group = pick(random, fitting);
    found.push([group, left]);
    left += widthOf(group) + gap();
  }
  const last = found.at(-1);
  const shift = last ? below(random, Math.floor(to - last[1] - widthOf(last[0])) + 1) : 0;
  return found.map(([group, start]) => [group, start + shift]);
}

function laneToDodge(order: Order, ground: Ground, speed: number, groups: Group[], gap: () => number): Lane {
  const { lane, anchors } = emptyLane(ground, speed, order.visit);
  lane.things = spansClearOf(order, speed, anchors)
    .flatMap((span) => strewn(order.random, groups, span, gap))
    .flatMap(([group, left]) => placed(group, left));
  return lane;
}

export function road(order: Order): Lane {
  const { random, pace } = order;
  const speed = speedNear(order, pace.roadSpeed, 1.25);
  // Gaps are measured in time, so that a fast lane is no wall.
  const gap = (): number => FROG_WIDTH + Math.abs(speed) * (24 + below(random, 150 - pace.crowding));
  return laneToDodge(order, 'road', speed, pick(random, TRAFFIC), gap);
}

export function snakes(order: Order): Lane {
  const speed = speedNear(order, order.pace.riverSpeed, 1.5);
  return laneToDodge(order, 'snakes', speed, [['snake']], () => 240 + below(order.random, 240));
}

/** One train in two beats. */
export function railway(order: Order): Lane {
  const { random, heading, visit } = order;
  const speed = heading * TRAIN_SPEED;
  const { lane, anchors } = emptyLane('railway', speed, visit, 2);
  const wagons = range(1, 2 + below(random, 3)).map((): Kind => 'wagon');
  const train: Group = heading > 0 ? [...wagons, 'engine'] : ['engine', ...wagons];
  const [from, to] = pick(random, spansClearOf(order, speed, anchors));
  lane.things = placed(train, from + below(random, to - from - widthOf(train)));
  return lane;
}

/** The tick at which a float strikes, if it does. Every crocodile bites. */
function strikeOf({ random, pace }: Order, [kind]: Group, tick: number): number | undefined {
  const isStriking = kind === 'crocodile' || (kind === 'turtle' && below(random, 100) < pace.striking);
  return isStriking ? wrap(tick, BEAT) : undefined;
}

export function river(order: Order, hasCrocodiles: boolean): Lane {
  const { random, pace, visit } = order;
  const speed = speedNear(order, pace.riverSpeed, 1.25);
  const { lane, pitch, anchors } = emptyLane('river', speed, visit);
  const family = pick(random, hasCrocodiles ? [LOGS, TURTLES, SWAMP] : [LOGS, TURTLES]);
  const groups = family.filter((group) => widthOf(group) + LEAST_WATER <= pitch);
  const ferries = anchors.map((anchor) => {
    const group = pick(random, groups);
    return { group, left: anchor - widthOf(group) / 2 };
  });
  const water = (): number => LEAST_WATER + below(random, 60 + 2 * pace.crowding);
  ferries.forEach(({ group, left }, index) => {
    // It shows its warning only after the sure way has left it.
    const strikes = visit.until + WARNING_TICKS + below(random, 40);
    lane.things.push(...placed(group, left, strikeOf(order, group, strikes)));
    const next = ferries[index + 1]?.left ?? ferries[0].left + lane.length;
    for (const [other, start] of strewn(random, groups, [left + widthOf(group) + water(), next - LEAST_WATER], water))
      lane.things.push(...placed(other, start, strikeOf(order, other, below(random, BEAT))));
  });
  return lane;
}
