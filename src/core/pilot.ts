import type { GameState } from './game';

/** Looks at the game, changes nothing in it, and names a player's action or none. */
export type Decide<State> = (state: State) => string | undefined;

/** What a bot answers when it sees no way on. It is no action of any game. */
export const RESIGN = 'resign';

export interface Progress {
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
  progress?(state: State): Progress;
}

/** Holds a bot to its rate. */
export class Pilot<State> {
  private readonly gap: number;
  private rest = 0;

  constructor(
    private readonly decide: Decide<State>,
    actionsPerSecond: number,
    ticksPerSecond: number,
  ) {
    this.gap = Math.ceil(ticksPerSecond / actionsPerSecond);
  }

  /** To be called once before each tick. */
  next(state: State): string | undefined {
    if (--this.rest > 0) return undefined;
    const action = this.decide(state);
    if (action) this.rest = this.gap;
    return action;
  }
}
