import { below } from '../../core/random';
import { DIRECTIONS } from '../../engine/controls';
import { phrase, t } from '../../text/language';
import type { Twist } from '../daily/twist';
import { dailyLevel, type Recipe } from './daily-level';
import { WEAPONS } from './rules/arcade/script';
import type { Level } from './rules/level';

const SECONDS = 165;
const TARGET_STEP = 5;

interface Task extends Recipe {
  difficulty: string;
  /** A day's target is this, or one or two steps more. */
  leastTarget: number;
}

function planFor(task: Task): Twist<Level>['plan'] {
  return (random) => ({
    choices: { mode: 'arcade', difficulty: task.difficulty },
    levels: [dailyLevel(random, task)],
    level: 1,
    target: task.leastTarget + TARGET_STEP * below(random, 3),
    seconds: SECONDS,
  });
}

const DESTROYING: Pick<Twist, 'goal' | 'unit'> = {
  goal: (count) => t('Destroy {count} foes', { count }),
  unit: phrase('Foes'),
};

const UNARMED: Pick<Twist, 'idleControls' | 'hints'> = {
  idleControls: ['fire', 'auto-fire', 'swap', ...WEAPONS],
  hints: { [phrase('Fly|#a ship')]: DIRECTIONS },
};

export const TWISTS: Twist<Level>[] = [
  {
    id: 'wrecking-ball',
    ...UNARMED,
    name: phrase('Wrecking ball'),
    rule: phrase(
      'You have no guns, but a ball on a rubber band. Foes come in high and low: fly to them, and swing it into them and their shots.',
    ),
    ...DESTROYING,
    plan: planFor({
      difficulty: 'easy',
      leastTarget: 75,
      power: 0,
      gap: 480,
      // Far from the middle, so that the ball has to be taken to each wave.
      rows: [1, 2, 3, 11, 12, 13],
      squads: [
        [6, 'saucer', 'wave', 'loop'],
        [6, 'saucer', 'ring'],
        [5, 'dart', 'vee', 'wall'],
        [6, 'dart', 'swoop', 'hook', 'line'],
        [4, 'saucer', 'drift'],
        [2, 'eye', 'wave', 'drift'],
      ],
    }),
  },
  {
    id: 'locks',
    name: phrase('Lock and key'),
    rule: phrase('Each foe bears a number, and only the weapon on that key hurts it: 1 fan, 2 lance, 3 seeker.'),
    ...DESTROYING,
    plan: planFor({
      difficulty: 'easy',
      leastTarget: 120,
      power: 2,
      gap: 576,
      squads: [
        [5, 'saucer', 'wave', 'loop'],
        [5, 'saucer', 'ring', 'wall'],
        [5, 'dart', 'vee', 'wall'],
        [5, 'dart', 'swoop', 'hook', 'line'],
        [3, 'eye', 'wave', 'vee'],
        [2, 'gunner', 'drift', 'wall'],
      ],
    }),
  },
  {
    id: 'mirror',
    ...UNARMED,
    name: phrase('Reflector'),
    rule: phrase(
      'You have no guns, but a mirror. Fly into enemy shots to send them straight back. Only foes themselves and their rays hurt you.',
    ),
    ...DESTROYING,
    plan: planFor({
      difficulty: 'medium',
      leastTarget: 90,
      power: 2,
      gap: 480,
      squads: [
        [4, 'eye', 'wave', 'line'],
        [3, 'eye', 'hold'],
        [2, 'gunner', 'hold'],
        [1, 'claw', 'hold'],
        [6, 'saucer', 'wave', 'line'],
        [6, 'dart', 'line', 'swoop'],
        [1, 'sniper', 'hold'],
      ],
    }),
  },
  {
    id: 'courier',
    name: phrase('Courier'),
    rule: phrase(
      'Foes drop gems, which count once you fly them into the ring. Each gem aboard slows you down, and a hit loses them all.',
    ),
    goal: (count) => t('Deliver {count} gems', { count }),
    unit: phrase('Gems'),
    plan: planFor({
      difficulty: 'medium',
      leastTarget: 100,
      power: 1,
      gap: 576,
      squads: [
        [5, 'saucer', 'wave', 'loop'],
        [5, 'saucer', 'ring', 'line'],
        [5, 'dart', 'vee', 'wall'],
        [6, 'dart', 'swoop', 'hook', 'line'],
        [3, 'eye', 'wave', 'vee'],
        [1, 'gunner', 'drift'],
      ],
    }),
  },
  {
    id: 'standstill',
    name: phrase('Standstill'),
    rule: phrase('Foes and all shots move only while you do. Stop to find a way through, but the clock runs on.'),
    ...DESTROYING,
    plan: planFor({
      difficulty: 'hard',
      leastTarget: 110,
      power: 3,
      gap: 384,
      squads: [
        [6, 'saucer', 'wave', 'loop', 'ring'],
        [7, 'dart', 'vee', 'wall'],
        [6, 'dart', 'swoop', 'hook', 'rear'],
        [4, 'eye', 'wave', 'ring'],
        [2, 'gunner', 'hold', 'wall'],
        [1, 'claw', 'hold'],
        [2, 'mine', 'drift'],
      ],
    }),
  },
];
