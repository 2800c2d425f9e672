import { enter, type GameState, type Loader, type Result, type Setup } from '../../core/game';
import type { LandscapeMap } from '../../landscape/files';
import type { Way } from './moves';
import { TICKS_PER_SECOND, failure, isReady, newRound, obey, tickRound, type Order, type Round } from './round';
import { loadSite, type Site } from './site';

const TRIES = 3,
  BRIEFING_TICKS = 240,
  NOTICE_TICKS = 150;
/** Taps in one direction wait their turn, up to this many. Any other key takes their place. */
const REMEMBERED_TAPS = 6;
const POINTS = { gold: 10, second: 2, flint: 50 };

export interface DiggerState extends GameState {
  setup: Setup<LandscapeMap>;
  /** There is none while the map loads, or if it cannot be played. */
  round?: Round;
  phase: 'loading' | 'briefing' | 'digging' | 'cleared' | 'failed' | 'unplayable';
  phaseAge: number;
  /** Why the try has failed, or the map cannot be played. */
  reason: string;
  score: number;
  lives: number;
  taps: Order[];
  held: Way[];
  /** He goes on by himself, until something is in the way or a key is pressed. */
  keepsGoing: boolean;
}

export function start(setup: Setup<LandscapeMap>): DiggerState {
  return {
    outcome: 'playing',
    sounds: [],
    score: 0,
    lives: TRIES,
    setup,
    level: setup.level,
    phase: 'loading',
    phaseAge: 0,
    reason: '',
    taps: [],
    held: [],
    keepsGoing: false,
  };
}

export const loader: Loader<DiggerState, LandscapeMap, Site> = {
  isWaiting: ({ phase }) => phase === 'loading',
  load: loadSite,
  begin(state, site) {
    if ('obstacle' in site) {
      state.reason = site.obstacle;
      return enter(state, 'unplayable');
    }
    state.round = newRound({ ...site.terrain, cells: site.terrain.cells.slice() }, site.survey);
    enter(state, 'briefing');
  },
};

function fail(state: DiggerState, reason: string): void {
  state.reason = reason;
  state.lives--;
  state.sounds.push('hurt');
  enter(state, 'failed');
}

function goOn(state: DiggerState): void {
  const { setup, phase, lives } = state;
  const level = state.level + Number(phase !== 'failed');
  if (!lives || level > setup.levels.length) state.outcome = phase === 'cleared' ? 'won' : 'lost';
  else {
    Object.assign(state, { level, round: undefined, reason: '', taps: [], held: [], keepsGoing: false });
    enter(state, 'loading');
  }
}

export function act(state: DiggerState, action: string): void {
  const [name, manner] = action.split(' ').reverse();
  state.held = state.held.filter((way) => way !== name);
  if (manner === 'release') return;
  if (state.phase === 'unplayable' && name === 'use') return goOn(state);
  if (state.phase === 'briefing') {
    enter(state, 'digging');
    if (name === 'use' || name === 'keep-going') return;
  }
  if (state.phase !== 'digging') return;
  state.keepsGoing = name === 'keep-going' && !state.keepsGoing;
  if (manner === 'hold') state.held.push(name as Way);
  if (manner || (name !== 'use' && name !== 'keep-going' && state.taps.some((tap) => tap !== name))) state.taps = [];
  if (name === 'give-up') fail(state, 'Given up.');
  else if (name === 'keep-going') return;
  else if (isReady(state.round!) && !state.taps.length) obey(state.round!, name as Order, state.sounds);
  else if (state.taps.length < REMEMBERED_TAPS && !(manner && state.round!.miner.aim === name))
    state.taps.push(name as Order);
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
  const reason = failure(round);
  if (reason) fail(state, reason);
}

export function tick(state: DiggerState): void {
  const { phase, round } = state;
  state.phaseAge++;
  if (phase === 'digging') dig(state, round!);
  else if (phase === 'briefing' && state.phaseAge >= BRIEFING_TICKS) enter(state, 'digging');
  else if ((phase === 'cleared' || phase === 'failed') && state.phaseAge >= NOTICE_TICKS) goOn(state);
}

export function results({ setup, score }: DiggerState): Result[] {
  return [{ list: setup.pack, score }];
}
