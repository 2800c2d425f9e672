import type { Point } from '../../../../../core/geometry';
import { cellAt } from '../../terrain';
import { hasCharm } from '../charms';
import type { Effect, Harm, Mine, Mover, News } from '../state';
import { EMPTY, indexOf, isInside, isLiquid, isLoose, isRound } from '../tiles';

/** How far a liquid looks along its row for a way down. */
export const SPREAD = 8;
export const FULL_HEARTS = 5;
const SPARED_TICKS = 60;
const HEAVY_HARMS: Harm[] = ['crushed', 'blasted', 'worm'];

export function moverAt({ x, y }: Point, ticks = 0): Mover {
  return { x, y, came: { x, y }, pace: Math.max(1, ticks), busy: ticks };
}

export function move(mover: Mover, to: Point, ticks: number): void {
  const came = { x: mover.x, y: mover.y };
  Object.assign(mover, { came, x: to.x, y: to.y, pace: ticks, busy: ticks });
}

export function show(mine: Mine, kind: Effect['kind'], { x, y }: Point, details?: Partial<Effect>): void {
  mine.effects.push({ ...details, kind, x, y, age: 0 });
}

export function tell(mine: Mine, kind: News, tile?: number): void {
  mine.news = { kind, age: 0, tile };
}

export function hurt(mine: Mine, harm: Harm): void {
  const { miner, sounds } = mine;
  if (miner.spared) return;
  const isSoftened = harm === 'crushed' && hasCharm(mine, 'helmet');
  miner.hearts = Math.max(0, miner.hearts - (HEAVY_HARMS.includes(harm) && !isSoftened ? 2 : 1));
  miner.harm = harm;
  miner.spared = harm === 'burnt' ? 0 : SPARED_TICKS;
  sounds.push('hurt');
}

function wake({ terrain, awake }: Mine, x: number, y: number): void {
  const tile = cellAt(terrain, x, y);
  if (isLiquid(tile) || isLoose(tile) || isRound(tile)) awake.push(y * terrain.width + x);
}

/** Wakes what touches a tile, and the liquids that can see it along a row. */
export function disturb(mine: Mine, { x, y }: Point): void {
  for (let row = y - 1; row <= y + 1; row++) {
    wake(mine, x, row);
    for (const side of [-1, 1]) {
      let column = x + side;
      while (row <= y && Math.abs(column - x) < SPREAD && cellAt(mine.terrain, column, row) === EMPTY) column += side;
      wake(mine, column, row);
    }
  }
}

export function setTile(mine: Mine, at: Point, tile: number): void {
  if (!isInside(mine.terrain, at)) return;
  mine.terrain.cells[indexOf(mine.terrain, at)] = tile;
  disturb(mine, at);
}
