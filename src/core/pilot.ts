import type { GameState } from './game';
import type { Sliced } from './progress';
import type { ActionSource, Run } from './run';

/** Looks at the game, changes nothing in it, and names a player's action or none. A long search yields now and then. */
export type Decide<State> = (state: State) => Sliced<string | undefined>;

/** What a bot answers when it sees no way on. It is no action of any game. */
export const RESIGN = 'resign';

export interface Standing {
  solved: boolean;
  /** Set once there is no point in playing on. */
  failed: boolean;
  livesLost: number;
  /** How far it got, in words. */
  reached: string;
}

export interface Bot<State extends GameState = GameState> {
  /** No bot acts faster than a person could. */
  actionsPerSecond: number;
  /** `asPartner` leaves the first player's part to a person. */
  create(asPartner?: boolean): Decide<State>;
  /** How a run of one level stands. Only games with levels have it. */
  progress?(state: State): Standing;
}

/** Feeds a run with a bot's actions, and holds the bot to its rate. */
export class Pilot implements ActionSource {
  hasResigned = false;
  private readonly decide: Decide<GameState>;
  private thought?: Sliced<string | undefined>;
  private nextTick = 0;

  constructor(
    private readonly bot: Bot,
    asPartner = false,
  ) {
    this.decide = bot.create(asPartner);
  }

  feed(run: Run): boolean {
    if (run.ticks < this.nextTick) return true;
    this.thought ??= this.decide(run.state);
    const { done, value: action } = this.thought.next();
    if (!done) return false;
    this.thought = undefined;
    if (!action) return true;
    this.nextTick = run.ticks + Math.ceil(run.game.ticksPerSecond / this.bot.actionsPerSecond);
    if (action === RESIGN) this.hasResigned = true;
    else run.act(action);
    return true;
  }
}
