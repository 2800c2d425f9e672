import { valuesOf } from '../../../../core/values';
import { checksum } from '../fingerprint';
import type { ExpeditionState } from './state';

export function fingerprint(state: ExpeditionState): unknown {
  const { mine } = state;
  const journey = valuesOf(state, 'phase', 'level', 'day', 'ticks', 'score', 'gold', 'kit', 'lives');
  if (!mine) return journey;
  return [
    journey,
    checksum(mine.terrain.cells),
    valuesOf(mine.miner, 'x', 'y', 'busy', 'hearts', 'air', 'flints', 'bag', 'coins', 'keys', 'charms', 'hasRelic'),
    mine.shrines.map((shrine) => valuesOf(shrine, 'steps', 'resets')),
    mine.finds.map((find) => valuesOf(find, 'kind', 'x', 'y')),
    mine.creatures.map((creature) => valuesOf(creature, 'kind', 'x', 'y', 'mood', 'busy')),
    [...mine.stones, ...mine.worms, ...mine.shots].map((mover) => valuesOf(mover, 'x', 'y', 'busy')),
    mine.fuses.map((fuse) => valuesOf(fuse, 'x', 'y', 'ticks')),
  ];
}
