import type { TextFile } from '../core/diagnostics';
import type { Game, GameState, Setup } from '../core/game';
import type { FileReport, LevelFormat } from '../core/levels';
import type { Bot } from '../core/pilot';
import type { View } from '../video/view';
import type { EditorKind } from './editing';

export interface SaveFormat<State, Level> {
  extension: string;
  codePage: string;
  write(state: State): string;
  read(file: TextFile): FileReport<Level>;
  /** Why a run cannot start from `setup.saved`, if it cannot. */
  obstacle(setup: Setup<Level>): string | undefined;
}

/** Everything that a game's folder offers the host. */
export interface GameModule<State extends GameState = GameState, Level = unknown> {
  game: Game<State, Level>;
  view: View<State>;
  /** Loaded only when it is to play. */
  bot(): Bot<State>;
  saves?: SaveFormat<State, Level>;
}

/** A family of level files, known by their names. Ours are in levels/ID. */
export interface LevelKind {
  id: string;
  files: RegExp;
  /** Those names in words, for messages. */
  looksFor: string;
  /** Files that are read along with them. */
  companions?: RegExp;
  /** The folders that we ship make one set of levels. */
  isCampaign?: boolean;
  load(): LevelFormat;
}

/** What the menu knows of a game without loading it. */
export interface GameEntry {
  id: string;
  title: string;
  blurb: string;
  credit: string;
  /** The name of its .DAT and .TXT files. */
  scoreFile: string;
  levels?: LevelKind;
  editor?: EditorKind;
  /** What the start screen calls a set of levels. */
  packLabel?: string;
  load(): GameModule;
}
