import { contains, type Point, type Rect } from '../../../../../core/geometry';
import type { Mine, Shrine } from '../state';
import { gap, isSky } from '../tiles';

export function tilesOf({ x, y, width, height }: Rect): Point[] {
  return Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));
}

/** With the margin of earth that lets the miner get all around it. */
export function withMargin({ x, y, width, height }: Rect): Rect {
  return { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
}

/** All that the survey has built. */
export function roomsOf({ situations, shrines }: Mine): Rect[] {
  return [...situations, ...shrines];
}

export function shrineAt({ shrines }: Mine, at: Point): Shrine | undefined {
  return shrines.find((shrine) => contains(shrine, at));
}

/** The shrine at a place, while it has a puzzle to solve. */
export function puzzleAt(mine: Mine, at: Point): Shrine | undefined {
  const shrine = shrineAt(mine, at);
  return shrine?.isSolved || shrine?.isWild ? undefined : shrine;
}

export function hasFreshAir(mine: Mine, at: Point): boolean {
  return isSky(mine.terrain, at) || gap(at, mine.hut) <= 1 || shrineAt(mine, at)?.isSolved === true;
}

/** The first row of the lowest stratum. */
export function topOfDepths({ gates }: Mine): number {
  return (gates.at(-1)?.y ?? -1) + 1;
}
