// A stretch is made by walking a sure way across it first, and putting each lane round that.

import { clamp, range } from '../../../../core/numbers';
import { below, createRandom, pick, scramble, type Random } from '../../../../core/random';
import type { Direction } from '../../../../engine/controls';
import { driftOf } from './hazards';
import { EXTRA_LANES, LANDMARKS, landmarkAt } from './landmarks';
import { BEAT, COLUMNS, columnAt, middleOf, stillLane, type Ground, type Landmark, type Lane } from './lanes';
import { LONGEST_STAY, PERSON_GAP, paceAt, type Pace } from './pace';
import { railway, river, road, snakes, type Order } from './traffic';

export interface Stretch {
  /** Its strip comes first. */
  lanes: Lane[];
  /** The sure way from the strip's gate to the next strip. It works just as well any number of beats later. */
  way: { tick: number; direction: Direction }[];
}

type Hazard = Exclude<Ground, 'strip'>;

/** The row from which each ground appears. Those that are named twice are twice as common. */
const DEBUTS: [Hazard, number][] = [
  ['road', 0],
  ['river', 4],
  ['hedges', 8],
  ['road', 12],
  ['river', 12],
  ['railway', 16],
  ['snakes', 28],
];
const CROCODILE_ROW = 40;
/** So many lanes of one ground may follow each other. */
const LONGEST_RUNS: Record<Hazard, number> = { road: 6, river: 5, railway: 2, hedges: 2, snakes: 2 };
/** Outside these columns, the sure way turns back towards the middle. */
const FIRST_COLUMN = 6,
  LAST_COLUMN = 13;
const FLY_PERCENT = 28;

function groundsFrom(random: Random, row: number, { lanes, mixing }: Pace): Hazard[] {
  const known = DEBUTS.filter(([, debut]) => debut <= row).map(([ground]) => ground);
  const count = lanes - 1 + below(random, 3);
  // The second stretch is always the first river.
  const grounds = [known.length === 2 ? known[1] : pick(random, known)];
  let run = 1;
  while (grounds.length < Math.max(3, count)) {
    const last = grounds.at(-1)!;
    const others = known.filter((ground) => ground !== last);
    const changes = run === LONGEST_RUNS[last] || below(random, 100) < mixing;
    grounds.push(changes ? pick(random, others) : last);
    run = changes ? 1 : run + 1;
  }
  return grounds;
}

function groundsOf(landmark: Landmark, count: number): Hazard[] {
  const pattern = LANDMARKS[landmark];
  return range(0, count - 1).map((lane) => pattern[lane % pattern.length]);
}

function headingFrom(x: number, wish: number): number {
  const column = columnAt(x);
  if (column < FIRST_COLUMN) return 1;
  return column > LAST_COLUMN ? -1 : wish;
}

/** Clumps of hedge, which leave the columns from `first` to `last` free. */
function hedges({ random, pace }: Order, first: number, last: number): Lane {
  const taken: number[] = [];
  for (let column = below(random, 3); column < COLUMNS; column += 1 + below(random, 3)) {
    const clump = 1 + below(random, 2 + Math.floor(pace.crowding / 25));
    taken.push(...range(column, Math.min(COLUMNS, column + clump) - 1));
    column += clump;
  }
  const isAside = (column: number): boolean => column < first || column > last;
  return stillLane('hedges', taken.filter(isAside));
}

/** It is a few hops off the sure way, so fetching it costs time and nerve. */
function flyBeside(random: Random, x: number, lane: Lane): number | undefined {
  if (below(random, 100) >= FLY_PERCENT) return undefined;
  const column = clamp(columnAt(x) + pick(random, [-4, -3, -2, 2, 3, 4]), 1, COLUMNS - 2);
  return lane.hedges.includes(column) ? undefined : middleOf(column);
}

function movingLane(ground: Exclude<Hazard, 'hedges'>, order: Order, row: number): Lane {
  if (ground === 'river') return river(order, row >= CROCODILE_ROW);
  return { road, railway, snakes }[ground](order);
}

/** The stretch whose strip is in this row. It depends on nothing but its arguments. */
export function stretchAt(seed: number, row: number): Stretch {
  const random = createRandom(scramble(seed, row));
  const pace = paceAt(row);
  let x = middleOf(FIRST_COLUMN + below(random, LAST_COLUMN - FIRST_COLUMN + 1));
  let tick = below(random, BEAT);
  let heading = pick(random, [-1, 1]);
  const usual = groundsFrom(random, row, pace);
  const landmark = landmarkAt(row, usual.length);
  const grounds = landmark ? groundsOf(landmark, usual.length + EXTRA_LANES) : usual;
  const lanes: Lane[] = [{ ...stillLane('strip'), gate: { x, opens: tick }, landmark }];
  const way: Stretch['way'] = [{ tick, direction: 'up' }];
  for (const ground of grounds) {
    const isSteered = ground === 'river' || ground === 'hedges';
    heading = isSteered ? headingFrom(x, -heading) : -heading;
    if (ground === 'hedges' || ground === 'snakes') x = middleOf(columnAt(x));
    const sidesteps = ground === 'hedges' ? below(random, LONGEST_STAY / PERSON_GAP) : 0;
    const stay = sidesteps ? (sidesteps + 1) * PERSON_GAP : PERSON_GAP + 4 + below(random, 15);
    const order: Order = { random, pace, heading, visit: { x, from: tick, until: tick + stay } };
    const [entry, exit] = [columnAt(x), columnAt(x) + heading * sidesteps];
    const lane =
      ground === 'hedges'
        ? hedges(order, Math.min(entry, exit), Math.max(entry, exit))
        : movingLane(ground, order, row);
    const fly = flyBeside(random, x, lane);
    lanes.push(fly === undefined ? lane : { ...lane, fly });
    for (const step of range(1, sidesteps))
      way.push({ tick: tick + step * PERSON_GAP, direction: heading > 0 ? 'right' : 'left' });
    x = sidesteps ? middleOf(exit) : x + driftOf(lane) * stay;
    tick += stay;
    way.push({ tick, direction: 'up' });
  }
  return { lanes: lanes.map((lane) => ({ ...lane, stripRow: row })), way };
}
