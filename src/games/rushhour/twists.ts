import { range } from '../../core/numbers';
import { below, pick, type Random } from '../../core/random';
import { phrase, t } from '../../text/language';
import type { TaskPlan, Twist } from '../daily/twist';
import { DIFFICULTIES, MAP_SIZE, SCENERIES, plainLevel, type Level, type Town } from './rules/level';
import { LIFT_BRIDGE } from './rules/signs';
import type { TwistId } from './rules/state';

const SECONDS = 165;
/** More cars than can leave in that time, so that bonus mode never begins. */
const NEVER_DONE = 999;
const MIDDLE_ROW = 5;

function grid(columns: number[], rows: number[]): Town {
  const pieceAt = (x: number, y: number): string => ' |-+'[Number(columns.includes(x)) + 2 * Number(rows.includes(y))];
  const rowAt = (y: number): string[] => range(0, MAP_SIZE.width - 1).map((x) => pieceAt(x, y));
  return { map: range(0, MAP_SIZE.height - 1).map((y) => rowAt(y).join('')) };
}

function twoColumns(random: Random): number[] {
  return [5 + below(random, 2), 12 + below(random, 3)];
}

function twoInARow(random: Random): Town {
  return grid(twoColumns(random), [MIDDLE_ROW]);
}

function threeInARow(random: Random): Town {
  return grid([4 + below(random, 2), 9 + below(random, 2), 14 + below(random, 2)], [MIDDLE_ROW]);
}

function square(random: Random): Town {
  return grid(twoColumns(random), [3, 7]);
}

function riverTown(random: Random): Town {
  return { ...twoInARow(random), signs: [{ x: 9 + below(random, 2), y: MIDDLE_ROW, sign: LIFT_BRIDGE }] };
}

/** The smaller the delay, the more cars come. */
function planIn(random: Random, town: Town, delay: number, target: number): TaskPlan<Level> {
  const level: Level = {
    ...plainLevel('Daily', { ...town, scenery: pick(random, SCENERIES) }),
    palette: below(random, 4),
    difficulties: DIFFICULTIES.map(() => ({ delay, random: 4, todo: NEVER_DONE })),
  };
  return { choices: {}, levels: [level], level: 1, target, seconds: SECONDS };
}

export const TWISTS: (Twist<Level> & { id: TwistId })[] = [
  {
    id: 'ambulance',
    name: phrase('Ambulance'),
    rule: phrase(
      'One ambulance at a time drives straight across town, and counts only if it never has to stop. Clear the queues ahead of it!',
    ),
    goal: (count) => t('Get {count} ambulances through', { count }),
    unit: phrase('Ambulances'),
    plan: (random) => planIn(random, square(random), 16, 14 + below(random, 2)),
  },
  {
    id: 'detour',
    name: phrase('Detour'),
    rule: phrase(
      'Nobody waits at red: cars turn right there, and go straight on at green. Steer them to the street marked GOAL, which moves every five cars.',
    ),
    goal: (count) => t('Steer {count} cars to the goal', { count }),
    unit: phrase('Cars'),
    plan: (random) => planIn(random, square(random), 13, 50 + 5 * below(random, 2)),
  },
  {
    id: 'red-wave',
    name: phrase('Red wave'),
    rule: phrase(
      'Queues are good today! A switch counts if five cars or more stand at red there. Stop them again at the next light, but beware of a jam.',
    ),
    goal: (count) => t('Release {count} full queues', { count }),
    unit: phrase('Queues'),
    plan: (random) => planIn(random, pick(random, [threeInARow, square])(random), 14, 27 + below(random, 3)),
  },
  {
    id: 'regatta',
    name: phrase('Regatta'),
    rule: phrase(
      'A boat sets out each time four cars have crossed the bridge. Send cars over it with the lights, then lift it for the boat.',
    ),
    goal: (count) => t('Let {count} boats through in time', { count }),
    unit: phrase('Boats'),
    plan: (random) => planIn(random, riverTown(random), 14, 10 + below(random, 2)),
  },
  {
    id: 'non-stop',
    name: phrase('Non-stop'),
    rule: phrase(
      'The lights switch at once, without amber. Only cars that cross the town without a stop count: they leave a green trail.',
    ),
    goal: (count) => t('Get {count} cars through non-stop', { count }),
    unit: phrase('Cars'),
    plan: (random) => planIn(random, twoInARow(random), 18, 90 + 5 * below(random, 3)),
  },
];
