import { range, sum } from '../../../core/numbers';
import { below, createRandom, pick, scramble } from '../../../core/random';
import type { Action } from '../../../engine/actions';
import type { Direction } from '../../../engine/controls';
import { enter, levelList, type Result, type Setup } from '../../../engine/game';
import { TICKS_PER_DELAY, arrive, rushEntriesOf } from './arrivals';
import { BOAT_POINTS, runBoats } from './boats';
import { releaseWave, runWave, saveWave } from './green-wave';
import { moveRobots, postWarden, runWardens } from './helpers';
import { DIFFICULTIES, HEADING_NAMES, type Difficulty, type Level } from './level';
import { buildNetwork } from './network';
import { BEAT, beat, newTraffic, pointsFor, switchLight } from './traffic';
import type { RushState, Traffic } from './state';
import { runBarriers } from './trains';
import { hasGreenWaves, levelsCanBeRetried, rushIsAnnounced, tuningOf } from './tunings';
import { beginTask, countQueue, runTask } from './twists';

export const TICKS_PER_SECOND = 60;
/** More cars than these off the screen are a jam. */
export const MOST_AT_ENTRY = 9,
  MOST_IN_ALL = 25;
export const WARNING_AT_ENTRY = 4;
const WARNING_IN_ALL = 17;

/** Near a jam the drivers hoot, with this many ticks between for each car that there is still room for. */
const HORN_TICKS = 20;
const READY_TICKS = 150,
  TICKS_PER_TITLE_LINE = 60,
  JAM_TICKS = 210;
/** A level that is lost waits this long for another try. */
export const RETRY_TICKS = 1800;

export type RushActionName = Direction | 'switch' | 'wave' | 'warden' | 'retry' | 'give-up';

export function carsToGo(state: RushState): number {
  return Math.max(0, state.difficulty.todo - state.traffic.left);
}

/** How many more cars would make a jam, by whichever of the two limits is nearer. */
export function carsToJam({ waiting }: Traffic): number {
  return 1 + Math.min(MOST_AT_ENTRY - Math.max(...waiting), MOST_IN_ALL - sum(waiting));
}

export function isNearJam({ waiting }: Traffic): boolean {
  return Math.max(...waiting) >= WARNING_AT_ENTRY || sum(waiting) >= WARNING_IN_ALL;
}

export function difficultyOf({ difficulties }: Level, { choices }: Setup<Level>): Difficulty {
  return difficulties[DIFFICULTIES.indexOf(choices.difficulty ?? 'easy')];
}

/** The parts of the state that each level sets anew. */
function levelStart(setup: Setup<Level>, number: number): Omit<RushState, 'outcome' | 'sounds' | 'scores' | 'retries'> {
  const level = setup.levels[number - 1];
  const network = buildNetwork(level);
  const { length: count } = network.moves;
  const players = Number(setup.choices.players ?? 1);
  const arrivals = createRandom(scramble(setup.seed, -number));
  // The first rush hour meets a red light, so that luck cannot win a level.
  const entries = [...network.entries.keys()];
  const atRed = rushEntriesOf(network).filter((entry) => network.lanes[network.entries[entry]].lastHeading % 2);
  const timers = entries.map(() => below(arrivals, 5 * TICKS_PER_DELAY));
  const firstRush = pick(arrivals, atRed.length ? atRed : rushEntriesOf(network));
  const nextRush = { entry: firstRush, at: tuningOf(setup).firstRushTicks };
  const traffic = newTraffic(network, createRandom(scramble(setup.seed, number)));
  beginTask(traffic, setup);
  return {
    level: number,
    difficulty: { ...difficultyOf(level, setup) },
    arrivals,
    traffic,
    timers,
    ...(rushIsAnnounced(setup) ? { nextRush } : { rushEntry: firstRush }),
    ...(hasGreenWaves(setup) && { wave: { links: 0, saved: 1, beatsLeft: 0, count: 0 } }),
    wardens: [],
    isRetry: false,
    cursors: range(0, players - 1).map((player) => Math.floor((player * count) / players)),
    robots: range(1, players > 1 ? 0 : Math.min(level.robots, count)).map((robot) => count - robot),
    // A daily task has had its briefing, and its clock runs.
    phase: setup.daily ? 'playing' : 'ready',
    phaseAge: 0,
    clock: 0,
  };
}

export function start(setup: Setup<Level>): RushState {
  return { outcome: 'playing', sounds: [], scores: [0], retries: 0, ...levelStart(setup, setup.level) };
}

