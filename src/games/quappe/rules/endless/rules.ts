import { range } from '../../../../core/numbers';
import type { Action } from '../../../../engine/actions';
import type { Direction } from '../../../../engine/controls';
import type { Result, Setup } from '../../../../engine/game';
import { HOPS } from '../hazards';
import { DYING_TICKS, HOP_TICKS, type QuappeActionName } from '../rules';
import { HERON_WARNING_TICKS, LEAD, ROW, creepOn, follow, newCreep, reachStrip, ticksLeftIn } from './creep';
import { deathIn, driftOf, landing, reachesFly, type Death } from './hazards';
import { COLUMNS, isSignalOn, middleOf, stillLane } from './lanes';
import { FLIES_PER_LEAP, feed, leapTarget } from './leap';
import { laneAt, type EndlessState } from './state';
import { scoreFly, scoreLandmark, scoreRow, wearStreak } from './streak';
import { stretchAt } from './stretch';

export const SCORE_LIST = 'Endless';
/** The lanes that are kept, from the lower edge of the screen. A view lags a little, and a tall one shows 17. */
const ROWS_BELOW = 3,
  ROWS_ABOVE = 19;
/** A signal is heard from so many rows before it. */
const EARSHOT = 3;
const SCREECH_GAP = 30;

function keepLanes(state: EndlessState, seed: number): void {
  const { lanes } = state;
  const lowest = Math.floor(state.creep.edge / ROW);
  while (state.firstRow + lanes.length <= lowest + ROWS_ABOVE)
    lanes.push(...stretchAt(seed, state.firstRow + lanes.length).lanes);
  for (; state.firstRow < lowest - ROWS_BELOW; state.firstRow++) lanes.shift();
}

/** A run that begins on a strip in this row, with a lawn and a thicket behind it. */
export function startAt(seed: number, row: number): EndlessState {
  const thicket = range(0, COLUMNS - 1);
  const behind = range(-LEAD, -1).map((at) => (at < -1 ? stillLane('hedges', [...thicket]) : stillLane('strip')));
  const state: EndlessState = {
    mode: 'endless',
    outcome: 'playing',
    level: 1,
    sounds: [],
    tick: 0,
    lanes: behind,
    firstRow: row - LEAD,
    frog: { x: middleOf(COLUMNS / 2), row, facing: 'down', airborne: 0 },
    furthestRow: row,
    creep: newCreep(row),
    streak: { rows: 0, ticks: 0 },
    score: 0,
    flies: 0,
    strength: 0,
    landmarksPassed: 0,
    bestMultiplier: 1,
    dying: 0,
  };
  keepLanes(state, seed);
  return state;
}

export function start({ seed }: Setup): EndlessState {
  return startAt(seed, 0);
}

function die(state: EndlessState, death: Death): void {
  state.frog.death = death;
  state.dying = DYING_TICKS;
  state.sounds.push(['water', 'turtle'].includes(death) ? 'splash' : 'hurt');
}

function reachNextRow(state: EndlessState): void {
  const { frog, creep } = state;
  const { gate, landmark } = laneAt(state, ++state.furthestRow);
  scoreRow(state);
  follow(creep, frog.row);
  if (!gate) return;
  if (state.landmark) scoreLandmark(state);
  state.landmark = landmark;
  reachStrip(state, gate);
  state.sounds.push('croak');
}

/** Whatever follows from where the frog is now. */
function settle(state: EndlessState): void {
  const { frog, creep } = state;
  const lane = laneAt(state, frog.row);
  const death = creep.edge > frog.row * ROW ? 'heron' : deathIn(lane, frog.x, state.tick);
  if (death) return die(state, death);
  while (frog.row > state.furthestRow) reachNextRow(state);
  if (!reachesFly(lane, frog.x)) return;
  delete lane.fly;
  scoreFly(state);
  feed(state);
}

function hop(state: EndlessState, direction: Direction): void {
  const { frog, creep } = state;
  if (frog.death) return;
  frog.queued = frog.airborne ? direction : undefined;
  if (frog.airborne) return;
  const row = frog.row + HOPS[direction][1];
  const spot = row * ROW >= creep.edge && landing(frog, direction, laneAt(state, row));
  frog.facing = direction;
  if (!spot) return void state.sounds.push('thud');
  Object.assign(frog, spot, { airborne: HOP_TICKS });
  state.sounds.push('hop');
  settle(state);
}

/** It passes over all that is in the rows between. */
function leap(state: EndlessState): void {
  const { frog } = state;
  if (frog.death) return;
  const spot = leapTarget(state);
  if (!spot) return void state.sounds.push('thud');
  state.strength -= FLIES_PER_LEAP;
  Object.assign(frog, spot, { facing: 'up', airborne: HOP_TICKS, queued: undefined });
  state.sounds.push('spin');
  settle(state);
}

export function act(state: EndlessState, { name }: Action<QuappeActionName>, { seed }: Setup): void {
  if (name === 'leap') leap(state);
  else if (name !== 'ready') hop(state, name);
  keepLanes(state, seed);
}

function ringSignals(state: EndlessState): void {
  const { frog, tick: now } = state;
  for (let row = frog.row; row <= frog.row + EARSHOT; row++) {
    const lane = laneAt(state, row);
    if (isSignalOn(lane, now) && !isSignalOn(lane, now - 1)) state.sounds.push('bell');
  }
}

function warnOfHeron({ creep, frog, sounds }: EndlessState): void {
  const left = ticksLeftIn(creep, frog.row);
  if (left > 0 && left <= HERON_WARNING_TICKS && left % SCREECH_GAP === 0) sounds.push('screech');
}

export function tick(state: EndlessState, { seed }: Setup): void {
  const { frog, creep } = state;
  if (frog.death) {
    if (--state.dying === 0) state.outcome = 'lost';
    return;
  }
  frog.x += driftOf(laneAt(state, frog.row));
  state.tick++;
  if (frog.airborne) frog.airborne--;
  // The screen waits for him to set out.
  if (state.furthestRow) creepOn(creep);
  warnOfHeron(state);
  wearStreak(state);
  ringSignals(state);
  settle(state);
  if (frog.queued) hop(state, frog.queued);
  keepLanes(state, seed);
}

export function results({ score }: EndlessState): Result[] {
  return [{ list: SCORE_LIST, score }];
}
