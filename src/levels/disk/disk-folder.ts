import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { NO_METER, type Meter } from '../../core/progress';
import { isFolder } from '../../storage/files';
import { readTextFile } from '../../storage/text-files';
import { naturalOrder } from '../../text/order';
import type { TextFile } from '../../text/text-file';
import type { Folder } from '../packs';

export interface FolderOptions {
  /** Overrides every format's code page. */
  encoding?: string;
  onlyNamed?: boolean;
  /** Hears of each file that is read. */
  meter?: Meter;
}

export class DiskFolder implements Folder {
  readonly name: string;
  readonly onlyNamed: boolean;
  private listing?: string[];

  constructor(
    readonly path: string,
    private readonly options: FolderOptions = {},
  ) {
    this.name = basename(resolve(path));
    this.onlyNamed = options.onlyNamed ?? false;
  }

  /** Throws if the folder cannot be listed. */
  get names(): string[] {
    return (this.listing ??= readdirSync(this.path).sort(naturalOrder));
  }

  read(name: string, codePage: string): TextFile | undefined {
    const { encoding = codePage, meter = NO_METER } = this.options;
    const path = this.find(name);
    if (path === undefined) return undefined;
    meter.report(`Reading ${join(this.name, name)}`);
    return readTextFile(path, encoding);
  }

  child(name: string): DiskFolder | undefined {
    const path = this.find(name);
    if (path === undefined || !isFolder(path)) return undefined;
    return new DiskFolder(path, { ...this.options, onlyNamed: false });
  }

  private find(name: string): string | undefined {
    // macOS stores an umlaut as two characters.
    const folded = (text: string): string => text.normalize('NFC').toLowerCase();
    const names = this.namesOrGuess(name);
    const found = names.includes(name) ? name : names.find((other) => folded(other) === folded(name));
    return found && join(this.path, found);
  }

  /** A folder that may be entered but not listed still gives a file whose exact name we know. */
  private namesOrGuess(name: string): string[] {
    try {
      return this.names;
    } catch {
      return name === basename(name) && existsSync(join(this.path, name)) ? [name] : [];
    }
  }
}
