import type { Result } from '../../engine/game';
import { PLACES, samePlayer, type Entry, type ScoreList } from '../../storage/score-lists';
import { decimal, plural, t } from '../../text/language';

/** How a score compares with a list that it is not yet on, in a sentence. `name` is who has played, as far as we know. */
export function comparison({ score, timed = false }: Result, list: ScoreList | undefined, name: string): string {
  if (score <= 0) return '';
  const entries = list?.entries ?? [];
  const ahead = entries.filter((entry) => (timed ? entry.score <= score : entry.score >= score));
  const gapTo = (other: Entry): string => {
    const gap = Math.abs(other.score - score);
    return timed ? `${decimal(gap / 1000, 3)} s` : plural('{count} point', '{count} points', gap);
  };
  if (!entries.length) return t('New best! It is the first on this list.');
  if (!ahead.length) return t('New best! {gap} ahead of the old one.', { gap: gapTo(entries[0]) });
  // A list holds each player once, so a score below one's own takes no place.
  const own = ahead.findIndex((entry) => samePlayer(entry.name, name));
  const next = ahead[own] ?? ahead.at(-1)!;
  const isLevel = next.score === score;
  const values = { name: next.name, gap: gapTo(next), place: own >= 0 ? own + 1 : ahead.length + 1 };
  if (own >= 0)
    return isLevel
      ? t('{name} keeps place {place}. This run is level with that.', values)
      : t('{name} keeps place {place}. This run is {gap} behind that.', values);
  if (ahead.length >= PLACES)
    return isLevel
      ? t('Not on the list: level with place {place}.', { place: PLACES })
      : t('Not on the list: {gap} behind place {place}.', { ...values, place: PLACES });
  return isLevel ? t('Place {place}, level with {name}.', values) : t('Place {place}, {gap} behind {name}.', values);
}
