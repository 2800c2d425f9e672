import { allOfKind } from '../../engine/actions';
import { DIRECTIONS, control, movement } from '../../engine/controls';
import type { Choices } from '../../engine/game';
import { phrase, t } from '../../text/language';
import type { GameModule } from '../contract';
import { withMode } from '../modes';
import { bot } from './bot/bot';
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

function classicHelp(): string[] {
  return [
    t(
      'Bring a frog to each of the five homes at the top. Dodge the traffic, then ride logs, turtles and crocodiles over the river. Karl cannot swim.',
    ),
    t(
      "Turtles fade before they dive, and a crocodile shows its teeth before it bites. Keep away from a snake's head, from the otter, and from a home with a crocodile in it.",
    ),
    t(
      'A quick frog scores more, and so does a chain of them. The fly and the pink girl are worth 200 each, and every 10,000 points bring a life.',
    ),
  ];
}

function endlessHelp(): string[] {
  return [
    t(
      'The lanes go on for ever, and Karl has one life. The screen creeps up ever faster, and the heron takes a frog who falls behind.',
    ),
    t(
      "Dodge the traffic and the snakes' heads, walk round hedges, and ride whatever floats. Turtles fade before they dive, a crocodile shows its teeth, and a signal warns of a train. There is always a way across.",
    ),
    t(
      'A new row scores 10 and a fly 60, times your streak. Every six rows raise the streak, up to x8. It drops a step after a second without a new row or a fly, and from x6 sooner. Every 40 rows comes a landmark, which scores 200 times the streak.',
    ),
    t('Two flies give the strength for a leap of three rows, over anything. Two arrows mark where Karl would land.'),
  ];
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
  help: (choices) => (isEndless(choices) ? endlessHelp() : classicHelp()),
};

export const quappe = withMode(
  classic,
  ({ choices }) => isEndless(choices),
  () => (require('./endless-mode') as typeof import('./endless-mode')).endless,
);
