import { attribute } from '../../../../../video/attributes';
import { BLACK, GREY, YELLOW } from '../../../../../video/colour';
import type { Pane } from '../../../../../video/pane';
import { GIFT_NAMES, type GiftName } from '../../../rules/arcade/script';
import type { Gift } from '../../../rules/arcade/state';
import { Figure } from '../../text/figure';
import { GIFTS } from '../names';
import { boxOf, cellsOf } from './cells';

const SIGNS: Record<Exclude<GiftName, 'shield'>, string> = {
  fan: 'F',
  lance: 'L',
  seeker: 'S',
  drone: 'D',
  bomb: 'B',
  life: '♥',
};
const CASE = attribute(BLACK, GREY, 'inverse');
const GEM = attribute(YELLOW, BLACK, 'normal');

/** A case like the medikit's, with a plus and a sign, under a lid of the gift's colour. */
function capsule(gift: keyof typeof SIGNS): Figure {
  const sign = SIGNS[gift];
  const details = { [`[+ ${sign}]`]: CASE };
  return new Figure({ hull: attribute(GIFTS[gift].colour), details }, [
    `|▄┌┐▄|
     |[+${sign}]|
     |    |`,
    `|▄▄┌─┐▄▄|
     |[ + ${sign} ]|
     |▀▀▀▀▀▀▀|
     | ^   ^ |`,
  ]);
}

/** It has a shape of its own, for no letter would tell it from the others. */
const SHIELD = new Figure({ hull: attribute(GIFTS.shield.colour), details: { '(+)': CASE } }, [
  `|█(+)█|
   | ▀█▀ |
   |     |`,
  `|▄▄▄▄▄▄▄|
   |██(+)██|
   | ▀███▀ |
   |       |`,
]);

const CAPSULES = new Map(GIFT_NAMES.map((gift) => [gift, gift === 'shield' ? SHIELD : capsule(gift)]));

/** Without a colour to say so, only a coin is plainly good. */
export function writeGifts(pane: Pane, gifts: Gift[]): void {
  const gem = pane.isMono || pane.isPlain ? '$' : '♦';
  for (const gift of gifts) if (gift.kind === 'gem') pane.fill(gem, GEM, { ...cellsOf(pane, gift), height: 1 });
  for (const gift of gifts) if (gift.kind !== 'gem') CAPSULES.get(gift.kind)!.draw(pane, boxOf(pane, gift));
}
