import { LANDSCAPES } from '../games/registry';
import { showViewer } from '../host/viewer/viewer-screen';
import type { LandscapeMap } from '../landscape/scenario/map';
import { namedApartFromOurs } from '../levels/disk/library';
import { noSuchMap, type LandscapeFlags } from './landscape-flags';
import { readPacks, refuseIfAllBroken } from './levels';
import { runOnScreen } from './screen';

/** `diskette landscape` without an export. */
export async function view(flags: LandscapeFlags): Promise<void> {
  const { path, size, seed, map, encoding, watch, players } = flags;
  const source = { path, encoding, size, players, takesAnyName: true };
  const packs = await readPacks(source, [LANDSCAPES]);
  if (!watch || packs.every(({ isCheckOnly }) => isCheckOnly)) refuseIfAllBroken(packs);
  const offered = namedApartFromOurs(
    LANDSCAPES,
    packs.filter(({ isCheckOnly }) => !isCheckOnly),
  );
  const names = offered[0].levels.map((level) => (level as LandscapeMap).name);
  if (map !== undefined && names.length && !names.includes(map)) throw noSuchMap(map, names);
  runOnScreen(flags, (app) => showViewer(app, { source, seed, watch }, offered, map));
}
