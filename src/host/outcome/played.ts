import type { Run } from '../../engine/run';
import type { Due } from '../../storage/replay-schema';
import { phrase } from '../../text/language';

/** Why a daily task enters no list. Its result goes into the career. */
export const DAILY_RUN = phrase('Daily challenge');

/** What a run adds to the career. Other runs that enter no list, such as a test-play, add nothing. */
export function playedIn(run: Run, unranked?: string): Due['played'] {
  const { seconds, setup, state } = run;
  if (!run.ticks || (unranked && unranked !== DAILY_RUN)) return undefined;
  if (!setup.daily) return { seconds };
  const { date, twist, target } = setup.daily;
  return { seconds, daily: { date, twist, target, progress: run.progress, won: state.outcome === 'won' } };
}
