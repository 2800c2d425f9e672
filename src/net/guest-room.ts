import { isDeepStrictEqual } from 'node:util';
import { MAX_LOG_ENTRIES } from '../core/limits';
import type { Action } from '../engine/actions';
import type { ActionSource, Run } from '../engine/run';
import type { Sound } from '../engine/sounds';
import { Lead } from './lead';
import { Link, type Wire } from './link';
import { Prediction } from './prediction';
import {
  GUEST_LIMITS,
  MOST_TICKS_AHEAD,
  PING_MS,
  SILENCE_MS,
  type Frame,
  type GuestMessage,
  type HostMessage,
  type Member,
  type Version,
} from './protocol';
import { isHoldingUp, seatsOf, type Disconnect, type Room, type RoomListener } from './room';

/** An answer may be held back because somebody else has guessed wrong. */
const FIRST_ANSWER_MS = 8000;
const REDIAL_MS = 1000;

type RoomMessage = Extract<HostMessage, { type: 'room' }>;

export interface GuestOptions extends Version {
  code: string;
  name: string;
  now(): number;
  dial(): Wire;
  /** Makes the run from a replay of it, which may take a while. Returns the function that cancels that. */
  open(game: string, replay: Buffer, done: (opened: Run | { fault: string }) => void): () => void;
  hashOf(run: Run): string;
}

function isSameRun(first: Run, second: Run): boolean {
  return first.game === second.game && isDeepStrictEqual(first.setup, second.setup);
}

/** A guest's room. Once it has been let in, it dials again whenever the link is lost. */
export class GuestRoom implements Room {
  seat = 0;
  members: Member[] = [];
  /** Empty until the host has let us in. */
  game = '';
  isRanked = true;
  /** The host has answered on the present link. */
  isConnected = false;
  private link?: Link<HostMessage, GuestMessage>;
  private prediction?: Prediction;
  private readonly lead = new Lead();
  private round = 0;
  private name: string;
  private isPaused = false;
  /** The host is playing, as far as we have heard. */
  private isMoving = false;
  /** Our run was sent over the present link, so we hear of all that happens to it. */
  private isInStep = false;
  /** After a drop, the room may be that of a later run. Its seats then wait until that run is open. */
  private heldRoom?: RoomMessage;
  private hasLeft = false;
  private pingedAt = -Infinity;
  private dialledAt = 0;
  private cancelOpening?: () => void;

  constructor(
    private readonly options: GuestOptions,
    private readonly listener: RoomListener,
  ) {
    this.name = options.name;
    this.dial();
  }

  get agreed(): Run | undefined {
    return this.prediction?.agreed;
  }

  get shown(): Run | undefined {
    return this.prediction?.shown;
  }

  get isWaiting(): boolean {
    const others = this.members.filter((_, seat) => seat !== this.seat);
    return !this.isConnected || this.isPaused || this.cancelOpening !== undefined || others.some(isHoldingUp);
  }

  get canStep(): boolean {
    return this.isPlaying && this.isMoving && !this.isWaiting;
  }

  private get isPlaying(): boolean {
    return this.agreed?.isOver === false;
  }

  act(action: Action): void {
    const message = this.isMoving && !this.isWaiting && this.prediction?.act({ ...action, seat: this.seat });
    if (message) this.link?.send(message);
  }

  ticksFor(due: number): number {
    const { agreed, shown } = this.prediction!;
    const ticks = this.lead.ticksFor(due, shown.ticks - agreed.ticks, agreed.game.ticksPerSecond);
    return Math.min(ticks, MOST_TICKS_AHEAD);
  }

  step(keyboard: ActionSource): boolean {
    const prediction = this.prediction!;
    keyboard.feed(prediction.shown);
    prediction.step();
    return true;
  }

  takeSounds(): Sound[] {
    return this.prediction?.sounds.take() ?? [];
  }

  setPaused(isPaused: boolean): void {
    if (isPaused !== this.isPaused) this.say({ type: 'pause', isPaused });
    this.isPaused = isPaused;
  }

  rename(name: string): void {
    this.name = name;
    this.members = this.members.map((member, seat) => (seat === this.seat ? { ...member, name } : member));
    this.say({ type: 'name', name });
  }

  again(): void {
    this.say({ type: 'again' });
  }

  poll(): void {
    const now = this.options.now();
    if (this.hasLeft) return;
    this.link?.poll();
    if (!this.link) return now - this.dialledAt >= REDIAL_MS ? this.dial() : undefined;
    if (now - this.link.bytesAt > (this.isConnected ? SILENCE_MS : FIRST_ANSWER_MS)) this.lose('ETIMEDOUT');
    else if (now - this.pingedAt >= PING_MS) this.ping();
  }

  leave(): void {
    this.say({ type: 'bye' });
    this.hasLeft = true;
    this.hangUp();
  }

  /** A stranger who says more than hello is turned away. */
  private say(message: GuestMessage): void {
    if (this.isConnected) this.link?.send(message);
  }

  private ping(): void {
    this.pingedAt = this.options.now();
    this.say({ type: 'ping', at: Math.floor(this.pingedAt) });
  }

