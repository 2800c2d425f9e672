import { phrase, t, translated, type Values } from '../../../../../text/language';
import { BEST_GRADE, firstKit, strokesFor } from '../../../rules/expedition/kit';
import { range } from '../../../../../core/numbers';
import { COINS_WORTH, WORTH, isLoot, yieldOf } from '../../../rules/expedition/mine/finds';
import type { Creature, Find, Mine, SituationKind } from '../../../rules/expedition/state';
import { ACID, ASHES, BOULDER, BRICK, COAL, GATE, GEODE, GRANITE, ICE, LAVA } from '../../../rules/expedition/tiles';
import { OIL, ROCK, SAND, SNOW, SULPHUR, WATER, isUnbreakable } from '../../../rules/expedition/tiles';
import { findName, gradeName, tileName } from '../names';

/** What a thing is, and what to do with it. Both fit on one line of 80 columns. */
export interface Lore {
  name: string;
  hint: string;
}

const TILE_HINTS: Record<number, string> = {
  [GEODE]: phrase('Let it drop two tiles, and it cracks into a gem.'),
  [BOULDER]: phrase('It falls if you dig under it. Push it, or hack it apart.'),
  [GRANITE]: phrase('No pick or blast breaks it. Look for a door or a gate.'),
  [GATE]: phrase('Mrs Mole opens it for a key and enough gold.'),
  [SAND]: phrase('It pours into holes, and smothers lava.'),
  [SNOW]: phrase('It slides, and turns lava into obsidian.'),
  [ASHES]: phrase('You dig through them as fast as you walk.'),
  [COAL]: phrase('Dig it, and your lamp flares up. It burns slowly.'),
  [SULPHUR]: phrase('Dig it for a flint. Heat blows it up.'),
  [ICE]: phrase('Dig it for a breath of air.'),
  [WATER]: phrase('It costs air, drowns beasts and quenches lava.'),
  [OIL]: phrase('One spark, and all of it is on fire.'),
  [LAVA]: phrase('It burns! Water, sand or a boulder puts it out.'),
  [ACID]: phrase('It burns! A drip eats through brick and rock.'),
};

const FIND_HINTS: Record<string, string> = {
  air: phrase('It fills your air. Save it for when you need it.'),
  herb: phrase('It heals one heart.'),
  flint: phrase('One more blast. {flint} lights it.'),
  shard: phrase('Take all the shards of a shrine, and its key comes loose.'),
  charm: phrase('It gives you a power for the rest of the journey.'),
  key: phrase('Solve the shrine to get it. It opens the way on.'),
  relic: phrase('Taking it wakes a curse. Know your way home!'),
};

const CREATURES: Record<Creature['kind'] | 'worm' | 'queen', Lore> = {
  beetle: { name: phrase('Beetle'), hint: phrase('Armoured! Crush, drown or blast it, and it leaves a gem.') },
  bat: { name: phrase('Bat'), hint: phrase('Wait until it hovers, then strike with {use}.') },
  thief: { name: phrase('Kobold'), hint: phrase('He robs your bag. Chase him, and strike with {use}.') },
  salamander: { name: phrase('Salamander'), hint: phrase('It spits fire along its row. Come from above.') },
  worm: { name: phrase('Worm'), hint: phrase('It eats through anything. Run, or stun it with a blast.') },
  queen: { name: phrase('Worm queen'), hint: phrase('Make her charge into a boulder or a wall, or blast her.') },
};

