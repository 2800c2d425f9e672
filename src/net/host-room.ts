import { randomInt } from 'node:crypto';
import type { Action } from '../engine/actions';
import type { ActionSource, Run } from '../engine/run';
import type { Sound } from '../engine/sounds';
import { Acceptor, type LinkToGuest } from './acceptor';
import { GuestConnection } from './guest-connection';
import { PING_MS, SILENCE_MS, type GuestMessage, type Member, type Version } from './protocol';
import { isHoldingUp, seatsOf, type Room, type RoomListener } from './room';

/** A guest who comes back may be quicker than our noticing that they had gone. */
const STALE_MS = 3 * PING_MS;

export interface HostOptions extends Version {
  game: string;
  code: string;
  name: string;
  mostPlayers: number;
  now(): number;
  /** Gives nothing if the chosen levels cannot be played or sent. */
  createRun(players: number): Run | undefined;
  createBot(seat: number): ActionSource;
  /** Whether an action steers only what belongs to its seat. */
  isOwnAction(action: Action): boolean;
  replayOf(run: Run): Buffer;
  hashOf(run: Run): string;
}

interface Seat {
  name: string;
  /** The host's own seat has none, and neither has one whose guest has gone. */
  connection?: GuestConnection;
  hasLeft?: boolean;
  bot?: ActionSource;
  /** Its guest has no part in the latest run. */
  isNew?: boolean;
}

/** The host's room. Its run is the one that counts: an action takes its place in the log as the host deals with it. */
export class HostRoom implements Room {
  readonly seat = 0;
  readonly isConnected = true;
  readonly acceptor: Acceptor;
  agreed?: Run;
  isRanked = true;
  private seats: Seat[];
  private isPaused = false;
  /** It starts at random, so that a guest does not take a new host's run for the one that it knows. */
  private round = randomInt(1, 2 ** 30);
  private announced = '';

  constructor(
    private readonly options: HostOptions,
    private readonly listener: RoomListener,
  ) {
    this.seats = [{ name: options.name }];
    this.acceptor = new Acceptor({ ...options, admit: (link, name) => this.admit(link, name) });
  }

  get shown(): Run | undefined {
    return this.agreed;
  }

  get members(): Member[] {
    return this.seats.map((seat) => ({ name: seat.name, presence: this.presenceOf(seat) }));
  }

  get isWaiting(): boolean {
    return this.members.some(isHoldingUp);
  }

  get canStep(): boolean {
    return this.isPlaying && !this.isWaiting;
  }

  get canStart(): boolean {
    return !this.isPlaying && this.seats.some(({ connection }) => connection);
  }

  private get isPlaying(): boolean {
    return this.agreed?.isOver === false;
  }

  /** Starts a run with all who are there. */
  again(): void {
    if (!this.canStart) return;
    const present = this.seats.filter(({ connection }, seat) => connection || seat === 0);
    const run = this.options.createRun(present.length);
    if (!run) return;
    const replay = this.options.replayOf(run);
    this.seats = present;
    this.agreed = run;
    this.isRanked = true;
    this.round++;
    for (const seat of present) {
      seat.isNew = false;
      if (seat.connection) seat.connection.isReady = false;
    }
    this.announce();
    for (const { connection } of this.seats) connection?.start(this.round, run, replay);
    this.listener.started();
  }

  act(action: Action): void {
    if (this.isWaiting) return;
    this.agreed?.act({ ...action, seat: this.seat });
    this.sendFrames();
  }

  ticksFor(due: number): number {
    return due;
  }

  step(keyboard: ActionSource): boolean {
    const run = this.agreed!;
    this.takeDueActions(run);
    const hasTicked = run.step([...this.seats.flatMap(({ bot }) => bot ?? []), keyboard]);
    this.sendFrames();
    return hasTicked;
  }

  takeSounds(): Sound[] {
    return this.agreed?.takeSounds() ?? [];
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.announce();
  }

  rename(name: string): void {
    this.seats[0].name = name;
    this.announce();
  }

  /** The bot plays for the guests who are missing. They may still come back. */
  callBot(): void {
    this.seats.forEach((seat, number) => {
      const { presence } = this.members[number];
      if (presence === 'here' || presence === 'paused' || presence === 'bot') return;
      seat.connection?.link.send({ type: 'end', reason: 'replaced' });
      this.hangUp(seat);
      seat.bot = this.options.createBot(number);
      this.isRanked = false;
    });
    this.announce();
  }

  poll(): void {
    this.acceptor.poll();
    for (const seat of [...this.seats]) {
      seat.connection?.link.poll();
      if (this.silenceOf(seat) > SILENCE_MS) this.lose(seat);
    }
    this.tell();
  }

