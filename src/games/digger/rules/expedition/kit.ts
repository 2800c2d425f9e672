import { ASHES, BOULDER, BRICK, COAL, CRYSTAL, EARTH, GEODE, GOLD, ICE } from './tiles';
import { OBSIDIAN, ORE, ROCK, RUBBLE, SAND, SNOW, SULPHUR, isUnbreakable } from './tiles';

export const GEAR = ['pick', 'lamp', 'bag', 'air', 'flints'] as const;
export type Gear = (typeof GEAR)[number];

/** The grade of each piece of gear, from 0 to BEST_GRADE. */
export type Kit = Record<Gear, number>;
export const BEST_GRADE = 3;

/** Of each grade after the first. A whole journey pays for about four fifths of them. */
export const PRICES: Record<Gear, number[]> = {
  pick: [220, 1300, 3600],
  lamp: [130, 800, 2200],
  bag: [200, 1200, 3000],
  air: [160, 1000, 2800],
  flints: [180, 1100, 2800],
};

/** By tile, the strokes that each grade of pick needs. With 0 it cannot. */
const STROKES: Record<number, number[]> = {
  [BRICK]: [0, 0, 0, 6],
  [ROCK]: [0, 3, 2, 1],
  [ORE]: [0, 3, 2, 1],
  [CRYSTAL]: [0, 0, 3, 2],
  [BOULDER]: [9, 7, 5, 2],
  [GEODE]: [9, 7, 5, 2],
  [GOLD]: [2, 2, 1, 1],
  [OBSIDIAN]: [2, 2, 1, 1],
  ...Object.fromEntries([EARTH, RUBBLE, SAND, SNOW, ASHES, COAL, SULPHUR, ICE].map((tile) => [tile, [1, 1, 1, 1]])),
};

export function strokesFor(tile: number, { pick }: Kit): number {
  return isUnbreakable(tile) ? 0 : STROKES[tile][pick];
}

/** All that a kit decides. Times are in ticks, and distances in tiles. */
export interface Abilities {
  strokeTicks: number;
  /** What the pick does to a beetle as it rears up. */
  againstArmour: 'nothing' | 'flips' | 'kills';
  lampReach: number;
  showsHiddenFinds: boolean;
  /** Treasure glints in the dark and on the map. The rules do not mind. */
  showsTreasure: boolean;
  dazzlesBats: boolean;
  bagPlaces: number;
  isBagLocked: boolean;
  /** Finds come to him from the tiles around. */
  hasMagnet: boolean;
  airTicks: number;
  breathesUnderWater: boolean;
  /** Lava, acid and fire hurt later, and half as often. */
  isHeatproof: boolean;
  flints: number;
  hasTrigger: boolean;
  blastReach: number;
}

export function abilitiesOf({ pick, lamp, bag, air, flints }: Kit): Abilities {
  return {
    strokeTicks: [16, 15, 13, 11][pick],
    againstArmour: (['nothing', 'nothing', 'flips', 'kills'] as const)[pick],
    lampReach: [4, 5, 6, 8][lamp],
    showsHiddenFinds: lamp >= 1,
    showsTreasure: lamp >= 2,
    dazzlesBats: lamp >= 3,
    bagPlaces: [6, 9, 12, 16][bag],
    isBagLocked: bag >= 2,
    hasMagnet: bag >= 3,
    airTicks: 60 * [30, 37, 45, 55][air],
    breathesUnderWater: air >= 2,
    isHeatproof: air >= 3,
    flints: [1, 3, 4, 6][flints],
    hasTrigger: flints >= 2,
    blastReach: flints >= 3 ? 2 : 1,
  };
}

export function firstKit(): Kit {
  return { pick: 0, lamp: 0, bag: 0, air: 0, flints: 0 };
}
