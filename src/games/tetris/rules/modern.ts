import { range } from '../../../core/numbers';
import { shuffled } from '../../../core/random';
import { fits, hasLanded, lock, plummet, restingPlace, spawn } from './chutes';
import { garbageFor, isDifficult, pointsFor } from './clears';
import { bringUpGarbage, rowsToDig } from './dig';
import { judgeKeys, wastedKeysOf } from './finesse';
import { answer, letGarbageRise } from './garbage';
import { kickedPlaces } from './kicks';
import { GOALS, SPLIT_ROWS, STORM, SUMMIT, VERSUS } from './modes';
import { KINDS, lowestRow, moved, type Placement } from './pieces';
import { spinOf } from './spins';
import {
  TICKS_PER_SECOND,
  type Chute,
  type Clear,
  type Piece,
  type PieceMove,
  type RuleSet,
  type TetrisState,
} from './state';
import { breakWave, callWave } from './storm';
import { countForTwist, isTwisted, twistRulesOf } from './twists';
import { addDuet, isUnisonReady, playUnison } from './unison';
import { ENTRY_ROWS, HIDDEN_ROWS, ROWS } from './well';

/** By level, from 1: (0.8 - 0.007 (level - 1)) to the power of (level - 1) seconds. Math.pow may differ between platforms. */
export const TICKS_PER_ROW = range(0, 14).map((steps) =>
  range(1, steps).reduce((ticks) => ticks * (0.8 - 0.007 * steps), TICKS_PER_SECOND),
);
export const QUEUE_LENGTH = 5;
const ROWS_PER_LEVEL = 10,
  LOCK_TICKS = 30,
  LOCK_RESETS = 15,
  MOST_RETRIES = 2;
/** On the way to the summit a piece lands at once, and each level takes a little off the time that it may slide. */
const SUMMIT_LOCK_TICKS = [36, 33, 30, 28, 26, 24, 22, 20, 18, 16, 15, 14, 13, 12, 11];
const TURNS: Partial<Record<PieceMove, number>> = { turn: 1, 'turn-back': -1, 'half-turn': 2 };

export function ticksPerRowIn({ mode, level }: TetrisState): number {
  return mode === SUMMIT ? 1 / ROWS : TICKS_PER_ROW[level - 1];
}

function lockTicksIn({ mode, level }: TetrisState): number {
  return mode === SUMMIT ? SUMMIT_LOCK_TICKS[level - 1] : LOCK_TICKS;
}

/** The share of its lock delay that a landed piece has left. A piece in the air has none. */
export function lockTimeLeft(state: TetrisState, piece: Piece): number {
  return hasLanded(state, piece) ? 1 - piece.rested / lockTicksIn(state) : 0;
}

