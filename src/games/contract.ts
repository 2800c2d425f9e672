import type { Game, GameState } from '../core/game';
import type { LevelFormat } from '../core/levels';
import type { View } from '../video/view';

/** Everything that a game's folder offers the host. */
export interface GameModule<State extends GameState = GameState, Level = unknown> {
  game: Game<State, Level>;
  view: View<State>;
}

/** A family of level files, known by their names. Ours are in levels/ID. */
export interface LevelKind {
  id: string;
  files: RegExp;
  /** Those names in words, for messages. */
  looksFor: string;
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
  /** What the start screen calls a set of levels. */
  packLabel?: string;
  load(): GameModule;
}
