import type { Choices } from '../../engine/game';
import { t } from '../../text/language';

const classicHelp = (): string[] => [
  t(
    'Bring the quota of gold to the hut in time. The miner digs through earth as he walks, and holds on to walls. Gold and rock take a flint: face them, light it, and follow the arrow out of its ring. The fuse lasts that long. The rod grows stronger as gold gets nearer.',
  ),
  t(
    'Undermined stones creak and fall, and gold falls as nuggets. Strike a beetle just as it rears up. Water takes your air, and lava and acid burn. The hut heals, and has more flints.',
  ),
  t(
    'Deep gold pays double or triple. With the quota met you may go out again, but a mishap then costs the bag and the bonus.',
  ),
];

const expeditionHelp = (): string[] => [
  t(
    'Find the keys of a mine, take the relic from its cage, and run home from its curse. The markers at the edge of the picture show the way. Each key lies in a room with a trick to it.',
  ),
  t(
    'Walk into the ground to dig. Air runs out below, and comes back under the sky. The mark on the gauge is what the way home needs. Standing still takes little air, so stop and think.',
  ),
  t(
    'Sell the bag at the hut, and buy better gear. That ends one of three days, and the last day ends only with the relic. A full bag swaps its cheapest piece for a better one. A mishap costs a life, and the day starts again.',
  ),
  t(
    'Boulders and geodes wobble, fall and roll, and can be pushed. A geode cracks into a gem after a drop. Water turns lava into obsidian, sand smothers it, oil and coal burn, and acid eats brick. A flint blasts all but granite.',
  ),
  t(
    'Crush or drown a beetle, and it leaves a gem. Strike a bat as it hovers, chase a kobold who has robbed you, and keep out of the row of a salamander. Blasts and boulders stun a worm, and only they hurt the queen.',
  ),
];

export function help({ mode }: Choices): string[] {
  return mode === 'expedition' ? expeditionHelp() : classicHelp();
}
