import { range } from '../../core/numbers';
import { allOfKind } from '../../engine/actions';
import type { Choice, Choices } from '../../engine/game';
import type { GameModule } from '../contract';
import { bot } from './bot';
import { TOP_LEVEL } from './classic';
import { DUPLIX_KEYS, TETRIS_KEYS } from './keys';
import { TICKS_PER_ROW } from './modern';
import { TICKS_PER_SECOND, act, results, start, tick } from './rules';
import { CLASSIC, COMMANDS, MODES, PIECE_MOVES, type TetrisActionName, type TetrisState } from './state';
import { TetrisView, ending } from './view';

const CLASSIC_HELP = [
  'Fill whole rows to make them vanish. A piece turns clockwise only, and may be turned or shifted twice per row. It still slides after it has landed, until it bumps into something.',
  'Every piece scores, and more when dropped from high up. Two or more rows at once give a bonus. The preview halves all points. The level rises with each 1000 points, not counting the bonus.',
];
const MODERN_HELP = [
  'Fill whole rows to make them vanish. Pieces come in shuffled sets of all seven, turn both ways and kick off walls. The outline shows where a piece will land, and it can be moved for half a second more once it has. Hold puts a piece by for later.',
  'A marathon has 150 rows and gets faster with every 10. One to four rows score 100, 300, 500 and 800, times the level. A sprint is 40 rows against the clock.',
];
const DUPLIX_HELP = 'Two pieces fall at once and block each other. Steer both, or take one each. Swap exchanges them.';

const isClassic = ({ mode = CLASSIC }: Choices): boolean => mode === CLASSIC;

const CHOICES: Choice[] = [
  {
    name: 'mode',
    label: 'Rules',
    values: MODES,
    labels: { marathon: 'modern: marathon', sprint: 'modern: 40-row sprint' },
    aliases: { modern: 'marathon', classic: CLASSIC },
  },
  { name: 'keys', label: 'Keys', values: ['original', 'arrows'], isPreference: true, applies: isClassic },
];
const PARTNER: Choice = {
  name: 'partner',
  label: 'Play',
  values: ['none', 'human', 'bot'],
  labels: { none: 'alone', human: 'two players', bot: 'with the computer' },
};

const BOT_PARTNER = { seat: 1, notice: 'The bot has the right piece, and you the left' };

function variant(pieces: 1 | 2): GameModule<TetrisState, unknown, TetrisActionName> {
  return {
    game: {
      ticksPerSecond: TICKS_PER_SECOND,
      choices: pieces === 1 ? CHOICES : [...CHOICES, PARTNER],
      actions: allOfKind('tap', [...PIECE_MOVES, ...COMMANDS]),
      seats: () => pieces,
      startLevels: (choices) => (isClassic(choices) ? range(0, TOP_LEVEL) : range(1, TICKS_PER_ROW.length)),
      start: (setup) => start(setup, pieces),
      act,
      tick,
      results,
    },
    createView: () => new TetrisView(),
    ending,
    hasCountdown: true,
    bot,
    keySets: pieces === 1 ? TETRIS_KEYS : DUPLIX_KEYS,
    keySetFor: (choices) => (isClassic(choices) ? choices.keys : 'modern'),
    help: (choices) => [...(pieces === 2 ? [DUPLIX_HELP] : []), ...(isClassic(choices) ? CLASSIC_HELP : MODERN_HELP)],
    botPartner: ({ partner }) => (partner === 'bot' ? BOT_PARTNER : undefined),
  };
}

export const tetris = variant(1);
export const duplix = variant(2);
