import type { Findings } from '../../../levels/diagnostics';
import { quoted } from '../../../text/phrases';
import {
  GRID,
  KINDS,
  LEVEL_HEIGHT,
  MAX_LEVEL,
  MAX_LIVES,
  hasLives,
  isOnGrid,
  type Placement,
  type Save,
} from '../rules/level';

/** A piece of a file, and its offset there. */
export interface Word {
  text: string;
  at: number;
}

const LARGEST = 2 ** 31 - 1;
const RANGES = {
  type: [1, Object.keys(KINDS).length],
  x: [0, LARGEST],
  y: [-LARGEST, LARGEST],
  lives: [0, LARGEST],
  width: [0, LARGEST],
  score: [0, LARGEST],
  level: [1, MAX_LEVEL],
  mode: [1, 2],
};
/** The name of a number in a level or a save. */
export type Field = keyof typeof RANGES;

export const UNIT_FIELDS = ['type', 'x', 'y', 'lives'] as const;
export const SAVE_FIELDS: (keyof Save)[] = ['score', 'lives', 'level', 'mode'];

export function readNumber(findings: Findings, { text, at }: Word, field: Field, owner = ''): number {
  const [lowest, highest] = RANGES[field];
  const value = Number(text) + 0;
  if (!/^[-+]?\d+$/.test(text))
    findings.error(at, `${owner}${field}: ${quoted(text)} is not a whole number${findings.hintFor(text)}`);
  else if (value < lowest || value > highest)
    findings.error(at, `${owner}${field}: ${text.slice(0, 20)} is outside ${lowest} to ${highest}`);
  return value;
}

export function readUnit(findings: Findings, words: Word[], number: number): Placement {
  const owner = `unit ${number}, `;
  const [type, x, y, lives] = UNIT_FIELDS.map((field, index) => readNumber(findings, words[index], field, owner));
  if (y < 0 || y >= LEVEL_HEIGHT)
    findings.warning(words[2].at, `${owner}y: ${y} is outside 0 to ${LEVEL_HEIGHT - 1}, so it flies along the edge`);
  else if (x >= 0 && Number.isInteger(x + y) && !isOnGrid({ x, y }))
    findings.warning(
      words[x % GRID.width ? 1 : 2].at,
      `unit ${number} is off the grid of ${GRID.width} by ${GRID.height}; it plays, but the original's editor refuses the level`,
    );
  if (lives > MAX_LIVES) findings.warning(words[3].at, `${owner}lives: ${lives} counts as ${MAX_LIVES}`);
  if (lives === 0 && hasLives(type)) findings.warning(words[3].at, `${owner}lives: 0 counts as 1`);
  return { type, x, y, lives: Math.min(lives, MAX_LIVES) };
}
