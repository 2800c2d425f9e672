import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Size } from '../../core/geometry';
import { NO_METER, type Meter } from '../../core/progress';
import { causeOf, isFolder } from '../../storage/files';
import { SHIPPED_LEVELS, ownLevels } from '../../storage/places';
import { cleanName } from '../../storage/score-lists';
import { t } from '../../text/language';
import { Findings, type Diagnostic } from '../diagnostics';
import { SHIPPED_NAME, packOf, reportOf, type FoundPack, type LevelKind, type Pack } from '../packs';
import { ARCHIVE_NAME } from './archives/archive';
import { LevelFolder } from './level-folder';
import { namedApart } from './pack-names';
import { watchTree } from './watch';

/** The set that an editor makes when it is given no folder. */
export const OWN_PACK = 'My levels';

/** Where levels come from. Without a path, they are the ones that we ship and those from the editor. */
export interface LevelSource {
  path?: string;
  encoding?: string;
  /** For maps, in place of their own. */
  size?: Size;
  players?: number;
  /** For `check`, which has the time for trials. */
  isThorough?: boolean;
  /** They are those that we ship. */
  areOurs?: boolean;
  /** A path to a single file is read whatever its name. */
  takesAnyName?: boolean;
}

/** Editors' locks, macOS's shadow files and the like. */
function isClutter(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules' || name === '__MACOSX';
}

function passedOver(pack: FoundPack): FoundPack {
  const reports = pack.reports.map((report) => ({
    ...report,
    diagnostics: report.diagnostics.map((each): Diagnostic => ({
      ...each,
      severity: 'warning',
      message: `passed over: ${each.message}`,
    })),
  }));
  return { ...pack, reports, isCheckOnly: true };
}

/** Reads every level at or below a path. Throws only if the path itself cannot be read. */
export function findPacks(
  { path, encoding, areOurs, size, players, isThorough, takesAnyName }: LevelSource & { path: string },
  kinds: LevelKind[],
  meter: Meter = NO_METER,
): FoundPack[] {
  const packs: FoundPack[] = [];
  const reported = new Set<string>();
  const readFiles = (folder: LevelFolder, candidates: string[]): void => {
    for (const kind of kinds) {
      const isOfKind = (name: string): boolean => (takesAnyName && folder.onlyNamed) || kind.files.test(name);
      const names = candidates.filter((name) => isOfKind(name) && !reported.has(join(folder.path, name)));
      if (!names.length) continue;
      for (const pack of kind.load().read(folder, names, { size, players, isThorough, areOurs, meter })) {
        // Lists, medals and replays all go by this name.
        packs.push({ ...pack, name: cleanName(pack.name), kind: kind.id, folder: folder.path });
        for (const report of pack.reports) reported.add(report.path);
      }
    }
  };
  const walk = (folder: LevelFolder): void => {
    meter.report(t('Looking in {name}', { name: folder.name }));
    const names = folder.names.filter((name) => !isClutter(name));
    readFiles(
      folder,
      names.filter((name) => !folder.leadsOn(name)),
    );
    for (const name of names.filter((each) => folder.leadsOn(each))) {
      const child = folder.child(name)!;
      try {
        walk(child);
      } catch (error) {
        if (!(error as NodeJS.ErrnoException).code) throw error;
        const pack = { ...unreadable(child.path, error), kind: kinds[0].id, folder: child.path, isCheckOnly: true };
        // An archive that merely lies among levels may be anything.
        packs.push({ ...pack, isUnsupported: !folder.isPacked && /\.zip$/i.test(name) && child.isPacked });
      }
      folder.forgetChild(name);
    }
  };
  const { folder, name } = LevelFolder.locate(path, { encoding, areOurs, meter });
  folder.onlyNamed = name !== undefined;
  if (name === undefined) walk(folder);
  else readFiles(folder, [name]);
  const hasOthers = packs.some(({ isUnsupported, isCheckOnly }) => !isUnsupported && !isCheckOnly);
  return namedApart(packs.map((pack) => (pack.isUnsupported && hasOthers ? passedOver(pack) : pack)));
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
  const packs = atLeastOnePack({ path: join(SHIPPED_LEVELS, kind.id), areOurs: true }, kind, meter);
  if (packs.length > 1 && !kind.isCampaign) return packs;
  if (!kind.isCampaign) return [{ ...packs[0], name: SHIPPED_NAME }];
  const reports = packs.flatMap((pack) => pack.reports);
  return [packOf(SHIPPED_NAME, reports)];
}

