import type { Point } from '../../../../../core/geometry';
import { LIGHT_RED, YELLOW } from '../../../../../video/colour';
import { COMMON_INKS, ink } from '../../../../../video/ink';
import { isLit } from '../../../../../video/look';
import { laneOf } from '../../../rules/expedition/creatures/queen';
import { isInBlast } from '../../../rules/expedition/mine/fire';
import { wayDown } from '../../../rules/expedition/mine/stones';
import type { Fuse, Mine, Worm } from '../../../rules/expedition/state';
import { EMPTY, SIDES, around, isFirm, isInside, plus, tileAt, under } from '../../../rules/expedition/tiles';
import { TICKS_PER_SECOND } from '../../../rules/round';
import { isDangerous, wayOfCharge } from '../sights';
import { CHEVRONS } from './art/arrows';
import { FINDS } from './art/finds';
import type { Easel } from './easel';

const DANGER = ink(0xff1030, LIGHT_RED);
const LAST_MOMENT = ink(0xffa080, YELLOW);
const WASH = 0.36;
const LANE_WASH = 0.6;
/** A fuse with fewer ticks than this makes its tiles flash. */
const HURRY_TICKS = 40;
const FLASH_SPAN = 10;

/** The tiles from a place on, for as long as they pass a test. */
function lane(from: Point, next: (at: Point) => Point, isOpen: (at: Point) => boolean): Point[] {
  const tiles: Point[] = [];
  for (let at = from; isOpen(at); at = next(at)) tiles.push(at);
  return tiles;
}

function markFalls(easel: Easel, mine: Mine): void {
  for (const stone of mine.stones.filter((each) => isDangerous(mine, each))) {
    const first = stone.isWobbling ? wayDown(mine, stone) : stone.fallen > 0 && under(stone);
    for (const at of first ? lane(first, under, (each) => !isFirm(tileAt(mine.terrain, each))) : []) {
      easel.wash(at, DANGER, WASH);
      easel.stamp(CHEVRONS.down.art, at);
    }
  }
}

function markCharge(easel: Easel, mine: Mine, queen: Worm): void {
  const { art, ...flips } = CHEVRONS[wayOfCharge(queen)];
  for (const at of laneOf(mine, queen)) {
    easel.wash(at, DANGER, LANE_WASH);
    easel.stamp(art, at, flips);
  }
}

function markAttacks(easel: Easel, mine: Mine): void {
  const { creatures, worms, terrain } = mine;
  const isOpen = (at: Point): boolean => isInside(terrain, at) && tileAt(terrain, at) === EMPTY;
  for (const creature of creatures) {
    if (creature.kind !== 'salamander' || creature.mood !== 'warning') continue;
    const next = (at: Point): Point => plus(at, { x: creature.facing, y: 0 });
    for (const at of lane(next(creature), next, isOpen)) easel.wash(at, DANGER, WASH);
  }
  for (const worm of worms) {
    if (worm.charge) markCharge(easel, mine, worm);
    else if (worm.mood === 'warning') for (const side of SIDES) easel.wash(plus(worm, side), DANGER, WASH);
  }
}

function markBlast(easel: Easel, { terrain }: Mine, fuse: Fuse): void {
  const isFlashing = fuse.ticks < HURRY_TICKS && isLit(easel.look, fuse.ticks, FLASH_SPAN);
  for (const at of around(terrain, fuse, fuse.reach))
    if (isInBlast(fuse, at)) easel.wash(at, isFlashing ? LAST_MOMENT : DANGER, isFlashing ? 0.7 : WASH);
}

/** Reddens each tile that is about to be hit. */
export function drawWarnings(easel: Easel, mine: Mine): void {
  markFalls(easel, mine);
  markAttacks(easel, mine);
  for (const fuse of mine.fuses) markBlast(easel, mine, fuse);
}

/** Each counts its seconds down. */
export function drawFuses(easel: Easel, { fuses }: Mine): void {
  for (const fuse of fuses) {
    if (fuse.kind === 'flint') easel.stamp(FINDS.flint, fuse);
    easel.markAbove(fuse, `${Math.ceil(fuse.ticks / TICKS_PER_SECOND)}!`, COMMON_INKS.k, COMMON_INKS.Y);
  }
}
