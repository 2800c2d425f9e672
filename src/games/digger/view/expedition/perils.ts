import type { Point } from '../../../../core/geometry';
import type { Direction } from '../../../../engine/controls';
import { isLit, type Look } from '../../../../video/look';
import { laneOf } from '../../rules/expedition/creatures/queen';
import { isInBlast } from '../../rules/expedition/mine/fire';
import { wayDown } from '../../rules/expedition/mine/stones';
import type { Creature, Fuse, Mine, Stone, Worm } from '../../rules/expedition/state';
import { EMPTY, SIDES, around, isFirm, isInside, plus, tileAt, under } from '../../rules/expedition/tiles';
import { isDangerous, wayOfCharge } from './sights';

/** A tile that is about to be hit. It flashes in the last moment before a blast. */
export interface Peril {
  at: Point;
  kind: 'near' | 'charge' | 'flash';
  /** Of what will come through it, where that is marked. */
  way?: Direction;
}

/** A fuse with fewer ticks than this makes its tiles flash. */
const HURRY_TICKS = 40;
const FLASH_SPAN = 10;

/** The tiles from a place on, for as long as they pass a test. */
function lane(from: Point, next: (at: Point) => Point, isOpen: (at: Point) => boolean): Point[] {
  const tiles: Point[] = [];
  for (let at = from; isOpen(at); at = next(at)) tiles.push(at);
  return tiles;
}

function fallOf(mine: Mine, stone: Stone): Peril[] {
  const first = stone.isWobbling ? wayDown(mine, stone) : stone.fallen > 0 && under(stone);
  if (!first || !isDangerous(mine, stone)) return [];
  return lane(first, under, (each) => !isFirm(tileAt(mine.terrain, each))).map((at) => ({
    at,
    kind: 'near',
    way: 'down',
  }));
}

function spitOf({ terrain }: Mine, creature: Creature): Peril[] {
  if (creature.kind !== 'salamander' || creature.mood !== 'warning') return [];
  const isOpen = (at: Point): boolean => isInside(terrain, at) && tileAt(terrain, at) === EMPTY;
  const next = (at: Point): Point => plus(at, { x: creature.facing, y: 0 });
  return lane(next(creature), next, isOpen).map((at) => ({ at, kind: 'near' }));
}

function attackOf(mine: Mine, worm: Worm): Peril[] {
  if (worm.charge) return laneOf(mine, worm).map((at) => ({ at, kind: 'charge', way: wayOfCharge(worm) }));
  return worm.mood === 'warning' ? SIDES.map((side) => ({ at: plus(worm, side), kind: 'near' })) : [];
}

function blastOf({ terrain }: Mine, fuse: Fuse, look: Look): Peril[] {
  const kind = fuse.ticks < HURRY_TICKS && isLit(look, fuse.ticks, FLASH_SPAN) ? 'flash' : 'near';
  return around(terrain, fuse, fuse.reach)
    .filter((at) => isInBlast(fuse, at))
    .map((at) => ({ at, kind }));
}

export function perilsIn(mine: Mine, look: Look): Peril[] {
  return [
    ...mine.stones.flatMap((stone) => fallOf(mine, stone)),
    ...mine.creatures.flatMap((creature) => spitOf(mine, creature)),
    ...mine.worms.flatMap((worm) => attackOf(mine, worm)),
    ...mine.fuses.flatMap((fuse) => blastOf(mine, fuse, look)),
  ];
}
