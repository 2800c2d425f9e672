import { DIRECTIONS, control, movement } from '../../core/controls';
import { range } from '../../core/numbers';
import type { GameModule } from '../contract';
import { CODE_PAGE, parseLevel, writeLevel } from './format';
import type { Level } from './level';
import { DIFFICULTIES, STEPS_PER_SECOND, act, firstStage, results, start, tick, type SpaceState } from './rules';
import { view } from './view';

export const spaceMission: GameModule<SpaceState, Level> = {
  view,
  bot: () => require('./bot').bot,
  game: {
    ticksPerSecond: STEPS_PER_SECOND,
    choices: [
      { name: 'difficulty', label: 'Difficulty', values: Object.keys(DIFFICULTIES) },
      { name: 'mode', label: 'Mode', values: ['normal', 'random'] },
    ],
    keySets: [
      {
        name: 'arrows',
        controls: [
          ...movement('hold'),
          control('fire', 'Fire', 'space 5', 'hold'),
          control('auto-fire', 'Leave fire on, or off', 'f 0'),
          control('retry', 'When lost: try again', 'enter'),
          control('give-up', 'When lost: end the run', 'q'),
        ],
        hints: { Fly: DIRECTIONS, Fire: ['fire'], 'Auto-fire': ['auto-fire'] },
      },
    ],
    startLevels: ({ mode }) => (mode === 'random' ? range(1, 50) : undefined),
    help: () => [
      'Shoot or outlast everything that comes. Meteors stop shots and cannot be destroyed, brown attackers and the boss stay until they are, and the white box with a cross is a life.',
      'Most terminals see only one held key, so leave the fire on with F and just steer. There a tap moves the ship by its own height. Esc saves and loads.',
    ],
    start,
    act,
    tick,
    results,
  },
  saves: {
    extension: '.sav',
    codePage: CODE_PAGE,
    write: ({ stage, checkpoint }) => writeLevel({ ...stage, save: checkpoint }),
    read: parseLevel,
    obstacle: (setup) =>
      firstStage(setup).stage
        ? undefined
        : `it goes on at level ${setup.saved!.save!.level}, which these levels do not have`,
  },
};
