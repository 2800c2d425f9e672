import type { Choice, Setup } from '../../engine/game';
import { phrase } from '../../text/language';
import type { Card } from '../../video/card';
import { noAward, type MedalSeed } from '../medals';

export const LANDSCAPES_CHOICE: Choice = {
  name: 'landscapes',
  label: phrase('Landscapes'),
  values: ['fixed', 'new'],
  labels: { fixed: phrase('fixed, for medals'), new: phrase('new each time') },
};

/** With it, each of our maps has plenty of gold within reach. Both modes go by it. */
export const MEDAL_SEED: MedalSeed = {
  seed: 114,
  isChosen: ({ landscapes }) => landscapes !== 'new',
  notice: phrase('New landscapes win no medals'),
};

/** On any other seed, a card says why there are no medals, in place of its marks or its medal. */
export function withMedalNotice(card: Card, setup: Pick<Setup, 'seed'>): Card {
  const award = (card.marks || card.award) && noAward(MEDAL_SEED, setup);
  return award ? { ...card, marks: undefined, award } : card;
}