/** The level is lost, and the players are asked whether to try it again. */
export function awaitsRetry(state: RushState, setup: Setup<Level>): boolean {
  return state.phase === 'jammed' && carsToGo(state) > 0 && levelsCanBeRetried(setup) && !setup.daily;
}

function beginLevel(state: RushState, setup: Setup<Level>, number: number, scores: number[]): void {
  delete state.rushEntry;
  Object.assign(state, levelStart(setup, number), { scores });
}

/** The same cars come again. */
function retry(state: RushState, setup: Setup<Level>): void {
  beginLevel(state, setup, state.level, state.scores.with(-1, 0));
  state.isRetry = true;
  state.retries++;
}

/** A switch with a target is a click, which takes the cursor to that crossing first. */
function switchAt(state: RushState, seat: number, target = state.cursors[seat]): void {
  const { traffic } = state;
  if (target >= traffic.network.moves.length) return;
  state.cursors[seat] = target;
  countQueue(traffic, target, state.sounds);
  switchLight(traffic, target);
  traffic.lights[target].isByPlayer = true;
  state.sounds.push('relay');
}

export function act(state: RushState, { seat, name, target }: Action<RushActionName>, setup: Setup<Level>): void {
  const { cursors, traffic, phase, wave, scores } = state;
  if (name === 'retry' && awaitsRetry(state, setup)) retry(state, setup);
  if (name === 'give-up' && awaitsRetry(state, setup)) state.outcome = 'lost';
  if (phase === 'jammed' || name === 'retry' || name === 'give-up') return;
  if (name === 'wave') scores[scores.length - 1] += wave ? releaseWave(wave, traffic, state.sounds) : 0;
  else if (name === 'warden') postWarden(state, cursors[seat]);
  else if (name !== 'switch')
    cursors[seat] = traffic.network.moves[cursors[seat]][HEADING_NAMES.indexOf(name)] ?? cursors[seat];
  else if (phase === 'ready') enter(state, 'playing');
  else switchAt(state, seat, target);
}

function runBeat(state: RushState, setup: Setup<Level>): void {
  const { traffic, scores, sounds, clock, wave } = state;
  if (runBarriers(traffic, clock)) sounds.push('bell');
  runWardens(state, tuningOf(setup).robotJudgement);
  const left = beat(traffic);
  const forBoats = runBoats(traffic, clock / BEAT, sounds);
  const points = sum(left.map(pointsFor)) + forBoats;
  scores[scores.length - 1] += points;
  if (points > left.length) sounds.push('pickup');
  if (wave) runWave(wave, traffic, left, sounds);
  runTask(traffic, left, forBoats / BOAT_POINTS, sounds);
}

function flow(state: RushState, setup: Setup<Level>): void {
  const { traffic, sounds } = state;
  const wasNearJam = isNearJam(traffic);
  state.clock++;
  arrive(state, setup);
  moveRobots(state, tuningOf(setup));
  if (state.clock % BEAT === 0) runBeat(state, setup);
  if (state.phase === 'playing' && !carsToGo(state)) {
    sounds.push('goal');
    if (state.wave) saveWave(state.wave);
    enter(state, 'bonus');
  }
  if (carsToJam(traffic) <= 0) {
    sounds.push('horns');
    enter(state, 'jammed');
  } else if (!wasNearJam && isNearJam(traffic)) sounds.push('low-beep');
  else if (isNearJam(traffic) && state.clock % (HORN_TICKS * carsToJam(traffic)) === 0) sounds.push('horn');
}

export function tick(state: RushState, setup: Setup<Level>): void {
  state.phaseAge++;
  if (state.phase === 'ready') {
    const lines = Math.min(10, setup.levels[state.level - 1].title?.split('\n').length ?? 0);
    if (state.phaseAge >= READY_TICKS + TICKS_PER_TITLE_LINE * lines) enter(state, 'playing');
  } else if (state.phase !== 'jammed') flow(state, setup);
  else if (state.phaseAge < (awaitsRetry(state, setup) ? RETRY_TICKS : JAM_TICKS)) return;
  else if (carsToGo(state)) state.outcome = 'lost';
  else if (state.level === setup.levels.length) state.outcome = 'won';
  else beginLevel(state, setup, state.level + 1, [...state.scores, 0]);
}

export function cityListFor({ pack, choices }: Setup<Level>): string {
  return `${pack}, ${choices.difficulty ?? 'easy'}`;
}

/** The city's list, then one for each level that was played. */
export function results({ scores }: RushState, setup: Setup<Level>): Result[] {
  const list = cityListFor(setup);
  return [
    { list, score: sum(scores) },
    ...scores.map((score, index) => ({ list: levelList(list, setup.level + index), score })),
  ];
}
