import { shuffled } from '../../core/random';
import { fits, hasLanded, lock, plummet, restingPlace, spawn } from './chutes';
import { kickedPlaces } from './kicks';
import { KINDS, moved, type Placement } from './pieces';
import type { Chute, Piece, RuleSet, TetrisState } from './state';

/** By level, from 1. */
export const TICKS_PER_ROW = [60, 48, 37, 28, 21, 16, 11, 8, 6, 5, 4, 3, 2, 2, 1];
export const GOALS: Record<string, number> = { marathon: 150, sprint: 40 };
export const QUEUE_LENGTH = 5;
const ROWS_PER_LEVEL = 10,
  LOCK_TICKS = 30,
  LOCK_RESETS = 15;
const LINE_POINTS = [0, 100, 300, 500, 800],
  COMBO_POINTS = 50;

function moveTo(state: TetrisState, piece: Piece, place: Placement): void {
  if (hasLanded(state, piece) && piece.slides++ < LOCK_RESETS) piece.rested = 0;
  Object.assign(piece, place);
  // Only a row that it has never been on restarts the lock delay for free, or kicks could keep it up for ever.
  if (piece.y > piece.deepest) Object.assign(piece, { deepest: piece.y, slides: 0, rested: 0, waited: 0 });
}

function tryPlaces(state: TetrisState, chute: Chute, piece: Piece, places: Placement[]): boolean {
  const place = places.find((each) => fits(state, chute, each));
  if (place) moveTo(state, piece, place);
  return place !== undefined;
}

function hold(state: TetrisState, chute: Chute, piece: Piece): void {
  if (chute.hasSwappedHold) return;
  if (chute.held) chute.next.unshift(chute.held);
  Object.assign(chute, { held: piece.kind, hasSwappedHold: true, piece: undefined });
  spawn(state, modern, chute);
}

export const modern: RuleSet = {
  refill(state, chute) {
    if (chute.next.length <= QUEUE_LENGTH) chute.next.push(...shuffled(state.random, KINDS));
  },

  scoreRows(state, _, count) {
    const isBackToBack = count === 4 && state.cleared.rows.length === 4;
    const points = (LINE_POINTS[count] * (isBackToBack ? 1.5 : 1) + COMBO_POINTS * state.combo) * state.level;
    const level = Math.min(TICKS_PER_ROW.length, 1 + Math.floor(state.rows / ROWS_PER_LEVEL));
    state.score += points;
    if (state.rows >= GOALS[state.mode]) state.outcome = 'won';
    else if (state.mode === 'marathon' && level > state.level) {
      state.level = level;
      state.sounds.push('low-beep');
    }
    return points;
  },

  locked(state, chute, rows) {
    chute.hasSwappedHold = false;
    state.combo = rows ? state.combo + 1 : 0;
  },

  fall(state, chute, piece) {
    if (hasLanded(state, piece)) {
      if (++piece.rested >= LOCK_TICKS) lock(state, modern, chute, piece);
    } else if (++piece.waited >= TICKS_PER_ROW[state.level - 1] && tryPlaces(state, chute, piece, [moved(piece, 0, 1)]))
      piece.waited = 0;
  },

  steer(state, chute, piece, move) {
    if (move === 'left' || move === 'right')
      tryPlaces(state, chute, piece, [moved(piece, move === 'left' ? -1 : 1, 0)]);
    else if (move === 'turn' || move === 'turn-back')
      tryPlaces(state, chute, piece, kickedPlaces(piece, move === 'turn' ? 1 : -1));
    else if (move === 'soft-drop') state.score += Number(tryPlaces(state, chute, piece, [moved(piece, 0, 1)]));
    else if (move === 'hold') hold(state, chute, piece);
    else if (move === 'drop') {
      state.score += 2 * (restingPlace(state, chute, piece).y - piece.y);
      state.sounds.push('drop');
      plummet(state, modern, chute, piece);
    }
  },
};
