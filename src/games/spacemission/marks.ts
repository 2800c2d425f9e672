import { clamp, sum } from '../../core/numbers';
import { campaignMarks, roundedMarks, type Attempt, type Marking, type Marks } from '../medals';
import { BOSS_BONUS, HIT_POINTS } from './rules/battle';
import { BOSS, GRID, KINDS, LEVEL_HEIGHT, hasLives, type Level, type Placement } from './rules/level';
import { isRandom, scoreListFor, stageAt, type SpaceState } from './rules/rules';

/** Of the points that a ship can get from the passing foes of a level. */
const BRONZE_SHARE = 0.25,
  SILVER_SHARE = 0.6,
  GOLD_SHARE = 1;
/** In a level's pixels: a ship has time for one lane in each stretch. */
const STRETCH = 600,
  LANE = 3 * GRID.height;
const RANDOM_MARKS: Marks = [100_000, 500_000, 1_200_000];

function worthOf({ type, lives }: Placement): number {
  if (!hasLives(type)) return 0;
  return KINDS[type].points + HIT_POINTS * Math.max(0, lives - 1) + (type === BOSS ? BOSS_BONUS : 0);
}

/** The points of the richest lane in each stretch. */
function withinReach(foes: Placement[]): number {
  const stretches = new Map<number, number[]>();
  for (const foe of foes) {
    const stretch = Math.floor(foe.x / STRETCH);
    const lanes = stretches.get(stretch) ?? Array<number>(LEVEL_HEIGHT / LANE).fill(0);
    lanes[clamp(Math.floor(foe.y / LANE), 0, lanes.length - 1)] += worthOf(foe);
    stretches.set(stretch, lanes);
  }
  return sum([...stretches.values()].map((lanes) => Math.max(...lanes)));
}

/** Foes that stay must be destroyed anyway, so the medal depends on how many of the others are. */
function marksFor({ enemies }: Level): Marks {
  const certain = sum(enemies.filter(({ type }) => KINDS[type].station).map(worthOf));
  const passing = withinReach(enemies.filter(({ type }) => !KINDS[type].station));
  const shares = roundedMarks(BRONZE_SHARE * passing, SILVER_SHARE * passing, GOLD_SHARE * passing);
  return shares.map((share) => certain + share) as Marks;
}

const known = new WeakMap<Level, Marks>();

/** Cards ask at every frame, and a level may have thousands of units. */
export function levelMarks(level: Level): Marks {
  if (!known.has(level)) known.set(level, marksFor(level));
  return known.get(level)!;
}

export const marking = {
  lists(setup) {
    const marks = isRandom(setup) ? RANDOM_MARKS : campaignMarks(setup.levels.map(levelMarks));
    return [{ list: scoreListFor(setup), marks }];
  },
  passedLevel({ phase, battle, checkpoint, isRetry }, setup): Attempt | undefined {
    if (phase !== 'cleared') return undefined;
    return { score: battle.score - checkpoint.score, marks: levelMarks(stageAt(setup, checkpoint)!), isRetry };
  },
  hasRetried: ({ retries }) => retries > 0,
} satisfies Marking<SpaceState, Level>;
