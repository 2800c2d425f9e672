import { createRandom } from '../../../core/random';
import type { Action } from '../../../engine/actions';
import type { Result, Setup } from '../../../engine/game';
import { lowestFirst, plummet, spawn, swap } from './chutes';
import { classic } from './classic';
import { fillForDigging } from './garbage';
import { modern } from './modern';
import { CLASSIC, ULTRA_SECONDS, isRace, listFor } from './modes';
import {
  TICKS_PER_SECOND,
  type Chute,
  type PieceMove,
  type RuleSet,
  type TetrisActionName,
  type TetrisState,
} from './state';
import { emptyWell } from './well';

function rulesOf({ mode }: TetrisState): RuleSet {
  return mode === CLASSIC ? classic : modern;
}

export function start({ seed, level, choices }: Setup, pieces: 1 | 2): TetrisState {
  const state: TetrisState = {
    outcome: 'playing',
    mode: choices.mode ?? CLASSIC,
    combo: 0,
    isInStreak: false,
    pieces: 0,
    level,
    sounds: [],
    random: createRandom(seed),
    well: emptyWell(pieces === 1 ? 10 : 16),
    chutes: Array.from({ length: pieces }, () => ({ next: [] })),
    ticks: 0,
    score: 0,
    bonus: 0,
    rows: 0,
    preview: false,
    cleared: { rows: [], tick: 0, points: 0 },
  };
  if (state.mode === 'dig') fillForDigging(state.well, state.random);
  for (const chute of state.chutes) spawn(state, rulesOf(state), chute);
  return state;
}

function steer(state: TetrisState, chute: Chute, move: PieceMove): void {
  if (state.outcome === 'playing' && chute.piece && !chute.piece.dropped)
    rulesOf(state).steer(state, chute, chute.piece, move);
}

function dropBoth(state: TetrisState): void {
  const falling = lowestFirst(state).filter(({ piece }) => piece);
  for (const chute of falling) steer(state, chute, 'drop');
}

export function act(state: TetrisState, { seat, name }: Action<TetrisActionName>): void {
  if (name === 'drop-both') dropBoth(state);
  else if (name === 'swap') swap(state);
  else if (name === 'preview' || name === 'faster') rulesOf(state).command?.(state, name);
  else steer(state, state.chutes[seat], name);
}

export function tick(state: TetrisState): void {
  const rules = rulesOf(state);
  state.ticks++;
  if (state.mode === 'ultra' && state.ticks >= ULTRA_SECONDS * TICKS_PER_SECOND) state.outcome = 'won';
  for (const chute of lowestFirst(state)) {
    if (state.outcome !== 'playing') return;
    if (!chute.piece) spawn(state, rules, chute);
    else if (chute.piece.dropped) plummet(state, rules, chute, chute.piece);
    else rules.fall(state, chute, chute.piece);
  }
}

export function milliseconds({ ticks }: TetrisState): number {
  return Math.round((1000 * ticks) / TICKS_PER_SECOND);
}

/** A race that is not finished has no time. */
export function results(state: TetrisState): Result[] {
  const { mode, score, outcome } = state;
  const list = listFor({ mode });
  return [isRace(mode) ? { list, timed: true, score: outcome === 'won' ? milliseconds(state) : 0 } : { list, score }];
}
