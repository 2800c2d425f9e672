import type { Meter } from '../core/progress';
import type { ByteFile, TextFile } from '../text/text-file';
import { errorsIn, type Folder, type LevelKind, type Pack, type StoredLevel } from './packs';

const MOST_CHARACTERS = 4 * 2 ** 20;
/** A level is stored as one file, or as a map and its settings. */
const MOST_LEVEL_FILES = 2;
/** Twice what a replay may hold. Files that yield more have levels that it never names. */
const MOST_LEVELS_READ = 2000;
/** A few lines of a scenario can be a million layers. A user's maps all come from one, and only our own few from several. */
const MOST_CAMPAIGN_MAPS = 16;

class StoredFolder implements Folder {
  readonly isStored = true;

  constructor(
    readonly name: string,
    private readonly files: Map<string, string>,
  ) {}

  get path(): string {
    return this.name;
  }

  get names(): string[] {
    return [...new Set([...this.files.keys()].map((path) => path.split('/')[0]))];
  }

  read(name: string): TextFile | undefined {
    const text = this.files.get(name);
    if (text === undefined) return undefined;
    const file = { path: name, name, encoding: 'utf-8' };
    return text.length > MOST_CHARACTERS
      ? { ...file, text: '', fault: 'it is past the limit of 4 MiB' }
      : { ...file, text };
  }

  readBytes(name: string): ByteFile | undefined {
    const text = this.files.get(name);
    return text === undefined ? undefined : { path: name, name, bytes: Buffer.from(text, 'base64') };
  }

  child(name: string): Folder | undefined {
    const inner = [...this.files].filter(([path]) => path.startsWith(`${name}/`));
    return inner.length
      ? new StoredFolder(name, new Map(inner.map(([path, text]) => [path.slice(name.length + 1), text])))
      : undefined;
  }
}

/** The level, or its first error. */
type Restored = { level: unknown } | { fault: string };

/** Reads the levels of one replay, within what a set of levels can really come to. */
export class LevelRestorer {
  /** The maps of one Landscape.txt are each stored with the whole file, which is then read only once. */
  private latest?: { json: string; pack?: Pack };
  private levelsRead = 0;

  constructor(
    private readonly kind: LevelKind,
    private readonly meter?: Meter,
  ) {}

  restore({ index = 0, ...source }: StoredLevel): Restored {
    const json = JSON.stringify(source);
    if (json !== this.latest?.json) {
      const folder = new StoredFolder(source.folder ?? '', new Map(Object.entries(source.files)));
      const names = folder.names.filter((name) => this.kind.files.test(name) && Object.hasOwn(source.files, name));
      const excess = this.excessOf(names);
      if (excess) return { fault: excess };
      const [pack] = names.length ? this.kind.load().read(folder, names, { ...source.options, meter: this.meter }) : [];
      this.latest = { json, pack };
      this.levelsRead += pack?.levels.length ?? 0;
    }
    const { pack } = this.latest!;
    const fault = pack && errorsIn(pack)[0];
    const level = pack?.levels[index];
    return level === undefined || fault ? { fault: fault?.split('\n')[0] ?? 'its files hold no level' } : { level };
  }

  /** The limit that reading these files as well would pass. */
  private excessOf(names: string[]): string | undefined {
    if (names.length > MOST_LEVEL_FILES) return `it is past the limit of ${MOST_LEVEL_FILES} level files`;
    if (this.levelsRead > MOST_LEVELS_READ) return 'the files together are past the limit of 2,000 levels';
    if (this.kind.isCampaign && this.levelsRead >= MOST_CAMPAIGN_MAPS)
      return `several scenarios together are past the limit of ${MOST_CAMPAIGN_MAPS} maps`;
    return undefined;
  }
}
