import { valuesOf } from '../../../core/values';
import type { RushState } from './state';

function sinceVersion2(state: RushState): unknown {
  return [
    valuesOf(state, 'retries'),
    valuesOf(state.nextRush, 'entry', 'at'),
    valuesOf(state.wave, 'links', 'saved', 'beatsLeft'),
    state.wardens,
    state.traffic.boats.map((boat) => valuesOf(boat, 'route', 'bow', 'waited')),
  ];
}

export function fingerprint(state: RushState): unknown {
  const { random, lights, waiting, left, task } = state.traffic;
  return [
    valuesOf(state, 'phase', 'clock', 'arrivals', 'timers', 'rushEntry', 'cursors', 'robots', 'scores'),
    [random, lights.map(({ axis, age }) => ({ axis, age })), waiting, left],
    state.traffic.cars.map((car) => valuesOf(car, 'id', 'route', 'onward', 'urgency')),
    ...(state.wave ? [sinceVersion2(state)] : []),
    ...(task ? [valuesOf(task, 'done', 'lane', 'ambulance')] : []),
    ...(task?.crossed ? [task.crossed] : []),
  ];
}
