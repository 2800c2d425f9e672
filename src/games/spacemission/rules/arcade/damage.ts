import type { Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { distanceBetween } from '../angles';
import { countKill } from './twists';
import { addLinks, addNote, earn, holdChain } from './chain';
import { FOES, addFoe } from './foes';
import { addGift, scatterGems } from './gifts';
import { coreOf } from './pilot';
import type { Blast, Foe, Sortie } from './state';

/** A kill within this distance counts double. */
export const CLOSE = 150;
export const FORMATION_POINTS = 60;
const FORMATION_LINKS = 3;
const FORMATION_GEMS = 3;
/** A foe leaves a gem for each so many of its points. */
const POINTS_PER_GEM = 200;
const MOST_GEMS = 6;
/** So much damage chips a gem off a boss, and counts as a kill, so that a chain can grow in a long fight. */
const CHIP = 20;
const CHIP_POINTS = 50;

export function addBlast({ blasts }: Sortie, kind: Blast['kind'], { x, y }: Point, radius: number, delay = 0): void {
  blasts.push({ kind, x, y, radius, age: 0 - delay, ticks: kind === 'explosion' ? Math.round(7 + radius / 3) : 3 });
}

/** `size` is 0 for those that only bear a gift. */
function countForFormation(sortie: Sortie, foe: Foe): void {
  const formation = sortie.formations[foe.formation!];
  if (!formation || --formation.left > 0) return;
  delete sortie.formations[foe.formation!];
  if (formation.gift) addGift(sortie, formation.gift, foe, { x: 3, y: 0 });
  if (!formation.size) return;
  sortie.tally.wholeFormations++;
  addLinks(sortie, FORMATION_LINKS);
  addNote(sortie, 'formation', foe, earn(sortie, FORMATION_POINTS * formation.size));
  if (!formation.gift) scatterGems(sortie, foe, FORMATION_GEMS);
  sortie.sounds.push('formation');
}

function split(sortie: Sortie, rock: Foe): void {
  for (const y of [-1.2, 1.2]) addFoe(sortie, 'pebble', FOES.pebble, rock).velocity = { x: -2.4, y };
}

function gemsOf({ points }: Foe, { twist }: Sortie): number {
  const least = twist?.name === 'courier' ? 1 : 0;
  return clamp(Math.floor(points / POINTS_PER_GEM), least, MOST_GEMS);
}

function destroy(sortie: Sortie, foe: Foe): void {
  const isClose = foe.points > 0 && distanceBetween(foe, coreOf(sortie.ship)) < CLOSE;
  const earned = earn(sortie, isClose ? 2 * foe.points : foe.points);
  addLinks(sortie, isClose ? 2 : 1);
  if (isClose) addNote(sortie, 'close', foe, earned);
  addBlast(sortie, 'explosion', foe, (foe.width + foe.height) / 3);
  scatterGems(sortie, foe, gemsOf(foe, sortie));
  countKill(sortie);
  sortie.sounds.push(foe.part === undefined ? 'blast' : 'boom');
  if (foe.kind === 'rock') split(sortie, foe);
  countForFormation(sortie, foe);
}

function chip(sortie: Sortie, part: Foe): void {
  earn(sortie, CHIP_POINTS);
  addLinks(sortie, 1);
  addGift(sortie, 'gem', part, { x: -9, y: (part.health % 7) - 3 });
}

export function hurtFoe(sortie: Sortie, foe: Foe, damage: number): void {
  const before = foe.health;
  foe.health = Math.max(0, before - damage);
  foe.flash = 2;
  if (!foe.health) return destroy(sortie, foe);
  const hasChipped = foe.part !== undefined && Math.floor(before / CHIP) > Math.floor(foe.health / CHIP);
  if (hasChipped) chip(sortie, foe);
  else holdChain(sortie);
  sortie.sounds.push('hit');
}

/** Each bullet becomes a gem, or with `gems` off just vanishes. */
export function clearBullets(sortie: Sortie, gems: boolean): void {
  for (const bullet of sortie.bullets) {
    if (gems) addGift(sortie, 'gem', bullet);
    else addBlast(sortie, 'hit', bullet, bullet.width);
  }
  sortie.bullets = [];
  sortie.beams = sortie.beams.filter(({ owner }) => owner === undefined);
}
