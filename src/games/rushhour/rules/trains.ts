import type { Network, Route } from './network';
import type { Traffic } from './state';

// Trains keep to a timetable, so where one is follows from the clock.

/** Ticks from one train to the next, until the first, and between those of two railways. */
const PERIOD = 1200,
  FIRST = 720,
  STAGGER = 500;
const TICKS_PER_CELL = 5;
export const TRAIN_CELLS = 14;
/** The barriers close this many cells ahead of it, which lets the last car get clear. */
const BARRIER_LEAD = 26;
/** It is announced from this many cells outside the town. */
const APPROACH = 62;

/** `head` is in cells along its railway, and may lie outside the town. The train moves by `direction`, 1 or -1. */
export interface Train {
  head: number;
  direction: number;
}

/** Trains come from each end in turn. */
export function trainOn({ routes }: Network, route: Route, clock: number): Train | undefined {
  const time = clock - FIRST + APPROACH * TICKS_PER_CELL - STAGGER * routes.indexOf(route);
  const run = (time % PERIOD) / TICKS_PER_CELL - APPROACH;
  if (time < 0 || run > route.length + TRAIN_CELLS) return undefined;
  const isBack = Math.floor(time / PERIOD) % 2 === 1;
  return isBack ? { head: route.length - run, direction: -1 } : { head: run, direction: 1 };
}

/** Cells that the train's head has still to go to the middle of a level crossing. */
export function cellsTo({ head, direction }: Train, stop: Route['stops'][0]): number {
  return direction * (stop.cell + 1 - head);
}

/** Opens and closes the level crossings. Returns whether one has just closed. */
export function runBarriers({ network, lights }: Traffic, clock: number): boolean {
  let hasClosed = false;
  for (const route of network.routes.filter(({ kind }) => kind === 'railway')) {
    const train = trainOn(network, route, clock);
    for (const stop of route.stops) {
      const ahead = train ? cellsTo(train, stop) : Infinity;
      const isClosed = ahead < BARRIER_LEAD && ahead > -TRAIN_CELLS - 1;
      const axis = isClosed ? route.axis : 1 - route.axis;
      if (lights[stop.crossing].axis === axis) continue;
      lights[stop.crossing] = { axis, age: 0 };
      hasClosed ||= isClosed;
    }
  }
  return hasClosed;
}
