import { NO_METER } from '../../src/core/progress';
import { below, createRandom } from '../../src/core/random';
import { BotPlayer } from '../../src/engine/bot';
import { runFrom } from '../../src/host/network/joining';
import { GuestRoom } from '../../src/net/guest-room';
import { HostRoom } from '../../src/net/host-room';
import type { Wire } from '../../src/net/link';
import type { Disconnect, Room } from '../../src/net/room';
import { Recording, hashOf } from '../../src/work/replays/recording';
import { TASKS } from '../../src/work/tasks';
import { entryOf, runOf } from '../golden/setups';

export const CODE = 'bakori';
export const VERSION = { protocol: 1, version: '1.0.0' };
export const HELLO = { type: 'hello', ...VERSION, code: CODE, name: 'Eve' };
/** Two ticks, as between two frames. */
const STEP_MS = 1000 / 30;
const NO_KEYS = { feed: () => true };

/** One end of a connection that takes time, and cuts what is written into pieces. */
export class SimulatedWire implements Wire {
  address = '127.0.0.1';
  peer!: SimulatedWire;
  isClosed = false;
  isPaused = false;
  /** Nothing gets through any more, and nobody is told. */
  isDead = false;
  bytesWritten = 0;
  /** What has come, for an end that the test itself speaks through. */
  heard = '';
  /** `bytes` is missing where the connection ends. */
  readonly arriving: { at: number; bytes?: Buffer }[] = [];
  private listener: Parameters<Wire['listen']>[0] = { data: (bytes) => (this.heard += bytes), closed() {} };

  constructor(private readonly world: World) {}

  get backlog() {
    return this.peer.isPaused ? this.peer.arriving.reduce((all, { bytes }) => all + (bytes?.length ?? 0), 0) : 0;
  }

  get messages() {
    return this.heard
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  listen(listener) {
    this.listener = listener;
  }

  write(text: string | Buffer) {
    const bytes = Buffer.from(text);
    const cut = below(this.world.random, 4) ? 0 : below(this.world.random, bytes.length);
    this.bytesWritten += bytes.length;
    for (const part of [bytes.subarray(0, cut), bytes.subarray(cut)]) if (part.length) this.post(part);
  }

  say(...messages: unknown[]) {
    this.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
  }

  setPaused(isPaused: boolean) {
    this.isPaused = isPaused;
  }

  close() {
    this.post();
    this.isClosed = true;
  }

  /** Both ends hear of it, and what was on its way is lost. */
  cut() {
    for (const end of [this, this.peer]) end.arriving.splice(0, Infinity, { at: this.world.now + this.world.delay() });
    this.isDead = this.peer.isDead = true;
  }

  deliver() {
    while (this.arriving[0]?.at <= this.world.now && !this.isPaused && !this.isClosed) {
      const { bytes } = this.arriving.shift()!;
      if (bytes) this.listener.data(bytes);
      else {
        this.listener.closed();
        this.isClosed = true;
      }
    }
  }

  private post(bytes?: Buffer) {
    if (!this.isDead && !this.isClosed) this.peer.arriving.push({ at: this.world.now + this.world.delay(), bytes });
  }
}

/** A host and its guests on a clock and a network of the test's own. */
export class World {
  now = 0;
  readonly random;
  readonly host: HostRoom;
  readonly guests: GuestRoom[] = [];
  /** Each guest's end of its latest connection. */
  readonly wireOf = new Map<Room, SimulatedWire>();
  readonly disconnects = new Map<Room, Disconnect>();
  readonly sounds = new Map<Room, string[]>();
  delay = () => 20;
  private wires: SimulatedWire[] = [];
  private tasks = new Set<() => void>();
  private steps = 0;

  constructor(game: string, choices = {}, seed = 1) {
    const entry = entryOf({ game });
    const { together, bot } = entry.load();
    this.random = createRandom(seed);
    this.host = new HostRoom(
      {
        ...VERSION,
        game,
        code: CODE,
        name: 'Anna',
        mostPlayers: together!.mostPlayers,
        now: () => this.now,
        createRun: (players) =>
          runOf({ game, level: 1, choices: { ...choices, ...together!.choicesFor(players) } }, seed),
        createBot: (seat) => new BotPlayer(bot, seat),
        isOwnAction: ({ name }) => name !== 'drop-both',
        replayOf: (run) => new Recording(entry, run, '2026-01-01T00:00:00Z').bytes(),
        hashOf: (run) => hashOf(run.game, run.state),
      },
      this.listenerFor(() => this.host),
    );
  }

  get rooms(): Room[] {
    return [this.host, ...this.guests].filter((room) => !this.disconnects.has(room));
  }

  /** Returns the end that has called. */
  connect(accept = (wire: SimulatedWire) => this.host.acceptor.accept(wire)) {
    const [near, far] = [new SimulatedWire(this), new SimulatedWire(this)];
    [near.peer, far.peer] = [far, near];
    this.wires.push(near, far);
    accept(far);
    return near;
  }

  join(name: string, others = {}, accept?: (wire: SimulatedWire) => void) {
    let wire: SimulatedWire;
    const open = (game, bytes, done) => {
      const task = () => done(runFrom(game, TASKS.openReplay({ bytes }, NO_METER)));
      this.tasks.add(task);
      return () => void this.tasks.delete(task);
    };
    const dial = () => {
      wire = this.connect(accept);
      for (const room of this.guests.filter((each) => each['options'].dial === dial)) this.wireOf.set(room, wire);
      return wire;
    };
    const options = { ...VERSION, code: CODE, name, now: () => this.now, dial, open, ...others };
    const guest: GuestRoom = new GuestRoom(
      { hashOf: (run) => hashOf(run.game, run.state), ...options },
      this.listenerFor(() => guest),
    );
    this.guests.push(guest);
    this.wireOf.set(guest, wire!);
    return guest;
  }

  /** With these guests, until everybody is under way. */
  start(...names: string[]) {
    const guests = names.map((name) => this.join(name));
    this.waitUntil(() => this.host.members.length > names.length);
    this.host.again();
    this.waitUntil(() => guests.every(({ agreed }) => agreed?.ticks));
    return guests;
  }

  step() {
    this.now += STEP_MS;
    this.wires = this.wires.filter(({ isClosed }) => !isClosed);
    for (const wire of this.wires) wire.deliver();
    for (const task of this.tasks) if (this.tasks.delete(task)) task();
    for (const room of this.rooms) {
      if (this.steps % 3 === 0) room.poll();
      let left = room.canStep ? room.ticksFor(2) : 0;
      while (left > 0 && room.canStep) if (room.step(NO_KEYS)) left--;
      this.sounds.set(room, [...(this.sounds.get(room) ?? []), ...room.takeSounds()]);
    }
    this.steps++;
  }

  wait(ms: number, meanwhile?: () => void) {
    const end = this.now + ms;
    this.waitUntil(() => this.now >= end, meanwhile);
  }

  waitUntil(condition: () => unknown, meanwhile?: () => void) {
    for (const end = this.now + 3_600_000; !condition(); this.step()) {
      if (this.now > end)
        throw new Error(`Never came to ${condition}: ${JSON.stringify([...this.disconnects.values()])}`);
      meanwhile?.();
    }
  }

  private listenerFor(room: () => Room) {
    return {
      changed() {},
      started() {},
      disconnected: (disconnect: Disconnect) => void this.disconnects.set(room(), disconnect),
    };
  }
}
