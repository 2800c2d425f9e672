import type { Sliced } from '../core/progress';
import type { Cancel } from './background';

/** No key waits longer than this for one piece of work. */
const SLICE_MS = 8;

/** Does work between keys, for which a thread would take longer to start. If it is short, `done` is called at once. */
export function inSlices<Result>(work: Sliced<Result>, done?: (result: Result) => void): Cancel {
  let next: NodeJS.Immediate | undefined;
  const slice = (): void => {
    const end = Date.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && Date.now() < end) step = work.next();
    if (step.done) done?.(step.value);
    else next = setImmediate(slice);
  };
  slice();
  return () => clearImmediate(next);
}
