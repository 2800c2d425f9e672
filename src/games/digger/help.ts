import type { Choices } from '../../engine/game';
import { t } from '../../text/language';

const classicHelp = (): string[] => [
  t(
    'Bring enough gold to the hut in time. The miner digs through earth as he walks, and holds on to walls. Gold and rock take a flint: face them, light it, and follow the arrow out of its ring. The fuse lasts that long. The rod grows stronger as gold gets nearer.',
  ),
  t(
    'Undermined stones creak and fall, and gold falls as nuggets. Strike a beetle just as it rears up. Water takes your air, and lava and acid burn. The hut heals, and has more flints.',
  ),
  t(
    'Deep gold pays double or triple. Once the hut has enough, you may go out again, but a mishap then costs the bag and the bonus.',
  ),
];

const expeditionHelp = (): string[] => [
  t(
    'Each layer of a mine has a shrine with a key. Bring the key and enough gold to the hut, and the gate to the next layer opens. The last key opens the cage of the relic. Take the relic, and run home from its curse. The marker shows where to go next.',
  ),
  t(
    'A shrine is a puzzle: take all its shards. It waits for your steps, takes no air, and its boulders do no harm. The strike key takes one step back. The flint key, or walking out, resets it. With few resets its boulders turn into gems or coins, and with more it gives hints.',
  ),
  t('The second shrine is wild: it has no puzzle, but real boulders and beetles, and it takes air.'),
  t(
    'Walk into the ground to dig. Walking takes air, digging and diving take more, and standing on dry ground takes none. The sky and solved shrines have fresh air. The mark on the gauge is what the way to the nearest needs.',
  ),
  t(
    'Selling the bag at the hut ends a day, and opens the shop. There is a day for each layer, and one to spare. A full bag swaps its cheapest piece for a better one. A mishap costs a life, and takes you back to the hut or your last key.',
  ),
  t(
    'Boulders and geodes wobble, fall and roll, and can be pushed. A geode cracks into a gem after a drop. Water turns lava into obsidian, sand smothers it, oil and coal burn, and acid eats brick. No pick or flint breaks granite.',
  ),
  t(
    'Crush or drown a beetle, and it leaves a gem. Strike a bat as it hovers, chase a kobold who has robbed you, and keep out of the row of a salamander. Blasts and boulders stun a worm.',
  ),
  t(
    'The queen hisses, and then charges in a straight line. A boulder in her way hurts her. A wall dazes her, and then your pick hurts her. Blasts hurt her only until her skin hardens.',
  ),
];

export function help({ mode }: Choices): string[] {
  return mode === 'expedition' ? expeditionHelp() : classicHelp();
}
