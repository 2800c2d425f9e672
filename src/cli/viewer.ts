import { LANDSCAPES } from '../games/registry';
import { ViewerScreen } from '../host/viewer/viewer-screen';
import type { LandscapeMap } from '../landscape/scenario/files';
import { namedApartFromOurs } from '../levels/disk/library';
import { noSuchMap, type LandscapeFlags } from './landscape-flags';
import { readPacks, refuseIfAllBroken } from './levels';
import { runOnScreen } from './screen';

/** `diskette landscape` without an export. */
export async function view(flags: LandscapeFlags): Promise<void> {
  const { path, size, seed, map, encoding, watch } = flags;
  const source = { path, encoding, size, takesAnyName: true };
  const packs = await readPacks(source, [LANDSCAPES]);
  if (!watch) refuseIfAllBroken(packs);
  const offered = namedApartFromOurs(
    LANDSCAPES,
    packs.filter(({ isCheckOnly }) => !isCheckOnly),
  );
  const names = packs[0].levels.map((level) => (level as LandscapeMap).name);
  if (map !== undefined && names.length && !names.includes(map)) throw noSuchMap(map, names);
  runOnScreen(flags, (app) => app.push(new ViewerScreen(app, { source, seed, watch }, offered, map)));
}
