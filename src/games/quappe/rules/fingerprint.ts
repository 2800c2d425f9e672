import { valuesOf } from '../../../core/values';
import type { QuappeState } from './rules';

export function fingerprint({ players, turn, frog, interlude }: QuappeState): unknown {
  return [
    [turn, interlude, Boolean(frog.death), valuesOf(frog, 'x', 'row', 'airborne', 'clock', 'hasGirl')],
    players.map((player) => [
      valuesOf(player, 'score', 'lives', 'level'),
      valuesOf(player.world, 'seed', 'tick', 'homes', 'girlTaken', 'otter'),
    ]),
  ];
}
