import type { Run } from '../../engine/run';
import { medalFor } from '../../games/medals';
import type { Session } from '../play/session';
import { attemptOf } from './marked-lists';

/** If the run has just passed a level. */
export function keepLevelMedal({ module, medals }: Session, run: Run): void {
  const attempt = module.marking.passedLevel?.(run.state, run.setup);
  if (attempt) medals.add(medalFor(attempt), run.results[0].list, run.state.level);
}

export function keepRunMedal({ module, medals }: Session, run: Run): void {
  const attempt = attemptOf(module, run);
  if (attempt) medals.add(medalFor(attempt), attempt.list);
}
