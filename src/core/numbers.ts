export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}

/** The remainder from 0 to `period`, for negative values too. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

export function cycled<T>(values: readonly T[], current: T, step: number): T {
  return values[wrap(values.indexOf(current) + step, values.length)];
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
