import type { Point } from '../../../../core/geometry';
import { wrap } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import type { Direction } from '../../../../engine/controls';
import { isLit, type Look } from '../../../../video/look';
import { puzzleAt, shrineAt } from '../../rules/expedition/mine/places';
import { hintOf } from '../../rules/expedition/mine/shrine';
import type { Find, Mine, Shrine } from '../../rules/expedition/state';
import { EMPTY, isAt, plus, tileAt } from '../../rules/expedition/tiles';
import { OFFSETS } from '../../rules/moves';
import { lightAt } from './light';

// What a shrine shows, in both kinds of picture.

const HINT_SPAN = 24;
/** A bubble rises by a tile in so many ticks. */
const RISE_TICKS = 36;
const BUBBLES_PER_TILE = 3;
/** A bubble grows as it rises. */
const BUBBLE_SIGNS = '°oO';

/** Its place is in tiles, with fractions. */
interface Bubble extends Point {
  sign: string;
  /** The share of its way that lies behind it. */
  risen: number;
}

export function isHeld(mine: Mine, find: Find): boolean {
  return find.kind === 'key' && shrineAt(mine, find)?.isSolved === false;
}

/** The step that a shrine gives away, on the tile that it leads to. It blinks, so that the tile shows too. */
export function hintIn(mine: Mine, look: Look, ticks: number): (Point & { way: Direction }) | undefined {
  const puzzle = puzzleAt(mine, mine.miner);
  const way = puzzle && hintOf(puzzle);
  const shows = isLit(look, ticks, HINT_SPAN) || isLit(look, ticks, 2 * HINT_SPAN);
  return way && shows ? { ...plus(mine.miner, OFFSETS[way]), way } : undefined;
}

function bubblesOf({ x, y, width, height }: Shrine, ticks: number): Bubble[] {
  const depth = height - 2;
  return Array.from({ length: BUBBLES_PER_TILE * (width - 2) }, (_, index) => {
    const risen = wrap(ticks + scramble(index, x), RISE_TICKS * depth) / RISE_TICKS;
    const across = (index + 0.5) / BUBBLES_PER_TILE;
    const sign = BUBBLE_SIGNS[Math.floor((BUBBLE_SIGNS.length * risen) / depth)];
    return { x: x + 1 + across, y: y + 1 + depth - risen, sign, risen: risen / depth };
  });
}

/** They show that a solved shrine has fresh air. */
export function bubblesIn(mine: Mine, look: Look, ticks: number): Bubble[] {
  const springs = mine.shrines.filter(({ isSolved }) => isSolved);
  const bubbles = springs.flatMap((shrine) => bubblesOf(shrine, look.isCalm ? 0 : ticks));
  return bubbles.filter(({ x, y }) => {
    const at = { x: Math.floor(x), y: Math.floor(y) };
    const isTaken = isAt(at, mine.miner) || mine.finds.some((find) => isAt(find, at));
    return tileAt(mine.terrain, at) === EMPTY && !isTaken && lightAt(mine, at) > 0;
  });
}
