import type { Progress } from '../../core/progress';
import type { ActionSource, Run } from '../../engine/run';
import type { Sound } from '../../engine/sounds';
import type { Roster } from '../../games/view';

/** What a run screen shows and its clock moves on: a run on this machine, a replay, or a run in a network game. */
export interface RunSource {
  /** A seek or a rollback puts another object in its place. */
  readonly shown: Run;
  /** Set while a level loads. */
  readonly loading?: Progress;
  /** Set in a network game. */
  readonly roster?: Roster;
  /** False while no time passes. */
  readonly canStep: boolean;
  /** A guest takes more or fewer ticks than are due, to keep its distance from the host. */
  ticksFor?(due: number): number;
  /** Takes one tick, ahead of which the keyboard is asked. Returns false, without a tick, if a bot needs more time. */
  step(keyboard?: ActionSource): boolean;
  takeSounds(): Sound[];
}
