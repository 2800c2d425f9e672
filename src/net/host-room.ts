import { randomInt } from 'node:crypto';
import type { Action } from '../engine/actions';
import type { ActionSource, Run } from '../engine/run';
import type { Sound } from '../engine/sounds';
import { Door, type LinkToGuest } from './door';
import { GuestLine } from './guest-line';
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
  line?: GuestLine;
  hasLeft?: boolean;
  bot?: ActionSource;
  /** Its guest has no part in the latest run. */
  isNew?: boolean;
}

/** The host's room. Its run is the one that counts: an action takes its place in the log as the host deals with it. */
export class HostRoom implements Room {
  readonly seat = 0;
  readonly isConnected = true;
  readonly door: Door;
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
    this.door = new Door({ ...options, admit: (link, name) => this.admit(link, name) });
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

  get canStart(): boolean {
    return !this.isPlaying && this.seats.some(({ line }) => line);
  }

  private get isPlaying(): boolean {
    return this.agreed?.isOver === false;
  }

  /** Starts a run with all who are there. */
  again(): void {
    if (!this.canStart) return;
    const present = this.seats.filter(({ line }, seat) => line || seat === 0);
    const run = this.options.createRun(present.length);
    if (!run) return;
    const replay = this.options.replayOf(run);
    this.seats = present;
    this.agreed = run;
    this.isRanked = true;
    this.round++;
    for (const seat of present) {
      seat.isNew = false;
      if (seat.line) seat.line.isReady = false;
    }
    this.announce();
    for (const { line } of this.seats) line?.start(this.round, run, replay);
    this.listener.started();
  }

  act(action: Action): void {
    if (this.isWaiting) return;
    this.agreed?.act({ ...action, seat: this.seat });
    this.sendFrames();
  }

  advance(ticks: number, keyboard: ActionSource): void {
    const run = this.agreed;
    if (!run || this.isWaiting) return;
    const sources = [...this.seats.flatMap(({ bot }) => bot ?? []), keyboard];
    for (let due = Math.min(ticks, run.game.ticksPerSecond); due > 0 && !run.isOver;) {
      this.takeDueActions(run);
      if (run.step(sources)) due--;
    }
    this.sendFrames();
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
      seat.line?.link.send({ type: 'end', reason: 'replaced' });
      this.hangUp(seat);
      seat.bot = this.options.createBot(number);
      this.isRanked = false;
    });
    this.announce();
  }

  poll(): void {
    this.door.poll();
    for (const seat of [...this.seats]) {
      seat.line?.link.poll();
      if (this.silenceOf(seat) > SILENCE_MS) this.lose(seat);
    }
    this.tell();
  }

  leave(reason: 'left' | 'mismatch' = 'left'): void {
    this.door.close();
    this.sendFrames(true);
    for (const seat of this.seats) {
      seat.line?.link.send({ type: 'end', reason });
      this.hangUp(seat);
    }
  }

  private presenceOf(seat: Seat): Member['presence'] {
    const { line, bot, hasLeft } = seat;
    if (seat === this.seats[0]) return this.isPaused && this.isPlaying ? 'paused' : 'here';
    if (bot) return 'bot';
    if (!line) return hasLeft ? 'left' : 'dropped';
    if (this.isPlaying && !line.isReady) return 'loading';
    return this.isPlaying && line.isPaused ? 'paused' : 'here';
  }

  private silenceOf({ line }: Seat): number {
    return line ? this.options.now() - line.link.messageAt : 0;
  }

  /** One's own old seat before any other. While nobody plays, there may also be a new one. */
  private seatFor(name: string): Seat | undefined {
    const free = this.seats.slice(1).filter((seat) => !seat.line || this.silenceOf(seat) > STALE_MS);
    const own = free.find((seat) => seat.name === name);
    if (own || this.isPlaying || this.seats.length >= this.options.mostPlayers) return own ?? free[0];
    this.seats.push({ name, isNew: true });
    return this.seats.at(-1);
  }

  private admit(link: LinkToGuest, name: string): boolean {
    const seat = this.seatFor(name);
    if (!seat) return false;
    const run = this.agreed;
    const line = new GuestLine(link);
    const hasMissedTheEnd = !seat.isNew && !seat.hasLeft && !seat.bot && seat.name === name;
    this.hangUp(seat);
    // All must see the seat free, or they would take a newcomer for the player who had it.
    if (run?.isOver && !seat.isNew) this.tell();
    Object.assign(seat, { name, line, bot: undefined, hasLeft: false, isNew: !this.isPlaying && !hasMissedTheEnd });
    link.messageAt = this.options.now();
    link.listener = {
      message: (message) => this.hear(seat, line, message),
      rubbish() {},
      closed: () => this.lose(seat),
    };
    // Even a guest whose coming changes nothing for the others must be told of the room.
    this.announced = '';
    this.tell();
    if (run && !seat.isNew) line.start(this.round, run, this.options.replayOf(run));
    return true;
  }

  private hear(seat: Seat, line: GuestLine, message: GuestMessage): void {
    if (message.type === 'ping') return line.link.send({ type: 'pong', at: message.at });
    if (message.type === 'act') return this.agreed && line.receive(message, this.agreed);
    if (message.type === 'ready') line.isReady ||= message.round === this.round;
    else if (message.type === 'pause') line.isPaused = message.isPaused;
    else if (message.type === 'name') seat.name = message.name;
    else if (message.type === 'again' && this.agreed) this.again();
    else if (message.type === 'bye') this.lose(Object.assign(seat, { hasLeft: true }));
    else if (message.type === 'mismatch' && line.isReady) {
      this.leave('mismatch');
      return this.listener.parted({ reason: 'mismatch' });
    }
    this.tell();
  }

  private hangUp(seat: Seat): void {
    seat.line?.link.close();
    seat.line = undefined;
  }

  /** A seat that has no part in a run is not kept. */
  private lose(seat: Seat): void {
    const seatsInRun = this.agreed ? seatsOf(this.agreed) : 1;
    this.hangUp(seat);
    this.seats = this.seats.filter((each, number) => number < seatsInRun || each.line);
    this.tell();
  }

  private takeDueActions(run: Run): void {
    this.seats.forEach(({ line }, seat) => {
      for (const action of line?.takeDue(run.ticks, seat) ?? []) if (this.options.isOwnAction(action)) run.act(action);
    });
  }

  private sendFrames(isLast = false): void {
    const run = this.agreed;
    for (const { line, isNew } of this.seats) if (run && !isNew) line?.sendFrame(run, this.options.hashOf, isLast);
  }

  /** Tells the guests who is there, if that has changed. Returns whether it has. */
  private announce(): boolean {
    const { members, isRanked, round } = this;
    const news = JSON.stringify([members, isRanked, round]);
    if (news === this.announced) return false;
    this.announced = news;
    this.seats.forEach(({ line, isNew }, seat) =>
      line?.link.send({ type: 'room', game: this.options.game, seat, members, round: isNew ? 0 : round, isRanked }),
    );
    return true;
  }

  /** For changes that our own screen has not made. */
  private tell(): void {
    if (this.announce()) this.listener.changed();
  }
}