  private dial(): void {
    const { protocol, version, code, now, dial } = this.options;
    this.dialledAt = now();
    this.link = new Link(dial(), GUEST_LIMITS, now);
    this.link.listener = {
      message: (message) => this.hear(message),
      rubbish: () => this.disconnect({ reason: 'rubbish' }),
      closed: (cause) => this.lose(cause),
    };
    this.link.send({ type: 'hello', protocol, version, code, name: this.name });
  }

  private hear(message: HostMessage): void {
    if (message.type === 'refused') this.refused(message);
    else if (message.type === 'room') this.enter(message);
    else if (!this.isConnected) this.disconnect({ reason: 'rubbish' });
    else if (message.type === 'pong') this.lead.noteRoundTrip(this.options.now() - message.at);
    else if (message.type === 'start') this.start(message.round, Buffer.from(message.replay, 'base64'));
    else if (message.type === 'frame') this.confirm(message);
    else this.disconnect({ reason: message.reason });
  }

  private refused({ reason, protocol, version }: Extract<HostMessage, { type: 'refused' }>): void {
    const ours = { protocol: this.options.protocol, version: this.options.version };
    // The host may not have noticed yet that our seat is free.
    if (reason === 'full' && this.game) this.lose();
    else this.disconnect(reason === 'version' ? { reason, ours, theirs: { protocol, version } } : { reason });
  }

  /** Whether a host can have come to this room from the one that we know. */
  private canFollow({ game, seat, members, round }: RoomMessage): boolean {
    if (game !== this.game) return !this.isConnected && !this.isPlaying;
    if (this.isPlaying && this.isInStep)
      return round === this.round && seat === this.seat && members.length === this.members.length;
    // A run keeps its seats after its end, until the next one begins.
    return !this.agreed || round !== this.round || members.length >= seatsOf(this.agreed);
  }

  private takeSeats({ seat, members, isRanked }: RoomMessage): void {
    Object.assign(this, { seat, members, isRanked, heldRoom: undefined });
  }

  private enter(room: RoomMessage): void {
    const isNewLink = !this.isConnected;
    if (this.isPlaying && room.round === 0) return this.disconnect({ reason: 'left' });
    if (!this.canFollow(room)) return this.disconnect({ reason: 'protocol' });
    this.game = room.game;
    this.isConnected = true;
    if (this.isPlaying && !this.isInStep) this.heldRoom = room;
    else this.takeSeats(room);
    if (room.members.some(isHoldingUp)) this.isMoving = false;
    if (isNewLink) this.ping();
    if (isNewLink && this.isPaused) this.say({ type: 'pause', isPaused: true });
    this.listener.changed();
  }

  /** After a drop, the run is the same one, at the point that the host has got to. */
  private start(round: number, replay: Buffer): void {
    if (this.isPlaying && this.isInStep) return this.disconnect({ reason: 'protocol' });
    this.cancelOpening?.();
    this.isMoving = false;
    this.cancelOpening = this.options.open(this.game, replay, (opened) => {
      this.cancelOpening = undefined;
      if ('fault' in opened) return this.disconnect({ reason: 'unplayable', fault: opened.fault });
      if (!this.fitsRoom(opened, round)) return this.disconnect({ reason: 'protocol' });
      if (this.heldRoom) this.takeSeats(this.heldRoom);
      this.isInStep = true;
      const isNewRound = round !== this.round;
      this.prediction = new Prediction(opened);
      this.round = round;
      this.say({ type: 'ready', round });
      if (isNewRound) this.listener.started();
      else this.listener.changed();
    });
  }

  /** Others may come once a run is over. Within a round, the run stays the one that the screen was made for. */
  private fitsRoom(run: Run, round: number): boolean {
    const { seat, members } = this.heldRoom ?? this;
    const seats = seatsOf(run);
    const hasItsMembers = run.isOver ? members.length >= seats : members.length === seats;
    const isSwapped = this.agreed && round === this.round && !isSameRun(run, this.agreed);
    return seat < seats && hasItsMembers && !isSwapped;
  }

  private confirm(frame: Frame): void {
    const { prediction } = this;
    if (!prediction || this.cancelOpening) return this.disconnect({ reason: 'rubbish' });
    if (prediction.agreed.log.length + frame.log.length > MAX_LOG_ENTRIES)
      return this.disconnect({ reason: 'protocol' });
    const fits = prediction.confirm(frame);
    if (!fits || (frame.hash !== undefined && frame.hash !== this.options.hashOf(prediction.agreed))) {
      this.say({ type: 'mismatch' });
      return this.disconnect({ reason: 'mismatch' });
    }
    const wasMoving = this.isMoving;
    this.isMoving = true;
    if (!wasMoving || prediction.agreed.isOver) this.listener.changed();
  }

  private hangUp(): void {
    this.cancelOpening?.();
    this.link?.close();
    this.cancelOpening = undefined;
    this.link = undefined;
    this.isConnected = false;
    this.isInStep = false;
    this.isMoving = false;
  }

  private lose(code?: string): void {
    if (!this.game) return this.disconnect({ reason: 'unreachable', code });
    const wasConnected = this.isConnected;
    this.hangUp();
    if (wasConnected) this.listener.changed();
  }

  private disconnect(why: Disconnect): void {
    this.hasLeft = true;
    this.hangUp();
    this.listener.disconnected(why);
  }
}
