import type { Meter } from '../core/progress';
import type { Action, ActionKind } from './actions';
import type { Sound } from './sounds';

/** Something that the start screen asks. The first value is the default. */
export interface Choice {
  name: string;
  label: string;
  values: string[];
  /** What the start screen offers to someone who has not chosen yet, if not the default. */
  suggested?: string;
  /** Takes the place of `suggested` where the user has named levels of their own. */
  suggestedForOwnLevels?: string;
  /** How to show a value, where not as it is. */
  labels?: Record<string, string>;
  /** A line about each value, of at most 50 characters. The start screen then offers the values as a list. */
  blurbs?: Record<string, string>;
  /** Other words that a flag may use for a value. */
  aliases?: Record<string, string>;
  /** It changes no rule, so the last answer holds even where the start screen is skipped. */
  isPreference?: boolean;
  /** It picks one of two key sets that have pictures. The first start from the menu asks for it. */
  picksKeys?: boolean;
  /** Whether it matters, given the other answers. */
  applies?(choices: Choices): boolean;
}

/** The answers, by the names of the choices. */
export type Choices = Record<string, string>;

/** A task of the daily challenge. It is won when the game's progress reaches the target, and lost when the time is up. */
export interface DailyTask {
  date: string;
  /** What the game's rules do differently. */
  twist: string;
  target: number;
  seconds: number;
}

/** All that a run starts from. It never changes, and is no part of the state. */
export interface Setup<Level = unknown> {
  /** The version of the game's rules. A run keeps it to its end. */
  rules: number;
  seed: number;
  choices: Choices;
  levels: Level[];
  /** Where to start, as the player counts. */
  level: number;
  /** The name of the set of levels, which score lists are named for. */
  pack: string;
  /** A save to go on with, as its format reads it. */
  saved?: Level;
  daily?: DailyTask;
}

/** What every game's state has. A state is plain data: what JSON can hold, and byte arrays. */
export interface GameState {
  outcome: 'playing' | 'lost' | 'won';
  level: number;
  /** Rules add to this, and whoever plays the sounds empties it. */
  sounds: Sound[];
}

/** For a game whose levels go through phases. `phaseAge` counts ticks. */
export function enter<Phase>(state: { phase: Phase; phaseAge: number }, phase: NoInfer<Phase>): void {
  state.phase = phase;
  state.phaseAge = 0;
}

/** A score for one high-score list. */
export interface Result {
  list: string;
  score: number;
  /** A score in milliseconds, where less is better. */
  timed?: boolean;
  /** Set where several players each enter a name. */
  player?: string;
}

/** What loading a level may depend on. */
export type LoadSetup = Pick<Setup, 'rules' | 'seed' | 'choices' | 'daily'>;

/** For a game whose levels take long to make ready. That happens outside the state, and costs no game time. */
export interface Loader<State, Level, Loaded = unknown> {
  /** Whether the state's level must be loaded before the next tick. */
  isWaiting(state: State): boolean;
  /** Gives plain data, which depends on its arguments alone. */
  load(level: Level, setup: LoadSetup, meter: Meter): Loaded;
  /** Leaves `loaded` as it is, so that it can serve another try. */
  begin(state: State, loaded: Loaded): void;
}

/** A game's rules: a deterministic simulation, in which a setup and a log of actions always give the same state. */
export interface Game<State extends GameState = GameState, Level = unknown, Name extends string = string> {
  /** The version that a new run gets. The rules play every version from 1 up to it, as `Setup.rules` says. */
  rulesVersion: number;
  ticksPerSecond: number;
  choices: Choice[];
  actions: Record<Name, ActionKind>;
  /** How many players have controls of their own. Without this, there is one. */
  seats?(choices: Choices): number;
  /** The levels to start from, where they do not come from files. */
  startLevels?(choices: Choices): number[] | undefined;
  loader?: Loader<State, Level>;
  start(setup: Setup<Level>): State;
  /** Gets only actions that fit `actions` and `seats`, but at any moment of the game. */
  act(state: State, action: Action<Name>, setup: Setup<Level>): void;
  tick(state: State, setup: Setup<Level>): void;
  /** What the rules have decided, as JSON can hold it, for a hash. It belongs to the rules' version. */
  fingerprint(state: State): unknown;
  /** For a mode that is played against the clock: how far it has got, and how far it must, if that is known. */
  race?(state: State): { done: number; goal?: number } | undefined;
  /** For a run with `setup.daily`: how much it has of what its twist counts. */
  dailyProgress(state: State, setup: Setup<Level>): number;
  /** What the run has earned so far, the main list first. */
  results(state: State, setup: Setup<Level>): Result[];
}

/** An answer for each choice: the first of the wishes that the game knows, or else its default. */
export function answerChoices({ choices }: Game, ...wishes: Partial<Choices>[]): Choices {
  const answers: Choices = {};
  for (const { name, values } of choices) {
    const wish = wishes.find((each) => values.includes(each[name]!));
    answers[name] = wish?.[name] ?? values[0];
  }
  return answers;
}

/** Every way to answer a game's choices. */
export function allAnswers([choice, ...others]: Choice[]): Choices[] {
  if (!choice) return [{}];
  return allAnswers(others).flatMap((answers) => choice.values.map((value) => ({ ...answers, [choice.name]: value })));
}

/** The setup of a new run, which has the latest rules. */
export function newSetup<Level>(game: Pick<Game, 'rulesVersion'>, given: Partial<Setup<Level>>): Setup<Level> {
  return { rules: game.rulesVersion, seed: 1, choices: {}, levels: [], level: 1, pack: '', ...given };
}

/** What a result calls the player at a seat. */
export function playerAt(seat: number): string {
  return `Player ${seat + 1}`;
}

/** The name under which one level of a list has its scores and its medal. It is stored, and so never changes. */
export function levelList(list: string, level: number): string {
  return `${list}, level ${level}`;
}
