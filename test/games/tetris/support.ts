import { squaresOf, type Kind } from '../../../src/games/tetris/rules/pieces';
import { act, start, tick } from '../../../src/games/tetris/rules/rules';
import { RULES_VERSION } from '../../../src/games/tetris/rules/tunings';
import { startMatch } from '../../../src/games/tetris/rules/versus';
import { ROWS } from '../../../src/games/tetris/rules/well';
import { action } from '../../support/actions';

export function game({ pieces = 1, level = 0, seed = 1, choices = {} } = {}) {
  return start({ rules: RULES_VERSION, seed, level, choices, levels: [], pack: '' }, pieces as 1 | 2);
}

export function versus(choices = {}) {
  const setup = { rules: RULES_VERSION, seed: 1, level: 1, levels: [], pack: '' };
  return startMatch({ ...setup, choices: { mode: 'versus', ...choices } });
}

const rowsOf = (picture: string) => picture.trim().split(/\s+/);

/** Fills the bottom of the well: `*` is a settled square. */
export function withFloor(state, picture: string) {
  rowsOf(picture).forEach(
    (row, y, rows) => (state.well[ROWS - rows.length + y] = [...row].map((mark) => (mark === '*' ? 'O' : ''))),
  );
  return state;
}

/** Puts a piece's box `up` rows above the floor. */
export function place(state, chute: number, kind: Kind, x: number, up: number, turns = 0) {
  return Object.assign(state.chutes[chute].piece, { kind, x, y: ROWS - up, turns });
}

/** `1` and `2` are the falling pieces. */
export function expectBottom(state, picture: string) {
  const marks = state.well.map((row) => row.map((kind) => (kind ? '*' : '.')));
  state.chutes.forEach(
    ({ piece }, index) => piece && squaresOf(piece).forEach(({ x, y }) => (marks[y][x] = index + 1)),
  );
  expect(marks.slice(-rowsOf(picture).length).map((row) => row.join(''))).toEqual(rowsOf(picture));
}

export const acts = (state, ...actions: string[]) => actions.forEach((words) => act(state, action(words)));
export const ticks = (state, count: number) => Array.from({ length: count }, () => tick(state));