  leave(reason: 'left' | 'mismatch' = 'left'): void {
    this.acceptor.close();
    this.sendFrames(true);
    for (const seat of this.seats) {
      seat.connection?.link.send({ type: 'end', reason });
      this.hangUp(seat);
    }
  }

  private presenceOf(seat: Seat): Member['presence'] {
    const { connection, bot, hasLeft } = seat;
    if (seat === this.seats[0]) return this.isPaused && this.isPlaying ? 'paused' : 'here';
    if (bot) return 'bot';
    if (!connection) return hasLeft ? 'left' : 'dropped';
    if (this.isPlaying && !connection.isReady) return 'loading';
    return this.isPlaying && connection.isPaused ? 'paused' : 'here';
  }

  private silenceOf({ connection }: Seat): number {
    return connection ? this.options.now() - connection.link.messageAt : 0;
  }

  /** One's own old seat before any other. While nobody plays, there may also be a new one. */
  private seatFor(name: string): Seat | undefined {
    const free = this.seats.slice(1).filter((seat) => !seat.connection || this.silenceOf(seat) > STALE_MS);
    const own = free.find((seat) => seat.name === name);
    if (own || this.isPlaying || this.seats.length >= this.options.mostPlayers) return own ?? free[0];
    this.seats.push({ name, isNew: true });
    return this.seats.at(-1);
  }

  private admit(link: LinkToGuest, name: string): boolean {
    const seat = this.seatFor(name);
    if (!seat) return false;
    const run = this.agreed;
    const connection = new GuestConnection(link);
    const hasMissedTheEnd = !seat.isNew && !seat.hasLeft && !seat.bot && seat.name === name;
    this.hangUp(seat);
    // All must see the seat free, or they would take a newcomer for the player who had it.
    if (run?.isOver && !seat.isNew) this.tell();
    Object.assign(seat, {
      name,
      connection,
      bot: undefined,
      hasLeft: false,
      isNew: !this.isPlaying && !hasMissedTheEnd,
    });
    link.messageAt = this.options.now();
    link.listener = {
      message: (message) => this.hear(seat, connection, message),
      rubbish() {},
      closed: () => this.lose(seat),
    };
    // Even a guest whose coming changes nothing for the others must be told of the room.
    this.announced = '';
    this.tell();
    if (run && !seat.isNew) connection.start(this.round, run, this.options.replayOf(run));
    return true;
  }

  private hear(seat: Seat, connection: GuestConnection, message: GuestMessage): void {
    if (message.type === 'ping') return connection.link.send({ type: 'pong', at: message.at });
    if (message.type === 'act') return this.agreed && connection.receive(message, this.agreed);
    if (message.type === 'ready') connection.isReady ||= message.round === this.round;
    else if (message.type === 'pause') connection.isPaused = message.isPaused;
    else if (message.type === 'name') seat.name = message.name;
    else if (message.type === 'again' && this.agreed) this.again();
    else if (message.type === 'bye') this.lose(Object.assign(seat, { hasLeft: true }));
    else if (message.type === 'mismatch' && connection.isReady) {
      this.leave('mismatch');
      return this.listener.disconnected({ reason: 'mismatch' });
    }
    this.tell();
  }

  private hangUp(seat: Seat): void {
    seat.connection?.link.close();
    seat.connection = undefined;
  }

  /** A seat that has no part in a run is not kept. */
  private lose(seat: Seat): void {
    const seatsInRun = this.agreed ? seatsOf(this.agreed) : 1;
    this.hangUp(seat);
    this.seats = this.seats.filter((each, number) => number < seatsInRun || each.connection);
    this.tell();
  }

  private takeDueActions(run: Run): void {
    this.seats.forEach(({ connection }, seat) => {
      for (const action of connection?.takeDue(run.ticks, seat) ?? [])
        if (this.options.isOwnAction(action)) run.act(action);
    });
  }

  private sendFrames(isLast = false): void {
    const run = this.agreed;
    for (const { connection, isNew } of this.seats)
      if (run && !isNew) connection?.sendFrame(run, this.options.hashOf, isLast);
  }

  /** Tells the guests who is there, if that has changed. Returns whether it has. */
  private announce(): boolean {
    const { members, isRanked, round } = this;
    const news = JSON.stringify([members, isRanked, round]);
    if (news === this.announced) return false;
    this.announced = news;
    this.seats.forEach(({ connection, isNew }, seat) =>
      connection?.link.send({
        type: 'room',
        game: this.options.game,
        seat,
        members,
        round: isNew ? 0 : round,
        isRanked,
      }),
    );
    return true;
  }

  /** For changes that our own screen has not made. */
  private tell(): void {
    if (this.announce()) this.listener.changed();
  }
}
