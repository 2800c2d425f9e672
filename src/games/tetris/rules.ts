import type { Result, Setup } from '../../core/game';
import { createRandom } from '../../core/random';
import { lowestFirst, plummet, spawn, swap } from './chutes';
import { classic } from './classic';
import { modern } from './modern';
import { CLASSIC, type Chute, type RuleSet, type TetrisState } from './state';
import { emptyWell } from './well';

export const TICKS_PER_SECOND = 60;

function rulesOf({ mode }: TetrisState): RuleSet {
  return mode === CLASSIC ? classic : modern;
}

export function start({ seed, level, choices }: Setup, pieces: 1 | 2): TetrisState {
  const state: TetrisState = {
    outcome: 'playing',
    mode: choices.mode ?? CLASSIC,
    combo: 0,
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
  for (const chute of state.chutes) spawn(state, rulesOf(state), chute);
  return state;
}

function steer(state: TetrisState, chute: Chute | undefined, action: string): void {
  if (state.outcome === 'playing' && chute?.piece && !chute.piece.dropped)
    rulesOf(state).steer(state, chute, chute.piece, action);
}

/** An action for one piece starts with its chute's number, as in `1 left`. */
export function act(state: TetrisState, action: string): void {
  const [chute, move] = action.split(' ');
  if (move) steer(state, state.chutes[Number(chute) - 1], move);
  else if (action === 'drop')
    for (const each of lowestFirst(state).filter(({ piece }) => piece)) steer(state, each, action);
  else if (action === 'swap') swap(state);
  else rulesOf(state).command?.(state, action);
}

export function tick(state: TetrisState): void {
  const rules = rulesOf(state);
  state.ticks++;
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

/** A sprint that is not finished has no time. */
export function results(state: TetrisState): Result[] {
  const { mode, score, outcome } = state;
  if (mode === 'sprint') return [{ list: 'Sprint', timed: true, score: outcome === 'won' ? milliseconds(state) : 0 }];
  return [{ list: mode === CLASSIC ? CLASSIC : 'Marathon', score }];
}
