import type { Direction } from '../../../../engine/controls';
import { ROW, ticksLeftIn } from '../../rules/endless/creep';
import { deathIn, driftOf, landing, reachesFly } from '../../rules/endless/hazards';
import type { Lane } from '../../rules/endless/lanes';
import { laneAt, type EndlessState } from '../../rules/endless/state';
import { HOPS, type Spot } from '../../rules/hazards';
import { FIELD } from '../../rules/world';

/** The ticks from one of its hops to the next. */
export const STEP = 14;
const STEPS = 11;
const KEPT = 18;
/** It looks no further than a person sees in a small window. */
const SIGHT = 6;
/** Nothing passes a frog in fewer ticks than this. */
const GLANCE = 4;
const MOVES = ['up', 'wait', 'left', 'right', 'down'] as const;

export type Move = Direction | 'wait';

interface Path extends Spot {
  first?: Move;
  worth: number;
  /** The row of the latest fly, which must not count twice. */
  flyRow?: number;
}

function isSafe(lane: Lane, x: number, from: number, ticks: number): boolean {
  const drift = driftOf(lane);
  for (let passed = 0; passed < ticks; passed += GLANCE)
    if (deathIn(lane, x + drift * passed, from + passed)) return false;
  return !deathIn(lane, x + drift * ticks, from + ticks);
}

/** A path a step later, if that step is safe even when it comes `margin` ticks late. */
function extended(state: EndlessState, path: Path, move: Move, tick: number, margin: number): Path | undefined {
  const row = path.row + (move === 'wait' ? 0 : HOPS[move][1]);
  const isInSight = row <= state.frog.row + SIGHT && row * ROW >= state.creep.edge;
  if (!isInSight || ticksLeftIn(state.creep, row) < tick - state.tick + STEP + margin) return undefined;
  const lane = laneAt(state, row);
  const spot = move === 'wait' ? path : landing(path, move, lane);
  if (!spot || !isSafe(lane, spot.x, tick, STEP + margin)) return undefined;
  const lateX = spot.x + margin * driftOf(laneAt(state, path.row));
  if (move !== 'wait' && deathIn(lane, lateX, tick + margin)) return undefined;
  const x = spot.x + driftOf(lane) * STEP;
  const catches = path.flyRow !== row && (reachesFly(lane, spot.x) || reachesFly(lane, x));
  const offCentre = Math.abs(x / FIELD - 0.5);
  const gain = row - state.frog.row - 4 * offCentre * offCentre - (move === 'wait' ? 0 : 0.1) + (catches ? 16 : 0);
  return { x, row, first: path.first ?? move, worth: path.worth + gain, flyRow: catches ? row : path.flyRow };
}

/** The first move of the best path, and whether that is safe for as long as it looks ahead. */
export function bestMove(state: EndlessState, margin: number): { move: Move; isSafe: boolean } {
  let paths: Path[] = [{ x: state.frog.x, row: state.frog.row, worth: 0 }];
  for (let step = 0; step < STEPS; step++) {
    const best = new Map<number, Path>();
    for (const path of paths) {
      for (const move of MOVES) {
        const next = extended(state, path, move, state.tick + step * STEP, margin);
        if (!next) continue;
        const place = next.row * FIELD + Math.round(next.x / 24);
        if (next.worth > (best.get(place)?.worth ?? -Infinity)) best.set(place, next);
      }
    }
    if (!best.size) return { move: paths[0].first ?? 'wait', isSafe: false };
    paths = [...best.values()].sort((one, other) => other.worth - one.worth).slice(0, KEPT);
  }
  return { move: paths[0].first!, isSafe: true };
}
