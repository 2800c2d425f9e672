import type { Point } from '../../../../core/geometry';
import type { Direction } from '../../../../engine/controls';
import { puzzleAt, shrineAt, tilesOf } from '../../rules/expedition/mine/places';
import { hintOf } from '../../rules/expedition/mine/shrine';
import type { Find, Mine, Stone, Worm } from '../../rules/expedition/state';
import { EMPTY, GRANITE, plus, tileAt } from '../../rules/expedition/tiles';
import { OFFSETS } from '../../rules/moves';

// What both kinds of picture show, beyond the tiles and things of the rules.

/** It is granite to the rules. */
export const SHRINE_WALL = 29;
/** These glint in the dark, for a good lamp. */
export const TREASURES: Find['kind'][] = ['chest', 'gem', 'fossil', 'key'];
/** Bubbles rise by a tile in so many ticks, in one tile of so many. */
const RISE_TICKS = 30;
const BUBBLE_SPACING = 4;

const WORM_POSES = {
  hunting: 'hunting',
  warning: 'warning',
  charging: 'warning',
  stunned: 'stunned',
  dazed: 'stunned',
} as const;

export type WormPose = (typeof WORM_POSES)[Worm['mood']];

export function poseOfWorm({ mood }: Worm): WormPose {
  return WORM_POSES[mood];
}

export function materialShownAt(mine: Mine, at: Point): number {
  const tile = tileAt(mine.terrain, at);
  return tile === GRANITE && shrineAt(mine, at) ? SHRINE_WALL : tile;
}

export function isDangerous(mine: Mine, stone: Stone): boolean {
  return !puzzleAt(mine, stone);
}

/** The step that a shrine gives away, on the tile that it leads to. */
export function hintIn(mine: Mine): (Point & { way: Direction }) | undefined {
  const puzzle = puzzleAt(mine, mine.miner);
  const way = puzzle && hintOf(puzzle);
  return way && { ...plus(mine.miner, OFFSETS[way]), way };
}

/** They show that a solved shrine has fresh air. */
export function bubblesIn({ shrines, terrain }: Mine, ticks: number): Point[] {
  const risen = Math.floor(ticks / RISE_TICKS);
  const tiles = shrines.filter(({ isSolved }) => isSolved).flatMap(tilesOf);
  return tiles.filter((at) => (at.y + 3 * at.x + risen) % BUBBLE_SPACING === 0 && tileAt(terrain, at) === EMPTY);
}
