export interface Progress {
  /** What is being done, such as "Reading Level 3.lev". */
  step: string;
  /** From 0 to 1, where it is known. */
  share?: number;
}

/** Long work tells a meter how far it is. The clock only sizes its slices, and never changes a result. */
export interface Meter {
  /** In milliseconds. */
  now(): number;
  report(step: string, share?: number): void;
}

export const NO_METER: Meter = { now: () => 0, report: () => undefined };

export function describeProgress({ step, share }: Progress): string {
  return share === undefined ? step : `${step}: ${Math.floor(100 * share)}%`;
}

/** Work that yields now and then, so that whoever runs it can see to the keyboard in between. */
export type Sliced<Result> = Generator<void, Result, void>;

export function finish<Result>(work: Sliced<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}
