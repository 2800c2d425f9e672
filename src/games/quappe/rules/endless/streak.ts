import type { EndlessState, Streak } from './state';

export const POINTS = { row: 10, fly: 60, landmark: 200 };
export const ROWS_PER_STEP = 6;
export const TOP_MULTIPLIER = 8;
/** A longer pause costs a step of the multiplier. */
export const STREAK_TICKS = 66;
/** The steps from x6 up allow ever less. */
const HOT_TICKS: Record<number, number> = { 6: 48, 7: 38, 8: 30 };

export function multiplierOf({ rows }: Streak): number {
  return 1 + Math.floor(rows / ROWS_PER_STEP);
}

export function patienceOf(streak: Streak): number {
  return HOT_TICKS[multiplierOf(streak)] ?? STREAK_TICKS;
}

export function scoreRow(state: EndlessState): void {
  const { streak } = state;
  const before = multiplierOf(streak);
  streak.rows = Math.min(streak.rows + 1, (TOP_MULTIPLIER - 1) * ROWS_PER_STEP);
  streak.ticks = patienceOf(streak);
  const multiplier = multiplierOf(streak);
  if (multiplier > before) state.sounds.push(multiplier === TOP_MULTIPLIER ? 'formation' : 'chain');
  state.bestMultiplier = Math.max(state.bestMultiplier, multiplier);
  state.score += POINTS.row * multiplier;
}

/** A fly keeps the streak alive, as a new row does. */
export function scoreFly(state: EndlessState): void {
  const { streak, frog, tick } = state;
  const points = POINTS.fly * multiplierOf(streak);
  streak.ticks = patienceOf(streak);
  state.score += points;
  state.flies++;
  state.catch = { x: frog.x, row: frog.row, tick, points };
  state.sounds.push('pickup');
}

export function scoreLandmark(state: EndlessState): void {
  const { streak, frog, tick } = state;
  const points = POINTS.landmark * multiplierOf(streak);
  state.score += points;
  state.landmarksPassed++;
  state.catch = { x: frog.x, row: frog.row, tick, points };
  state.sounds.push('goal');
}

export function wearStreak({ streak, sounds }: EndlessState): void {
  if (!streak.ticks || --streak.ticks) return;
  const multiplier = multiplierOf(streak);
  if (multiplier > 1) sounds.push('low-beep');
  streak.rows = Math.max(0, multiplier - 2) * ROWS_PER_STEP;
  if (streak.rows) streak.ticks = patienceOf(streak);
}
