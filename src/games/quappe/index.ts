import { allOfKind } from '../../engine/actions';
import { DIRECTIONS, control, movement } from '../../engine/controls';
import type { Choices } from '../../engine/game';
import { phrase } from '../../text/language';
import type { GameModule } from '../contract';
import { withMode } from '../modes';
import { bot } from './bot/bot';
import { classicHelp, endlessHelp, taskHelp } from './help';
import { marking } from './marks';
import { fingerprint } from './rules/fingerprint';
import type { Level } from './rules/level';
import {
  TICKS_PER_SECOND,
  act,
  dailyProgress,
  results,
  start,
  tick,
  type QuappeActionName,
  type QuappeState,
} from './rules/rules';
import { RULES_VERSION } from './rules/tunings';
import { QuappeView, ending } from './view/view';

function isEndless({ mode }: Choices): boolean {
  return mode === 'endless';
}

const classic: GameModule<QuappeState, Level, QuappeActionName> = {
  game: {
    rulesVersion: RULES_VERSION,
    fingerprint,
    ticksPerSecond: TICKS_PER_SECOND,
    choices: [
      {
        name: 'mode',
        label: phrase('Mode'),
        values: ['classic', 'endless'],
        blurbs: {
          classic: phrase('Bring five frogs home, level after level'),
          endless: phrase('One life, no end, and a heron at your heels'),
        },
      },
      { name: 'players', label: phrase('Players'), values: ['1', '2'], applies: (choices) => !isEndless(choices) },
    ],
    actions: allOfKind('tap', [...DIRECTIONS, 'ready', 'leap']),
    startLevels: (choices) => (isEndless(choices) ? [1] : undefined),
    start,
    act,
    tick,
    results,
    dailyProgress,
  },
  createView: () => new QuappeView(),
  ending,
  marking,
  twists: () => (require('./twists') as typeof import('./twists')).TWISTS,
  titleTune: 'quappe-title',
  bot,
  keySets: [
    {
      name: 'arrows',
      controls: [...movement(), control('ready', phrase('Next player'), 'space enter')],
      hints: { [phrase('Hop')]: DIRECTIONS },
    },
    {
      name: 'endless',
      basedOn: 'arrows',
      controls: [...movement(), control('leap', phrase('Leap'), 'space enter')],
      hints: { [phrase('Hop')]: DIRECTIONS, [phrase('Leap')]: ['leap'] },
    },
  ],
  keySetFor: (choices) => (isEndless(choices) ? 'endless' : 'arrows'),
  idleControls: ({ players }) => (players === '2' ? [] : ['ready']),
  help(choices, daily) {
    if (daily) return taskHelp(daily, isEndless(choices));
    return isEndless(choices) ? endlessHelp() : classicHelp();
  },
};

export const quappe = withMode(
  classic,
  ({ choices }) => isEndless(choices),
  () => (require('./endless-mode') as typeof import('./endless-mode')).endless,
);
