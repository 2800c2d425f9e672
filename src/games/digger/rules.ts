import type { Action } from '../../engine/actions';
import type { Direction } from '../../engine/controls';
import { enter, type GameState, type Loader, type Result, type Setup } from '../../engine/game';
import type { LandscapeMap } from '../../landscape/scenario/files';
import { loadMap, type LoadedMap } from './loading';
import {
  TICKS_PER_SECOND,
  failure,
  isReady,
  newRound,
  obey,
  tickRound,
  type Order,
  type Round,
  type Setback,
} from './round';

const TRIES = 3,
  BRIEFING_TICKS = 240,
  NOTICE_TICKS = 150;
/** Taps in one direction wait their turn, up to this many. Any other key takes their place. */
const REMEMBERED_TAPS = 6;
const POINTS = { gold: 10, second: 2, flint: 50 };

export type DiggerActionName = Order | 'keep-going' | 'give-up';

export interface DiggerState extends GameState {
  /** There is none while the map loads, or if it cannot be played. */
  round?: Round;
  phase: 'loading' | 'briefing' | 'digging' | 'cleared' | 'failed' | 'unplayable';
  phaseAge: number;
  /** Why the try has failed. */
  setback?: Setback;
  score: number;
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
    lives: TRIES,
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
    state.round = newRound({ ...loaded.terrain, cells: loaded.terrain.cells.slice() }, loaded.survey);
    enter(state, 'briefing');
  },
};

function fail(state: DiggerState, setback: Setback): void {
  state.setback = setback;
  state.lives--;
  state.sounds.push('hurt');
  enter(state, 'failed');
}

function goOn(state: DiggerState, setup: Setup<LandscapeMap>): void {
  const { phase, lives } = state;
  const level = state.level + Number(phase !== 'failed');
  if (!lives || level > setup.levels.length) state.outcome = phase === 'cleared' ? 'won' : 'lost';
  else {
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
  else if (name !== 'keep-going') giveOrder(state, name, hold === 'start');
}

export function bonus({ ticksLeft, flints }: Round): number {
  return POINTS.second * Math.ceil(ticksLeft / TICKS_PER_SECOND) + POINTS.flint * flints;
}

function dig(state: DiggerState, round: Round): void {
  const { delivered, miner } = round;
  tickRound(
    round,
    () => state.taps.shift() ?? state.held.at(-1) ?? (state.keepsGoing ? miner.aim : undefined),
    state.sounds,
  );
  state.keepsGoing &&= miner.busy > 0 && !(miner.aim === 'up' && miner.y > miner.came.y);
  state.score += POINTS.gold * (round.delivered - delivered);
  if (round.delivered >= round.quota) {
    state.score += bonus(round);
    state.sounds.push('goal');
    return enter(state, 'cleared');
  }
  const setback = failure(round);
  if (setback) fail(state, setback);
}

export function tick(state: DiggerState, setup: Setup<LandscapeMap>): void {
  const { phase, round } = state;
  state.phaseAge++;
  if (phase === 'digging') dig(state, round!);
  else if (phase === 'briefing' && state.phaseAge >= BRIEFING_TICKS) enter(state, 'digging');
  else if ((phase === 'cleared' || phase === 'failed') && state.phaseAge >= NOTICE_TICKS) goOn(state, setup);
}

export function results({ score }: DiggerState, setup: Setup<LandscapeMap>): Result[] {
  return [{ list: setup.pack, score }];
}
