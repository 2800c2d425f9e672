import { spawn } from '../chutes';
import type { RuleSet, TetrisState, Turn } from '../state';

const MOST_TURNS = 30;

/** Before the falling piece is dropped. */
export function remember(state: TetrisState): void {
  const { well, random, score, rows, attack, pieces, combo, isInStreak, history } = state;
  const [{ piece, next, held }] = state.chutes;
  const figures = { well, random, score, rows, attack, pieces, combo, isInStreak };
  const turn: Turn = { figures, next: [piece!.kind, ...next], held, solution: state.drill?.solution };
  history.push(structuredClone(turn));
  if (history.length > MOST_TURNS) history.shift();
}

/** Takes the latest piece back to the top. Returns whether there was one. */
export function undo(state: TetrisState, rules: RuleSet): boolean {
  const turn = state.history.pop();
  if (!turn) return false;
  const [chute] = state.chutes;
  Object.assign(state, turn.figures);
  Object.assign(chute, { next: turn.next, held: turn.held, hasSwappedHold: false, piece: undefined });
  if (state.drill) state.drill.solution = turn.solution!;
  state.cleared = { rows: [], tick: state.ticks, points: 0 };
  state.sounds.push('low-beep');
  spawn(state, rules, chute);
  return true;
}
