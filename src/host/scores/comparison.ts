import type { Result } from '../../engine/game';
import { PLACES, samePlayer, type Entry, type ScoreList } from '../../storage/score-lists';
import { counted } from '../../text/phrases';

/** How a score compares with a list that it is not yet on, in a sentence. `name` is who has played, as far as we know. */
export function comparison({ score, timed = false }: Result, list: ScoreList | undefined, name: string): string {
  if (score <= 0) return '';
  const entries = list?.entries ?? [];
  const ahead = entries.filter((entry) => (timed ? entry.score <= score : entry.score >= score));
  const gapTo = (other: Entry): string => {
    const gap = Math.abs(other.score - score);
    return timed ? `${(gap / 1000).toFixed(3)} s` : counted(gap, 'point');
  };
  const behind = (other: Entry, who: string): string =>
    other.score === score ? `level with ${who}` : `${gapTo(other)} behind ${who}`;
  if (!entries.length) return 'New best! It is the first on this list.';
  if (!ahead.length) return `New best! ${gapTo(entries[0])} ahead of the old one.`;
  // A list holds each player once, so a score below one's own takes no place.
  const own = ahead.findIndex((entry) => samePlayer(entry.name, name));
  if (own >= 0) return `${ahead[own].name} keeps place ${own + 1}. This run is ${behind(ahead[own], 'that')}.`;
  const next = ahead.at(-1)!;
  if (ahead.length >= PLACES) return `Not on the list: ${behind(next, `place ${PLACES}`)}.`;
  return `Place ${ahead.length + 1}, ${behind(next, next.name)}.`;
}