function moveTo(state: TetrisState, piece: Piece, place: Placement): void {
  if (hasLanded(state, piece) && piece.slides++ < LOCK_RESETS) piece.rested = 0;
  const isTurn = place.turns !== piece.turns;
  piece.kick = isTurn ? { x: place.x - piece.x, y: place.y - piece.y } : undefined;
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

/** The third try stands, so that nobody is stuck with a piece. */
function mustBeRetried(state: TetrisState, chute: Chute, piece: Piece): boolean {
  return state.isStrict && chute.retries < MOST_RETRIES && wastedKeysOf(piece) > 0;
}

function sendBack(state: TetrisState, chute: Chute, piece: Piece): void {
  judgeKeys(state, piece);
  chute.retries++;
  chute.next.unshift(piece.kind);
  chute.piece = undefined;
  state.sounds.push('low-beep');
  spawn(state, modern, chute);
}

/** Scores a clear or a spin, and sends what it is worth to a rival. */
function reward(state: TetrisState, settled: Clear): void {
  const clear = { ...settled };
  const { rows, spin } = clear;
  if (rows.length) {
    clear.isBackToBack = state.isInStreak && isDifficult(clear);
    clear.isPerfect = state.well.every((row) => !row.some(Boolean));
    clear.combo = state.combo;
    state.isInStreak = isDifficult(clear);
  }
  if (rows.length === 4) state.feats.fours++;
  if (rows.length && spin === 'full') state.feats.spins++;
  if (clear.isDuet) addDuet(state, clear);
  if (state.mode === STORM) clear.brokenRows = breakWave(state.exchange!, clear);
  const points = pointsFor(clear) * state.level;
  state.score += points;
  state.cleared = { ...clear, tick: state.ticks, points };
  if (spin) state.sounds.push('spin');
  else if (rows.length === 4 || clear.isPerfect) state.sounds.push('four-rows');
  state.attack += garbageFor(clear);
  if (state.mode === VERSUS) answer(state.exchange!, garbageFor(clear));
}

function progress(state: TetrisState): void {
  const level = Math.min(TICKS_PER_ROW.length, 1 + Math.floor(state.rows / ROWS_PER_LEVEL));
  if (state.mode === 'sprint' && state.rows >= SPLIT_ROWS * (state.splits.length + 1)) state.splits.push(state.ticks);
  const isDugOut = state.mode === 'dig' && !rowsToDig(state);
  if (isDugOut || state.rows >= GOALS[state.mode]) state.outcome = 'won';
  else if (['marathon', SUMMIT].includes(state.mode) && level > state.level) {
    state.level = level;
    state.sounds.push('low-beep');
  }
}

export const modern: RuleSet = {
  entryRows: ENTRY_ROWS,
  spinOf,

  refill(state, chute) {
    if (chute.next.length > QUEUE_LENGTH) return;
    const bag = shuffled(state.random, KINDS);
    const twist = twistRulesOf(state);
    if (twist?.deal) twist.deal(state, bag);
    else chute.next.push(...bag);
  },

  appeared: (state, chute) => twistRulesOf(state)?.appeared?.(state, chute.piece!, state.chutes.indexOf(chute)),
  lay: (state, chute, piece) => twistRulesOf(state)?.lay?.(state.well, piece, state.chutes.indexOf(chute)),

  settled(state, chute, piece, clear) {
    const hasCleared = clear.rows.length > 0;
    if (hasCleared || clear.spin) reward(state, clear);
    if (state.chutes.length === 1) judgeKeys(state, piece);
    if (isTwisted(state)) countForTwist(state, { ...clear, piece, seat: state.chutes.indexOf(chute) });
    chute.hasSwappedHold = false;
    chute.retries = 0;
    state.combo = hasCleared ? state.combo + 1 : 0;
    if (hasCleared) progress(state);
    else if (lowestRow(piece) < HIDDEN_ROWS && !state.rewardsTeamwork) state.outcome = 'lost';
    else if (state.dig) bringUpGarbage(state, state.dig);
    else if (state.exchange) letGarbageRise(state, state.exchange);
  },

  command(state, name) {
    if (name === 'faster' && state.mode === STORM) callWave(state);
    if (name === 'plan') state.savesUp = !state.savesUp;
    if (name !== 'unison' || !isUnisonReady(state)) return;
    playUnison(state);
    progress(state);
  },

  fall(state, chute, piece) {
    if (hasLanded(state, piece)) {
      if (++piece.rested >= lockTicksIn(state)) lock(state, modern, chute, piece);
      return;
    }
    // What is left of a tick counts towards the next row, and the top levels fall several rows in one.
    const ticksPerRow = ticksPerRowIn(state);
    let waited = piece.waited + 1;
    while (waited >= ticksPerRow && tryPlaces(state, chute, piece, [moved(piece, 0, 1)])) waited -= ticksPerRow;
    piece.waited = Math.min(waited, ticksPerRow);
  },

  steer(state, chute, piece, move) {
    if (move === 'left' || move === 'right')
      tryPlaces(state, chute, piece, [moved(piece, move === 'left' ? -1 : 1, 0)]);
    else if (TURNS[move]) tryPlaces(state, chute, piece, kickedPlaces(piece, TURNS[move]));
    else if (move === 'soft-drop') state.score += Number(tryPlaces(state, chute, piece, [moved(piece, 0, 1)]));
    else if (move === 'hold') hold(state, chute, piece);
    else if (move === 'drop' && mustBeRetried(state, chute, piece)) sendBack(state, chute, piece);
    else if (move === 'drop') {
      const place = restingPlace(state, chute, piece);
      state.score += 2 * (place.y - piece.y);
      state.sounds.push('drop');
      plummet(state, modern, chute, piece);
    }
  },
};
