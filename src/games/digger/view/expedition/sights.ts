import type { Point } from '../../../../core/geometry';
import { DIRECTIONS, type Direction } from '../../../../engine/controls';
import { LIGHT_CYAN, LIGHT_RED, PINK, WHITE, YELLOW } from '../../../../video/colour';
import { ink, type Ink } from '../../../../video/ink';
import { puzzleAt, shrineAt } from '../../rules/expedition/mine/places';
import type { Find, Mine, Stone, Worm } from '../../rules/expedition/state';
import { GATE, GRANITE, isAt, tileAt } from '../../rules/expedition/tiles';
import { OFFSETS } from '../../rules/moves';
import { lightAt } from './light';

// What both kinds of picture must agree on.

/** These are granite to the rules. */
export const SHRINE_WALL = 28;
export const GATEPOST = 29;

/** These glint in the dark, for a good lamp. */
export const TREASURES: Find['kind'][] = ['chest', 'gem', 'fossil', 'key'];

const RELIC_GOLD = ink(0xffd020, YELLOW, WHITE);
/** By stage, after the pictures on the cards. */
export const RELIC_INKS: Ink[] = [
  RELIC_GOLD,
  ink(0xf890c0, PINK, WHITE),
  ink(0xfff0a0, YELLOW, WHITE),
  ink(0xd8dce4, WHITE, WHITE),
  ink(0x90e8ff, LIGHT_CYAN, WHITE),
  ink(0xffffff, WHITE, WHITE),
  ink(0xff6830, LIGHT_RED, WHITE),
  RELIC_GOLD,
];

export function materialShownAt(mine: Mine, at: Point): number {
  const tile = tileAt(mine.terrain, at);
  if (tile !== GRANITE) return tile;
  if (shrineAt(mine, at)) return SHRINE_WALL;
  return mine.gates.some(({ x, y }) => y === at.y && Math.abs(x - at.x) === 1) ? GATEPOST : tile;
}

/** Only those that he has seen. */
export function lockedGatesOf(mine: Mine): Point[] {
  return mine.gates.filter((gate) => tileAt(mine.terrain, gate) === GATE && lightAt(mine, gate) > 0);
}

/** From 0 at the top. */
export function stratumAt({ gates }: Mine, { y }: Point): number {
  return gates.findLastIndex((gate) => gate.y < y) + 1;
}

export function isDangerous(mine: Mine, stone: Stone): boolean {
  return !puzzleAt(mine, stone);
}

/** Only for a queen that warns or charges. */
export function wayOfCharge({ charge }: Worm): Direction {
  return DIRECTIONS.find((way) => isAt(OFFSETS[way], charge!.way))!;
}
