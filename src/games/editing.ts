import type { Point } from '../core/geometry';
import type { MouseEvent } from '../core/input';
import type { Occasion } from '../engine/bot';
import type { Choices, GameState } from '../engine/game';
import type { FileReport, Folder } from '../levels/packs';
import { t } from '../text/language';
import type { TextFile } from '../text/text-file';
import type { ColourMode } from '../video/look';
import type { Frame } from '../video/frame';
import type { Grid, Spot } from './editing-grid';
import type { SetFormat } from './level-sets';

/** A line of text that an editor wants typed. */
export interface Question {
  title: string;
  /** Says what may be typed, where the title is not enough. */
  note?: string;
  initial: string;
  /** Returns what is wrong with the answer, if anything. */
  check?(answer: string): string | undefined;
  accept(answer: string): void;
}

export interface Limits {
  lowest: number;
  highest: number;
}

export function numberQuestion(
  title: string,
  value: number,
  { lowest, highest }: Limits,
  accept: (value: number) => void,
): Question {
  const fits = (answer: string): boolean =>
    /^\s*-?\d+\s*$/.test(answer) && Number(answer) >= lowest && Number(answer) <= highest;
  return {
    title,
    initial: String(value),
    check: (answer) =>
      fits(answer) ? undefined : t('Type a whole number from {lowest} to {highest}.', { lowest, highest }),
    accept: (answer) => accept(Number(answer)),
  };
}

export interface FormField {
  label: string;
  value: string;
  step?(steps: number): void;
  edit?(): void;
  /** For a field that has a few named values, of which `value` is one. Enter lists them, and a letter finds one. */
  options?: { label: string; choose(): void }[];
  /** Stands above that list. */
  note?: string;
}

/** Values under their names. The fields are asked for anew after each change. */
export interface Form {
  title: string;
  fields(): FormField[];
}

/** The file that lists a set's levels, and that is saved along with each of them. */
export interface ListFormat {
  name: string;
  /** The folder that has it, or would have it, for a level in this folder. */
  homeFor(folder: Folder): Folder | undefined;
  /** Its text with an entry for a level in that folder. Nothing means that it is left alone. */
  withLevel(list: TextFile | undefined, name: string, folder: Folder): string | undefined;
}

/** What the host does for an editor. The document is the file's text, and the host keeps its history and saves it. */
export interface EditorHost {
  /** While something is being pasted, this has the text that would come of it. */
  readonly file: TextFile;
  /** The list as it would be saved, if the format has one and it has no errors. */
  readonly list?: TextFile;
  /** Whether a part of the level is being selected, moved or pasted. */
  readonly isSelecting: boolean;
  /** With `continued`, the change is undone together with the one before. */
  change(text: string, continued?: boolean): void;
  changeList(text: string): void;
  /** On the line above the key bar, or in a box for what is longer. */
  say(message: string): void;
  tell(title: string, text: string): void;
  showForm(form: Form): void;
  ask(question: Question): void;
}

export interface Playable {
  level: unknown;
  choices?: Choices;
  /** Says so, if it is only a part of the level. */
  note?: string;
  /** Where the trouble lies, in a state of the bot's run on this level. */
  spotsIn(state: GameState, occasion: Occasion): Spot[];
  /** For a game whose bot tells its margin: how near that state is to a loss, as a sentence. */
  describeMargin?(state: GameState): string;
}

/** Why a level cannot be played yet, and where. */
export interface Unplayable {
  problem: string;
  place?: Point;
}

export type TestLevel = Playable | Unplayable;

/** A game's own part of an open editor: what is shown, and what keys and clicks do. */
export interface Editor {
  readonly grid: Grid;
  /** Called at the start, and after every change, undo and redo. */
  textChanged(): void;
  /** The first line and the last belong to the host, and its messages cover the last but one. */
  draw(frame: Frame, colours: ColourMode): void;
  key(name: string): void;
  mouse(event: MouseEvent): void;
  /** What to test-play. That may be a part of the level, unless it `isWhole`. */
  testLevel(isWhole?: boolean): TestLevel;
}

/** How a format is edited. */
export interface EditorModule {
  codePage: string;
  /** The text of a new file. */
  blank: string;
  /** Gives the text as it would be saved, or the errors that keep it from being edited. */
  open(file: TextFile): { text: string; note?: string } | { refused: FileReport };
  list?: ListFormat;
  set: SetFormat;
  create(host: EditorHost): Editor;
  /** For the key bar, and for the help screen. */
  hints: [keys: string, text: string][];
  keys: [keys: string, meaning: string][];
}

/** What the menu and the command line know of an editor without loading it. */
export interface EditorKind {
  files: RegExp;
  /** Where the files of a set are, if not beside its list. */
  subfolder?: string;
  /** The name of the file for a level's number. */
  nameFor(level: number): string;
  load(): EditorModule;
}
