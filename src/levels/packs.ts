import type { Size } from '../core/geometry';
import type { Meter } from '../core/progress';
import type { ByteFile, TextFile } from '../text/text-file';
import { formatDiagnostic, isAscii, type Diagnostic, type Findings } from './diagnostics';

/** The list name of the levels that we ship, where a game has only one set. */
export const SHIPPED_NAME = 'Standard';

/** A folder on a disk or in an archive, for reading. Names match in any letter case. */
export interface Folder {
  path: string;
  name: string;
  /** The user named one file in it, so the others are none of our business. */
  onlyNamed?: boolean;
  /** Its files come from a replay, and must mean for ever what they meant when it was made. */
  readonly isStored?: boolean;
  readonly parent?: Folder;
  /** Of all that is in it. This throws if the folder cannot be listed, as does all else in a damaged archive. */
  readonly names: string[];
  /** A user's file may also be UTF-8 or UTF-16, unless it `isExact` because its game reads it as bytes. */
  read(name: string, codePage: string, isExact?: boolean): TextFile | undefined;
  readBytes(name: string): ByteFile | undefined;
  child(name: string): Folder | undefined;
}

/** What reading one file has given. With errors, it has no levels. */
export interface FileReport<Level = unknown> {
  path: string;
  encoding: string;
  /** Its text is not all ASCII, so the encoding matters. */
  hasOtherLetters?: boolean;
  diagnostics: Diagnostic[];
  levels: Level[];
}

/** Levels that are played one after another, and the files that they came from. */
export interface Pack<Level = unknown> {
  name: string;
  levels: Level[];
  reports: FileReport<Level>[];
  /** Set for files that `check` covers but a game does not offer, such as saves. */
  isCheckOnly?: boolean;
  /** Its errors say that we cannot read its kind. Among other packs, that is only worth a warning. */
  isUnsupported?: boolean;
  /** The level that the path named, where it named one among several. */
  startAt?: number;
}

export interface ReadOptions {
  /** For maps, in place of their own. */
  size?: Size;
  /** For maps that grow with them. */
  players?: number;
  /** The number that the first level has, where the files hold only a part of their set. */
  firstLevel?: number;
  /** For `check`, which has the time for trials. */
  isThorough?: boolean;
  /** We ship them, so they need no trial at all. */
  areOurs?: boolean;
  meter?: Meter;
}

/** How the files of one game are read and described. */
export interface LevelFormat<Level = unknown> {
  /** `names` are the files of this format in the folder, or the one that the user named. */
  read(folder: Folder, names: string[], options?: ReadOptions): Pack<Level>[];
  /** For a replay. Reading it must give a level that plays the same. */
  stored(level: Level): StoredLevel;
  /** For `check --json`. */
  toJson(level: Level): object;
  /** One line, for `check`. */
  summary(level: Level): string;
  /** Whether `--solve` may fail on it, because it was never meant to be played. */
  isHelper?(level: Level): boolean;
  /** What `--solve` adds to the warnings about its file. */
  solvingWarnings?(level: Level, seed: number): Diagnostic[];
}

export function reportOf<Level>(findings: Findings, levels: Level[] = []): FileReport<Level> {
  const { path, encoding, text } = findings.file;
  const report = { path, encoding, diagnostics: findings.diagnostics, levels: findings.failed ? [] : levels };
  return isAscii(text) ? report : { ...report, hasOtherLetters: true };
}

export function packOf<Level>(name: string, reports: FileReport<Level>[]): Pack<Level> {
  return { name, reports, levels: reports.flatMap(({ levels }) => levels) };
}

/** Each error, ready to print. */
export function errorsIn({ reports }: Pick<Pack, 'reports'>): string[] {
  return reports.flatMap(({ path, diagnostics }) =>
    diagnostics.filter(({ severity }) => severity === 'error').map((error) => formatDiagnostic(path, error)),
  );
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
  /** A small set to begin with: each file's path in it, and its text, which is plain ASCII. */
  starter(): Record<string, string>;
}

/** `kind` is the id of a LevelKind. */
export interface FoundPack extends Pack {
  kind: string;
  /** The path of the folder that it was found in. */
  folder: string;
}

/** None for a folder that does not exist yet or cannot be listed. */
export function namesIn(folder?: Folder): string[] {
  try {
    return folder?.names ?? [];
  } catch {
    return [];
  }
}

/** One level as files of its own format, for keeping it in a replay. It comes back through the usual reader. */
export interface StoredLevel {
  /** By path. A `.bmp` is in base64, and all else is text. */
  files: Record<string, string>;
  /** The name of the folder that they are in, where that matters. */
  folder?: string;
  /** Which of the levels in them it is, counted from 0. */
  index?: number;
  options?: Omit<ReadOptions, 'meter' | 'isThorough'>;
}
