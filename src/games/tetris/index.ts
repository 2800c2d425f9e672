import { range } from '../../core/numbers';
import type { GameModule } from '../contract';
import { TOP_LEVEL } from './classic';
import { DUPLIX_KEYS, TETRIS_KEYS } from './keys';
import { TICKS_PER_SECOND, act, results, start, tick } from './rules';
import type { TetrisState } from './state';
import { view } from './view';

const CLASSIC_HELP = [
  'Fill whole rows to make them vanish. A piece turns clockwise only, and may be turned or shifted twice per row. It still slides after it has landed, until it bumps into something.',
  'Every piece scores, and more when dropped from high up. Two or more rows at once give a bonus. The preview halves all points. The level rises with each 1000 points, not counting the bonus.',
];
const DUPLIX_HELP = 'Two pieces fall at once and block each other. Steer both, or take one each. Swap exchanges them.';

function variant(pieces: 1 | 2): GameModule<TetrisState> {
  return {
    view,
    game: {
      ticksPerSecond: TICKS_PER_SECOND,
      choices: [{ name: 'keys', label: 'Keys', values: ['original', 'arrows'] }],
      keySets: pieces === 1 ? TETRIS_KEYS : DUPLIX_KEYS,
      keySetFor: ({ keys }) => keys,
      startLevels: () => range(0, TOP_LEVEL),
      help: () => [...(pieces === 2 ? [DUPLIX_HELP] : []), ...CLASSIC_HELP],
      start: (setup) => start(setup, pieces),
      act,
      tick,
      results,
    },
  };
}

export const tetris = variant(1);
export const duplix = variant(2);
