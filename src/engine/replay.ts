import { clamp } from '../core/numbers';
import type { Action } from './actions';
import type { Game, GameState, Setup } from './game';
import { Run, type ActionSource, type LogEntry } from './run';

/** Feeds a run with the actions of a log, from the entry at `next` on. */
class LogPlayer implements ActionSource {
  constructor(
    private readonly log: LogEntry[],
    public next = 0,
  ) {}

  feed(run: Run): boolean {
    while (this.log[this.next]?.tick <= run.ticks) {
      // An action may have led on to a level that must be loaded first.
      if (run.levelToLoad) return false;
      run.act(this.log[this.next++].action);
    }
    return true;
  }
}

/** The actions that let go of the keys which are still held at the end of a log. */
function releasesAfter(log: LogEntry[]): Action[] {
  const held = new Map<string, Action>();
  for (const { action } of log) {
    const key = `${action.seat} ${action.name}`;
    if (action.hold === 'start') held.set(key, { ...action, hold: 'end' });
    if (action.hold === 'end') held.delete(key);
  }
  return [...held.values()];
}

/** All that is needed to play a run on from one of its moments. */
export interface Moment {
  ticks: number;
  /** How many actions had been taken. */
  actions: number;
  state: GameState;
}

/** A run that has been played through once, so that any moment of it is quick to get to. */
export interface Timeline {
  setup: Setup;
  log: LogEntry[];
  ticks: number;
  /** In the order of time, the first at tick 0. */
  moments: Moment[];
  /** By level, what the game's loader has made of it. */
  loaded: Map<number, unknown>;
}

/** A place in a timeline, which can be moved. */
export class Playback {
  run!: Run;
  private player!: LogPlayer;

  constructor(
    private readonly game: Game,
    private readonly timeline: Timeline,
    private readonly load: (run: Run) => unknown = (run) => timeline.loaded.get(run.state.level),
  ) {
    this.restore(timeline.moments[0]);
  }

  get isAtEnd(): boolean {
    return this.run.isOver || this.run.ticks >= this.timeline.ticks;
  }

  /** The actions of a run's last moment come after its last tick. */
  step(): void {
    const { run, player } = this;
    do this.supply();
    while (!this.isAtEnd && !run.step([player]));
    while (this.isAtEnd && !player.feed(run)) this.supply();
    this.supply();
  }

  seek(wanted: number): void {
    const ticks = clamp(wanted, 0, this.timeline.ticks);
    const moment = this.timeline.moments.findLast((each) => each.ticks <= ticks)!;
    if (this.run.ticks > ticks || this.run.ticks < moment.ticks) this.restore(moment);
    while (this.run.ticks < ticks && !this.isAtEnd) this.step();
    this.run.takeSounds();
  }

  moment(): Moment {
    return { ticks: this.run.ticks, actions: this.player.next, state: structuredClone(this.run.state) };
  }

  /** A run that goes on from here by itself, with no key held. */
  takenOver(): Run {
    const { ticks, actions, state } = this.moment();
    const run = this.runFrom(state, ticks);
    for (const entry of this.timeline.log.slice(0, actions)) run.log.push(entry);
    for (const release of releasesAfter(run.log)) run.act(release);
    return run;
  }

  private restore({ ticks, actions, state }: Moment): void {
    this.run = this.runFrom(structuredClone(state), ticks);
    this.player = new LogPlayer(this.timeline.log, actions);
    if (this.isAtEnd) this.step();
    this.supply();
  }

  private runFrom(state: GameState, ticks: number): Run {
    const { setup, loaded } = this.timeline;
    const run = new Run(this.game, setup, state, ticks);
    if (loaded.has(state.level)) run.remember(loaded.get(state.level));
    return run;
  }

  private supply(): void {
    if (this.run.levelToLoad) this.run.supply(this.load(this.run));
  }
}
