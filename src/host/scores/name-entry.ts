import { MAX_NAME_LENGTH, cleanName, samePlayer } from '../../storage/score-lists';
import type { Scores } from '../../storage/scores';
import { t } from '../../text/language';
import type { Claim, Outcome } from '../outcome/outcome';
import { rememberName } from '../outcome/usual-name';
import type { Session } from '../play/session';
import { Prompt } from '../ui/prompt';
import { showScores } from './score-screen';
import { playerTitle, shownScore } from './shown-score';

/** What the entry of names needs from the one that showed it. */
export interface FinishedRun {
  readonly session: Session;
  readonly outcome: Outcome;
  restart(): void;
}

function questionFor({ session, outcome }: FinishedRun, claim: Claim): string {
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

/** Asks each player who has earned a place for a name, stores it at once, and shows the list. */
export function offerScores(play: FinishedRun, then: () => void, alwaysShowList = false): void {
  const { session, outcome } = play;
  const { app } = session;
  const names: string[] = [];
  const again = (): void => play.restart();
  let stored: Scores | undefined;

  const showList = (scores: Scores): void =>
    showScores(app, session.entry, scores, {
      list: outcome.run.results[0]?.list,
      packs: session.packList?.packs,
      names,
      then,
      again,
      retry: () => outcome.retry(),
    });

  const next = (): void => {
    const [claim] = outcome.openClaims;
    if (!claim) app.tell(t('Replay'), outcome.takeNotices());
    if (!claim) return stored || alwaysShowList ? showList(stored ?? session.scores.read()) : then();
    app.push(
      new Prompt(app, {
        title: claim.player ? t('High score: {player}', { player: playerTitle(claim.player) }) : t('High score'),
        text: questionFor(play, claim),
        initial: outcome.players.nameOf(claim.player),
        maxLength: MAX_NAME_LENGTH,
        check: (name) => (cleanName(name) ? undefined : t('Type a name, or press Esc to go without.')),
        typed: (text) => outcome.players.type(claim.player, text),
        accept(answer) {
          const name = cleanName(answer);
          const added = outcome.answer(claim.player, name)!;
          rememberName(app.settings, claim.player, name);
          stored = { ...added, notices: [...(stored?.notices ?? []), ...added.notices] };
          names.push(name);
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
