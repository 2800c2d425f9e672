import { decode } from 'iconv-lite';
import { readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { TextFile } from '../core/diagnostics';
import type { Folder } from '../core/levels';
import { naturalOrder } from '../core/text';
import { causeOf, readLimited } from './files';

export function readTextFile(path: string, encoding: string): TextFile {
  const file = { path, name: basename(path), encoding };
  try {
    return { ...file, text: decode(readLimited(path), encoding) };
  } catch (error) {
    return { ...file, text: '', fault: causeOf(error) };
  }
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export class DiskFolder implements Folder {
  readonly name: string;
  readonly names: string[];

  /** `encoding` overrides every format's code page. */
  constructor(
    readonly path: string,
    private readonly encoding?: string,
    readonly onlyNamed = false,
  ) {
    this.name = basename(resolve(path));
    this.names = readdirSync(path).sort(naturalOrder);
  }

  read(name: string, codePage: string): TextFile | undefined {
    const path = this.find(name);
    return path === undefined ? undefined : readTextFile(path, this.encoding ?? codePage);
  }

  child(name: string): DiskFolder | undefined {
    const path = this.find(name);
    return path !== undefined && isFolder(path) ? new DiskFolder(path, this.encoding) : undefined;
  }

  private find(name: string): string | undefined {
    // macOS stores an umlaut as two characters.
    const folded = (text: string): string => text.normalize('NFC').toLowerCase();
    const found = this.names.includes(name) ? name : this.names.find((other) => folded(other) === folded(name));
    return found && join(this.path, found);
  }
}
