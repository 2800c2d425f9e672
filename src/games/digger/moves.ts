import type { Point } from '../../core/geometry';
import { range } from '../../core/numbers';
import type { Direction } from '../../engine/controls';
import { EMPTY, NUGGET, cellAt, isFirm, isNear, materialAt, type Terrain } from './terrain';

export const OFFSETS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 } };

/** Ticks for a step. */
const PACE = { walk: 7, climb: 9, swim: 10, dig: 16 };
const NUGGET_WORTH = 5;
const BLAST_CELLS = range(0, 48)
  .map((index) => ({ x: (index % 7) - 3, y: Math.floor(index / 7) - 3 }))
  .filter(({ x, y }) => x * x + y * y <= 10);

/** One move of the miner: where it leads, how long it takes, and what he digs away for it. */
export interface Step {
  to: Point;
  ticks: number;
  digs: Point[];
}

export function fits(terrain: Terrain, x: number, y: number): boolean {
  return y > 0 && !isFirm(materialAt(terrain, x, y)) && !isFirm(materialAt(terrain, x, y - 1));
}

export function isSwimming(terrain: Terrain, at: Point): boolean {
  return isNear(terrain, at, 0, ({ kind }) => kind === 'liquid');
}

/** The miner holds on to any wall or ceiling that he can touch. */
export function isHeld(terrain: Terrain, at: Point): boolean {
  return isNear(terrain, at, 1, isFirm) || isSwimming(terrain, at);
}

/** The firm cells that are in the way. */
export function obstacles(terrain: Terrain, { x, y }: Point, way: Direction): Point[] {
  const side = x + OFFSETS[way].x;
  const upOrDown = { x, y: way === 'up' ? y - 2 : y + 1 };
  const ahead =
    side === x
      ? [upOrDown]
      : [
          { x: side, y },
          { x: side, y: y - 1 },
        ];
  return ahead.filter((cell) => isFirm(materialAt(terrain, cell.x, cell.y)));
}

/** Takes slopes in its stride and digs through what is soft. Nothing means that the way is barred. */
export function stepFrom(terrain: Terrain, at: Point, way: Direction): Step | undefined {
  const [x, y] = [at.x + OFFSETS[way].x, at.y + OFFSETS[way].y];
  const isAcross = x !== at.x;
  const onLand = isAcross ? PACE.walk : PACE.climb;
  const stride = (row: number): Step => ({
    to: { x, y: row },
    digs: [],
    ticks: isSwimming(terrain, at) ? PACE.swim : onLand,
  });
  const digs = obstacles(terrain, at, way);
  if (y < 1) return undefined;
  if (isAcross && !digs.length)
    return stride(fits(terrain, x, y + 1) && !fits(terrain, x, y + 2) && !isSwimming(terrain, at) ? y + 1 : y);
  if (!digs.length) return stride(y);
  if (isAcross && fits(terrain, x, y - 1)) return stride(y - 1);
  if (isAcross && fits(terrain, x, y + 1)) return stride(y + 1);
  return digs.every((cell) => materialAt(terrain, cell.x, cell.y).yieldsTo === 'spade')
    ? { to: { x, y }, digs, ticks: PACE.dig }
    : undefined;
}

/** The middle of the blast, if a flint would help against what is in the way. */
export function blastCentre(terrain: Terrain, at: Point, way: Direction): Point | undefined {
  const hard = obstacles(terrain, at, way).find(({ x, y }) => materialAt(terrain, x, y).yieldsTo === 'blast');
  return hard && { x: hard.x + 2 * OFFSETS[way].x, y: hard.y + 2 * OFFSETS[way].y };
}

export function blastedCells(terrain: Terrain, centre: Point): Point[] {
  return BLAST_CELLS.map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y })).filter(
    ({ x, y }) => materialAt(terrain, x, y).yieldsTo,
  );
}

export function goldIn(terrain: Terrain, cells: Point[]): number {
  return cells.reduce(
    (gold, { x, y }) =>
      gold + (cellAt(terrain, x, y) === NUGGET ? NUGGET_WORTH : Number(materialAt(terrain, x, y).name === 'Gold')),
    0,
  );
}

/** Those that the miner touches. */
export function nuggetsAt(terrain: Terrain, { x, y }: Point): Point[] {
  return [
    { x, y },
    { x, y: y - 1 },
  ].filter((cell) => cellAt(terrain, cell.x, cell.y) === NUGGET);
}

/** Empties cells, and returns the gold that was in them. */
export function clear(terrain: Terrain, cells: Point[]): number {
  const gold = goldIn(terrain, cells);
  for (const { x, y } of cells) terrain.cells[y * terrain.width + x] = EMPTY;
  return gold;
}
