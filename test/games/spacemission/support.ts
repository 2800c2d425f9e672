import { spaceMission } from '../../../src/games/spacemission';
import { HEADER } from '../../../src/games/spacemission/format/format';
import { RULES_VERSION } from '../../../src/games/spacemission/rules/tunings';
import { rulesOf } from '../../support/actions';

export const { start, act, tick, results } = rulesOf(spaceMission.game);

export const levelText = (...lines: string[]) => [HEADER, ...lines, ''].join('\r\n');

export const levelOf = (...units: number[][]) => ({
  name: '',
  author: '',
  width: 1200,
  enemies: units.map(([type, x = 0, y = 0, lives = 1]) => ({ type, x, y, lives })),
});

export function steps(state, count: number) {
  for (let step = 0; step < count; step++) tick(state);
  return state;
}

/** A game at the end of its briefing. */
export function begun(levels, choices = {}, more = {}) {
  const state = start({ rules: RULES_VERSION, seed: 1, choices, levels, level: 1, pack: 'Test', ...more });
  while (state.phase === 'briefing') tick(state);
  return state;
}
