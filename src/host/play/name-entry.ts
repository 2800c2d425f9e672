import { playerAt } from '../../engine/game';
import { MAX_NAME_LENGTH, cleanName, samePlayer } from '../../storage/score-lists';
import type { Scores } from '../../storage/scores';
import { t } from '../../text/language';
import type { Claim } from '../outcome/outcome';
import { showScores } from '../scores/score-screen';
import { playerTitle, shownScore } from '../scores/shown-score';
import { Prompt } from '../ui/prompt';
import type { Match } from './match';

/** What the entry of names needs from the one that showed it. */
export interface FinishedRun {
  readonly match: Match;
  restart(): void;
}

function questionFor({ session, outcome }: Match, claim: Claim): string {
  const [{ list, score, timed }] = claim.results;
  const name = outcome.players.nameOf(claim.player);
  const entries = session.scores.read().lists.find((each) => each.name === list)?.entries;
  const own = entries?.find((entry) => samePlayer(entry.name, name));
  const isOutdone = own && (timed ? own.score <= score : own.score >= score);
  const lines = [
    outcome.canGoOn && t('The run is kept, and you can go on with it later.'),
    isOutdone && t('The entry of {score} by {name} stays.', { score: shownScore(own.score, timed), name }),
    t('{score} earns a place. Your name:', { score: shownScore(score, timed) }),
  ];
  return lines.filter(Boolean).join('\n');
}

/** Asks each player at this machine who has earned a place for a name, stores it at once, and shows the list. */
export function offerScores(play: FinishedRun, then: () => void, alwaysShowList = false): void {
  const { match } = play;
  const { session, outcome, roster } = match;
  const { app } = session;
  const { pack, levels } = outcome.run.setup;
  const isHere = ({ player }: Claim): boolean => !roster || player === playerAt(roster.seat);
  const entered: string[] = [];
  // The marker goes to the first of them.
  const markedNames = (): string[] => (roster ? [match.roster!.names[roster.seat], ...match.roster!.names] : entered);
  const again = (): void => play.restart();
  let stored: Scores | undefined;

  const showList = (scores: Scores): void =>
    showScores(app, session.entry, scores, {
      list: outcome.run.results[0]?.list,
      packs: session.packList?.packs ?? (levels.length ? [{ name: pack, levels }] : undefined),
      names: markedNames(),
      then,
      again,
      retry: () => outcome.retry(),
    });

  const next = (): void => {
    const claim = outcome.openClaims.find(isHere);
    if (!claim) app.tell(t('Replay'), outcome.takeNotices());
    if (!claim) return stored || alwaysShowList ? showList(stored ?? session.scores.read()) : then();
    app.push(
      new Prompt(app, {
        title: claim.player ? t('High score: {player}', { player: playerTitle(claim.player) }) : t('High score'),
        text: questionFor(match, claim),
        initial: outcome.players.nameOf(claim.player),
        maxLength: MAX_NAME_LENGTH,
        check: (name) => (cleanName(name) ? undefined : t('Type a name, or press Esc to go without.')),
        typed: (text) => outcome.players.type(claim.player, text),
        accept(answer) {
          const name = cleanName(answer);
          const added = outcome.answer(claim.player, name)!;
          match.named(claim.player, name);
          stored = { ...added, notices: [...(stored?.notices ?? []), ...added.notices] };
          entered.push(name);
          next();
        },
        cancelText: t('No entry'),
        cancel() {
          outcome.answer(claim.player, undefined);
          next();
        },
        shortcut: { key: 'f2', text: t('Play again'), run: again },
      }),
    );
  };
  next();
}
