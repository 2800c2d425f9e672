import { terrainOf, type Terrain } from '../../rules/arcade/terrain';
import { GRID } from '../../rules/level';
import { cellsOf } from '../places';
import { signOf, type Thing } from './signs';

/** What the overviews show of a layer. */
export interface Sketch {
  /** The later ones lie on top. */
  things: Thing[];
  terrain: Terrain;
  /** Of the grid, up to the end of the last thing. */
  columns: number;
}

function columnAfter(thing: Thing): number {
  if ('type' in thing) return cellsOf(thing).x + cellsOf(thing).width;
  const end = thing.x + (thing.kind === 'slab' ? thing.length : 0);
  return Math.round(end / GRID.width) + 1;
}

export function sketchOf(things: Thing[]): Sketch {
  const columns = things.reduce((most, thing) => Math.max(most, columnAfter(thing)), 1);
  return {
    things: things.toSorted((a, b) => signOf(a).rank - signOf(b).rank),
    columns,
    terrain: terrainOf(things.filter((thing) => 'kind' in thing)),
  };
}
