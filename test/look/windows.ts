import { range } from '../../src/core/numbers';

const sized = ([width, height]: number[]) => ({ width, height });

export const COMMON_WINDOWS = [
  [80, 24],
  [120, 30],
  [150, 42],
  [210, 55],
].map(sized);
export const ODD_WINDOWS = [
  [81, 25],
  [99, 27],
  [80, 61],
  [251, 24],
  [133, 37],
].map(sized);

/** Every height up to a maximised window's, each in a narrow, a usual and a wide shape. */
export const ALL_WINDOWS = range(24, 66).flatMap((height) =>
  [2.2, 3.6, 5].map((shape) => ({ width: Math.max(80, Math.round(shape * height)), height })),
);
