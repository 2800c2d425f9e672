import type { Meter } from '../core/progress';
import type { ByteFile, TextFile } from '../text/text-file';
import { errorsIn, type Folder, type LevelKind, type StoredLevel } from './packs';

const MOST_CHARACTERS = 4 * 2 ** 20;

class StoredFolder implements Folder {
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
export function restoreLevel(
  kind: LevelKind,
  { files, folder: name = '', index = 0, options }: StoredLevel,
  meter?: Meter,
): { level: unknown } | { fault: string } {
  const folder = new StoredFolder(name, new Map(Object.entries(files)));
  const names = folder.names.filter((each) => kind.files.test(each) && files[each] !== undefined);
  const [pack] = names.length ? kind.load().read(folder, names, { ...options, meter }) : [];
  const fault = pack && errorsIn(pack)[0];
  const level = pack?.levels[index];
  return level === undefined || fault ? { fault: fault?.split('\n')[0] ?? 'its files hold no level' } : { level };
}
