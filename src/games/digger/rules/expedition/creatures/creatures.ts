import type { Creature, Mine } from '../state';
import { EMPTY, FIRE, LAVA, tileAt } from '../tiles';
import { tickBat } from './bat';
import { tickBeetle } from './beetle';
import { kill } from './hits';
import { tickSalamander } from './salamander';
import { tickThief } from './thief';

const BEHAVIOURS = { beetle: tickBeetle, bat: tickBat, thief: tickThief, salamander: tickSalamander };

/** Whatever flows over a creature drowns, burns or buries it. */
function survives({ kind }: Creature, tile: number): boolean {
  return tile === EMPTY || kind === 'thief' || (kind === 'salamander' && (tile === LAVA || tile === FIRE));
}

export function tickCreatures(mine: Mine): void {
  for (const creature of mine.creatures) {
    if (!survives(creature, tileAt(mine.terrain, creature))) kill(mine, creature, true);
    else if (creature.busy <= 1) BEHAVIOURS[creature.kind](mine, creature);
    else creature.busy--;
  }
}
