import { playerAt } from '../../engine/game';
import { MAX_NAME_LENGTH, cleanName } from '../../storage/score-lists';
import type { Scores } from '../../storage/scores';
import { t } from '../../text/language';
import type { Claim } from '../outcome/outcome';
import { showScores } from '../scores/score-screen';
import { playerTitle } from '../scores/shown-score';
import type { App } from '../ui/app';
import { ask } from '../ui/dialogs';
import { Prompt, type PromptOptions } from '../ui/prompt';
import type { Screen } from '../ui/screen';
import { entriesNote, nameQuestion } from './entry-texts';
import type { Match } from './match';

/** What the entry of names needs from the one that showed it. */
export interface FinishedRun {
  readonly match: Match;
  restart(): void;
}

/** Enters the players at this machine who have earned a place, and shows the list. Only an unknown name is asked for. */
export function offerScores(play: FinishedRun, then: () => void, alwaysShowList = false): void {
  new NameEntry(play, then).begin(alwaysShowList);
}

class NameEntry {
  private readonly app: App;
  private readonly match: Match;
  private readonly runScreen: Screen;
  /** Those of the players at this machine. */
  private readonly claims: Claim[];
  /** How the entries were saved, until that has been shown. */
  private stored?: Scores;

  constructor(
    private readonly play: FinishedRun,
    private readonly then: () => void,
  ) {
    const { session, outcome, roster } = play.match;
    this.match = play.match;
    this.app = session.app;
    this.runScreen = session.app.top;
    this.claims = outcome.claims.filter(({ player }) => !roster || player === playerAt(roster.seat));
  }

  begin(alwaysShowList: boolean): void {
    const { outcome } = this.match;
    const open = outcome.openClaims.find((claim) => this.claims.includes(claim));
    if (!open) return this.end(alwaysShowList);
    const next = (): void => this.begin(alwaysShowList);
    const answer = (name?: string): void => {
      this.enter(open, name);
      next();
    };
    const known = outcome.players.nameOf(open.player);
    if (known) return answer(known);
    this.askName(open, next, {
      check: (name) => (cleanName(name) ? undefined : t('Type a name, or press Esc to go without.')),
      typed: (text) => outcome.players.type(open.player, text),
      cancelText: t('No entry'),
      cancel: answer,
      shortcut: { key: 'f2', text: t('Play again'), run: () => this.play.restart() },
    });
  }

  private end(alwaysShowList: boolean): void {
    this.app.tell(t('Replay'), this.match.outcome.takeNotices());
    if (this.stored || alwaysShowList) this.showList();
    else this.then();
  }

  private get entered(): Claim[] {
    return this.claims.filter(({ player }) => this.match.outcome.players.entryName(player));
  }

  private enter({ player }: Claim, name?: string): void {
    const added = this.match.outcome.answer(player, name);
    if (added) this.stored = { ...added, notices: [...new Set([...(this.stored?.notices ?? []), ...added.notices])] };
  }

  private askName(claim: Claim, then: () => void, options: Partial<PromptOptions>): void {
    const { app, match } = this;
    const { player } = claim;
    const accept = (answer: string): void => {
      const name = cleanName(answer);
      this.enter(claim, name);
      match.named(player, name);
      then();
    };
    const title = player ? t('High score: {player}', { player: playerTitle(player) }) : t('High score');
    const initial = match.outcome.players.nameOf(player);
    const text = nameQuestion(match, claim);
    app.push(new Prompt(app, { title, text, initial, maxLength: MAX_NAME_LENGTH, accept, ...options }));
  }

  private showList(): void {
    const { app, claims, entered } = this;
    const { session, outcome, roster } = this.match;
    const { pack, levels } = outcome.run.setup;
    const scores = this.stored ?? session.scores.read();
    const ownNames = entered.map(({ player }) => outcome.players.nameOf(player));
    const own = {
      note: entriesNote(this.match, claims, scores),
      rename: () => this.chooseAmong(claims, t('Change the name'), (claim) => this.rename(claim)),
      drop: entered.length
        ? () => this.chooseAmong(entered, t('Drop the score'), (claim) => this.drop(claim))
        : undefined,
    };
    this.stored = undefined;
    showScores(app, session.entry, scores, {
      list: outcome.run.results[0]?.list,
      packs: session.packList?.packs ?? (levels.length ? [{ name: pack, levels }] : undefined),
      // The cursor goes to the first of them.
      names: [...ownNames, ...(roster?.names ?? [])],
      own: claims.length ? own : undefined,
      then: this.then,
      again: () => this.play.restart(),
      retry: () => outcome.retry(),
    });
  }

  private chooseAmong(claims: Claim[], title: string, then: (claim: Claim) => void): void {
    if (this.claims.length === 1) return then(claims[0]);
    const items = claims.map((claim) => ({
      label: playerTitle(claim.player),
      detail: this.match.outcome.players.entryName(claim.player) ?? t('No entry'),
      run: () => then(claim),
    }));
    ask(this.app, { title, width: 44 }, [...items, { label: t('Cancel') }], items.length);
  }

  private rename(claim: Claim): void {
    this.askName(claim, () => this.showListAnew(), {
      check: (name) => (cleanName(name) ? undefined : t('Type a name, or press Esc to change nothing.')),
    });
  }

  private drop(claim: Claim): void {
    this.enter(claim, undefined);
    this.showListAnew();
  }

  private showListAnew(): void {
    this.app.closeAbove(this.runScreen);
    this.end(true);
  }
}
