import type { Gift } from '../../../rules/arcade/state';
import { LIGHTS, PLASMA, SPARK } from '../../pixels/palette';
import type { Screen } from '../../pixels/screen';
import { CAPSULES, GEMS } from './gift-art';

const MOTES = 3;
/** In the art's pixels, and in radians to a tick. */
const ORBIT = { across: 14, down: 11, speed: 0.16 };

export function drawGems(screen: Screen, gifts: Gift[]): void {
  for (const gift of gifts)
    if (gift.kind === 'gem') screen.solid(screen.frameOf(GEMS, 2, gift.x >> 5), screen.placeOf(gift));
}

export function drawCapsules(screen: Screen, gifts: Gift[]): void {
  const { bitmap, scale, time } = screen;
  for (const gift of gifts) {
    if (gift.kind === 'gem') continue;
    const place = screen.placeOf(gift);
    screen.halo(place, 16, LIGHTS.cold);
    screen.solid(CAPSULES[gift.kind], place);
    // Motes circle it, as they do nothing that is harmful.
    for (let mote = 0; mote < MOTES; mote++) {
      const angle = ORBIT.speed * time + (2 * Math.PI * mote) / MOTES;
      const { x, y } = screen.beside(place, ORBIT.across * Math.cos(angle), ORBIT.down * Math.sin(angle));
      bitmap.rect(x - scale, y, 3 * scale, scale, PLASMA[3]);
      bitmap.rect(x, y - scale, scale, 3 * scale, PLASMA[3]);
      bitmap.rect(x, y, scale, scale, SPARK);
    }
  }
}
