import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Meter } from '../../core/progress';
import { MAX_FILE_BYTES, Unreadable, isFolder } from '../../storage/files';
import { byteFile, decodedFile } from '../../storage/text-files';
import { t } from '../../text/language';
import { naturalOrder } from '../../text/order';
import type { ByteFile, TextFile } from '../../text/text-file';
import type { Folder } from '../packs';
import { SECTION_NAME } from '../sections';
import { ARCHIVE_NAME, unpack } from './archives/archive';
import { Budget } from './archives/budget';
import { diskFolder } from './disk-items';
import { isFolderItem, type Item } from './items';

export interface FolderOptions {
  /** Overrides every format's code page. */
  encoding?: string;
  /** The files are those that we ship, so their code page is known. */
  areOurs?: boolean;
  /** Hears of each file that is read. */
  meter?: Meter;
}

/** Where a folder is within an archive on the disk. */
interface Packing {
  budget: Budget;
  depth: number;
  pathLength: number;
}

/** macOS stores an umlaut as two characters. */
function folded(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** A folder on the disk, an archive, or a folder in one. */
export class LevelFolder implements Folder {
  readonly name: string;
  onlyNamed = false;
  private listing?: Map<string, Item>;
  private byFoldedName?: Map<string, Item>;
  private readonly children = new Map<Item, LevelFolder>();

  private constructor(
    readonly path: string,
    private readonly item: Item,
    private readonly options: FolderOptions,
    private outer?: LevelFolder,
    private readonly packing?: Packing,
  ) {
    this.name = item.name;
  }

  static onDisk(path: string, options: FolderOptions = {}): LevelFolder {
    return new LevelFolder(path, diskFolder(Buffer.from(path), basename(resolve(path))), options);
  }

  /** The folder at a path, or the one that has the file of that `name`. The path may lead into archives. */
  static locate(path: string, options: FolderOptions = {}): { folder: LevelFolder; name?: string } {
    if (isFolder(path)) return { folder: LevelFolder.onDisk(path, options) };
    const around = dirname(path) === path ? undefined : LevelFolder.locate(dirname(path), options);
    const item = around?.name === undefined ? around?.folder.find(basename(path)) : undefined;
    // The system knows best why a path leads nowhere.
    if (!item && !around?.folder.packing) statSync(path);
    if (!item) throw new Unreadable('it does not exist');
    const child = around!.folder.child(item.name);
    return child ? { folder: child } : { folder: around!.folder, name: item.name };
  }

  get isPacked(): boolean {
    return this.packing !== undefined;
  }

  get parent(): LevelFolder | undefined {
    if (this.outer || resolve(this.path) === resolve(this.path, '..')) return this.outer;
    return (this.outer = LevelFolder.onDisk(join(this.path, '..'), this.options));
  }

  /** Throws if the folder cannot be listed. */
  get names(): string[] {
    return [...this.items.keys()];
  }

  /** Whether a search for levels should look into the folder or archive of this name. */
  leadsOn(name: string): boolean {
    const item = this.items.get(name)!;
    if (isFolderItem(item)) return !item.isLink;
    return SECTION_NAME.test(name) || (ARCHIVE_NAME.test(name) && !/g$/i.test(name));
  }

  read(name: string, codePage: string, isExact = false): TextFile | undefined {
    const { encoding, areOurs } = this.options;
    const file = this.readBytes(name);
    return file && decodedFile(file, codePage, encoding ?? (isExact || areOurs ? codePage : undefined));
  }

  readBytes(name: string): ByteFile | undefined {
    const item = this.find(name);
    if (!item) return undefined;
    this.options.meter?.report(t('Reading {name}', { name: join(this.name, name) }));
    return byteFile(join(this.path, item.name), () => {
      if (isFolderItem(item)) throw new Unreadable('it is a folder');
      return item.bytes(MAX_FILE_BYTES);
    });
  }

  child(name: string): LevelFolder | undefined {
    const item = this.find(name);
    if (!item || !(isFolderItem(item) || ARCHIVE_NAME.test(item.name))) return undefined;
    if (!this.children.has(item)) this.children.set(item, this.opened(item));
    return this.children.get(item);
  }

  /** Lets go of what has been unpacked below this folder, so that a search holds one archive at a time. */
  forgetChild(name: string): void {
    this.children.delete(this.items.get(name)!);
  }

  private opened(item: Item): LevelFolder {
    return new LevelFolder(join(this.path, item.name), item, this.options, this, this.packingOf(item));
  }

  private packingOf(item: Item): Packing | undefined {
    if (!this.packing) return isFolderItem(item) ? undefined : { budget: new Budget(), depth: 1, pathLength: 0 };
    const { budget, depth, pathLength } = this.packing;
    return { budget, depth: depth + 1, pathLength: pathLength + item.name.length + 1 };
  }

  private get items(): Map<string, Item> {
    if (this.listing) return this.listing;
    const { item, packing } = this;
    const all = isFolderItem(item) ? item.items() : unpack(item, packing!.budget, packing!.depth);
    for (const { name } of all) packing?.budget.checkPathLength(packing.pathLength + name.length);
    const sorted = all.toSorted((a, b) => naturalOrder(a.name, b.name));
    return (this.listing = new Map(sorted.map((each) => [each.name, each])));
  }

  private find(name: string): Item | undefined {
    let items: Map<string, Item>;
    try {
      items = this.items;
    } catch (error) {
      if (this.packing) throw error;
      return isFolderItem(this.item) ? this.item.guess?.(name) : undefined;
    }
    this.byFoldedName ??= new Map([...items.values()].reverse().map((item) => [folded(item.name), item]));
    return items.get(name) ?? this.byFoldedName.get(folded(name)) ?? this.findGarbled(name);
  }

  /** The command line gives us a replacement character for each byte of a name that is no UTF-8. */
  private findGarbled(name: string): Item | undefined {
    const plain = (text: string): string => text.replace(/[^\0-~]+/g, '?');
    return name.includes('\ufffd')
      ? [...this.items.values()].find((item) => plain(item.name) === plain(name))
      : undefined;
  }
}
