import type { Progress } from '../../core/progress';
import type { PaceStep } from '../../engine/pace';
import type { Sound } from '../../engine/sounds';
import type { Roster } from '../../games/view';
import type { Clocked } from '../ui/clock';

/** What a run screen shows and its clock moves on: a run on this machine, a replay, or a run in a network game. */
export interface RunSource extends Clocked {
  /** Set while a level loads. */
  readonly loading?: Progress;
  /** Set in a network game. */
  readonly roster?: Roster;
  readonly paceToBeat?: PaceStep[];
  /** Set in a replay. */
  readonly isAtEnd?: boolean;
  takeSounds(): Sound[];
}
