import { range } from '../../core/numbers';
import { playerAt } from '../../engine/game';
import type { Run } from '../../engine/run';
import type { Company } from '../../games/view';
import { seatsOf, type Room } from '../../net/room';
import { cleanName } from '../../storage/score-lists';
import { phrase, t } from '../../text/language';
import { Outcome } from '../outcome/outcome';
import { Players } from '../outcome/players';
import { GameOverScreen, type EndedRun } from '../play/game-over';
import type { Session } from '../play/session';
import { showScores } from '../scores/score-screen';
import { askOwnName, keepOwnName, shownName } from './identity';

/** What the outcome needs of the screen that shows the run. */
interface RunScreen {
  isGameKey(name: string): boolean;
  close(): void;
}

/** Feeds a network game's outcome with the room's names, and shows its end. */
export class SharedOutcome implements EndedRun {
  private readonly outcome: Outcome;
  private readonly seat: number;
  /** By seat. The room moves on to a rematch before the run has left the screen, so these are copies. */
  private readonly names: string[];
  private readonly players: string[];
  /** The seats whose players have gone after the end. Whoever comes then has had no part in the run. */
  private readonly vacated = new Set<number>();
  private isShown = false;

  constructor(
    readonly session: Session,
    private readonly room: Room,
    private readonly screen: RunScreen,
  ) {
    this.seat = room.seat;
    this.players = range(0, seatsOf(room.agreed!) - 1).map(playerAt);
    this.names = this.players.map(() => '');
    const players = new Players((player) => this.names[this.players.indexOf(player)], this.players);
    this.outcome = new Outcome(session, room.agreed!, { players });
    this.follow();
  }

  get run(): Run {
    return this.outcome.run;
  }

  get unranked(): string | undefined {
    return this.outcome.unranked;
  }

  set unranked(reason: string) {
    this.outcome.unranked = reason;
  }

  get company(): Company {
    const isBot = (seat: number): boolean => this.room.members[seat]?.presence === 'bot';
    const names = this.names.map((name, seat) => (isBot(seat) ? t('Computer') : shownName({ name }, seat)));
    return { seat: this.seat, names };
  }

  get earnsPlace(): boolean {
    return this.outcome.openClaims.length > 0;
  }

  /** Takes note of what has changed in the room. A name may still come after the end. */
  follow(): void {
    const { room, outcome } = this;
    this.takeNames();
    if (!room.isRanked && !this.isShown) outcome.unranked ??= phrase('With the bot');
    outcome.follow(this.run.isOver ? this.run : room.agreed!);
    if (this.isShown) this.enterNames();
  }

  /** The card compares the run with the lists, so it is made before the run is on them. */
  show(): void {
    if (this.isShown) return;
    this.isShown = true;
    this.session.app.push(new GameOverScreen(this));
    this.enterNames();
  }

  nameOf(player?: string): string {
    const { names } = this.company;
    return names[this.players.indexOf(player!)] ?? names[this.seat];
  }

  isGameKey(name: string): boolean {
    return this.screen.isGameKey(name);
  }

  restart(): void {
    this.session.app.stopSound();
    this.screen.close();
    this.room.again();
  }

  proceed(): void {
    const { app } = this.session;
    const own = playerAt(this.seat);
    if (!this.outcome.openClaims.some(({ player }) => player === own)) return this.showList();
    const accept = (name: string): void => {
      this.names[this.seat] = cleanName(name);
      this.enterNames();
      keepOwnName(app, name, this.room);
      this.showList();
    };
    askOwnName(app, {
      accept,
      cancel: () => this.showList(),
      typed: (text) => this.outcome.players.type(own, text),
      shortcut: { key: 'f2', text: t('Play again'), run: () => this.restart() },
    });
  }

  /** However the run leaves the screen. Returns what the player should be told. */
  keep(): string[] {
    const typed = this.outcome.players.typedName(playerAt(this.seat));
    if (typed && !this.names[this.seat]) this.room.rename(typed);
    return [...this.outcome.settle().notices, ...this.outcome.takeNotices()];
  }

  /** For Ctrl+C. */
  drop(): string[] {
    return this.outcome.rescue(true);
  }

  private takeNames(): void {
    for (const [seat, player] of this.players.entries()) {
      const member = this.room.members[seat];
      const isGone = !member || member.presence === 'left' || member.presence === 'dropped';
      if (isGone && this.run.isOver) this.vacated.add(seat);
      if (!this.vacated.has(seat) && !this.outcome.players.hasAnswered(player)) this.names[seat] = member?.name ?? '';
    }
  }

  private enterNames(): void {
    const { outcome, session } = this;
    for (const { player } of outcome.openClaims) {
      const name = this.names[this.players.indexOf(player)];
      if (name) session.app.tell(t('High scores'), outcome.answer(player, name)?.notices ?? []);
    }
    session.app.tell(t('Replay'), outcome.takeNotices());
  }

  private showList(): void {
    const { session, run, names } = this;
    if (this.unranked) return this.screen.close();
    showScores(session.app, session.entry, session.scores.read(), {
      list: run.results[0]?.list,
      packs: run.setup.levels.length ? [{ name: run.setup.pack, levels: run.setup.levels }] : undefined,
      // The marker goes to the first of them.
      names: [names[this.seat], ...names].filter(Boolean),
      then: () => this.screen.close(),
      again: () => this.restart(),
    });
  }
}
