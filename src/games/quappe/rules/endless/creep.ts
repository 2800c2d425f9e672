import { wrap } from '../../../../core/numbers';
import { BEAT, COLUMN_WIDTH, type Gate } from './lanes';
import { PERSON_GAP, paceAt } from './pace';
import type { Creep, EndlessState } from './state';

/** The parts of a row. */
export const ROW = 3600;
/** The screen follows him, so that he is never more rows than this above its lower edge. */
export const LEAD = 3;
export const HERON_WARNING_TICKS = 90;
/** Time to take in a new stretch. */
const GLANCE_TICKS = 30;

/** A rest that outlasts any daily task. */
export const LONG_REST = 1_000_000;

export function newCreep(row: number): Creep {
  return { edge: (row - LEAD) * ROW, speed: Math.floor(ROW / paceAt(row).creep), rest: 0 };
}

/** How long a frog can stay in this row. */
export function ticksLeftIn({ edge, speed, rest }: Creep, row: number): number {
  return rest + Math.floor((row * ROW - edge) / speed);
}

/** The first tick at which a frog who has just landed on a strip can set out on its sure way. */
export function departure({ x, opens }: Gate, frogX: number, tick: number): number {
  const hops = Math.abs(x - frogX) / COLUMN_WIDTH;
  const ready = tick + GLANCE_TICKS + (hops + 1) * PERSON_GAP;
  return ready + wrap(opens - ready, BEAT);
}

/** On a new strip the creep gets faster, but first rests if he could not otherwise wait for the sure way. */
export function reachStrip({ creep, frog, tick }: EndlessState, gate: Gate): void {
  creep.speed = newCreep(frog.row).speed;
  creep.rest = 0;
  creep.rest = Math.max(0, departure(gate, frog.x, tick) - tick - ticksLeftIn(creep, frog.row));
}

export function follow(creep: Creep, row: number): void {
  creep.edge = Math.max(creep.edge, (row - LEAD) * ROW);
}

export function creepOn(creep: Creep): void {
  if (creep.rest) creep.rest--;
  else creep.edge += creep.speed;
}