/** Whether there is anything to read besides the levels that we ship. */
export function hasUserLevels(kind: LevelKind, { path }: LevelSource): boolean {
  return path !== undefined || (!kind.isCampaign && isFolder(ownLevels(kind.id)));
}

function isOneOfOurNames(kind: LevelKind, name: string): boolean {
  const ours = [SHIPPED_NAME, ...LevelFolder.onDisk(join(SHIPPED_LEVELS, kind.id)).names];
  return ours.some((other) => cleanName(other).toLowerCase() === name.toLowerCase());
}

/** Scores on a user's copy of our levels must not mix with ours. */
export function namedApartFromOurs(kind: LevelKind, packs: Pack[]): Pack[] {
  return packs.map((pack) => (isOneOfOurNames(kind, pack.name) ? { ...pack, name: `${pack.name} (own)` } : pack));
}

/** A host's levels share a list with ours only if they are the same, and never with those from our editor. */
export function nameForHostsLevels(kind: LevelKind, given: string, levels: unknown[]): string {
  const name = cleanName(given);
  if (name !== OWN_PACK && !isOneOfOurNames(kind, name)) return name;
  const { stored } = kind.load();
  const ours = shippedPacks(kind).find((pack) => pack.name === name);
  const areOurs = isDeepStrictEqual(ours?.levels.map(stored), levels.map(stored));
  return areOurs ? name : `${name} (host)`;
}

/** The packs that a game can offer. There is always one, if only to carry an error. */
export function packsFor(kind: LevelKind, source: LevelSource, meter: Meter = NO_METER): Pack[] {
  const { path } = source;
  if (path !== undefined) return namedApartFromOurs(kind, atLeastOnePack({ ...source, path }, kind, meter));
  const edited = hasUserLevels(kind, source) ? packsOrError({ ...source, path: ownLevels(kind.id) }, kind, meter) : [];
  const named = edited.map((pack) => ({ ...pack, name: pack.name === kind.id ? OWN_PACK : `${pack.name} (own)` }));
  return [...shippedPacks(kind, meter), ...named];
}

/** The archive that a path leads into, or else the path itself. */
function fileOnDisk(path: string): string {
  let outer = path;
  while (!existsSync(outer) && dirname(outer) !== outer) outer = dirname(outer);
  return isFolder(outer) ? path : outer;
}

/** Calls back whenever a level of this kind has been saved, or one of `packs`, whatever its name. */
export function watchLevels(
  kind: LevelKind,
  { path }: LevelSource,
  packs: Pack[],
  changed: (isCertain: boolean) => void,
): () => void {
  const names = new Set(packs.flatMap(({ reports }) => reports.map((report) => basename(report.path))));
  const matters = (name: string): boolean =>
    names.has(name) || [kind.files, kind.companions, ARCHIVE_NAME].some((pattern) => pattern?.test(name));
  if (path === undefined)
    return watchTree({ roots: [join(SHIPPED_LEVELS, kind.id), ownLevels(kind.id)], depth: Infinity, matters }, changed);
  // A single file may be a list of others, which lie beside it or one folder down.
  const tree = isFolder(path) ? { roots: [path], depth: Infinity } : { roots: [dirname(fileOnDisk(path))], depth: 1 };
  return watchTree({ ...tree, matters }, changed);
}

export function isInArchive(path: string): boolean {
  return fileOnDisk(path) !== path && ARCHIVE_NAME.test(fileOnDisk(path));
}
