import type { Game, GameState } from '../core/game';
import type { View } from '../video/view';

/** Everything that a game's folder offers the host. */
export interface GameModule<State extends GameState = GameState, Level = unknown> {
  game: Game<State, Level>;
  view: View<State>;
}

/** What the menu knows of a game without loading it. */
export interface GameEntry {
  id: string;
  title: string;
  blurb: string;
  credit: string;
  /** The name of its .DAT and .TXT files. */
  scoreFile: string;
  load(): GameModule;
}
