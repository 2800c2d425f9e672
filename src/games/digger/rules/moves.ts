import type { Point } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import type { Direction } from '../../../engine/controls';
import { EMPTY, NUGGET, cellAt, isFirm, isNear, materialAt, type Terrain } from './terrain';

export const OFFSETS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 } };

/** Ticks for a step. */
export const PACE = { walk: 7, climb: 9, swim: 10, dig: 16 };
/** A flint goes off this many cells inside the rock, after at least so many ticks, and hurts this far from there. */
export const BLAST_DEPTH = 2,
  FUSE_TICKS = 90,
  BLAST_REACH = 5;
export const BLAST_CELLS = range(0, 48)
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
  const lower = side === x ? y + (way === 'up' ? -2 : 1) : y;
  const found: Point[] = [];
  if (isFirm(materialAt(terrain, side, lower))) found.push({ x: side, y: lower });
  if (side !== x && isFirm(materialAt(terrain, side, y - 1))) found.push({ x: side, y: y - 1 });
  return found;
}

function stride(terrain: Terrain, from: Point, x: number, y: number): Step {
  const onLand = x === from.x ? PACE.climb : PACE.walk;
  return { to: { x, y }, digs: [], ticks: isSwimming(terrain, from) ? PACE.swim : onLand };
}

/** Takes slopes in its stride and digs through what is soft. Nothing means that the way is barred. */
export function stepFrom(terrain: Terrain, at: Point, way: Direction): Step | undefined {
  const x = at.x + OFFSETS[way].x;
  const y = at.y + OFFSETS[way].y;
  const isAcross = x !== at.x;
  const digs = obstacles(terrain, at, way);
  if (y < 1) return undefined;
  if (!digs.length) {
    const stepsDown = isAcross && fits(terrain, x, y + 1) && !fits(terrain, x, y + 2) && !isSwimming(terrain, at);
    return stride(terrain, at, x, stepsDown ? y + 1 : y);
  }
  if (isAcross && fits(terrain, x, y - 1)) return stride(terrain, at, x, y - 1);
  if (isAcross && fits(terrain, x, y + 1)) return stride(terrain, at, x, y + 1);
  return digs.every((cell) => materialAt(terrain, cell.x, cell.y).yieldsTo === 'spade')
    ? { to: { x, y }, digs, ticks: PACE.dig }
    : undefined;
}

/** The middle of the blast, if a flint would help against what is in the way. */
export function blastCentre(terrain: Terrain, at: Point, way: Direction): Point | undefined {
  const hard = obstacles(terrain, at, way).find(({ x, y }) => materialAt(terrain, x, y).yieldsTo === 'blast');
  return hard && { x: hard.x + BLAST_DEPTH * OFFSETS[way].x, y: hard.y + BLAST_DEPTH * OFFSETS[way].y };
}

export function blastedCells(terrain: Terrain, centre: Point): Point[] {
  return BLAST_CELLS.map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y })).filter(
    ({ x, y }) => materialAt(terrain, x, y).yieldsTo,
  );
}

/** Whether a blast hurts a miner whose feet are here. */
export function isInBlast(centre: Point, feet: Point): boolean {
  const down = Math.min(Math.abs(centre.y - feet.y), Math.abs(centre.y - feet.y + 1));
  return (centre.x - feet.x) ** 2 + down ** 2 <= BLAST_REACH ** 2;
}

/** Those that the miner touches. */
export function nuggetsAt(terrain: Terrain, { x, y }: Point): Point[] {
  return [
    { x, y },
    { x, y: y - 1 },
  ].filter((cell) => cellAt(terrain, cell.x, cell.y) === NUGGET);
}

export function clear(terrain: Terrain, cells: Point[]): void {
  for (const { x, y } of cells) terrain.cells[y * terrain.width + x] = EMPTY;
}
