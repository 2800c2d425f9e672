import { plummet } from '../chutes';
import { modern } from '../modern';
import type { RuleSet } from '../state';
import { endTry, judgeDrill } from './drilling';
import { remember, undo } from './undo';

/** The modern rules without gravity: a piece settles only by a hard drop, which can be taken back. */
export const practice: RuleSet = {
  ...modern,
  fall() {},

  steer(state, chute, piece, move) {
    if (move === 'drop') remember(state);
    modern.steer(state, chute, piece, move);
  },

  command(state, name) {
    if (name === 'undo') undo(state, practice);
  },
};

/** The pieces are given, and so is their order. */
export const drilling: RuleSet = {
  ...practice,
  refill() {},

  steer(state, chute, piece, move) {
    if (move === 'hold') return;
    if (move !== 'drop') return modern.steer(state, chute, piece, move);
    remember(state);
    state.sounds.push('drop');
    plummet(state, drilling, chute, piece);
    // A well that overflows only ends the try.
    if (state.outcome !== 'lost') return;
    state.outcome = 'playing';
    if (!state.drill!.pause) endTry(state, state.drill!);
  },

  settled(state, chute, piece, clear) {
    modern.settled(state, chute, piece, clear);
    judgeDrill(state, state.drill!, clear);
  },

  command(state, name) {
    if (name !== 'undo' || state.drill!.pause || !undo(state, drilling)) return;
    state.drill!.slips++;
  },
};
