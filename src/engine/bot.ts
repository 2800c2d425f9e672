import type { Sliced } from '../core/progress';
import type { Action } from './actions';
import type { GameState, Setup } from './game';
import type { ActionSource, Run } from './run';

/** What a bot answers when it sees no way on. */
export const RESIGN = 'resign';

/** An action, nothing for now, or the end of its efforts. */
export type Decision<Name extends string = string> = Action<Name> | typeof RESIGN | undefined;

export type Decider<State = GameState, Name extends string = string> = (state: State) => Sliced<Decision<Name>>;

/** How a run of one level stands. */
export interface Standing {
  solved: boolean;
  /** Set once there is no point in playing on. */
  failed: boolean;
  livesLost: number;
  /** How many hits it could take now without losing a life. */
  shields?: number;
  /** It is least at the hardest moment, like the number of cars that a jam lacks. */
  margin?: number;
  /** How far it got, in words. */
  reached: string;
}

/** Why a moment of a bot's run is shown to the level's author. A loss is that of a life, or of all hope. */
export type Occasion = 'loss' | 'shield' | 'closest call';

/** A computer player. It has a person's actions and no others. */
export interface Bot<State extends GameState = GameState, Level = unknown, Name extends string = string> {
  /** No bot acts faster than a person could. */
  actionsPerSecond: number;
  /** Whether in this run it is asked at every tick, to think between its actions. It then keeps a person's rate by itself. */
  pacesItself?(setup: Setup<Level>): boolean;
  /**
   * Gives the function that decides, for one run. That looks at the state and changes nothing in it, and a long search
   * yields now and then. With `onlySeat`, the other seats are left to people.
   */
  create(setup: Setup<Level>, onlySeat?: number): Decider<State, Name>;
  /** Takes over a run that the bot has given up, to show an author what is in the way. It resigns when it has lost a life. */
  lastTry?(setup: Setup<Level>): Decider<State, Name> | undefined;
  /** Only games with levels have it. */
  standing?(state: State, setup: Setup<Level>): Standing;
}

/** Feeds a run with a bot's actions, and holds the bot to its rate. */
export class BotPlayer implements ActionSource {
  hasResigned = false;
  private decide?: Decider;
  private thought?: Sliced<Decision>;
  private nextTick = 0;

  constructor(
    private readonly bot: Bot,
    private readonly onlySeat?: number,
  ) {}

  feed(run: Run): boolean {
    if (run.ticks < this.nextTick) return true;
    this.decide ??= this.bot.create(run.setup, this.onlySeat);
    this.thought ??= this.decide(run.state);
    const { done, value: decision } = this.thought.next();
    if (!done) return false;
    this.thought = undefined;
    if (!decision) return true;
    if (!this.bot.pacesItself?.(run.setup))
      this.nextTick = run.ticks + Math.ceil(run.game.ticksPerSecond / this.bot.actionsPerSecond);
    if (decision === RESIGN) this.hasResigned = true;
    else run.act(decision);
    return true;
  }
}
