import { NO_METER, type Meter } from '../core/progress';
import { checkedAction, type Action } from './actions';
import type { Game, GameState, Result, Setup } from './game';
import type { Sound } from './sounds';

/** Keys, a bot, a replay or a peer. */
export interface ActionSource {
  /** Acts on the run ahead of a tick. Returns false if it needs more time, and is then asked again. */
  feed(run: Run): boolean;
}

/** An action, and the number of ticks that had passed when it was taken. */
export interface LogEntry {
  tick: number;
  action: Action;
}

/** One play of a game from its setup on, without a screen. It is the only caller of a game's rules. */
export class Run<State extends GameState = GameState, Level = unknown> {
  readonly log: LogEntry[] = [];
  private readonly seats: number;
  /** Kept because another try at the same level is common. */
  private lastLoaded?: { level: number; data: unknown };

  /** With a state and its ticks, it goes on from there. */
  constructor(
    readonly game: Game<State, Level>,
    readonly setup: Setup<Level>,
    readonly state: State = game.start(setup),
    public ticks = 0,
  ) {
    this.seats = game.seats?.(setup.choices) ?? 1;
  }

  get isOver(): boolean {
    return this.state.outcome !== 'playing';
  }

  get seconds(): number {
    return this.ticks / this.game.ticksPerSecond;
  }

  get results(): Result[] {
    return this.game.results(this.state, this.setup);
  }

  /** Towards the target of a daily task. */
  get progress(): number {
    return this.game.dailyProgress(this.state, this.setup);
  }

  /** The level that must be loaded and supplied before the run can go on, if any. */
  get levelToLoad(): Level | undefined {
    return this.game.loader?.isWaiting(this.state) ? this.setup.levels[this.state.level - 1] : undefined;
  }

  /** What the game's loader has made of the latest level. */
  get loaded(): unknown {
    return this.lastLoaded?.data;
  }

  /** For a run that goes on from a state whose level has been loaded before. */
  remember(data: unknown): void {
    this.lastLoaded = { level: this.state.level, data };
  }

  supply(data: unknown): void {
    this.remember(data);
    this.game.loader!.begin(this.state, data);
  }

  /** Loads what the run waits for, for callers that have no keyboard to see to. */
  loadNow(meter: Meter = NO_METER): void {
    const level = this.levelToLoad;
    if (level) this.supply(this.game.loader!.load(level, this.setup, meter));
  }

  /** Takes anything, since it may come from a stranger. Returns whether it was an action of this game, and was taken. */
  act(value: unknown): boolean {
    const action = checkedAction(value, this.game.actions, this.seats);
    if (!action || this.isOver || this.levelToLoad) return false;
    this.log.push({ tick: this.ticks, action });
    this.game.act(this.state, action, this.setup);
    this.judgeTask();
    return true;
  }

  /** Lets the sources act, and ticks once. Returns false, without a tick, while it waits for a level or a source. */
  step(sources: ActionSource[] = []): boolean {
    if (this.levelToLoad || !sources.every((source) => source.feed(this)) || this.levelToLoad) return false;
    if (this.isOver) return true;
    this.game.tick(this.state, this.setup);
    this.ticks++;
    this.judgeTask();
    if (this.levelToLoad && this.lastLoaded?.level === this.state.level) this.supply(this.lastLoaded.data);
    return true;
  }

  takeSounds(): Sound[] {
    return this.state.sounds.splice(0);
  }

  /** Only its target wins a daily task, whatever the game makes of the run. */
  private judgeTask(): void {
    const { daily } = this.setup;
    if (!daily) return;
    if (this.progress >= daily.target) this.state.outcome = 'won';
    else if (this.isOver || this.seconds >= daily.seconds) this.state.outcome = 'lost';
  }
}
