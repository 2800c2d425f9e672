import { pick } from '../../../core/random';
import { fits, hasLanded, lock, plummet } from './chutes';
import { KINDS, lowestRow, moved, type Placement } from './pieces';
import type { Chute, Piece, RuleSet, TetrisState } from './state';
import { ROWS, fitsWell } from './well';

export const TOP_LEVEL = 9;
const ACTIONS_PER_ROW = 2,
  SLIDES_PER_ROW = 9;
const BONUS = [0, 0, 20, 50, 100];
const STEPS: Record<string, [right: number, clockwise: number]> = { left: [-1, 0], right: [1, 0], turn: [0, 1] };

function halvedIf(previewed: boolean, points: number): number {
  return previewed ? Math.floor(points / 2) : points;
}

function raiseLevel(state: TetrisState): void {
  if (state.level === TOP_LEVEL) return;
  state.level++;
  state.sounds.push('low-beep');
}

/** Points that count towards the next level, as bonus points do not. */
function earn(state: TetrisState, points: number): void {
  const thousands = (): number => Math.floor((state.score - state.bonus) / 1000);
  const before = thousands();
  state.score += points;
  if (thousands() > before) raiseLevel(state);
}

function descend(piece: Piece): void {
  Object.assign(piece, { y: piece.y + 1, waited: 0, actions: 0, slides: 0 });
}

function turnOrShift(state: TetrisState, chute: Chute, piece: Piece, [right, clockwise]: [number, number]): void {
  const target = (down = 0): Placement => moved(piece, right, down, clockwise);
  const wasLanded = hasLanded(state, piece);
  if (piece.actions >= ACTIONS_PER_ROW) {
    if (wasLanded && clockwise) return;
    // Pushing against a wall must not hurry the piece.
    const achievesSomething = fits(state, chute, target()) || fits(state, chute, target(1));
    if (achievesSomething && fits(state, chute, moved(piece, 0, 1))) descend(piece);
  }
  if (fits(state, chute, target())) {
    Object.assign(piece, target());
    piece.actions++;
    if (wasLanded && right && piece.slides++ < SLIDES_PER_ROW) piece.waited = 0;
  } else if (wasLanded && right && !fitsWell(state.well, target())) lock(state, classic, chute, piece);
}

/** The rules of 1989. */
export const classic: RuleSet = {
  entryRows: 0,

  refill(state, chute) {
    if (!chute.next.length) chute.next.push(pick(state.random, KINDS));
  },

  appeared(state) {
    earn(state, halvedIf(state.preview, 10 + 2 * state.level));
  },

  settled(state, _, piece, { rows }) {
    if (!rows.length) return;
    const points = halvedIf(piece.previewed, BONUS[rows.length] * (state.level + 1));
    state.score += points;
    state.bonus += points;
    state.cleared = { rows, tick: state.ticks, points };
  },

  fall(state, chute, piece) {
    if (++piece.waited < (10 - state.level) * 3) return;
    if (hasLanded(state, piece)) lock(state, classic, chute, piece);
    else if (fits(state, chute, moved(piece, 0, 1))) descend(piece);
  },

  steer(state, chute, piece, move) {
    if (STEPS[move]) turnOrShift(state, chute, piece, STEPS[move]);
    if (move !== 'drop') return;
    earn(state, halvedIf(piece.previewed, ROWS - 1 - lowestRow(piece)));
    state.sounds.push('drop');
    plummet(state, classic, chute, piece);
  },

  command(state, name) {
    if (name === 'faster') raiseLevel(state);
    if (name !== 'preview') return;
    state.preview = !state.preview;
    for (const { piece } of state.chutes) if (piece) piece.previewed ||= state.preview;
  },
};
