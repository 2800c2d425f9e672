import { finish, type Sliced } from '../../src/core/progress';
import { below, createRandom, pick, type Random } from '../../src/core/random';
import type { Action } from '../../src/engine/actions';
import { RESIGN, type Bot, type Decision } from '../../src/engine/bot';
import type { GameState, Setup } from '../../src/engine/game';
import type { ActionSource, Run } from '../../src/engine/run';

const REACTION_SECONDS = 0.25;
/** Every key comes up to this much later than it is meant to. */
const JITTER_SECONDS = 0.1;
/** One key in so many comes another reaction late, and one in so many has a wrong key before it. */
const LATE_ONE_IN = 25,
  WRONG_ONE_IN = 50;

/** How a person plays one game. */
export interface Manner<State extends GameState, Glance = unknown> {
  /** Makes the choices, from what is perceived. */
  bot: Bot<State, never, string>;
  /** What is remembered of a moment. */
  glance(state: State): Glance;
  /** The state as it seems to someone whose news is a reaction old. Nothing means that they are still looking. */
  perceive(now: State, then: Glance, random: Random): State | undefined;
  wrongKeys: readonly string[];
}

/** A human-like player: it sees what is new a quarter of a second late, and its fingers are not exact. */
export class Person<State extends GameState, Glance> implements ActionSource {
  private readonly random: Random;
  private readonly memory: Glance[] = [];
  private decide?: (state: State) => Sliced<Decision>;
  private pending?: { action: Action; tick: number };
  private nextTick = 0;

  constructor(
    private readonly manner: Manner<State, Glance>,
    seed: number,
  ) {
    this.random = createRandom(seed);
  }

  feed(run: Run): boolean {
    const { manner, memory, random } = this;
    const state = run.state as State;
    const reaction = Math.round(REACTION_SECONDS * run.game.ticksPerSecond);
    memory.push(manner.glance(state));
    if (memory.length > reaction + 1) memory.shift();
    if (!this.pending && run.ticks >= this.nextTick) this.think(run, reaction);
    if (!this.pending || run.ticks < this.pending.tick) return true;
    if (!below(random, WRONG_ONE_IN)) run.act({ seat: 0, name: pick(random, manner.wrongKeys) });
    run.act(this.pending.action);
    this.pending = undefined;
    return true;
  }

  private think(run: Run, reaction: number): void {
    const { manner, random } = this;
    const { ticksPerSecond } = run.game;
    const perceived = manner.perceive(run.state as State, this.memory[0], random);
    this.decide ??= manner.bot.create(run.setup as Setup<never>, undefined);
    const action = perceived && finish(this.decide(perceived));
    if (!action || action === RESIGN) return;
    const delay = below(random, JITTER_SECONDS * ticksPerSecond + 1) + (below(random, LATE_ONE_IN) ? 0 : reaction);
    this.pending = { action, tick: run.ticks + delay };
    this.nextTick = run.ticks + Math.ceil(ticksPerSecond / manner.bot.actionsPerSecond);
  }
}
