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
  const behind = (other: Entry, who: string): string =>
    other.score === score ? t('level with {who}', { who }) : t('{gap} behind {who}', { gap: gapTo(other), who });
  if (!entries.length) return t('New best! It is the first on this list.');
  if (!ahead.length) return t('New best! {gap} ahead of the old one.', { gap: gapTo(entries[0]) });
  // A list holds each player once, so a score below one's own takes no place.
  const own = ahead.findIndex((entry) => samePlayer(entry.name, name));
  if (own >= 0)
    return t('{name} keeps place {place}. This run is {standing}.', {
      name: ahead[own].name,
      place: own + 1,
      standing: behind(ahead[own], t('that|#place')),
    });
  const next = ahead.at(-1)!;
  if (ahead.length >= PLACES)
    return t('Not on the list: {standing}.', { standing: behind(next, t('place {place}', { place: PLACES })) });
  return t('Place {place}, {standing}.', { place: ahead.length + 1, standing: behind(next, next.name) });
}
