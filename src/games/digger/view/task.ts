import { named, phrase, t, translated } from '../../../text/language';
import { LIGHT_RED, WHITE, YELLOW, type Colour } from '../../../video/colour';
import { quarryOf } from '../rules/quarry';
import { fuseAtHand } from '../rules/round';
import type { Round, TwistId } from '../rules/state';
import { hasTwist, hiddenNugget, lavaRow, nuggetsWithinReach, rodReading } from '../rules/twists';
import { bearing, warning } from './advice';

const QUARRY_NAMES: Record<TwistId, string> = {
  'stone-trail': phrase('Nearest nugget'),
  'long-drop': phrase('Nearest boulder'),
  'beetle-hunt': phrase('Nearest beetle'),
  dowsing: phrase('Nearest nugget'),
  'rising-lava': phrase('Nearest nugget'),
};
/** In rows. */
const LAVA_ALARM = 3;

function rowsAboveLava(round: Round): number {
  return Math.max(0, lavaRow(round) - round.miner.y - 1);
}

/** What the rod reads, while a nugget lies hidden. */
export function distanceToFind(round: Round): number | undefined {
  const nugget = hiddenNugget(round);
  return nugget && rodReading(round.miner, nugget);
}

/** For the status line. The key bar has the task's progress and its clock. */
export function taskFigures(round: Round): Record<string, string | number> {
  if (hasTwist(round, 'beetle-hunt')) return { [t('Flints')]: t('endless') };
  if (hasTwist(round, 'dowsing')) return { [t('Distance to the nugget')]: distanceToFind(round) ?? '-' };
  if (hasTwist(round, 'long-drop')) return { [t('Stacks of boulders')]: quarryOf(round).length };
  const stock = { [t('Nuggets within reach')]: nuggetsWithinReach(round).length };
  return hasTwist(round, 'rising-lava') ? { ...stock, [named('Lava')]: `↓${rowsAboveLava(round)}` } : stock;
}

/** What to do next, for the bottom line. */
export function taskAdvice(round: Round, key: string): [text: string, colour: Colour] {
  const urgent = warning(round, key);
  if (urgent) return [urgent[1], LIGHT_RED];
  if (hasTwist(round, 'rising-lava') && rowsAboveLava(round) < LAVA_ALARM) return [t('The lava is close!'), LIGHT_RED];
  const [nearest] = quarryOf(round);
  if (!nearest) return [hasTwist(round, 'dowsing') ? t('Dig to where the number gets smaller') : '', WHITE];
  const way = `${translated(QUARRY_NAMES[round.task!.twist])} ${bearing(round.miner, nearest, '')}`;
  return [fuseAtHand(round) ? `${way}   ${t('{key} drops a flint', { key })}` : way, YELLOW];
}
