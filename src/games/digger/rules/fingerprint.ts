import { valuesOf } from '../../../core/values';
import type { DiggerState } from './rules';

/** One number for the whole terrain, which may have millions of cells. */
export function checksum(cells: Uint8Array): number {
  let sum = 0;
  for (let index = 0; index < cells.length; index++) sum = (Math.imul(sum, 31) + cells[index]) | 0;
  return sum;
}

export function fingerprint({ phase, score, lives, round }: DiggerState): unknown {
  if (!round) return [phase, score, lives];
  return [
    [phase, score, lives, valuesOf(round, 'quota', 'flints', 'bag', 'hut', 'ticksLeft'), checksum(round.terrain.cells)],
    [
      valuesOf(round.base, 'x', 'y'),
      valuesOf(round.miner, 'x', 'y', 'busy', 'health', 'breath'),
      valuesOf(round.fuse, 'x', 'y', 'ticks'),
    ],
    round.stones.map((stone) => valuesOf(stone, 'x', 'y', 'ticks')),
    round.beetles.map((beetle) => valuesOf(beetle, 'x', 'y', 'mood', 'busy')),
  ];
}
