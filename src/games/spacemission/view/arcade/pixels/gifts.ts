import type { Gift } from '../../../rules/arcade/state';
import { ICONS } from '../../pixels/art/icons';
import type { Screen } from '../../pixels/screen';
import { CAPSULES, GEMS } from './gift-art';

export function drawGems(screen: Screen, gifts: Gift[]): void {
  for (const gift of gifts)
    if (gift.kind === 'gem') screen.solid(screen.frameOf(GEMS, 2, gift.x >> 5), screen.placeOf(gift));
}

export function drawCapsules(screen: Screen, gifts: Gift[]): void {
  for (const gift of gifts) {
    if (gift.kind === 'gem') continue;
    const place = screen.placeOf(gift);
    screen.solid(CAPSULES[gift.kind], place);
    screen.shine(ICONS[gift.kind], place);
  }
}
