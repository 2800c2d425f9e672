import type { Run } from '../../engine/run';
import { MAX_NAME_LENGTH, cleanName, samePlayer } from '../../storage/score-lists';
import type { Scores } from '../../storage/scores';
import { t } from '../../text/language';
import type { Session } from '../play/session';
import { Prompt } from '../ui/prompt';
import { showScores } from './score-screen';
import type { Claim, Scorekeeper } from './scorekeeper';
import { playerTitle, shownScore } from './shown-score';

/** What the entry of names needs from the one that showed it. */
export interface FinishedRun {
  readonly session: Session;
  readonly run: Run;
  readonly scorekeeper: Scorekeeper;
  /** It is left before its end, and will be offered again. */
  readonly canGoOn?: boolean;
  /** Once the scores are safe, which come first on a disk that is filling up. */
  saveReplay(): void;
  restart(): void;
}

function questionFor({ session, scorekeeper, canGoOn }: FinishedRun, claim: Claim): string {
  const [{ list, score, timed }] = claim.results;
  const name = scorekeeper.lastName(claim);
  const entries = session.scores.read().lists.find((each) => each.name === list)?.entries;
  const own = entries?.find((entry) => samePlayer(entry.name, name));
  const isOutdone = own && (timed ? own.score <= score : own.score >= score);
  const lines = [
    canGoOn && t('The run is kept, and you can go on with it later.'),
    isOutdone && t('The entry of {score} by {name} stays.', { score: shownScore(own.score, timed), name }),
    t('{score} earns a place. Your name:', { score: shownScore(score, timed) }),
  ];
  return lines.filter(Boolean).join('\n');
}

/** Asks each player who has earned a place for a name, stores it at once, and shows the list. */
export function offerScores(play: FinishedRun, then: () => void, alwaysShowList = false): void {
  const { session, scorekeeper } = play;
  const { app } = session;
  const names: string[] = [];
  const again = (): void => play.restart();
  let stored: Scores | undefined;

  const showList = (scores: Scores): void =>
    showScores(app, session.entry, scores, {
      list: play.run.results[0]?.list,
      packs: session.packList?.packs,
      names,
      then,
      again,
      retry: () => scorekeeper.save(),
    });

  const next = (): void => {
    const [claim] = scorekeeper.openClaims;
    if (!claim) play.saveReplay();
    if (!claim) return stored || alwaysShowList ? showList(stored ?? session.scores.read()) : then();
    app.push(
      new Prompt(app, {
        title: claim.player ? t('High score: {player}', { player: playerTitle(claim.player) }) : t('High score'),
        text: questionFor(play, claim),
        initial: scorekeeper.lastName(claim),
        maxLength: MAX_NAME_LENGTH,
        check: (name) => (cleanName(name) ? undefined : t('Type a name, or press Esc to go without.')),
        typed: (text) => (claim.typed = text),
        accept(answer) {
          const name = cleanName(answer);
          const added = scorekeeper.enter(claim, name);
          stored = { ...added, notices: [...(stored?.notices ?? []), ...added.notices] };
          names.push(name);
          next();
        },
        cancelText: t('No entry'),
        cancel() {
          scorekeeper.decline(claim);
          next();
        },
        shortcut: { key: 'f2', text: t('Play again'), run: again },
      }),
    );
  };
  next();
}
