import { LAVA, WATER } from './tiles';

/** What taking the relic sets off, beside a quake. */
export interface Curse {
  worms: number;
  /** A liquid that rises from the bottom, by a row in so many ticks. */
  tide?: { tile: number; ticks: number };
  /** The lamp all but goes out. */
  isDark?: boolean;
  /** So many come into the way home. */
  bats?: number;
  boulders?: number;
}

/** What a map's place in the journey decides. */
export interface Stage {
  /** From 1 to 8. */
  number: number;
  /** The mine has a stratum for each, of so many rows. */
  keys: number;
  stratumRows: number;
  /** The bag is sold at the end of each. The last one ends only with the relic. */
  days: number;
  /** The gold that must have come from this mine for each gate. */
  quota: number;
  situations: number;
  /** Those that the survey strews, beside the ones in its situations. */
  beetles: number;
  bats: number;
  salamanders: number;
  hasThief: boolean;
  /** Ticks: of a beetle's step, of a worm's, of the warning before an attack, and for which a stone wobbles. */
  crawlTicks: number;
  wormTicks: number;
  warningTicks: number;
  wobbleTicks: number;
  curse: Curse;
  /** The relic is swallowed by the queen of the worms, who must be beaten. */
  hasQueen: boolean;
  relicWorth: number;
  /** Each second under this earns a bonus. */
  parSeconds: number;
  /** The gold that a journey starts with, if it starts here. */
  advance: number;
}

export const LAST_STAGE = 8;

const CURSES: Curse[] = [
  { worms: 1 },
  { worms: 0, tide: { tile: WATER, ticks: 18 }, bats: 3 },
  { worms: 1, isDark: true, boulders: 2, bats: 2 },
  { worms: 1, boulders: 5, bats: 1 },
  { worms: 2, boulders: 4, bats: 4 },
  { worms: 2, boulders: 4, bats: 2 },
  { worms: 0, tide: { tile: LAVA, ticks: 48 }, bats: 3 },
  { worms: 1, tide: { tile: LAVA, ticks: 24 }, boulders: 3, bats: 2 },
];
/** The miner walks a tile in 8. Where two worms come, each is slower. */
const WORM_TICKS = [18, 16, 13, 11, 13, 12, 14, 11];
const CRAWL_TICKS = [25, 22, 19, 17, 16, 15, 14, 13];
const ADVANCES = [0, 800, 2100, 3700, 5700, 8000, 10600, 13500];

export function stageOf(number: number): Stage {
  const keys = number < 3 ? 2 : 3;
  return {
    number,
    keys,
    days: keys + 1,
    quota: 170 + 30 * number,
    stratumRows: 15 + Math.ceil(number / 2),
    situations: 4 + Math.ceil(number / 2),
    beetles: 3 + number,
    bats: number < 2 ? 0 : number,
    salamanders: Math.max(0, number - 4),
    hasThief: number >= 3,
    crawlTicks: CRAWL_TICKS[number - 1],
    wormTicks: WORM_TICKS[number - 1],
    warningTicks: 45 - Math.floor(2.5 * number),
    wobbleTicks: 44 - 2 * number,
    curse: CURSES[number - 1],
    hasQueen: number === LAST_STAGE,
    relicWorth: 50 + 50 * number,
    parSeconds: 240 + 40 * number,
    advance: ADVANCES[number - 1],
  };
}
