import { valuesOf } from '../../../../core/values';
import type { EndlessState } from './state';

export function fingerprint(state: EndlessState): unknown {
  return [
    valuesOf(state, 'tick', 'score', 'flies', 'strength', 'furthestRow', 'dying'),
    valuesOf(state.frog, 'x', 'row', 'airborne', 'death'),
    valuesOf(state.creep, 'edge', 'speed', 'rest'),
    valuesOf(state.streak, 'rows', 'ticks'),
  ];
}
