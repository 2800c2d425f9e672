import { TICKS_PER_SECOND } from './state';

/** For each rung from the lowest, how many pieces its rival lays in a minute. */
export const RUNG_PACES = [20, 24, 28, 32, 36, 41, 46, 52, 58, 65, 72, 80, 88, 97, 107, 118, 130, 145, 160, 180];
export const TOP_RUNG = RUNG_PACES.length;
export const RUNG_POINTS = 1000;
export const LADDER_LIVES = 3;
/** A win that takes less than this earns a point for each second that is left. */
const BONUS_SECONDS = 600;

/** A climb through ever faster rivals, one round each. */
export interface Ladder {
  /** Of the round that is being played, or has just ended. */
  rung: number;
  lives: number;
  /** The highest rung that has been won, or 0. */
  beaten: number;
  /** Only that win counts, so nobody need play the rungs below their own. */
  score: number;
}

export function newLadder(rung: number): Ladder {
  return { rung, lives: LADDER_LIVES, beaten: 0, score: 0 };
}

/** Seat 0 is the climber's. A draw has no winner, and costs nothing. */
export function settleRung(ladder: Ladder, winner: number | undefined, ticks: number): void {
  if (winner === 1) ladder.lives--;
  if (winner !== 0) return;
  const bonus = Math.max(0, BONUS_SECONDS - Math.ceil(ticks / TICKS_PER_SECOND));
  ladder.beaten = ladder.rung;
  ladder.score = RUNG_POINTS * ladder.rung + bonus;
}

export function isClimbOver({ lives, beaten }: Ladder): boolean {
  return lives === 0 || beaten === TOP_RUNG;
}

export function nextRung({ rung, beaten }: Ladder): number {
  return Math.max(rung, beaten + 1);
}
