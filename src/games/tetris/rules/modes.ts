import type { Choices, Setup } from '../../../engine/game';
import { listsComputerApart } from './tunings';

export const CLASSIC = '1989',
  VERSUS = 'versus',
  LADDER = 'ladder',
  STORM = 'storm',
  SUMMIT = 'summit',
  DRILL = 'drills',
  PRACTICE = 'practice';
/** A daily task is played in this mode, whichever has been chosen. */
export const DAILY = 'daily';
/** For one well. Tetris has SUMMIT, VERSUS and the modes of training besides. */
export const MODES = [CLASSIC, 'marathon', 'sprint', 'ultra', 'dig', STORM];
export const TRAINING = [DRILL, PRACTICE];
export const OPPONENTS = ['easy', 'medium', 'hard', 'expert', 'master', LADDER, 'human'];

/** The rows that end a mode. */
export const GOALS: Record<string, number> = { marathon: 150, [SUMMIT]: 150, sprint: 40 };
export const DIG_DEPTHS = ['10', '40', '100'];
export const SPLIT_ROWS = 10;
export const ULTRA_SECONDS = 120;

/** Whether its list holds times. */
export function isRace(mode: string): boolean {
  return ['sprint', 'dig', VERSUS, DAILY].includes(mode);
}

export function isStrict({ mode, finesse }: Partial<Choices>): boolean {
  return mode === 'sprint' && finesse === 'strict';
}

export function depthOf({ garbage = DIG_DEPTHS[0] }: Partial<Choices>): number {
  return Number(garbage);
}

export function isLadder({ mode, opponent }: Partial<Choices>): boolean {
  return mode === VERSUS && opponent === LADDER;
}

export function listFor(setup: Pick<Setup, 'rules' | 'choices'>): string {
  const { mode = CLASSIC, opponent = OPPONENTS[0], rounds, finesse, partner, garbage } = setup.choices;
  const title = mode[0].toUpperCase() + mode.slice(1);
  const isDeep = mode === 'dig' && DIG_DEPTHS.indexOf(garbage) > 0;
  const name = isDeep ? `${title}, ${garbage}` : title;
  if (partner === 'bot' && listsComputerApart(setup)) return `${name}, with computer`;
  if (mode !== VERSUS) return isStrict({ mode, finesse }) ? `${name}, strict` : name;
  return rounds === '3' && opponent !== LADDER ? `${name}, ${opponent}, best of 3` : `${name}, ${opponent}`;
}
