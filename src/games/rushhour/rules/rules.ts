import { range, sum } from '../../../core/numbers';
import { below, createRandom, pick, scramble, type Random } from '../../../core/random';
import type { Action } from '../../../engine/actions';
import type { Direction } from '../../../engine/controls';
import { enter, type GameState, type Result, type Setup } from '../../../engine/game';
import { DIFFICULTIES, HEADING_NAMES, type Difficulty, type Level } from './level';
import { buildNetwork } from './network';
import { routeToWorst } from './queues';
import { BEAT, beat, newTraffic, switchLight, type Traffic } from './traffic';
import { trafficRampsIn, tuningOf, type Tuning } from './tunings';

export const TICKS_PER_SECOND = 60;
/** More cars than these off the screen are a jam. */
export const MOST_AT_ENTRY = 9,
  MOST_IN_ALL = 25;
export const WARNING_AT_ENTRY = 4;
const WARNING_IN_ALL = 17;

const TICKS_PER_DELAY = 8;
/** A level's traffic grows from nothing to its normal amount in this many ticks. */
const RAMP_TICKS = 1800;
/** In bonus mode, the traffic grows by its normal amount in this many ticks. */
const THICKENING_TICKS = 7200;
/** Near a jam the drivers hoot, with this many ticks between for each car that there is still room for. */
const HORN_TICKS = 20;
const READY_TICKS = 150,
  TICKS_PER_TITLE_LINE = 60,
  JAM_TICKS = 210;

export type RushActionName = Direction | 'switch';

export interface RushState extends GameState {
  /** Of this level, at the chosen difficulty. */
  difficulty: Difficulty;
  traffic: Traffic;
  /** Arrivals have random numbers of their own, so that the same cars come however the lights are switched. */
  arrivals: Random;
  /** By entry, ticks towards its next chance of a car. */
  timers: number[];
  rushEntry: number;
  /** The crossings that the players and the robots are at. */
  cursors: number[];
  robots: number[];
  phase: 'ready' | 'playing' | 'bonus' | 'jammed';
  phaseAge: number;
  /** Ticks of traffic in this level. */
  clock: number;
  /** By level, from the one that the run began with. */
  scores: number[];
}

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
function levelStart(setup: Setup<Level>, number: number): Omit<RushState, 'outcome' | 'sounds' | 'scores'> {
  const level = setup.levels[number - 1];
  const network = buildNetwork(level);
  const { length: count } = network.crossings;
  const players = Number(setup.choices.players ?? 1);
  const arrivals = createRandom(scramble(setup.seed, -number));
  // The first rush hour meets a red light, so that luck cannot win a level.
  const entries = [...network.entries.keys()];
  const atRed = entries.filter((entry) => network.lanes[network.entries[entry]].lastHeading % 2);
  return {
    level: number,
    difficulty: { ...difficultyOf(level, setup) },
    arrivals,
    traffic: newTraffic(network, createRandom(scramble(setup.seed, number))),
    timers: network.entries.map(() => below(arrivals, 5 * TICKS_PER_DELAY)),
    rushEntry: pick(arrivals, atRed.length ? atRed : entries),
    cursors: range(0, players - 1).map((player) => Math.floor((player * count) / players)),
    robots: range(1, players > 1 ? 0 : Math.min(level.robots, count)).map((robot) => count - robot),
    phase: 'ready',
    phaseAge: 0,
    clock: 0,
  };
}

export function start(setup: Setup<Level>): RushState {
  return { outcome: 'playing', sounds: [], scores: [0], ...levelStart(setup, setup.level) };
}

/** A switch with a target is a click, which takes the cursor to that crossing first. */
export function act(state: RushState, { seat, name, target }: Action<RushActionName>): void {
  const { cursors, traffic, phase } = state;
  if (phase === 'jammed') return;
  if (name !== 'switch')
    cursors[seat] = traffic.network.moves[cursors[seat]][HEADING_NAMES.indexOf(name)] ?? cursors[seat];
  else if (phase === 'ready') enter(state, 'playing');
  else if (target === undefined || target < traffic.lights.length) {
    cursors[seat] = target ?? cursors[seat];
    switchLight(traffic, cursors[seat]);
    state.sounds.push('relay');
  }
}

/** How thick the traffic is, where 1 is the level's normal amount. */
function densityOf({ phase, phaseAge, clock }: RushState, setup: Setup<Level>): number {
  if (phase === 'bonus') return 1 + phaseAge / THICKENING_TICKS;
  if (!trafficRampsIn(setup)) return 1;
  const ramp = Math.min(1, clock / RAMP_TICKS);
  return ramp * ramp;
}

function arrive(state: RushState, setup: Setup<Level>): void {
  const { timers, arrivals, traffic } = state;
  const { delay, random } = state.difficulty;
  const { firstRushTicks, rushTicks, rushFactor, calm } = tuningOf(setup);
  const density = densityOf(state, setup);
  // A map with many entries gets more cars in all, but fewer at each.
  const share = Math.sqrt(4 / Math.max(4, timers.length));
  if (state.clock >= firstRushTicks && (state.clock - firstRushTicks) % rushTicks === 0)
    state.rushEntry = (state.rushEntry + 1 + below(arrivals, timers.length - 1)) % timers.length;
  timers.forEach((_, entry) => {
    timers[entry] += density * (entry === state.rushEntry ? rushFactor : share * calm);
    for (; timers[entry] >= delay * TICKS_PER_DELAY; timers[entry] -= delay * TICKS_PER_DELAY)
      if (below(arrivals, 4 + random) < 4) traffic.waiting[entry]++;
  });
}

/** Robots leave alone the crossings where a player or another robot is. */
function moveRobots({ robots, cursors, traffic, clock }: RushState, tuning: Tuning): void {
  robots.forEach((at, robot) => {
    if ((clock + 17 * robot) % tuning.robotTicks) return;
    const route = routeToWorst(traffic, tuning.robotJudgement, at, [
      ...(traffic.lights.length > 1 ? cursors : []),
      ...robots.filter((other) => other !== at),
    ]);
    if (route?.length) robots[robot] = traffic.network.moves[at][route[0]]!;
    else if (route) switchLight(traffic, at);
  });
}

function flow(state: RushState, setup: Setup<Level>): void {
  const { traffic, scores, sounds } = state;
  const wasNearJam = isNearJam(traffic);
  state.clock++;
  arrive(state, setup);
  moveRobots(state, tuningOf(setup));
  if (state.clock % BEAT === 0) {
    const points = beat(traffic);
    scores[scores.length - 1] += sum(points);
    if (points.some((each) => each > 1)) sounds.push('pickup');
  }
  if (state.phase === 'playing' && !carsToGo(state)) {
    sounds.push('goal');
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
  else if (state.phaseAge < JAM_TICKS) return;
  else if (carsToGo(state)) state.outcome = 'lost';
  else if (state.level === setup.levels.length) state.outcome = 'won';
  else Object.assign(state, levelStart(setup, state.level + 1), { scores: [...state.scores, 0] });
}

export function cityListFor({ pack, choices }: Setup<Level>): string {
  return `${pack}, ${choices.difficulty ?? 'easy'}`;
}

/** The city's list, then one for each level that was played. */
export function results({ scores }: RushState, setup: Setup<Level>): Result[] {
  const list = cityListFor(setup);
  return [
    { list, score: sum(scores) },
    ...scores.map((score, index) => ({ list: `${list}, level ${setup.level + index}`, score })),
  ];
}
