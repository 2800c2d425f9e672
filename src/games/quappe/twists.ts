import { below, pick, type Random } from '../../core/random';
import { phrase, t } from '../../text/language';
import type { TaskPlan, Twist } from '../daily/twist';
import type { Level } from './rules/level';
import { swappedLevel } from './swapped-level';

/** The shipped levels that are gentle enough to be crossed both ways, and how many girls each asks for. */
const RESCUES = [
  { number: 1, girls: 3 },
  { number: 2, girls: 3 },
  { number: 3, girls: 2 },
  { number: 4, girls: 2 },
  { number: 5, girls: 2 },
];
/** A task is played at one of the first so many places in the list of levels, each of which has its own scenery. */
const SCENERIES = 6;

function classicPlan(random: Random, level: Level, target: number, seconds: number): TaskPlan<Level> {
  const place = 1 + below(random, SCENERIES);
  return { choices: { mode: 'classic' }, levels: Array<Level>(place).fill(level), level: place, target, seconds };
}

function endlessPlan(target: number, seconds: number): TaskPlan<Level> {
  return { choices: { mode: 'endless' }, levels: [], level: 1, target, seconds };
}

/** The girls need the homes to themselves, and none of them rides a log. */
function withoutVisitors(level: Level): Level {
  return { ...level, settings: { ...level.settings, fliege_erlaubt: 0, ali_erlaubt: 0, frog_girl: 0 } };
}

const rowsGoal = (count: number): string => t('Get {count} rows ahead', { count });

export const TWISTS: Twist<Level>[] = [
  {
    id: 'swapped',
    name: phrase('Topsy-turvy'),
    rule: phrase(
      'The road is hot tar, so ride on the cars and lorries. Karl can swim today, but all that floats knocks him out.',
    ),
    goal: (count) => t('Bring {count} frogs home', { count }),
    unit: phrase('Frogs'),
    plan: (random, [{ levels }]) => classicPlan(random, swappedLevel(random, levels[0]), 5, 180),
  },
  {
    id: 'stop-motion',
    name: phrase('Stop motion'),
    rule: phrase(
      'Everything stands still until Karl hops. Each hop moves the traffic and the river on a little, so hop to and fro until a gap comes.',
    ),
    goal: rowsGoal,
    unit: phrase('Rows|#of lanes'),
    plan: (random) => endlessPlan(pick(random, [60, 65, 70]), 165),
  },
  {
    id: 'rescue',
    name: phrase('Rescue'),
    rule: phrase(
      'A girl is stranded in each home. Hop up to one, and carry her all the way back down over river and road.',
    ),
    goal: (count) => t('Carry {count} girls back to the start', { count }),
    unit: phrase('Girls'),
    plan(random, [{ levels }]) {
      const { number, girls } = pick(random, RESCUES);
      return classicPlan(random, withoutVisitors(levels[number - 1]), girls, 180);
    },
  },
  {
    id: 'long-legs',
    name: phrase('Long legs'),
    rule: phrase(
      'Each hop forward is a leap of three rows, over anything. A hop back is one row. Look where you will land: you have only 20 frogs.',
    ),
    goal: rowsGoal,
    unit: phrase('Rows|#of lanes'),
    plan: (random) => endlessPlan(pick(random, [160, 170, 180]), 150),
  },
  {
    id: 'toll',
    name: phrase('Fly toll'),
    rule: phrase(
      'A hedge shuts the way until Karl has caught all the flies before it. They hover right over the traffic and the river.',
    ),
    goal: (count) => t('Catch {count} flies', { count }),
    unit: phrase('Flies'),
    plan: (random) => endlessPlan(pick(random, [22, 24, 26]), 165),
  },
];
