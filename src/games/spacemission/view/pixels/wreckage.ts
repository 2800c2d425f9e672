import type { Point } from '../../../../core/geometry';
import { chance } from '../../../../core/random';
import { armour, cannon } from './art/armour';
import { craft, slots, stripe } from './art/shapes';
import { FIRE, SMOKE, STEEL } from './palette';
import type { Screen } from './screen';

/** A wing, a barrel and a piece of hull. Each glows where it has torn off. */
const SCRAPS = [
  craft(8, 5, armour('0,0 8,0 5,5 3,3 1,5', STEEL), stripe(0, 3, 8, 2, FIRE[4])),
  craft(8, 2, cannon(0, 0, 8), stripe(6, 0, 2, 2, FIRE[5])),
  craft(6, 5, armour('0,1 4,0 6,2 5,5 1,4', STEEL), slots(2, 2, 2, 2), stripe(0, 0, 1, 5, FIRE[4])),
];
const TRAIL = [FIRE[6], FIRE[3], SMOKE[2], SMOKE[1]];
/** The share of an explosion's time from one puff of a trail to the next, and that after which no scrap is left. */
const TRAIL_STEP = 0.045;
const GONE = 0.55;
/** Few turns make few sprites. */
const TURNS = 8;
const RADIUS_PER_SCRAP = 7;
const MOST_SCRAPS = 3;

/** Scraps that tumble out of an explosion, and trail smoke. */
export function drawWreckage(screen: Screen, place: Point, radius: number, progress: number, salt: number): void {
  if (progress > GONE) return;
  const count = Math.min(MOST_SCRAPS, Math.floor(radius / RADIUS_PER_SCRAP));
  for (let scrap = 0; scrap < count; scrap++) {
    const angle = salt + (2 * Math.PI * (scrap + 0.6 * chance(scrap, salt))) / count;
    const placeAt = (time: number): Point => {
      const reach = radius * (0.4 + 1.6 * (1 - (1 - time) ** 2));
      return screen.beside(place, reach * Math.cos(angle), reach * (Math.sin(angle) + 0.4 * time));
    };
    for (let puff = Math.min(TRAIL.length, Math.floor(progress / TRAIL_STEP)); puff > 0; puff--) {
      const { x, y } = placeAt(progress - puff * TRAIL_STEP);
      const size = screen.scale * (1.8 - 0.25 * puff);
      screen.bitmap.ellipse(x, y, size, size, TRAIL[puff - 1]);
    }
    const turn = Math.round(TURNS * (2 * progress + angle)) / TURNS;
    screen.solid(SCRAPS[(scrap + salt) % SCRAPS.length], placeAt(progress), { turn });
  }
}
