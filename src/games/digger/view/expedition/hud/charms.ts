import { phrase, translated } from '../../../../../text/language';
import { charmOf, type Charm } from '../../../rules/expedition/charms';
import type { Mine } from '../../../rules/expedition/state';

const CHARM_LORE: Record<Charm, [name: string, power: string]> = {
  claws: [phrase('Mole claws'), phrase('You dig down through earth as fast as you walk.')],
  fins: [phrase('Frog fins'), phrase('You swim twice as fast.')],
  nutcracker: [phrase('Nutcracker'), phrase('Two strokes of the pick crack a geode into a gem.')],
  boots: [phrase('Hare boots'), phrase('You run faster through open tunnels.')],
  helmet: [phrase('Turtle helmet'), phrase('A falling stone takes only one heart.')],
  canary: [phrase('Canary'), phrase('Digging takes no more air than walking.')],
  whistle: [phrase('Worm whistle'), phrase('Strike as a worm gapes, and it is stunned.')],
};

/** Only for a mine that has a charm. */
export function charmLore(mine: Mine): { name: string; hint: string } {
  const [name, hint] = CHARM_LORE[charmOf(mine)!].map(translated);
  return { name, hint };
}
