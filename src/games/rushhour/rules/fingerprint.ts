import { valuesOf } from '../../../core/values';
import type { RushState } from './rules';

export function fingerprint(state: RushState): unknown {
  return [
    valuesOf(state, 'phase', 'clock', 'arrivals', 'timers', 'rushEntry', 'cursors', 'robots', 'scores'),
    valuesOf(state.traffic, 'random', 'lights', 'waiting', 'left'),
    state.traffic.cars.map((car) => valuesOf(car, 'id', 'route', 'onward', 'urgency')),
  ];
}
