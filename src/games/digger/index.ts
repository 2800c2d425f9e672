import { allOfKind } from '../../engine/actions';
import { DIRECTIONS, control, movement } from '../../engine/controls';
import type { LandscapeMap } from '../../landscape/scenario/map';
import { phrase } from '../../text/language';
import type { GameModule } from '../contract';
import { withMode } from '../modes';
import { bot } from './bot/bot';
import { help } from './help';
import { marking } from './marks';
import { LANDSCAPES_CHOICE } from './medal-seed';
import { fingerprint } from './rules/fingerprint';
import { TICKS_PER_SECOND } from './rules/round';
import {
  act,
  dailyProgress,
  loader,
  results,
  start,
  tick,
  type DiggerActionName,
  type DiggerState,
} from './rules/rules';
import { RULES_VERSION } from './rules/tunings';
import { DiggerView, ending } from './view/view';

const classic: GameModule<DiggerState, LandscapeMap, DiggerActionName> = {
  game: {
    rulesVersion: RULES_VERSION,
    fingerprint,
    ticksPerSecond: TICKS_PER_SECOND,
    choices: [
      {
        name: 'mode',
        label: phrase('Mode'),
        values: ['classic', 'expedition'],
        suggested: 'expedition',
        suggestedForOwnLevels: 'classic',
        blurbs: {
          classic: phrase('Bring enough gold to the hut before time is up'),
          expedition: phrase('A journey for treasures, with puzzles to solve'),
        },
      },
      LANDSCAPES_CHOICE,
    ],
    actions: {
      ...allOfKind('holdable', DIRECTIONS),
      ...allOfKind('tap', ['use', 'keep-going', 'give-up', 'flint']),
      choose: 'aimable',
    },
    loader,
    start,
    act,
    tick,
    results,
    dailyProgress,
  },
  createView: () => new DiggerView(),
  ending,
  marking,
  twists: () => (require('./twists') as typeof import('./twists')).TWISTS,
  titleTune: 'digger-title',
  bot,
  keySets: [
    {
      name: 'standard',
      controls: [
        ...movement('hold'),
        control('use', phrase('Blast, strike'), 'space 5'),
        control('keep-going', phrase('Run on, or stop'), 'enter e'),
        control('give-up', phrase('Give up this try'), 'backspace'),
      ],
      hints: { [phrase('Dig')]: DIRECTIONS, [phrase('Blast, strike')]: ['use'], [phrase('Run on')]: ['keep-going'] },
    },
    {
      name: 'expedition',
      controls: [
        ...movement('hold'),
        control('use', phrase('Strike, dig ahead, sell'), 'space 5'),
        control('flint', phrase('Light a flint'), 'f x 0'),
        control('keep-going', phrase('Run on, or stop'), 'enter e'),
        control('give-up', phrase('Give up this try'), 'backspace'),
      ],
      hints: { [phrase('Dig')]: DIRECTIONS, [phrase('Strike')]: ['use'], [phrase('Flint')]: ['flint'] },
    },
  ],
  keySetFor: ({ mode }) => (mode === 'expedition' ? 'expedition' : 'standard'),
  help,
};

export const digger = withMode(
  classic,
  ({ choices, daily }) => choices.mode === 'expedition' && !daily,
  () => (require('./expedition-mode') as typeof import('./expedition-mode')).expedition,
);
