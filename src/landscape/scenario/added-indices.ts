import type { MaterialFile } from './material-file';
import { freeIndices, type TextureMap } from './texture-map';

/** Each standard material's `TextureOverlay`. For crystal, granite and snow we know only that the standard table has it. */
const STANDARD_OVERLAYS = {
  acid: 'liquid',
  ashes: 'spots',
  coal: 'swirl',
  crystal: 'flare',
  durolava: 'liquid',
  earth: 'smooth',
  flyashes: 'spots',
  flysand: 'smooth2',
  gold: 'rough',
  granite: 'rough',
  ice: 'sponge',
  lava: 'liquid',
  oil: 'liquid',
  ore: 'structure',
  rock: 'rough',
  sand: 'smooth2',
  snow: 'smooth',
  sulphur: 'swirl',
  tunnel: 'smooth2',
  vehicle: 'smooth',
  water: 'liquid',
};

/** The entries that LegacyClonk adds to a table, so that each material has one with its own texture. `files` come nearest first. */
export function addedIndices(table: TextureMap, files: MaterialFile[]): TextureMap {
  const overlays = new Map(Object.entries(STANDARD_OVERLAYS));
  for (const { material, overlay } of files.toReversed()) overlays.set(material.name.toLowerCase(), overlay);
  const pairs = [...overlays.keys()].sort().map((name) => `${name}-${overlays.get(name)}`);
  const present = new Set(Object.values(table));
  const free = freeIndices(table);
  const lacking = pairs.filter((pair) => !present.has(pair)).slice(0, free.length);
  return Object.fromEntries(lacking.map((pair, place) => [free[place], pair]));
}
