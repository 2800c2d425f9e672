import { range } from '../../core/numbers';
import { allOfKind } from '../../engine/actions';
import { DIRECTIONS, control, movement } from '../../engine/controls';
import type { Setup } from '../../engine/game';
import { phrase } from '../../text/language';
import type { GameModule } from '../contract';
import { withMode } from '../modes';
import { bot } from './bot/bot';
import { CODE_PAGE, parseLevel, writeLevel } from './format/format';
import { help } from './help';
import { marking } from './marks';
import { WEAPONS } from './rules/arcade/script';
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
import { victory } from './view/home/victory';
import { SpaceView, ending } from './view/view';

const FLYING = [
  ...movement('hold'),
  control('fire', phrase('Fire'), 'space 5', 'hold'),
  control('auto-fire', phrase('Auto-fire (may be on already)'), 'f 0'),
];
const WHEN_LOST = [
  control('retry', phrase('When lost: try again'), 'enter'),
  control('give-up', phrase('When lost: end the run'), 'q'),
];

/** A save is always of the original's game. */
function isArcade({ choices, saved }: Pick<Setup<Level>, 'choices' | 'saved'>): boolean {
  return choices.mode === 'arcade' && !saved;
}

const original: GameModule<SpaceState, Level, SpaceActionName> = {
  game: {
    rulesVersion: RULES_VERSION,
    fingerprint,
    ticksPerSecond: STEPS_PER_SECOND,
    choices: [
      { name: 'difficulty', label: phrase('Difficulty'), values: Object.keys(DIFFICULTIES) },
      {
        name: 'mode',
        label: phrase('Mode'),
        values: ['normal', 'random', 'arcade'],
        suggested: 'arcade',
        blurbs: {
          normal: phrase('The original: one gun, level after level'),
          random: phrase('As the original, in levels made by chance'),
          arcade: phrase('Three weapons, bombs, formations and big bosses'),
        },
      },
    ],
    actions: {
      ...allOfKind('holdable', [...DIRECTIONS, 'fire']),
      ...allOfKind('tap', ['auto-fire', 'retry', 'give-up', 'bomb', 'swap', ...WEAPONS]),
      'fly-to': 'aimable',
    },
    startLevels: ({ mode }) => (mode === 'random' ? range(1, 50) : undefined),
    start,
    act,
    tick,
    results,
    // All twists are of the arcade mode.
    dailyProgress: () => 0,
  },
  createView: () => new SpaceView(),
  ending,
  victory,
  marking,
  twists: () => (require('./twists') as typeof import('./twists')).TWISTS,
  titleTune: 'spacemission-title',
  bot,
  keySets: [
    {
      name: 'arrows',
      controls: [...FLYING, ...WHEN_LOST],
      hints: { [phrase('Fly|#a ship')]: DIRECTIONS, [phrase('Fire')]: ['fire'], [phrase('Auto-fire')]: ['auto-fire'] },
    },
    {
      name: 'arcade',
      controls: [
        // The digits choose weapons here, so there is no numeric pad.
        ...FLYING.map((each) => ({ ...each, keys: each.keys.filter((key) => !/\d/.test(key)) })),
        control('fan', phrase('Fan'), '1 j'),
        control('lance', phrase('Lance'), '2 k'),
        control('seeker', phrase('Seeker'), '3 l'),
        control('swap', phrase('Next weapon'), 'c e tab'),
        control('bomb', phrase('Bomb'), 'x b'),
        ...WHEN_LOST,
      ],
      hints: { [phrase('Auto-fire')]: ['auto-fire'], [phrase('Weapon')]: WEAPONS, [phrase('Bomb')]: ['bomb'] },
    },
  ],
  keySetFor: ({ mode }) => (mode === 'arcade' ? 'arcade' : 'arrows'),
  aidWithoutReleases: 'auto-fire',
  help,
  saves: {
    extension: '.sav',
    codePage: CODE_PAGE,
    fits: (setup) => !isArcade(setup),
    choices: { mode: 'normal' },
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

export const spaceMission = withMode(
  original,
  isArcade,
  () => (require('./arcade-mode') as typeof import('./arcade-mode')).arcade,
);