/** Each hint is a nudge, and keeps the solution to itself. */
const SITUATIONS: Record<SituationKind, Lore> = {
  lane: { name: phrase('Skittle lane'), hint: phrase('Two beetles in a row, and something round.') },
  quarry: { name: phrase('Quarry'), hint: phrase('Each gem holds something up. Mind the order.') },
  chute: { name: phrase('Chute'), hint: phrase('The beetle will climb up. What could come down?') },
  scree: { name: phrase('Scree'), hint: phrase('Only a little earth holds those stones.') },
  cistern: { name: phrase('Cistern'), hint: phrase('Beetles cannot swim.') },
  roost: { name: phrase('Roost'), hint: phrase('They sleep lightly. Wake them one by one.') },
  sump: { name: phrase('Sump'), hint: phrase('A long dive. But every tub has a plug.') },
  forge: { name: phrase('Forge'), hint: phrase('Fire below, water above, and earth between.') },
  well: { name: phrase('Fire well'), hint: phrase('Two tiles of lava, and two boulders.') },
  grotto: { name: phrase('Ice grotto'), hint: phrase('Plenty of air here. Watch what the ice carries.') },
  crucible: { name: phrase('Crucible'), hint: phrase('It leaks at the bottom. Where will you stand?') },
  hourglass: { name: phrase('Hourglass'), hint: phrase('All that sand wants to go down.') },
  cellar: { name: phrase('Powder cellar'), hint: phrase('The oil is a fuse. It only lacks a spark.') },
  gallery: { name: phrase('Firing range'), hint: phrase('Use the niches, or put out the fire.') },
  still: { name: phrase('Distillery'), hint: phrase('That acid is hungry for brick.') },
  vault: { name: phrase('Vault'), hint: phrase('The last key opens the cage. Then be ready to run.') },
  lair: { name: phrase('Lair'), hint: phrase('Boulders and hard walls: bad for whoever runs into them.') },
};

/** The first pick that gets through a tile. */
function pickFor(tile: number): string {
  const grade = range(0, BEST_GRADE).find((pick) => strokesFor(tile, { ...firstKit(), pick }));
  return gradeName('pick', grade ?? BEST_GRADE);
}

/** What would get through a tile that is too hard. */
export function remedyFor(tile: number, keys: Values): string {
  if (isUnbreakable(tile)) return translated(TILE_HINTS[tile === GATE ? GATE : GRANITE]);
  const values = { ...keys, pick: pickFor(tile) };
  const takesFlint = yieldOf(tile) !== 'crystal';
  return takesFlint ? t('It takes a flint ({flint}), or the {pick}.', values) : t('It takes the {pick}.', values);
}

function tileHint(tile: number, { kit }: Mine, keys: Values): string | undefined {
  const loot = yieldOf(tile);
  if (tile in TILE_HINTS) return translated(TILE_HINTS[tile]);
  if (!loot && ![ROCK, BRICK].includes(tile)) return undefined;
  if (strokesFor(tile, kit)) return loot && t('Dig it out: each piece sells for {worth}.', { worth: WORTH[loot] });
  return loot ? `${t('Worth {worth}.', { worth: WORTH[loot] })} ${remedyFor(tile, keys)}` : remedyFor(tile, keys);
}

/** Nothing, for ground that needs no word. `keys` has the labels of the keys, by their actions. */
export function tileLore(tile: number, mine: Mine, keys: Values): Lore | undefined {
  const hint = tileHint(tile, mine, keys);
  return hint ? { name: tileName(tile), hint } : undefined;
}

export function findLore(kind: Find['kind'], keys: Values): Lore {
  const name = findName(kind);
  if (isLoot(kind)) return { name, hint: t('Take it along: the hut pays {worth}.', { worth: WORTH[kind] }) };
  if (kind === 'coins')
    return { name, hint: t('Worth {worth}, and they need no place in the bag.', { worth: COINS_WORTH }) };
  return { name, hint: t(FIND_HINTS[kind], keys) };
}

export function creatureLore(kind: keyof typeof CREATURES, keys: Values = {}): Lore {
  return { name: translated(CREATURES[kind].name), hint: t(CREATURES[kind].hint, keys) };
}

export function shrineLore(isWild: boolean): Lore {
  if (isWild) return { name: t('Wild shrine'), hint: t('No puzzle, but real boulders. Bring enough air.') };
  return { name: t('Shrine'), hint: t('Walk in by the door. A puzzle guards the key.') };
}

export function situationLore(kind: SituationKind): Lore {
  return { name: translated(SITUATIONS[kind].name), hint: translated(SITUATIONS[kind].hint) };
}
