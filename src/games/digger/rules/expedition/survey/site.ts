import type { Point } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import type { Meter } from '../../../../../core/progress';
import type { LoadSetup } from '../../../../../engine/game';
import type { Material } from '../../../../../landscape/materials';
import type { LandscapeMap } from '../../../../../landscape/scenario/map';
import { t } from '../../../../../text/language';
import { renderTerrain } from '../../loading';
import { isFirm, materialAt, type Terrain } from '../../terrain';
import type { Stage } from '../stages';
import { ASHES, EARTH, EMPTY, GRANITE, LAVA, MATERIALS, ROCK, SAND, WATER, indexOf } from '../tiles';
import { rowsOfGround } from './strata';

/** In tiles. */
const WIDTH = 44;
const SKY_ROWS = 5;
/** Cells of the map to a tile. */
const SCALES = [0.5, 8];
const COLUMNS_TRIED = 200;

/** The part of a map under the hut, in tiles. */
export interface Site {
  terrain: Terrain;
  hut: Point;
}

/** A whole map, with the place for the hut. */
interface Land {
  map: Terrain;
  place: Point;
  danger: number;
}

export type LoadedLand = Land | { problem: string };

const KINSHIPS = new Map([
  ['FlySand', SAND],
  ['FlyAshes', ASHES],
]);

/** A material that a mine does not have becomes the one that behaves most like it. */
function tileFor({ name, kind, yieldsTo, hurts }: Material): number {
  if (kind === 'open') return EMPTY;
  const same = MATERIALS.findIndex((each, tile) => tile >= EARTH && each.name === name && each.kind !== 'open');
  if (same >= 0) return same;
  if (KINSHIPS.has(name)) return KINSHIPS.get(name)!;
  if (kind === 'liquid') return hurts ? LAVA : WATER;
  if (kind === 'loose') return SAND;
  if (!yieldsTo) return GRANITE;
  return yieldsTo === 'blast' ? ROCK : EARTH;
}

/** Dry ground, at best under the sky, towards the middle, and with much ground below it. */
function placeForHut(map: Terrain): Point | undefined {
  const { width, height, underground } = map;
  let best: (Point & { merit: number }) | undefined;
  for (let x = 0; x < width; x += Math.ceil(width / COLUMNS_TRIED)) {
    let ground = 0;
    for (let y = height - 2; y >= 0; y--) {
      const isOnGround = isFirm(materialAt(map, x, y + 1));
      ground += Number(isOnGround);
      if (!isOnGround || materialAt(map, x, y).kind !== 'open') continue;
      const merit = ground / height - Math.abs(x / width - 0.5) - underground[y * width + x] / 2;
      if (merit > (best?.merit ?? -Infinity)) best = { x, y, merit };
    }
  }
  return best;
}

/** Where the map is too small to fill the mine, plain earth goes on beside and below it. */
export function siteIn({ map, place }: Land, stage: Stage): Site {
  const rows = rowsOfGround(stage);
  const scale = clamp((map.height - place.y - 1) / rows, SCALES[0], SCALES[1]);
  const hut = { x: WIDTH / 2, y: SKY_ROWS };
  const height = SKY_ROWS + 1 + rows;
  const cells = new Uint8Array(WIDTH * height);
  const terrain = { width: WIDTH, height, materials: MATERIALS, cells, underground: cells.slice() };
  const tiles = map.materials.map(tileFor);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const from = {
        x: Math.floor(place.x + 0.5 + (x - hut.x) * scale),
        y: Math.floor(place.y + 1 + (y - hut.y - 0.5) * scale),
      };
      const isOnMap = from.x >= 0 && from.x < map.width && from.y >= 0 && from.y < map.height;
      const filling = y > hut.y ? EARTH : EMPTY;
      cells[y * WIDTH + x] = isOnMap ? tiles[map.cells[indexOf(map, from)]] : filling;
      const isGround = MATERIALS[cells[y * WIDTH + x]].kind !== 'liquid' && cells[y * WIDTH + x] !== EMPTY;
      terrain.underground[y * WIDTH + x] = Number(isGround || (isOnMap && map.underground[indexOf(map, from)] === 1));
    }
  }
  return { terrain, hut };
}

export function loadLand(map: LandscapeMap, { seed }: LoadSetup, meter: Meter): LoadedLand {
  const terrain = renderTerrain(map, seed, meter);
  if (typeof terrain === 'string') return { problem: terrain };
  const place = placeForHut(terrain);
  if (!place) return { problem: t('There is nowhere to stand: the miner needs firm, dry ground') };
  return { map: terrain, place, danger: map.danger };
}
