import { range } from '../../core/numbers';
import type { Action } from '../../engine/actions';
import type { KeySet } from '../../engine/controls';
import { playerAt } from '../../engine/game';
import type { ActionSource, Run } from '../../engine/run';
import type { Sound } from '../../engine/sounds';
import type { Roster } from '../../games/view';
import { isHoldingUp, seatsOf, type Room } from '../../net/room';
import { phrase, t } from '../../text/language';
import { Outcome } from '../outcome/outcome';
import { Players } from '../outcome/players';
import type { HoldUp, Match } from '../play/match';
import type { PauseEntry } from '../run/pause';
import type { Session } from '../session/session';
import { holdUpText } from './errors';
import { keepOwnName, shownName } from './identity';
import { keysForSeat } from './seat-keys';

export interface SharedOptions {
  /** Only a host has these: the line that gets a guest back in, and the way to go on without them. */
  host?: { joinLine(): string; callBot(): void };
  leave(): void;
}

/** A room's run, as one of its players sees it. */
export class SharedMatch implements Match {
  readonly outcome: Outcome;
  private readonly seat: number;
  /** By seat. The room moves on to a rematch before the run has left the screen, so these are copies. */
  private readonly names: string[];
  private readonly players: string[];
  /** The seats whose players have gone after the end. Whoever comes then has had no part in the run. */
  private readonly vacated = new Set<number>();
  private isEndShown = false;

  constructor(
    readonly session: Session,
    private readonly room: Room,
    private readonly options: SharedOptions,
  ) {
    this.seat = room.seat;
    this.players = range(0, seatsOf(room.agreed!) - 1).map(playerAt);
    this.names = this.players.map(() => '');
    const players = new Players((player) => this.names[this.players.indexOf(player)], this.players);
    this.outcome = new Outcome(session, room.agreed!, { players });
    this.follow();
  }

  get shown(): Run {
    return this.isOver ? this.outcome.run : this.room.shown!;
  }

  get roster(): Roster {
    const isBot = (seat: number): boolean => this.room.members[seat]?.presence === 'bot';
    const names = this.names.map((name, seat) => (isBot(seat) ? t('Computer') : shownName({ name }, seat)));
    return { seat: this.seat, names };
  }

  get canStep(): boolean {
    return !this.isOver && this.room.canStep;
  }

  get holdUp(): HoldUp | undefined {
    const { room, options } = this;
    if (this.isOver || !room.isWaiting) return undefined;
    const card = { title: t('Waiting'), lines: this.reasonsToWait() };
    const isMissing = room.members.some((member) => isHoldingUp(member) && member.presence !== 'paused');
    if (!options.host || !isMissing) return { card };
    return { card, remedy: { key: 'b', text: t('Give their seat to the computer'), run: options.host.callBot } };
  }

  private get isOver(): boolean {
    return this.outcome.run.isOver;
  }

  keySet(): KeySet {
    return keysForSeat(this.session, this.shown.setup.choices, this.seat);
  }

  act(action: Action): void {
    this.room.act(action);
  }

  ticksFor(due: number): number {
    return this.room.ticksFor(due);
  }

  step(keyboard: ActionSource): boolean {
    return this.room.step(keyboard);
  }

  takeSounds(): Sound[] {
    return this.room.takeSounds();
  }

  setPaused(isPaused: boolean): void {
    this.room.setPaused(isPaused);
  }

  /** Also after each change in the room, since a name may still come after the end. */
  follow(): void {
    const { room, outcome } = this;
    this.takeNames();
    if (!room.isRanked && !this.isEndShown) outcome.unranked ??= phrase('With the bot');
    outcome.follow(this.isOver ? outcome.run : room.agreed!);
    if (this.isEndShown) this.enterNames();
  }

  endShown(): void {
    this.isEndShown = true;
    this.enterNames();
  }

  pauseEntries(): PauseEntry[] {
    const { host, leave } = this.options;
    return [{ label: host ? t('End the game for all') : t('Leave the game'), key: 'f6', run: leave }];
  }

  named(_player: string, name: string): void {
    this.names[this.seat] = name;
    keepOwnName(this.session.app, name, this.room);
  }

  again(): void {
    this.room.again();
  }

  /** The others get a name that is only half typed, too. */
  close(): void {
    const typed = this.outcome.players.typedName(playerAt(this.seat));
    if (typed && !this.names[this.seat]) this.room.rename(typed);
  }

  private reasonsToWait(): string[] {
    const { room, options } = this;
    if (!room.isConnected) return [t('The connection is lost. Trying again.')];
    const { names } = this.roster;
    const reasons = room.members.flatMap(
      (member, seat) => (seat !== room.seat && holdUpText(member, names[seat])) || [],
    );
    if (!reasons.length) return [t('Getting the game')];
    const isSomebodyGone = room.members.some(({ presence }) => presence === 'dropped' || presence === 'left');
    const wayBack = isSomebodyGone && options.host ? ['', t('This gets them back in:'), options.host.joinLine()] : [];
    return [...reasons, ...wayBack];
  }

  private takeNames(): void {
    for (const [seat, player] of this.players.entries()) {
      const member = this.room.members[seat];
      const isGone = !member || member.presence === 'left' || member.presence === 'dropped';
      if (isGone && this.isOver) this.vacated.add(seat);
      // The room may still echo our own earlier name.
      const isSettled = seat === this.seat && this.outcome.players.hasAnswered(player);
      if (!this.vacated.has(seat) && !isSettled) this.names[seat] = member?.name ?? '';
    }
  }

  private enterNames(): void {
    const { outcome, session } = this;
    const { players } = outcome;
    for (const { player } of outcome.claims) {
      const seat = this.players.indexOf(player);
      const name = this.names[seat];
      // The others may change their names on their own score screens.
      const isNews = !players.hasAnswered(player) || (seat !== this.seat && name !== players.entryName(player));
      if (name && isNews) session.app.tell(t('High scores'), outcome.answer(player, name)?.notices ?? []);
    }
    session.app.tell(t('Replay'), outcome.takeNotices());
  }
}
