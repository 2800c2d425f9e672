import { isRendered, type Entry, type Survey } from './survey';

/** By seed, by how much a seed stands out, or by a material's share from the lowest. */
export type Order = { isReversed?: boolean } & ({ by: 'seed' | 'oddness' } | { by: 'share'; material: string });

export function materialOf(order: Order): string | undefined {
  return order.by === 'share' ? order.material : undefined;
}

/** Seeds for which it is not known where they belong come last. */
export function sorted(survey: Survey, order: Order): Entry[] {
  const rankOf = (entry: Entry, index: number): number | undefined => {
    if (order.by === 'share') return entry.shares && (entry.shares.get(order.material) ?? 0);
    if (order.by === 'seed') return index;
    return isRendered(entry) ? -survey.oddnessOf(entry) : undefined;
  };
  const sign = order.isReversed ? -1 : 1;
  const ranked = survey.entries.map((entry, index) => ({ entry, rank: rankOf(entry, index) }));
  const known = ranked.filter(({ rank }) => rank !== undefined).sort((a, b) => sign * (a.rank! - b.rank!));
  return [...known, ...ranked.filter(({ rank }) => rank === undefined)].map(({ entry }) => entry);
}
