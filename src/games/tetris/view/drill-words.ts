import { phrase } from '../../../text/language';

/** By a drill's id. */
export const DRILL_WORDS: Record<string, { name: string; tip: string }> = {
  tuck: { name: phrase('Tuck'), tip: phrase('Soft-drop the first piece, then slide it under the roof.') },
  't-single': {
    name: phrase('T-spin single'),
    tip: phrase('Soft-drop the T upright, nose away from the roof. Then turn it in.'),
  },
  't-double': {
    name: phrase('T-spin double'),
    tip: phrase('The same turn, for two rows. It attacks as hard as four rows do.'),
  },
  roof: { name: phrase('Build a roof'), tip: phrase('A slot needs a roof over one corner. Lay it, and then spin.') },
  slot: { name: phrase('Build a slot'), tip: phrase('Finish the wall of the slot, give it a roof, and spin.') },
  twist: { name: phrase('Twist'), tip: phrase('Turn it, hook it over the roof, and turn it the same way again.') },
  combo: { name: phrase('Combo'), tip: phrase('Clear a row with every piece.') },
  perfect: { name: phrase('Perfect clear'), tip: phrase('Leave the well empty.') },
  chain: { name: phrase('Back to back'), tip: phrase('A spin and four rows, one after the other, earn a bonus.') },
  't-triple': {
    name: phrase('T-spin triple'),
    tip: phrase('Slide the T flat under the roof, and turn it down into the slot.'),
  },
  tower: { name: phrase("A triple's roof"), tip: phrase('Its roof is two rows above the slot. Lay it, and spin.') },
  fractal: { name: phrase('Fractal'), tip: phrase('One roof serves two doubles.') },
  finish: { name: phrase('Perfect finish'), tip: phrase('Empty the well. The first piece must be turned in.') },
  cannon: {
    name: phrase('DT cannon'),
    tip: phrase('Turn the first T twice, down to a double. The second makes a triple.'),
  },
  tki: { name: phrase('TKI opening'), tip: phrase('Build a T-spin double from the first bag. The I lies flat.') },
  pco: { name: phrase('Perfect opening'), tip: phrase('Fill four rows with ten pieces, and leave nothing.') },
};
