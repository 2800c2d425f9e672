import type { Ship } from '../ship';
import { addBlast } from './damage';
import { touch, type Body } from './field';
import { coreOf } from './pilot';
import type { Sortie } from './state';

const SIZE = { width: 72, height: 64 };
const LANCE = { width: 96, height: 44, damage: 30, ticksLeft: 34 };
const LANCE_SPEED = 20;

/** It is all around the ship, so that no bullet gets through. */
export function mirrorOf(ship: Ship): Body {
  return { ...coreOf(ship), ...SIZE };
}

/** Each bullet that meets the mirror leaves it straight ahead, as a lance. */
export function reflectBullets(sortie: Sortie): void {
  const mirror = mirrorOf(sortie.ship);
  const caught = sortie.bullets.filter((bullet) => touch(mirror, bullet));
  sortie.bullets = sortie.bullets.filter((bullet) => !caught.includes(bullet));
  for (const bullet of caught) {
    const place = { x: mirror.x + LANCE.width / 2, y: mirror.y };
    sortie.shots.push({ weapon: 'lance', ...place, ...LANCE, velocity: { x: LANCE_SPEED, y: 0 }, pierced: [] });
    addBlast(sortie, 'clank', bullet, bullet.width);
    sortie.sounds.push('lance');
  }
}
