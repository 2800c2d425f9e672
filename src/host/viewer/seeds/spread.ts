/** How a material's share varies over seeds. Shares are from 0 to 1. */
export interface Spread {
  lowest: number;
  /** The median. */
  middle: number;
  highest: number;
  /** How far from the middle a share may be and still count as usual. */
  leeway: number;
  /** The part of the seeds that have the material at all. */
  presence: number;
}

export type Oddity = 'missing' | 'rare' | 'less' | 'more';

/** With fewer seeds, nothing can be called usual. */
export const FEWEST_TO_JUDGE = 8;
/** Three standard deviations, as the median distance estimates them. A few wild seeds do not move that. */
const MEDIAN_DISTANCES = 3 * 1.4826;
/** Nobody would notice a smaller difference: of the usual share, and of the map. */
const LEAST_OF_USUAL = 0.2,
  LEAST_OF_MAP = 0.002;
/** So small a part of the usual share is as good as none, however widely the shares vary. */
const SCARCE = 0.15;
const RARE_PRESENCE = 0.25;

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function spreadOf(shares: number[]): Spread {
  const middle = median(shares);
  const distance = median(shares.map((share) => Math.abs(share - middle)));
  return {
    lowest: Math.min(...shares),
    middle,
    highest: Math.max(...shares),
    leeway: Math.max(MEDIAN_DISTANCES * distance, LEAST_OF_USUAL * middle, LEAST_OF_MAP),
    presence: shares.filter(Boolean).length / shares.length,
  };
}

export function oddityOf(share: number, { middle, leeway, presence }: Spread): Oddity | undefined {
  if (!share) return presence > 0.5 ? 'missing' : undefined;
  if (presence <= RARE_PRESENCE) return 'rare';
  // A material that comes and goes has no usual share.
  if (presence <= 0.5) return undefined;
  if (share < SCARCE * middle) return 'less';
  if (Math.abs(share - middle) <= leeway) return undefined;
  return share < middle ? 'less' : 'more';
}
