import type { Direction } from '../../../../engine/controls';
import { ticksLeftIn } from '../../rules/endless/creep';
import { deathIn, driftOf, reachesFly } from '../../rules/endless/hazards';
import { COLUMN_WIDTH, type Lane } from '../../rules/endless/lanes';
import { hopTarget } from '../../rules/endless/leap';
import { laneAt, type EndlessState } from '../../rules/endless/state';
import { fliesOwed } from '../../rules/endless/toll';
import type { Spot } from '../../rules/hazards';
import { HOP_TICKS } from '../../rules/rules';
import { STOP_MOTION_SPEED } from '../../rules/endless/twists';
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

/** What a search goes by. */
interface Outlook {
  state: EndlessState;
  /** The world's ticks from one move to the next, and how many a hop may come late. */
  step: number;
  margin: number;
  moves: readonly Move[];
  /** The fly that it is after, in place of going ahead. */
  prey?: Spot;
}

function hopsBetween(one: Spot, other: Spot): number {
  return Math.abs(one.row - other.row) + Math.abs(one.x - other.x) / COLUMN_WIDTH;
}

function outlookOf(state: EndlessState, margin: number): Outlook {
  if (state.twist === 'stop-motion')
    return { state, step: HOP_TICKS * STOP_MOTION_SPEED, margin: 0, moves: MOVES.filter((move) => move !== 'wait') };
  const prey = state.twist === 'toll' ? fliesOwed(state)[0] : undefined;
  return { state, step: STEP, margin, moves: MOVES, prey };
}

function isSafe(lane: Lane, x: number, from: number, ticks: number): boolean {
  const drift = driftOf(lane);
  for (let passed = 0; passed < ticks; passed += GLANCE)
    if (deathIn(lane, x + drift * passed, from + passed)) return false;
  return !deathIn(lane, x + drift * ticks, from + ticks);
}

/** A path a step later, if that step is safe even when it comes `margin` ticks late. */
function extended({ state, step, margin, prey }: Outlook, path: Path, move: Move, tick: number): Path | undefined {
  const spot = move === 'wait' ? path : hopTarget(state, path, move);
  if (!spot || spot.row > state.frog.row + SIGHT) return undefined;
  const { row } = spot;
  if (ticksLeftIn(state.creep, row) < tick - state.tick + step + margin) return undefined;
  const lane = laneAt(state, row);
  if (!isSafe(lane, spot.x, tick, step + margin)) return undefined;
  const lateX = spot.x + margin * driftOf(laneAt(state, path.row));
  if (move !== 'wait' && deathIn(lane, lateX, tick + margin)) return undefined;
  const x = spot.x + driftOf(lane) * step;
  const catches = path.flyRow !== row && (reachesFly(lane, spot.x) || reachesFly(lane, x));
  const offCentre = Math.abs(x / FIELD - 0.5);
  const headway = prey ? -hopsBetween({ x, row }, prey) : row - state.frog.row - 4 * offCentre * offCentre;
  const gain = headway - (move === 'wait' ? 0 : 0.1) + (catches ? 16 : 0);
  return { x, row, first: path.first ?? move, worth: path.worth + gain, flyRow: catches ? row : path.flyRow };
}

/** The first move of the best path, and whether that is safe for as long as it looks ahead. */
export function bestMove(state: EndlessState, margin: number): { move: Move; isSafe: boolean } {
  const outlook = outlookOf(state, margin);
  let paths: Path[] = [{ x: state.frog.x, row: state.frog.row, worth: 0 }];
  for (let step = 0; step < STEPS; step++) {
    const best = new Map<number, Path>();
    for (const path of paths) {
      for (const move of outlook.moves) {
        const next = extended(outlook, path, move, state.tick + step * outlook.step);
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
