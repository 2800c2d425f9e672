import { range } from '../../core/numbers';
import { allOfKind } from '../../engine/actions';
import { DIRECTIONS, control, movement } from '../../engine/controls';
import { phrase, t } from '../../text/language';
import type { GameModule } from '../contract';
import { bot } from './bot/bot';
import { CODE_PAGE, parseLevel, writeLevel } from './format/format';
import { marking } from './marks';
import { fingerprint } from './rules/fingerprint';
import type { Level } from './rules/level';
import {
  DIFFICULTIES,
  STEPS_PER_SECOND,
  act,
  results,
  stageAt,
  start,
  tick,
  type SpaceActionName,
  type SpaceState,
} from './rules/rules';
import { RULES_VERSION } from './rules/tunings';
import { SpaceView, ending } from './view/view';

export const spaceMission: GameModule<SpaceState, Level, SpaceActionName> = {
  game: {
    rulesVersion: RULES_VERSION,
    fingerprint,
    ticksPerSecond: STEPS_PER_SECOND,
    choices: [
      { name: 'difficulty', label: phrase('Difficulty'), values: Object.keys(DIFFICULTIES) },
      { name: 'mode', label: phrase('Mode'), values: ['normal', 'random'] },
    ],
    actions: {
      ...allOfKind('holdable', [...DIRECTIONS, 'fire']),
      ...allOfKind('tap', ['auto-fire', 'retry', 'give-up', 'bomb', 'swap']),
      'fly-to': 'aimable',
    },
    startLevels: ({ mode }) => (mode === 'random' ? range(1, 50) : undefined),
    start,
    act,
    tick,
    results,
  },
  createView: () => new SpaceView(),
  ending,
  marking,
  titleTune: 'spacemission-title',
  bot,
  keySets: [
    {
      name: 'arrows',
      controls: [
        ...movement('hold'),
        control('fire', phrase('Fire'), 'space 5', 'hold'),
        control('auto-fire', phrase('Leave fire on, or off'), 'f 0'),
        control('retry', phrase('When lost: try again'), 'enter'),
        control('give-up', phrase('When lost: end the run'), 'q'),
      ],
      hints: { [phrase('Fly|#a ship')]: DIRECTIONS, [phrase('Fire')]: ['fire'], [phrase('Auto-fire')]: ['auto-fire'] },
    },
  ],
  help: () => [
    t(
      'Shoot or outlast everything that comes. Meteors stop shots and cannot be destroyed, brown attackers and the boss stay until they are, and the white box with a cross is a life.',
    ),
    t(
      'Most terminals see only one held key, so leave the fire on with F and just steer. There a tap moves the ship by its own height. Esc saves and loads.',
    ),
  ],
  saves: {
    extension: '.sav',
    codePage: CODE_PAGE,
    write: ({ checkpoint }, setup) =>
      writeLevel({ ...stageAt(setup, checkpoint)!, save: checkpoint, rules: setup.rules }),
    read: parseLevel,
    rulesOf: ({ rules = 1 }) => rules,
    problemWith(setup) {
      const { save } = setup.saved!;
      if (!save) return 'it is a level, and no save';
      if (setup.rules > RULES_VERSION) return `it has the rules of version ${setup.rules}, from a newer Diskette`;
      return stageAt(setup, save) ? undefined : `it goes on at level ${save.level}, which these levels do not have`;
    },
  },
};
