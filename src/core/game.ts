import type { KeySet } from './controls';
import type { Meter } from './progress';

export type Sound =
  'high-beep' | 'low-beep' | 'drop' | 'fanfare' | 'march' | 'blip' | 'pickup' | 'goal' | 'hurt' | 'shot' | 'blast';

/** Something that the start screen asks. The first value is the default. */
export interface Choice {
  name: string;
  label: string;
  values: string[];
  /** How to show a value, where not as it is. */
  labels?: Record<string, string>;
  /** Other words that a flag may use for a value. */
  aliases?: Record<string, string>;
  /** Whether it matters, given the other answers. */
  applies?(choices: Choices): boolean;
}

export type Choices = Record<string, string>;

export interface Setup<Level = unknown> {
  seed: number;
  choices: Choices;
  levels: Level[];
  /** Where to start, as the player counts. */
  level: number;
  /** The name of the set of levels, which score lists are named for. */
  pack: string;
  /** A save to go on with, as its format reads it. */
  saved?: Level;
}

export interface GameState {
  outcome: 'playing' | 'lost' | 'won';
  level: number;
  /** Rules add to this, and the host empties it. */
  sounds: Sound[];
}

/** For a game whose levels go through phases. `phaseAge` counts ticks. */
export function enter<Phase>(state: { phase: Phase; phaseAge: number }, phase: NoInfer<Phase>): void {
  [state.phase, state.phaseAge] = [phase, 0];
}

export interface Result {
  list: string;
  score: number;
  /** A score in milliseconds, where less is better. */
  timed?: boolean;
  /** Set where several players each enter a name. */
  player?: string;
}

/** For a game whose levels take long to make ready. That happens outside the state, and costs no game time. */
export interface Loader<State, Level, Loaded = unknown> {
  /** Whether the state's level must be loaded before the next tick. */
  isWaiting(state: State): boolean;
  /** Gives plain data, which depends on the level and the seed alone. */
  load(level: Level, seed: number, meter: Meter): Loaded;
  /** Leaves `loaded` as it is, so that it can serve another try. */
  begin(state: State, loaded: Loaded): void;
}

/** A deterministic simulation: a game is its setup plus ordered (tick, action) pairs. */
export interface Game<State extends GameState = GameState, Level = unknown> {
  ticksPerSecond: number;
  choices: Choice[];
  keySets: KeySet[];
  /** The name of the key set for these choices, if there are several. */
  keySetFor?(choices: Choices): string;
  /** The levels to start from, where they do not come from files. */
  startLevels?(choices: Choices): number[] | undefined;
  /** Paragraphs for the help screen. */
  help(choices: Choices): string[];
  loader?: Loader<State, Level>;
  start(setup: Setup<Level>): State;
  act(state: State, action: string): void;
  tick(state: State): void;
  /** What the run has earned so far, the main list first. */
  results(state: State): Result[];
}
