import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { writeAtomically } from './files';

const VERSION = 1;

/** Unsaved work on a file, kept when the program had to end. `date` is ISO 8601. */
export interface RescuedText {
  text: string;
  date: string;
}

/** The place in the data folder for one file's unsaved work. */
export class RescueCopy {
  readonly path: string;
  private readonly original: string;

  constructor(folder: string, original: string) {
    this.original = resolve(original);
    const digest = createHash('sha256').update(this.original).digest('hex').slice(0, 12);
    this.path = join(folder, `${basename(original).slice(0, 50)}.${digest}.json`);
  }

  /** A copy that cannot be used is passed over, and stays where it is. */
  read(): RescuedText | undefined {
    try {
      const { version, text, date } = JSON.parse(readFileSync(this.path, 'utf8'));
      return version === VERSION && typeof text === 'string' ? { text, date: String(date) } : undefined;
    } catch {
      return undefined;
    }
  }

  write(text: string): void {
    const copy = { version: VERSION, file: this.original, date: new Date().toISOString(), text };
    writeAtomically(this.path, `${JSON.stringify(copy, null, 2)}\n`);
  }

  remove(): void {
    try {
      if (this.read()) rmSync(this.path);
    } catch {
      // It will be offered once more, which does no harm.
    }
  }
}
