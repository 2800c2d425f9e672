/** What a map's danger, from 1 to 8, decides. */
export interface Danger {
  /** Of a hundred cells of earth. */
  boulders: number;
  dens: number;
  /** Ticks that a beetle takes for a cell of tunnel, rears up before it bites, and stays away once it is hit. */
  crawlTicks: number;
  rearTicks: number;
  breedTicks: number;
  /** How many loads of flints the survey uses up. */
  loads: number;
  /** The share of the survey's haul that is asked for. A player cannot see through rock as the survey does. */
  quotaShare: number;
}

export function dangerOf(level: number): Danger {
  return {
    boulders: 1 + level / 2,
    dens: Math.floor(1.5 * level),
    crawlTicks: 15 - Math.floor(level / 2),
    rearTicks: 57 - Math.round(4.5 * level),
    breedTicks: 2100 - 180 * level,
    loads: level < 5 ? 1 : 2,
    quotaShare: 0.5 + 0.1 * ((level - 1) % 4),
  };
}
