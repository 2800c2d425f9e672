import { valuesOf } from '../../../core/values';
import type { TetrisState } from './state';
import type { VersusState } from './versus';

function factsOfWell(state: TetrisState): unknown {
  return [
    valuesOf(state, 'random', 'well', 'score', 'bonus', 'rows', 'combo', 'preview'),
    state.chutes.map(({ piece, next, held }) => [
      valuesOf(piece, 'kind', 'turns', 'x', 'y', 'waited', 'dropped'),
      next,
      held ?? null,
    ]),
  ];
}

export function fingerprint(state: TetrisState | VersusState): unknown {
  if (!('sides' in state)) {
    const ofTwist = state.twist && valuesOf(state.twist, 'done', 'stars', 'orders', 'piecesToTrade');
    const ofMode = ofTwist ?? state.exchange ?? (state.drill && valuesOf(state.drill, 'earned', 'slips', 'pause'));
    return ofMode ? [factsOfWell(state), ofMode] : factsOfWell(state);
  }
  const sides = state.sides.map((side) => [factsOfWell(side), side.exchange]);
  if (state.ladder) return [sides, valuesOf(state.ladder, 'rung', 'lives', 'score')];
  return state.winsNeeded > 1 ? [sides, state.wins] : sides;
}
