import type { MouseEvent } from '../core/input';
import type { Choices } from '../engine/game';
import type { FileReport, Folder } from '../levels/packs';
import type { TextFile } from '../text/text-file';
import type { ColourMode } from '../video/adapters';
import type { Frame } from '../video/frame';

/** A line of text that an editor wants typed. */
export interface Question {
  title: string;
  initial: string;
  /** Returns what is wrong with the answer, if anything. */
  check?(answer: string): string | undefined;
  accept(answer: string): void;
}

/** What the host does for an editor. The document is the file's text, and the host keeps its history and saves it. */
export interface EditorHost {
  readonly file: TextFile;
  /** The file's folder, if that exists yet. */
  readonly folder?: Folder;
  /** With `continued`, the change is undone together with the one before. */
  change(text: string, continued?: boolean): void;
  say(message: string): void;
  ask(question: Question): void;
}

/** A level to test-play, or why there is none yet. */
export type TestLevel = { level: unknown; choices?: Choices } | { problem: string };

/** A game's own part of an open editor: what is shown, and what keys and clicks do. */
export interface Editor {
  /** Called at the start, and after every change, undo and redo. */
  textChanged(): void;
  /** The first line and the last belong to the host, and its messages cover the last but one. */
  draw(frame: Frame, colours: ColourMode): void;
  key(name: string): void;
  mouse(event: MouseEvent): void;
  /** What to test-play. */
  testLevel(): TestLevel;
}

/** How a format is edited. */
export interface EditorModule {
  codePage: string;
  /** The text of a new file. */
  blank: string;
  /** Gives the text as it would be saved, or the errors that keep it from being edited. */
  open(file: TextFile): { text: string; note?: string } | { refused: FileReport };
  create(host: EditorHost): Editor;
  /** For the key bar, and for the help screen. */
  hints: [keys: string, text: string][];
  keys: [keys: string, meaning: string][];
}

/** What the menu and the command line know of an editor without loading it. */
export interface EditorKind {
  files: RegExp;
  /** The name of the file for a level's number. */
  nameFor(level: number): string;
  load(): EditorModule;
}
