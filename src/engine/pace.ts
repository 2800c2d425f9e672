import { range } from '../core/numbers';
import type { Run } from './run';

/** How a run has got on: a tick, and its score or its progress from then on. */
export type PaceStep = [tick: number, value: number];

/** Notes how a run gets on. A score is noted at most once a second, and each step of a race at its tick. */
export class PaceLog {
  constructor(readonly steps: PaceStep[] = []) {}

  note(run: Run): void {
    const [lastTick, lastValue] = this.steps.at(-1) ?? [-Infinity, 0];
    const race = run.game.race?.(run.state);
    const isDue = race || run.isOver || run.ticks >= lastTick + run.game.ticksPerSecond;
    const value = isDue ? (race?.done ?? scoreOf(run)) : lastValue;
    if (race ? value > lastValue : value !== lastValue) this.steps.push([run.ticks, value]);
  }
}

/** Of the player who leads on the main list. */
function scoreOf({ results }: Run): number {
  return Math.max(0, ...results.filter(({ list }) => list === results[0].list).map(({ score }) => score));
}

/** For a race of which only the time is known. */
export function evenPace(goal: number, ticks: number): PaceStep[] {
  return range(1, goal).map((done) => [Math.round((done * ticks) / goal), done]);
}

/** In ticks, by when each of the two got as far as the run is now. Time that is already lost on the next step counts too. */
function raceLead(run: Run, own: PaceStep[], best: PaceStep[]): number {
  const [reachedAt, done] = own.at(-1) ?? [0, 0];
  const bestAt = (value: number): number => best.find(([, each]) => each >= value)?.[0] ?? best.at(-1)?.[0] ?? 0;
  const atLastStep = done ? bestAt(done) - reachedAt : 0;
  return run.isOver ? atLastStep : Math.min(atLastStep, bestAt(done + 1) - run.ticks);
}

/** How far a run is ahead of another at this moment: in seconds for a race, and else in points. */
export function leadOver(run: Run, own: PaceStep[], best: PaceStep[]): number {
  if (run.game.race?.(run.state)) return raceLead(run, own, best) / run.game.ticksPerSecond;
  const at = (steps: PaceStep[]): number => steps.findLast(([tick]) => tick <= run.ticks)?.[1] ?? 0;
  return at(own) - at(best);
}
