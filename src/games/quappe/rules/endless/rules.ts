import { range } from '../../../../core/numbers';
import type { Action } from '../../../../engine/actions';
import type { Direction } from '../../../../engine/controls';
import type { Result, Setup } from '../../../../engine/game';
import { DYING_TICKS, HOP_TICKS, type QuappeActionName } from '../rules';
import { STOP_MOTION_SPEED, endlessTwistOf, frogsOf, startRowOf, type EndlessTwist } from './twists';
import { HERON_WARNING_TICKS, LEAD, LONG_REST, ROW, creepOn, follow, newCreep, reachStrip, ticksLeftIn } from './creep';
import { deathIn, driftOf, reachesFly, type Death } from './hazards';
import { COLUMNS, isSignalOn, middleOf, stillLane, type Lane } from './lanes';
import { FLIES_PER_LEAP, feed, hopTarget, leapTarget } from './leap';
import { laneAt, lastStripRow, type EndlessState, type Frog } from './state';
import { scoreFly, scoreLandmark, scoreRow, wearStreak } from './streak';
import { stretchAt } from './stretch';
import { openIfPaid, tolled } from './toll';

export const SCORE_LIST = 'Endless';
/** The lanes that are kept, from the lower edge of the screen. A view lags a little, and a tall one shows 17. */
const ROWS_BELOW = 3,
  ROWS_ABOVE = 19;
/** A signal is heard from so many rows before it. */
const EARSHOT = 3;
const SCREECH_GAP = 30;

function lanesFrom(seed: number, row: number, twist?: EndlessTwist): Lane[] {
  const { lanes } = stretchAt(seed, row);
  if (twist === 'toll') return lanes.map((lane, index) => tolled(lane, seed, row + index));
  // Long legs need no flies, and could land him among hedges that he cannot leave.
  return twist === 'long-legs' ? lanes.map((lane) => ({ ...lane, fly: undefined, hedges: [] })) : lanes;
}

function keepLanes(state: EndlessState, seed: number): void {
  const { lanes } = state;
  const lowest = Math.floor(state.creep.edge / ROW);
  while (state.firstRow + lanes.length <= lowest + ROWS_ABOVE)
    lanes.push(...lanesFrom(seed, state.firstRow + lanes.length, state.twist));
  // In a twist, a death sends him back to the last strip.
  const needed = state.twist ? Math.min(lowest, lastStripRow(state) - LEAD) : lowest;
  for (; state.firstRow < needed - ROWS_BELOW; state.firstRow++) lanes.shift();
}

function newFrog(row: number): Frog {
  return { x: middleOf(COLUMNS / 2), row, facing: 'down', airborne: 0 };
}

/** A run that begins on a strip in this row, with a lawn and a thicket behind it. */
export function startAt(seed: number, row: number, twist?: EndlessTwist): EndlessState {
  const thicket = range(0, COLUMNS - 1);
  const behind = range(-LEAD, -1).map((at) => (at < -1 ? stillLane('hedges', [...thicket]) : stillLane('strip')));
  const state: EndlessState = {
    mode: 'endless',
    outcome: 'playing',
    level: 1,
    sounds: [],
    tick: 0,
    lanes: behind.map((lane) => ({ ...lane, stripRow: row })),
    firstRow: row - LEAD,
    frog: newFrog(row),
    furthestRow: row,
    creep: newCreep(row),
    streak: { rows: 0, ticks: 0 },
    score: 0,
    flies: 0,
    strength: 0,
    landmarksPassed: 0,
    bestMultiplier: 1,
    dying: 0,
    twist,
    deaths: 0,
  };
  // A task has a clock in place of the heron.
  if (twist) state.creep.rest = LONG_REST;
  keepLanes(state, seed);
  return state;
}

export function start(setup: Setup): EndlessState {
  const twist = endlessTwistOf(setup);
  return startAt(setup.seed, startRowOf(twist), twist);
}

function die(state: EndlessState, death: Death): void {
  state.frog.death = death;
  state.deaths++;
  state.dying = DYING_TICKS;
  state.sounds.push(['water', 'turtle'].includes(death) ? 'splash' : 'hurt');
}

function endDeath(state: EndlessState): void {
  if (state.deaths >= frogsOf(state.twist)) return void (state.outcome = 'lost');
  const row = lastStripRow(state);
  state.frog = newFrog(row);
  state.creep.edge = (row - LEAD) * ROW;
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

/** A twist has no streak and no points. In the toll, the screen keeps the whole stretch in sight. */
function advanceInTwist(state: EndlessState): void {
  const { frog, creep, twist } = state;
  state.furthestRow = Math.max(state.furthestRow, frog.row);
  follow(creep, twist === 'toll' ? lastStripRow(state) + LEAD - 1 : frog.row);
}

function catchInTwist(state: EndlessState): void {
  state.flies++;
  state.sounds.push('pickup');
  openIfPaid(state);
}

/** Whatever follows from where the frog is now. */
function settle(state: EndlessState): void {
  const { frog, creep } = state;
  const lane = laneAt(state, frog.row);
  const death = creep.edge > frog.row * ROW ? 'heron' : deathIn(lane, frog.x, state.tick);
  if (death) return die(state, death);
  if (state.twist) advanceInTwist(state);
  while (frog.row > state.furthestRow) reachNextRow(state);
  if (!reachesFly(lane, frog.x)) return;
  delete lane.fly;
  if (state.twist) catchInTwist(state);
  else scoreFly(state);
  feed(state);
}

function hop(state: EndlessState, direction: Direction): void {
  const { frog } = state;
  if (frog.death) return;
  frog.queued = frog.airborne ? direction : undefined;
  if (frog.airborne) return;
  const spot = hopTarget(state, frog, direction);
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
  if (state.twist === 'long-legs') return hop(state, 'up');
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

function moveWorld(state: EndlessState): void {
  const { frog, creep } = state;
  frog.x += driftOf(laneAt(state, frog.row));
  state.tick++;
  // The screen waits for him to set out.
  if (state.furthestRow) creepOn(creep);
  warnOfHeron(state);
  wearStreak(state);
  ringSignals(state);
  settle(state);
}

/** How many ticks of the world pass in this tick. */
function worldSpeed({ twist, frog }: EndlessState): number {
  if (twist !== 'stop-motion') return 1;
  return frog.airborne ? STOP_MOTION_SPEED : 0;
}

export function tick(state: EndlessState, { seed }: Setup): void {
  const { frog } = state;
  if (frog.death) {
    if (--state.dying === 0) endDeath(state);
    return;
  }
  const ticks = worldSpeed(state);
  if (frog.airborne) frog.airborne--;
  for (let passed = 0; passed < ticks && !frog.death; passed++) moveWorld(state);
  if (frog.queued) hop(state, frog.queued);
  keepLanes(state, seed);
}

export function dailyProgress({ twist, flies, furthestRow }: EndlessState): number {
  return twist === 'toll' ? flies : furthestRow - startRowOf(twist);
}

export function results({ score }: EndlessState): Result[] {
  return [{ list: SCORE_LIST, score }];
}
