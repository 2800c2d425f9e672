import { lstatSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Findings } from '../core/diagnostics';
import { packOf, reportOf, type Pack } from '../core/levels';
import type { LevelKind } from '../games/contract';
import { causeOf } from '../storage/files';
import { DiskFolder, isFolder } from '../storage/folders';
import { SHIPPED_LEVELS, ownLevels } from '../storage/places';
import { watchFolders } from '../storage/watch';

/** Where levels come from. Without a path, they are the ones that we ship. */
export interface LevelSource {
  path?: string;
  encoding?: string;
}

export interface FoundPack extends Pack {
  kind: LevelKind;
}

/** The list name of the levels that we ship, where a game has only one set. */
const SHIPPED_NAME = 'Standard';

/** Reads every level at or below a path. Throws only if the path itself cannot be read. */
export function findPacks(path: string, kinds: LevelKind[], encoding?: string): FoundPack[] {
  const packs: FoundPack[] = [];
  const reported = new Set<string>();
  const take = (folder: DiskFolder, candidates: string[]): void => {
    for (const kind of kinds) {
      const names = candidates.filter((name) => kind.files.test(name) && !reported.has(join(folder.path, name)));
      for (const pack of names.length ? kind.load().read(folder, names) : []) {
        packs.push({ ...pack, kind });
        for (const report of pack.reports) reported.add(report.path);
      }
    }
  };
  const walk = (folder: DiskFolder): void => {
    // Names with a dot in front are editors' locks, macOS's shadow files and the like.
    const names = folder.names.filter((name) => !name.startsWith('.') && name !== 'node_modules');
    const inner = names.filter((name) => lstatSync(join(folder.path, name), { throwIfNoEntry: false })?.isDirectory());
    take(
      folder,
      names.filter((name) => !inner.includes(name)),
    );
    for (const name of inner) {
      try {
        walk(folder.child(name)!);
      } catch (error) {
        if (!(error as NodeJS.ErrnoException).code) throw error;
        packs.push({ ...unreadable(join(folder.path, name), error), kind: kinds[0], aside: true });
      }
    }
  };
  if (statSync(path).isDirectory()) walk(new DiskFolder(path, encoding));
  else take(new DiskFolder(dirname(path), encoding, true), [basename(path)]);
  return packs;
}

function unreadable(path: string, error: unknown): Pack {
  const name = basename(path);
  return packOf(name, [reportOf(new Findings({ path, name, encoding: 'none', text: '', fault: causeOf(error) }))]);
}

/** What the player has made with the editor in the menu. */
function editedPacks(kind: LevelKind): Pack[] {
  const folder = ownLevels(kind.id);
  const packs = isFolder(folder) ? findPacks(folder, [kind]).filter(({ aside }) => !aside) : [];
  return packs.map((pack) => ({ ...pack, name: pack.name === kind.id ? 'My levels' : `${pack.name} (own)` }));
}

/** The packs that a game can offer. There is always one, if only to carry an error. */
export function packsFor(kind: LevelKind, { path, encoding }: LevelSource): Pack[] {
  const shipped = join(SHIPPED_LEVELS, kind.id);
  try {
    const packs = findPacks(path ?? shipped, [kind], path && encoding).filter(({ aside }) => !aside);
    if (!packs.length) throw new Error(`there is no ${kind.looksFor} in it`);
    if (!path && kind.isCampaign)
      return [
        packOf(
          SHIPPED_NAME,
          packs.flatMap(({ reports }) => reports),
        ),
      ];
    if (!path) return [...(packs.length > 1 ? packs : [{ ...packs[0], name: SHIPPED_NAME }]), ...editedPacks(kind)];
    // Scores on a user's copy of our levels must not mix with ours.
    const taken = [SHIPPED_NAME, ...new DiskFolder(shipped).names].map((name) => name.toLowerCase());
    return packs.map((pack) =>
      taken.includes(pack.name.toLowerCase()) ? { ...pack, name: `${pack.name} (own)` } : pack,
    );
  } catch (error) {
    return [unreadable(path ?? shipped, error)];
  }
}

/** Calls back whenever a file of these packs, or a new one of their kind, has been saved. */
export function watchPacks(kind: LevelKind, packs: Pack[], changed: () => void): () => void {
  const paths = packs.flatMap(({ reports }) => reports.map(({ path }) => path));
  const names = new Set(paths.map((path) => basename(path)));
  return watchFolders(
    paths.map(dirname),
    (name) => names.has(name) || kind.files.test(name) || Boolean(kind.companions?.test(name)),
    changed,
  );
}
