import type { FileReport, Folder } from '../levels/packs';
import { t } from '../text/language';
import type { TextFile } from '../text/text-file';

/** A level's place in its set. */
export interface Member {
  /** The path from the set's folder, with `/`. The file need not exist. */
  file: string;
  /** Its piece of the set's list, with the comments that belong to it. */
  entry?: string;
  /** Why the game does not get to it, until the set is arranged anew. */
  obstacle?: string;
  /** It brings a file into the folder, so `file` is only a wish. */
  isNew?: boolean;
}

export interface Lineup {
  /** In playing order. */
  levels: Member[];
  /** Files that lie among them, and are not played. */
  spares: Member[];
  /** Set if the list has errors, so that it cannot be rewritten. */
  listError?: string;
}

/** All that a level consists of. Without a text, it has no file. */
export interface Content {
  text?: string;
  entry?: string;
}

export interface Description {
  /** The one that a player sees. */
  name: string;
  author?: string;
  error?: string;
  /** A sentence on what is special about it. */
  remark?: string;
}

export interface Span {
  start: number;
  end: number;
}

/** How one game keeps the levels of a set in order. It only reads, and the host does the writing. */
export interface SetFormat {
  mostLevels: number;
  /** What a new level starts from. The game reads it without errors. */
  fresh: Required<Pick<Content, 'text'>> & Content;
  /** The same, if it takes something over from the level before it. */
  freshAfter?(before: Description): Content;
  read(folder: Folder): Lineup;
  /** The file that each level and then each spare must have in this lineup, and the text of the list. */
  arrange(folder: Folder, lineup: Lineup): { files: string[]; list?: string };
  describe(file: TextFile | undefined, member: Member): Description;
  nameProblem?(name: string): string | undefined;
  /** Nothing, if the level is too damaged to take a name. */
  withName(content: Content, name: string): Content | undefined;
  /** Where a sound list has the entry for a file, if the editor changes that along with the file. */
  spanIn?(list: TextFile, fileName: string): Span | undefined;
  /** The text that the game plays for a level without a file. */
  standIn?(member: Member): string;
}

export function firstError({ diagnostics }: Pick<FileReport, 'diagnostics'>): string | undefined {
  const error = diagnostics.find(({ severity }) => severity === 'error');
  return error && t('Line {line}: {message}', { line: error.line, message: error.message });
}

/** A file keeps its own spelling of the name that it must have. */
export function spelledAs(file: string, proper: string): string {
  return file.toLowerCase() === proper.toLowerCase() ? file : proper;
}
