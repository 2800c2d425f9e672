import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { namesInFolder, quietly, writeAtomically } from './files';

/** Version 1 had no `list`. It kept a changed list of levels as a copy of that file. */
const VERSION = 2;

/** Unsaved work on a file, kept when the program had to end. */
export interface RescueCopy {
  path: string;
  version: number;
  /** The file that the work was done on. It may have been renamed since. */
  file: string;
  /** ISO 8601. */
  date: string;
  text: string;
  /** The list of the level's set, if that was changed too. */
  list?: string;
}

/** A copy that cannot be used is passed over, and stays where it is. */
function readCopy(path: string): RescueCopy[] {
  try {
    const { version, file, text, list, date } = JSON.parse(readFileSync(path, 'utf8'));
    const isUsable =
      version <= VERSION &&
      typeof text === 'string' &&
      !Number.isNaN(Date.parse(date)) &&
      typeof (list ?? '') === 'string';
    return isUsable ? [{ path, version, file: String(file), date, text, list }] : [];
  } catch {
    return [];
  }
}

/** One that cannot be removed will be offered once more, which does no harm. */
export function removeCopy({ path }: RescueCopy): void {
  quietly(() => rmSync(path));
}

/** The copies in the data folder of one file's unsaved work. None is ever written over. */
export class RescueCopies {
  private readonly original: string;
  private readonly stem: string;

  constructor(
    private readonly folder: string,
    original: string,
  ) {
    this.original = resolve(original);
    const digest = createHash('sha256').update(this.original).digest('hex').slice(0, 12);
    this.stem = `${basename(original).slice(0, 50)}.${digest}`;
  }

  /** The latest first. */
  all(): RescueCopy[] {
    const names = namesInFolder(this.folder).filter((name) => name.startsWith(this.stem) && name.endsWith('.json'));
    const copies = names.flatMap((name) => readCopy(join(this.folder, name)));
    return copies.sort((a, b) => b.date.localeCompare(a.date));
  }

  add(text: string, list?: string): void {
    const copy = { version: VERSION, file: this.original, date: new Date().toISOString(), text, list };
    writeAtomically(this.freePath(), `${JSON.stringify(copy, null, 2)}\n`);
  }

  /** For a file that had another name when these copies were made. */
  adopt(copies: RescueCopy[]): void {
    for (const { path } of copies) quietly(() => renameSync(path, this.freePath()));
  }

  private freePath(): string {
    let path = join(this.folder, `${this.stem}.json`);
    for (let number = 2; existsSync(path); number++) path = join(this.folder, `${this.stem}.${number}.json`);
    return path;
  }
}
