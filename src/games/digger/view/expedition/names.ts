import { named, phrase, translated } from '../../../../text/language';
import type { Gear } from '../../rules/expedition/kit';
import type { Find } from '../../rules/expedition/state';
import { BRICK, DOOR, GATE, GEODE, MATERIALS, OBSIDIAN } from '../../rules/expedition/tiles';

const GRADE_NAMES: Record<Gear, string[]> = {
  pick: [phrase('Rusty pick'), phrase('Iron pick'), phrase('Steel pick'), phrase('Diamond pick')],
  lamp: [phrase('Candle'), phrase('Oil lamp'), phrase('Carbide lamp'), phrase('Sun lamp')],
  bag: [phrase('Pouch'), phrase('Rucksack'), phrase('Strongbox'), phrase('Magnet pack')],
  air: [phrase('Deep breath'), phrase('Bellows'), phrase('Diving helmet'), phrase('Fire suit')],
  flints: [phrase('Tinderbox'), phrase('Flint belt'), phrase('Detonator'), phrase('Thunder keg')],
};

/** Those that no Clonk map has. */
const OWN_NAMES: Record<number, string> = {
  [GEODE]: phrase('Geode'),
  [OBSIDIAN]: phrase('Obsidian'),
  [BRICK]: phrase('Brick'),
  [GATE]: phrase('Gate'),
  [DOOR]: phrase('Door'),
};

const FIND_NAMES: Record<Find['kind'], string> = {
  nugget: phrase('Nugget'),
  ore: phrase('Ore'),
  gem: phrase('Gem'),
  obsidian: phrase('Obsidian'),
  crystal: phrase('Crystal'),
  fossil: phrase('Fossil'),
  chest: phrase('Chest'),
  coins: phrase('Coins'),
  air: phrase('Air'),
  herb: phrase('Herb'),
  flint: phrase('Flint'),
  shard: phrase('Shard'),
  charm: phrase('Charm'),
  key: phrase('Key|#of a cage'),
  relic: phrase('Relic'),
};

export function findName(kind: Find['kind']): string {
  return translated(FIND_NAMES[kind]);
}

export function tileName(tile: number): string {
  return tile in OWN_NAMES ? translated(OWN_NAMES[tile]) : named(MATERIALS[tile].name);
}

export function gradeName(gear: Gear, grade: number): string {
  return translated(GRADE_NAMES[gear][grade]);
}
