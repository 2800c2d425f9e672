import type { Direction } from '../../../../../engine/controls';
import { phrase, plural, t, translated, type Values } from '../../../../../text/language';
import { BLACK, LIGHT_CYAN } from '../../../../../video/colour';
import { shrineAt } from '../../../rules/expedition/mine/places';
import { hintOf, nextStepOf, rewardOf, shardsIn } from '../../../rules/expedition/mine/shrine';
import type { Mine, Shrine } from '../../../rules/expedition/state';
import type { Advice } from './advice';
import type { Overlay } from './overlay';

const HINTS: Record<Direction, string> = {
  up: phrase('Hint: go up.'),
  down: phrase('Hint: go down.'),
  left: phrase('Hint: go left.'),
  right: phrase('Hint: go right.'),
};

function prizeOf(shrine: Shrine): string | undefined {
  const reward = rewardOf(shrine);
  return reward && (reward === 'gem' ? t('gems') : t('coins'));
}

/** What there is to win, and what one more reset would do to it. */
function stakeOf(shrine: Shrine): string {
  const prize = prizeOf(shrine);
  const next = prizeOf({ ...shrine, resets: shrine.resets + 1 });
  if (shrine.resets > 1 && !nextStepOf(shrine)) return t('You have left the hinted way.');
  if (!prize) return t('Each reset shows more of the way.');
  if (!next) return t('Prize: {prize}, after a reset none.', { prize });
  if (next !== prize) return t('Prize: {prize}, after a reset {next}.', { prize, next });
  return t('Prize: {prize}, even after a reset.', { prize });
}

function shardsLeft(mine: Mine, shrine: Shrine): string {
  return plural('One shard left.', '{count} shards left.', shardsIn(mine, shrine).length);
}

export function caveAdvice(mine: Mine): Advice | undefined {
  const shrine = shrineAt(mine, mine.miner);
  if (!shrine?.isWild || shrine.isSolved) return undefined;
  return { name: t('Wild shrine'), hint: `${shardsLeft(mine, shrine)} ${t('These boulders hurt: keep moving!')}` };
}

export function puzzleAdvice(mine: Mine, shrine: Shrine, keys: Values): Advice {
  const left = shardsLeft(mine, shrine);
  const way = hintOf(shrine);
  const outlook = way ? translated(HINTS[way]) : stakeOf(shrine);
  return { name: t('Shrine'), hint: `${left} ${t('{flint} resets.', keys)} ${outlook}` };
}

/** Above the room or below it, if there is a line to spare. */
export function drawPuzzleRule(overlay: Overlay, shrine: Shrine, keys: Values): void {
  const { x, y, width, height } = overlay.rectOver(shrine);
  const places = [y - 2, y - 1, y + height].map((line) => ({ x: x + (width >> 1), y: line }));
  const rule = t('Take every shard. Boulders do no harm here. {use} takes a step back.', keys);
  overlay.write(` ${rule} `, { fg: LIGHT_CYAN, bg: BLACK }, places);
}
