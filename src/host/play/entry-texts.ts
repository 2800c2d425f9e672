import { isBetter, samePlayer, type Entry } from '../../storage/score-lists';
import type { Scores } from '../../storage/scores';
import { t } from '../../text/language';
import { shortened } from '../../text/width';
import type { Claim } from '../outcome/outcome';
import { playerTitle, shownScore } from '../scores/shown-score';
import type { Match } from './match';

/** Three of them fit on a line, with their players. */
const SHORT_NAME = 14;

export function nameQuestion({ outcome }: Match, { results: [{ score, timed }] }: Claim): string {
  const question = t('{score} earns a place. Your name:', { score: shownScore(score, timed) });
  return outcome.canGoOn ? `${t('The run is kept, and you can go on with it later.')}\n${question}` : question;
}

function entryOf(name: string, list: string, { lists }: Scores): Entry | undefined {
  return lists.find((each) => each.name === list)?.entries.find((entry) => samePlayer(entry.name, name));
}

function soleNote(
  { outcome }: Match,
  { player, results: [{ list, score, timed = false }] }: Claim,
  scores: Scores,
): string {
  const name = outcome.players.entryName(player);
  const values = { score: shownScore(score, timed), name: name ?? '' };
  if (!name) return t('{score} is dropped. N enters it after all.', values);
  const listed = entryOf(name, list, scores);
  if (listed && isBetter(listed.score, score, timed))
    return t('{score} is entered as {name}, whose {best} stays.', { ...values, best: shownScore(listed.score, timed) });
  return t('{score} is entered as {name}.', values);
}

/** Says in one line under which names the run was entered. */
export function entriesNote(match: Match, claims: Claim[], scores: Scores): string {
  if (claims.length === 1) return soleNote(match, claims[0], scores);
  const nameOf = (player: string): string => match.outcome.players.entryName(player) ?? t('No entry');
  return claims.map(({ player }) => `${playerTitle(player)}: ${shortened(nameOf(player), SHORT_NAME)}`).join('  ');
}
