import type { Choices } from '../../../engine/game';

export const CLASSIC = '1989',
  VERSUS = 'versus',
  LADDER = 'ladder';
/** For one well. Tetris has VERSUS besides. */
export const MODES = [CLASSIC, 'marathon', 'sprint', 'ultra', 'dig'];
export const OPPONENTS = ['easy', 'medium', 'hard', 'expert', 'master', LADDER, 'human'];

/** The rows that end a mode. */
export const GOALS: Record<string, number> = { marathon: 150, sprint: 40 };
export const SPLIT_ROWS = 10;
export const ULTRA_SECONDS = 120;

/** Whether its list holds times. */
export function isRace(mode: string): boolean {
  return ['sprint', 'dig', VERSUS].includes(mode);
}

export function isStrict({ mode, finesse }: Partial<Choices>): boolean {
  return mode === 'sprint' && finesse === 'strict';
}

export function isLadder({ mode, opponent }: Partial<Choices>): boolean {
  return mode === VERSUS && opponent === LADDER;
}

export function listFor({ mode = CLASSIC, opponent = OPPONENTS[0], rounds, finesse }: Partial<Choices>): string {
  const name = mode[0].toUpperCase() + mode.slice(1);
  if (mode !== VERSUS) return isStrict({ mode, finesse }) ? `${name}, strict` : name;
  return rounds === '3' && opponent !== LADDER ? `${name}, ${opponent}, best of 3` : `${name}, ${opponent}`;
}
