import { range } from '../../core/numbers';
import { splitLines } from '../../text/lines';
import type { Paint } from '../render/scene';
import { beforeNul } from './entries';

/** By the index that a painted map has, `material-texture` in lower case. */
export type TextureMap = Record<number, string | undefined>;

const STANDARD_ROWS = {
  tunnel: '10 smooth 11 rough',
  water: '20 liquid 25 smooth',
  oil: '21 liquid 26 smooth',
  acid: '22 liquid 27 smooth',
  lava: '23 liquid 28 smooth',
  durolava: '19 smooth 24 liquid',
  earth: '29 ridge 30 smooth 31 rough 32 smooth2',
  ashes: '33 smooth3 34 rough 35 ridge',
  ore: '36 rough 37 rock 38 ridge',
  granite: '40 rough 41 ridge 42 rock',
  gold: '45 rough',
  rock: '50 rough 51 ridge 52 rock',
  sulphur: '53 swirl',
  coal: '54 swirl',
  sand: '55 smooth 56 smooth2 57 smooth3',
  flysand: '58 smooth 80 smooth2 81 smooth3',
  flyashes: '59 smooth',
  crystal: '60 flare 61 structure 62 structure2',
  ice: '65 flare2 66 flare3 67 structure 68 structure2',
  snow: '70 smooth 71 spots 72 flare2',
};

/** From each material's indexes and textures, such as `10 smooth 11 rough`. */
export function tableFromRows(rows: Record<string, string>): TextureMap {
  return Object.fromEntries(
    Object.entries(rows).flatMap(([material, row]) =>
      [...row.matchAll(/(\d+) (\w+)/g)].map(([, index, texture]) => [index, `${material}-${texture}`]),
    ),
  );
}

export const STANDARD_TEXTURE_MAP = tableFromRows(STANDARD_ROWS);

/** Added to an index for "underground". */
export const UNDERGROUND = 128;
/** Only a MapFg.bmp can have those from 128 on. */
const LAST_INDEX = 255;

/** Those that a Map.bmp could use and the table does not, from the lowest. */
export function freeIndices(table: TextureMap): number[] {
  return range(1, UNDERGROUND - 1).filter((index) => !table[index]);
}

export function parseTextureMap(text: string): TextureMap {
  const table: TextureMap = {};
  for (const line of splitLines(beforeNul(text))) {
    const [left, name, ...more] = line.split('=');
    const index = parseInt(left);
    if (name?.trim() && !more.length && index > 0 && index <= LAST_INDEX) table[index] = name.trim().toLowerCase();
  }
  return table;
}

/** From `Material` or `Material-Texture`. */
export function paintNamed(name: string, sub: boolean, usualTexture?: string): Paint {
  const [material, ...rest] = name.toLowerCase().split('-');
  return { material, texture: rest.join('-') || usualTexture, sub };
}
