import { allOfKind } from '../../engine/actions';
import { DIRECTIONS, control, movement } from '../../engine/controls';
import { phrase, t } from '../../text/language';
import type { GameModule } from '../contract';
import { bot } from './bot/bot';
import { marking } from './marks';
import { fingerprint } from './rules/fingerprint';
import type { Level } from './rules/level';
import { TICKS_PER_SECOND, act, results, start, tick, type QuappeActionName, type QuappeState } from './rules/rules';
import { RULES_VERSION } from './rules/tunings';
import { QuappeView, ending } from './view/view';

export const quappe: GameModule<QuappeState, Level, QuappeActionName> = {
  game: {
    rulesVersion: RULES_VERSION,
    fingerprint,
    ticksPerSecond: TICKS_PER_SECOND,
    choices: [{ name: 'players', label: phrase('Players'), values: ['1', '2'] }],
    actions: allOfKind('tap', [...DIRECTIONS, 'ready']),
    start,
    act,
    tick,
    results,
  },
  createView: () => new QuappeView(),
  ending,
  marking,
  titleTune: 'quappe-title',
  bot,
  keySets: [
    {
      name: 'arrows',
      controls: [...movement(), control('ready', phrase('Next player'), 'space enter')],
      hints: { [phrase('Hop')]: DIRECTIONS },
    },
  ],
  help: () => [
    t(
      'Bring a frog to each of the five homes at the top. Dodge the traffic, then ride logs, turtles and crocodiles over the river. Karl cannot swim.',
    ),
    t(
      "Turtles fade before they dive, and a crocodile shows its teeth before it bites. Keep away from a snake's head, from the otter, and from a home with a crocodile in it.",
    ),
    t('A quick frog scores more. The fly and the pink girl are worth 200 each, and every 10,000 points bring a life.'),
  ],
};
