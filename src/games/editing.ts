import type { TextFile } from '../core/diagnostics';
import type { Choices } from '../core/game';
import type { MouseEvent } from '../core/input';
import type { FileReport, Folder } from '../core/levels';
import type { Frame } from '../video/frame';
import type { Look } from '../video/view';

export interface Question {
  title: string;
  initial: string;
  /** Returns what is wrong with the answer, if anything. */
  check?(answer: string): string | undefined;
  accept(answer: string): void;
}

/** What the host does for an editor. The document is the file's text, and the host keeps its history and saves it. */
export interface Desk {
  readonly file: TextFile;
  /** The file's folder, if that exists yet. */
  readonly folder?: Folder;
  /** With `continued`, the change is undone together with the one before. */
  change(text: string, continued?: boolean): void;
  say(message: string): void;
  ask(question: Question): void;
}

export type Trial = { level: unknown; choices?: Choices } | { obstacle: string };

export interface Editor {
  /** Called at the start, and after every change, undo and redo. */
  textChanged(): void;
  /** The first line and the last belong to the host, and its messages cover the last but one. */
  draw(frame: Frame, look: Look): void;
  key(name: string): void;
  mouse(event: MouseEvent): void;
  /** What to test-play. */
  trial(): Trial;
}

export interface EditorModule {
  codePage: string;
  /** The text of a new file. */
  blank: string;
  /** Gives the text as it would be saved, or the errors that keep it from being edited. */
  open(file: TextFile): { text: string; note?: string } | { refused: FileReport };
  create(desk: Desk): Editor;
  /** For the key bar, and for the help screen. */
  hints: [keys: string, text: string][];
  keys: [keys: string, meaning: string][];
}

export interface EditorKind {
  files: RegExp;
  /** The name of the file for a level's number. */
  nameFor(level: number): string;
  load(): EditorModule;
}
