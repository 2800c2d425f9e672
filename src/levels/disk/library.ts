import { lstatSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Size } from '../../core/geometry';
import { NO_METER, type Meter } from '../../core/progress';
import { causeOf, isFolder } from '../../storage/files';
import { SHIPPED_LEVELS, ownLevels } from '../../storage/places';
import { Findings } from '../diagnostics';
import { packOf, reportOf, type LevelKind, type Pack } from '../packs';
import { DiskFolder } from './disk-folder';
import { watchTree } from './watch';

/** Where levels come from. Without a path, they are the ones that we ship and those from the editor. */
export interface LevelSource {
  path?: string;
  encoding?: string;
  /** For maps, in place of their own. */
  size?: Size;
  /** A path to a single file is read whatever its name. */
  takesAnyName?: boolean;
}

/** `kind` is the id of a LevelKind. */
export interface FoundPack extends Pack {
  kind: string;
}

/** The list name of the levels that we ship, where a game has only one set. */
const SHIPPED_NAME = 'Standard';

/** Editors' locks, macOS's shadow files and the like. */
function isClutter(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** Reads every level at or below a path. Throws only if the path itself cannot be read. */
export function findPacks(
  { path, encoding, size, takesAnyName }: LevelSource & { path: string },
  kinds: LevelKind[],
  meter: Meter = NO_METER,
): FoundPack[] {
  const packs: FoundPack[] = [];
  const reported = new Set<string>();
  const readFiles = (folder: DiskFolder, candidates: string[]): void => {
    for (const kind of kinds) {
      const isOfKind = (name: string): boolean => (takesAnyName && folder.onlyNamed) || kind.files.test(name);
      const names = candidates.filter((name) => isOfKind(name) && !reported.has(join(folder.path, name)));
      if (!names.length) continue;
      for (const pack of kind.load().read(folder, names, { size, meter })) {
        packs.push({ ...pack, kind: kind.id });
        for (const report of pack.reports) reported.add(report.path);
      }
    }
  };
  const walk = (folder: DiskFolder): void => {
    meter.report(`Looking in ${folder.name}`);
    const names = folder.names.filter((name) => !isClutter(name));
    const inner = names.filter((name) => lstatSync(join(folder.path, name), { throwIfNoEntry: false })?.isDirectory());
    const files = names.filter((name) => !inner.includes(name));
    readFiles(folder, files);
    for (const name of inner) {
      try {
        // An editor or a sync tool may have taken it away since it was listed.
        const child = folder.child(name);
        if (child) walk(child);
      } catch (error) {
        if (!(error as NodeJS.ErrnoException).code) throw error;
        packs.push({ ...unreadable(join(folder.path, name), error), kind: kinds[0].id, isCheckOnly: true });
      }
    }
  };
  if (statSync(path).isDirectory()) walk(new DiskFolder(path, { encoding, meter }));
  else readFiles(new DiskFolder(dirname(path), { encoding, meter, onlyNamed: true }), [basename(path)]);
  return packs;
}

/** A pack that only carries the error. */
function unreadable(path: string, error: unknown): Pack {
  const name = basename(path);
  return packOf(name, [reportOf(new Findings({ path, name, encoding: 'none', text: '', fault: causeOf(error) }))]);
}

function packsOrError(source: LevelSource & { path: string }, kind: LevelKind, meter: Meter): Pack[] {
  try {
    return findPacks(source, [kind], meter).filter(({ isCheckOnly }) => !isCheckOnly);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code) throw error;
    return [unreadable(source.path, error)];
  }
}

function atLeastOnePack(source: LevelSource & { path: string }, kind: LevelKind, meter: Meter): Pack[] {
  const packs = packsOrError(source, kind, meter);
  return packs.length ? packs : [unreadable(source.path, new Error(`there is no ${kind.looksFor} in it`))];
}

export function shippedPacks(kind: LevelKind, meter: Meter = NO_METER): Pack[] {
  const packs = atLeastOnePack({ path: join(SHIPPED_LEVELS, kind.id) }, kind, meter);
  if (packs.length > 1 && !kind.isCampaign) return packs;
  if (!kind.isCampaign) return [{ ...packs[0], name: SHIPPED_NAME }];
  const reports = packs.flatMap((pack) => pack.reports);
  return [packOf(SHIPPED_NAME, reports)];
}

/** Whether there is anything to read besides the levels that we ship. */
export function hasUserLevels(kind: LevelKind, { path }: LevelSource): boolean {
  return path !== undefined || (!kind.isCampaign && isFolder(ownLevels(kind.id)));
}

/** Scores on a user's copy of our levels must not mix with ours. */
export function namedApartFromOurs(kind: LevelKind, packs: Pack[]): Pack[] {
  const ours = [SHIPPED_NAME, ...new DiskFolder(join(SHIPPED_LEVELS, kind.id)).names];
  const isTaken = (name: string): boolean => ours.some((other) => other.toLowerCase() === name.toLowerCase());
  return packs.map((pack) => (isTaken(pack.name) ? { ...pack, name: `${pack.name} (own)` } : pack));
}

/** The packs that a game can offer. There is always one, if only to carry an error. */
export function packsFor(kind: LevelKind, source: LevelSource, meter: Meter = NO_METER): Pack[] {
  const { path } = source;
  if (path !== undefined) return namedApartFromOurs(kind, atLeastOnePack({ ...source, path }, kind, meter));
  const edited = hasUserLevels(kind, source) ? packsOrError({ path: ownLevels(kind.id) }, kind, meter) : [];
  const named = edited.map((pack) => ({ ...pack, name: pack.name === kind.id ? 'My levels' : `${pack.name} (own)` }));
  return [...shippedPacks(kind, meter), ...named];
}

/** Calls back whenever a level of this kind has been saved, or one of `packs`, whatever its name. */
export function watchLevels(
  kind: LevelKind,
  { path }: LevelSource,
  packs: Pack[],
  changed: (isCertain: boolean) => void,
): () => void {
  const names = new Set(packs.flatMap(({ reports }) => reports.map((report) => basename(report.path))));
  const matters = (name: string): boolean => names.has(name) || kind.files.test(name) || !!kind.companions?.test(name);
  if (path === undefined)
    return watchTree({ roots: [join(SHIPPED_LEVELS, kind.id), ownLevels(kind.id)], depth: Infinity, matters }, changed);
  // A single file may be a list of others, which lie beside it or one folder down.
  const tree = isFolder(path) ? { roots: [path], depth: Infinity } : { roots: [dirname(path)], depth: 1 };
  return watchTree({ ...tree, matters }, changed);
}
