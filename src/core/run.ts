import type { Game, GameState, Result, Setup, Sound } from './game';
import { NO_METER, type Meter } from './progress';

/** Keys, a bot, a replay or a peer. */
export interface ActionSource {
  /** Acts on the run ahead of a tick. Returns false if it needs more time, and is then asked again. */
  feed(run: Run): boolean;
}

/** One play of a game from its setup on, without a screen. */
export class Run<State extends GameState = GameState, Level = unknown> {
  readonly state: State;
  ticks = 0;
  /** Kept because another try at the same level is common. */
  private lastLoaded?: { level: number; data: unknown };

  constructor(
    readonly game: Game<State, Level>,
    readonly setup: Setup<Level>,
  ) {
    this.state = game.start(setup);
  }

  get isOver(): boolean {
    return this.state.outcome !== 'playing';
  }

  /** The level that must be loaded and supplied before the run can go on, if any. */
  get levelToLoad(): Level | undefined {
    return this.game.loader?.isWaiting(this.state) ? this.setup.levels[this.state.level - 1] : undefined;
  }

  get results(): Result[] {
    return this.game.results(this.state);
  }

  supply(data: unknown): void {
    this.lastLoaded = { level: this.state.level, data };
    this.game.loader!.begin(this.state, data);
  }

  /** Loads what the run waits for, for callers that have no keyboard to see to. */
  loadNow(meter: Meter = NO_METER): void {
    const level = this.levelToLoad;
    if (level) this.supply(this.game.loader!.load(level, this.setup.seed, meter));
  }

  act(action: string): void {
    if (this.isOver) return;
    this.game.act(this.state, action);
  }

  /** Lets the sources act, and ticks once. Returns false, without a tick, while it waits for a level or a source. */
  step(sources: ActionSource[] = []): boolean {
    if (this.levelToLoad || !sources.every((source) => source.feed(this))) return false;
    if (this.isOver) return true;
    this.game.tick(this.state);
    this.ticks++;
    if (this.levelToLoad && this.lastLoaded?.level === this.state.level) this.supply(this.lastLoaded.data);
    return true;
  }

  takeSounds(): Sound[] {
    return this.state.sounds.splice(0);
  }
}
