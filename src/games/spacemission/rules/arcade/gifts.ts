import type { Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { TURN, distanceBetween, stepTowards, turned } from '../angles';
import { loadGem } from './twists';
import { addLinks, addNote, earn } from './chain';
import { ARENA, touch } from './field';
import { coreOf, reachOf } from './pilot';
import { MOST_POWER, type GiftName } from './script';
import type { Gear, Gift, Sortie } from './state';
import { gapAt, type Terrain } from './terrain';

export const GEMS_PER_BOMB = 60;
export const MOST_BOMBS = 4;
const MOST_DRONES = 2;
const MOST_SHIPS = 7;
const GEM_POINTS = 50;
/** For a gift that the ship has no use for. */
const SURPLUS_POINTS = 500;
const DRIFT = { gift: -1.8, gem: -2.6 };
const HOMING_SPEED = 3.5;
/** Gems within this distance fly to the ship. */
const PULL = { distance: 72, speed: 9 };

export function addGift({ gifts }: Sortie, kind: Gift['kind'], { x, y }: Point, velocity = { x: 0, y: 0 }): Gift {
  const size = kind === 'gem' ? { width: 10, height: 12 } : { width: 32, height: 24 };
  const gift = { kind, x, y, ...size, velocity };
  gifts.push(gift);
  return gift;
}

export function scatterGems(sortie: Sortie, from: Point, count: number): void {
  for (let gem = 0; gem < count; gem++)
    addGift(sortie, 'gem', from, turned({ x: 4 + (gem % 3), y: 0 }, (TURN * gem) / count + 20));
}

/** Returns how many of it the ship now has, or nothing if it had all that it can. */
function equip(gear: Gear, gift: GiftName): number | undefined {
  if (gift === 'drone') return gear.drones < MOST_DRONES ? ++gear.drones : undefined;
  if (gift === 'bomb') return gear.bombs < MOST_BOMBS ? ++gear.bombs : undefined;
  if (gift === 'life') return gear.ships < MOST_SHIPS ? ++gear.ships : undefined;
  if (gift === 'shield') {
    if (gear.hasShield) return undefined;
    gear.hasShield = true;
    return 1;
  }
  if (gear.power[gift] === 0) gear.weapon = gift;
  return gear.power[gift] < MOST_POWER ? ++gear.power[gift] : undefined;
}

function take(sortie: Sortie, gift: GiftName, place: Point): void {
  const count = equip(sortie.gear, gift);
  if (count) addNote(sortie, gift, place, count);
  else addNote(sortie, 'surplus', place, earn(sortie, SURPLUS_POINTS));
  sortie.sounds.push('power-up');
}

function takeGem(sortie: Sortie, place: Point): void {
  earn(sortie, GEM_POINTS);
  addLinks(sortie, 0);
  loadGem(sortie);
  sortie.sounds.push('gem');
  if (++sortie.gear.gems < GEMS_PER_BOMB) return;
  sortie.gear.gems = 0;
  take(sortie, 'bomb', place);
}

function moveGift(sortie: Sortie, gift: Gift, terrain: Terrain, pullsAll: boolean): void {
  const core = coreOf(sortie.ship);
  const isGem = gift.kind === 'gem';
  const isPulled = !sortie.absence && (pullsAll || (isGem && distanceBetween(gift, core) < PULL.distance));
  const isAhead = gift.isHoming && gift.x > core.x;
  const drift = isAhead ? stepTowards(gift, core, HOMING_SPEED) : { x: isGem ? DRIFT.gem : DRIFT.gift, y: 0 };
  const { x, y } = gift.velocity;
  gift.velocity = isPulled
    ? stepTowards(gift, core, PULL.speed)
    : { x: x + (drift.x - x) / 10, y: y + (drift.y - y) / 10 };
  gift.x = Math.min(gift.x + gift.velocity.x, ARENA.width + gift.width);
  const { top, bottom } = gapAt(terrain, sortie.distance, gift.x);
  gift.y = clamp(gift.y + gift.velocity.y, top + gift.height, bottom - gift.height);
}

/** With `pullsAll`, as at a level's end, everything flies to the ship. */
export function runGifts(sortie: Sortie, terrain: Terrain, pullsAll: boolean): void {
  const reach = reachOf(sortie.ship);
  sortie.gifts = sortie.gifts.filter((gift) => {
    moveGift(sortie, gift, terrain, pullsAll);
    if (sortie.absence || !touch(gift, reach)) return gift.x > -gift.width;
    if (gift.kind === 'gem') takeGem(sortie, gift);
    else take(sortie, gift.kind, gift);
    return false;
  });
}
