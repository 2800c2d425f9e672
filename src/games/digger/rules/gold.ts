import type { Point } from '../../../core/geometry';
import { clamp, sum } from '../../../core/numbers';
import { BLAST_CELLS } from './moves';
import { NUGGET, cellAt, materialAt, type Terrain } from './terrain';

export const NUGGET_GOLD = 3;
export const POINTS_PER_GOLD = 10;
const DEPTHS = 3;
/** Even where the hut stands near the bottom of a map, a depth is this many rows. */
const LEAST_ROWS = 8;

function goldAt(terrain: Terrain, x: number, y: number): number {
  return cellAt(terrain, x, y) === NUGGET ? NUGGET_GOLD : Number(materialAt(terrain, x, y).name === 'Gold');
}

export function goldIn(terrain: Terrain, cells: Point[]): number {
  return cells.reduce((gold, cell) => gold + goldAt(terrain, cell.x, cell.y), 0);
}

export function goldCells({ width, cells, materials }: Terrain): Point[] {
  const isGold = materials.map(({ name }, number) => name === 'Gold' || number === NUGGET);
  const found: Point[] = [];
  for (let index = 0; index < cells.length; index++)
    if (isGold[cells[index]]) found.push({ x: index % width, y: Math.floor(index / width) });
  return found;
}

export function goldInBlast(terrain: Terrain, centre: Point): number {
  return BLAST_CELLS.reduce(
    (gold, { x, y }) => gold + Number(materialAt(terrain, centre.x + x, centre.y + y).name === 'Gold'),
    0,
  );
}

/** From 1 to 3, by thirds of the way from the hut to the bottom. Gold pays that many times over. */
export function depthOf({ height }: Terrain, base: Point, y: number): number {
  const rows = Math.max(LEAST_ROWS, (height - base.y) / DEPTHS);
  return clamp(1 + Math.floor((y - base.y) / rows), 1, DEPTHS);
}

export function pointsIn(terrain: Terrain, base: Point, cells: Point[]): number {
  return sum(cells.map((cell) => POINTS_PER_GOLD * goldAt(terrain, cell.x, cell.y) * depthOf(terrain, base, cell.y)));
}
