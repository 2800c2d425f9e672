import type { Action } from '../../../engine/actions';
import type { Direction } from '../../../engine/controls';
import { enter, type GameState, type Loader, type Result, type Setup } from '../../../engine/game';
import type { LandscapeMap } from '../../../landscape/scenario/map';
import { loadMap, type LoadedMap } from './loading';
import {
  TICKS_PER_SECOND,
  canFinish,
  isQuotaMet,
  isReady,
  newRound,
  obey,
  setbackOf,
  swingPick,
  tickRound,
  type Order,
  type Setback,
} from './round';
import type { Round } from './state';
import { copyOf } from './terrain';
import { tuningOf } from './tunings';
import { progressOf } from './twists';

/** Taps in one direction wait their turn, up to this many. Any other key takes their place. */
const REMEMBERED_TAPS = 6;
/** For a safe return: a share of all that is in the hut, and points for each second left. */
const BONUS = { share: 0.5, second: 2 };

/** Only an expedition minds 'flint' and 'choose'. */
export type DiggerActionName = Order | 'keep-going' | 'give-up' | 'flint' | 'choose';

export interface DiggerState extends GameState {
  /** There is none while the map loads, or if it cannot be played. */
  round?: Round;
  phase: 'loading' | 'briefing' | 'digging' | 'cleared' | 'failed' | 'unplayable';
  phaseAge: number;
  /** Why the try has failed or, with the quota in the hut, has lost its bonus. */
  setback?: Setback;
  score: number;
  /** The score when this map began. Another try starts from it. */
  scoreBefore: number;
  lives: number;
  taps: Order[];
  held: Direction[];
  /** He goes on by himself, until something is in the way or a key is pressed. */
  keepsGoing: boolean;
}

export function start(setup: Setup<LandscapeMap>): DiggerState {
  return {
    outcome: 'playing',
    sounds: [],
    score: 0,
    scoreBefore: 0,
    lives: setup.daily ? 1 : tuningOf(setup).tries,
    level: setup.level,
    phase: 'loading',
    phaseAge: 0,
    taps: [],
    held: [],
    keepsGoing: false,
  };
}

export const loader: Loader<DiggerState, LandscapeMap, LoadedMap> = {
  isWaiting: ({ phase }) => phase === 'loading',
  load: loadMap,
  begin(state, loaded) {
    if ('problem' in loaded) return enter(state, 'unplayable');
    state.round = newRound(copyOf(loaded.terrain), loaded.survey);
    enter(state, state.round.task ? 'digging' : 'briefing');
  },
};

export function bonusFor(points: number, secondsLeft: number): number {
  return Math.floor(BONUS.share * points) + BONUS.second * secondsLeft;
}

export function bonus({ hut, ticksLeft }: Round): number {
  return bonusFor(hut.points, Math.ceil(ticksLeft / TICKS_PER_SECOND));
}

function finish(state: DiggerState): void {
  state.score += bonus(state.round!);
  state.sounds.push('goal');
  enter(state, 'cleared');
}

/** Once the quota is in the hut, the map is passed whatever happens. */
function fail(state: DiggerState, setback: Setback): void {
  const isPassed = isQuotaMet(state.round!);
  state.setback = setback;
  if (!isPassed) state.lives--;
  state.sounds.push('hurt');
  enter(state, isPassed ? 'cleared' : 'failed');
}

function goOn(state: DiggerState, setup: Setup<LandscapeMap>): void {
  const { phase, lives } = state;
  const level = state.level + Number(phase !== 'failed');
  if (!lives || level > setup.levels.length) state.outcome = phase === 'cleared' ? 'won' : 'lost';
  else {
    if (phase === 'failed') state.score = state.scoreBefore;
    state.scoreBefore = state.score;
    Object.assign(state, { level, round: undefined, setback: undefined, taps: [], held: [], keepsGoing: false });
    enter(state, 'loading');
  }
}

/** Obeys at once if he can. Otherwise the order waits its turn. */
function giveOrder(state: DiggerState, order: Order, isHeld: boolean): void {
  const round = state.round!;
  const turnsAway = order !== 'use' && state.taps.some((tap) => tap !== order);
  if (isHeld || turnsAway) state.taps = [];
  if (isHeld) state.held.push(order as Direction);
  const isUnderWay = isHeld && round.miner.aim === order;
  if (isReady(round) && !state.taps.length) obey(round, order, state.sounds);
  else if (state.taps.length < REMEMBERED_TAPS && !isUnderWay) state.taps.push(order);
}

export function act(state: DiggerState, { name, hold }: Action<DiggerActionName>, setup: Setup<LandscapeMap>): void {
  if (name === 'flint' || name === 'choose') return;
  state.held = state.held.filter((way) => way !== name);
  if (hold === 'end') return;
  if (state.phase === 'unplayable' && name === 'use') return goOn(state, setup);
  if (state.phase === 'briefing') {
    enter(state, 'digging');
    if (name === 'use' || name === 'keep-going') return;
  }
  if (state.phase !== 'digging') return;
  state.keepsGoing = name === 'keep-going' && !state.keepsGoing;
  if (name === 'give-up') fail(state, 'given-up');
  else if (name === 'use' && canFinish(state.round!)) finish(state);
  else if (name === 'use' && swingPick(state.round!, state.sounds)) return;
  else if (name !== 'keep-going') giveOrder(state, name, hold === 'start');
}

function dig(state: DiggerState, round: Round): void {
  const { miner } = round;
  tickRound(
    round,
    () => state.taps.shift() ?? state.held.at(-1) ?? (state.keepsGoing ? miner.aim : undefined),
    state.sounds,
  );
  state.keepsGoing &&= miner.busy > 0 && !(miner.aim === 'up' && miner.y > miner.came.y);
  state.score = state.scoreBefore + round.hut.points;
  const setback = setbackOf(round);
  if (setback === 'out-of-time' && canFinish(round)) finish(state);
  else if (setback) fail(state, setback);
}

export function tick(state: DiggerState, setup: Setup<LandscapeMap>): void {
  const { phase, round } = state;
  const { briefingTicks, noticeTicks } = tuningOf(setup);
  state.phaseAge++;
  if (phase === 'digging') dig(state, round!);
  else if (phase === 'briefing' && state.phaseAge >= briefingTicks) enter(state, 'digging');
  else if ((phase === 'cleared' || phase === 'failed') && state.phaseAge >= noticeTicks) goOn(state, setup);
}

export function dailyProgress({ round }: DiggerState): number {
  return round ? progressOf(round) : 0;
}

export function results({ score }: DiggerState, setup: Setup<LandscapeMap>): Result[] {
  return [{ list: setup.pack, score }];
}
