import { sum } from '../../core/numbers';
import { campaignMarks, roundedMarks, type Attempt, type Marking, type Marks } from '../medals';
import { BOSSES } from './rules/arcade/bosses';
import { FORMATION_POINTS } from './rules/arcade/damage';
import { FOES, isFormation } from './rules/arcade/foes';
import { scoreListFor } from './rules/arcade/rules';
import type { ScriptEvent } from './rules/arcade/script';
import { stageOf } from './rules/arcade/stage';
import type { ArcadeState } from './rules/arcade/state';
import type { Level } from './rules/level';

/** A mark is what all foes of a level are worth at this multiplier, so gold takes a chain that is kept up. */
const MULTIPLIERS = [1.5, 4.8, 7.2];

function chainedWorthOf(event: ScriptEvent): number {
  if (event.kind === 'boss') return sum(BOSSES[event.boss].parts.map(({ points }) => points)) / 2;
  if (event.kind !== 'wave') return 0;
  return event.count * (FOES[event.foe].points + (isFormation(event) ? FORMATION_POINTS : 0));
}

function marksFor(events: ScriptEvent[]): Marks {
  const certain = sum(events.map((event) => (event.kind === 'boss' ? BOSSES[event.boss].points : 0)));
  const chained = sum(events.map(chainedWorthOf));
  const [bronze, silver, gold] = MULTIPLIERS.map((multiplier) => certain + multiplier * chained);
  return roundedMarks(bronze, silver, gold);
}

const known = new WeakMap<Level, Marks>();

export function levelMarks(level: Level): Marks {
  if (!known.has(level)) known.set(level, marksFor(stageOf(level).events));
  return known.get(level)!;
}

export const marking = {
  lists: (setup) => [{ list: scoreListFor(setup), marks: campaignMarks(setup.levels.map(levelMarks)) }],
  passedLevel({ phase, sortie, level, isRetry }, { levels }): Attempt | undefined {
    if (phase !== 'cleared') return undefined;
    return { score: sortie.tally.points, marks: levelMarks(levels[level - 1]), isRetry };
  },
  hasRetried: ({ retries }) => retries > 0,
} satisfies Marking<ArcadeState, Level>;
