import type { Bot } from '../engine/bot';
import type { KeySet } from '../engine/controls';
import type { Choices, DailyTask, Game, GameState, Setup } from '../engine/game';
import type { TitleTune } from '../engine/sounds';
import type { FileReport, LevelKind } from '../levels/packs';
import type { TextFile } from '../text/text-file';
import type { Twist } from './daily/twist';
import type { EditorKind } from './editing';
import type { Marking } from './medals';
import type { Covers, Ending, Roster, View } from './view';

/** How a game writes and reads its own saves. */
export interface SaveFormat<State, Level> {
  extension: string;
  codePage: string;
  /** Whether a run of this setup can be saved. */
  fits(setup: Setup<Level>): boolean;
  /** The answers that a loaded run has, whatever the start screen says. */
  choices: Choices;
  write(state: State, setup: Setup<Level>): string;
  read(file: TextFile): FileReport<Level>;
  /** The version of the rules that the saved run had. */
  rulesOf(saved: Level): number;
  /** Why a run cannot start from `setup.saved`, if it cannot. */
  problemWith(setup: Setup<Level>): string | undefined;
}

/** The seat that the bot takes in a person's run, and the words that tell them so. */
export interface BotPartner {
  seat: number;
  notice: string;
}

/** How a game is played over a network. */
export interface Together<Name extends string> {
  mostPlayers: number;
  /** The answers that give each of so many players a seat. */
  choicesFor(players: number): Choices;
  /** The name of the key set for a player who has a keyboard to themselves. */
  keySet(choices: Choices): string;
  /** For the key bar, where that set has none and the view does not list the keys. */
  hints?: KeySet['hints'];
  /** Where to start, if the levels before it leave too little to do for several players. */
  firstLevel?: number;
  /** For actions that would steer another player's things, what is done in their place. */
  standIns?: Partial<Record<Name, Name>>;
}

/** Everything that a game's folder offers the host. */
export interface GameModule<State extends GameState = GameState, Level = unknown, Name extends string = string> {
  game: Game<State, Level, Name>;
  /** Each run gets a view of its own. */
  createView(): View<State, Level>;
  ending(state: State, setup: Setup<Level>, roster?: Roster): Ending;
  /** The picture behind a win, for a game whose cover would not suit one. */
  victory?: Covers;
  marking: Marking<State, Level>;
  /** For the daily challenge. They are loaded only when they are wanted. */
  twists(): Twist<Level>[];
  titleTune: TitleTune;
  /** The host counts down before the first tick, for a game that has no "ready" of its own. */
  hasCountdown?: boolean;
  bot: Bot<State, Level, Name>;
  keySets: KeySet<Name>[];
  /** The name of the key set for these choices, if there are several. */
  keySetFor?(choices: Choices): string;
  /** The ids of that set's controls that do nothing with these choices, and are not offered. */
  idleControls?(choices: Choices): string[];
  /** An action that switches an aid on and off. A run starts with it on where the terminal reports no key releases. */
  aidWithoutReleases?: Name;
  /** The answers for a run in which the settings for held keys are tried out. */
  handlingTrial?: Choices;
  /** Paragraphs for the help screen. A daily task's own rule comes before them. */
  help(choices: Choices, daily?: DailyTask): string[];
  /** Whether the bot plays beside a person with these choices. */
  botPartner?(choices: Choices): BotPartner | undefined;
  together?: Together<Name>;
  saves?: SaveFormat<State, Level>;
}

/** The host treats all games alike, and only ever hands a game its own state, levels and actions back. */
export function asAnyGame<State extends GameState, Level, Name extends string>(
  module: GameModule<State, Level, Name>,
): GameModule {
  return module as unknown as GameModule;
}

/** A flag that answers the game's choice of the same name. */
export interface ChoiceFlag {
  name: string;
  /** Its values, for `--help`. */
  help: string;
  /** `check --solve` takes it too. */
  isForSolver?: boolean;
}

/** What the menu and the command line know of a game without loading it. */
export interface GameEntry extends Covers {
  id: string;
  title: string;
  /** The letter that opens the game from the main menu. */
  menuKey: string;
  blurb: string;
  credit: string;
  /** The name of its .DAT and .TXT files. */
  scoreFile: string;
  flags?: ChoiceFlag[];
  levels?: LevelKind;
  editor?: EditorKind;
  /** Whether `--load` is for this game. */
  hasSaves?: boolean;
  /** For a game that can be played over a network, what it is called there. */
  togetherTitle?: string;
  /** Its levels are Clonk maps, which the map viewer shows, and which are chosen from a list with pictures. */
  playsMaps?: boolean;
  /** What the start screen calls a set of levels. */
  packLabel?: string;
  load(): GameModule;
}
