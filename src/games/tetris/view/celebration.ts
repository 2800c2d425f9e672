import { attribute } from '../../../video/attributes';
import { BLACK, BROWN, WHITE, YELLOW, mixed } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import type { Look } from '../../../video/look';
import { isDifficult } from '../rules/clears';
import type { Clear, TetrisState } from '../rules/state';
import type { WellLayout } from './layout';
import { drawSalvo, salvoTicks, type Salvo } from './rockets';
import { paneOf } from './text/well';

export const LONG_COMBO = 4;
const FLASH_TICKS = 12,
  SWING_TICKS = 3;
const LIT_WALL = attribute(WHITE, BLACK);
const GLOW = attribute(BROWN, BLACK);

/** By a clear's rank: how often the well swings, and how many rockets go up. */
const STEPS = [
  { swings: 0, rockets: 0 },
  { swings: 0, rockets: 2 },
  { swings: 2, rockets: 4 },
  { swings: 3, rockets: 10 },
  { swings: 4, rockets: 18 },
];

/** How big a clear is, from 0 for an ordinary one to 4 for a perfect one or a unison. */
export function rankOf(clear: Clear): number {
  const { rows, spin, isBackToBack, isPerfect, isDuet, combo = 0 } = clear;
  if (isPerfect || clear.unisonRows !== undefined) return 4;
  if (!rows.length) return 0;
  const isGreat = rows.length === 4 || (spin === 'full' && rows.length > 1);
  const feats = [isDifficult(clear), isGreat, isBackToBack, isDuet, combo >= LONG_COMBO, combo >= 2 * LONG_COMBO];
  return Math.min(3, feats.filter(Boolean).length);
}

/** The ticks since a big clear, for as long as it is celebrated. A calm look has only its words. */
export function celebrationAge({ cleared, ticks, outcome }: TetrisState, { isCalm }: Look): number | undefined {
  const { rockets } = STEPS[rankOf(cleared)];
  const age = ticks - cleared.tick;
  const isOn = rockets > 0 && age < salvoTicks(rockets);
  return isOn && !isCalm && outcome === 'playing' ? age : undefined;
}

/** To which side the well has swung: -1, 0 or 1. */
export function swingOf({ cleared }: TetrisState, age = Infinity): number {
  const swing = Math.floor(age / SWING_TICKS);
  if (swing >= STEPS[rankOf(cleared)].swings) return 0;
  return swing % 2 ? -1 : 1;
}

/** The well swings by a column, with all that is in it. */
export function jolted<Layout extends WellLayout>(layout: Layout, state: TetrisState, age?: number): Layout {
  const swing = swingOf(state, age);
  return swing ? { ...layout, well: { ...layout.well, x: layout.well.x + swing } } : layout;
}

/** The walls and the empty part of the well light up once, and fade. */
export function drawFlash(frame: Frame, { well }: WellLayout, { cleared }: TetrisState, age: number): void {
  if (age >= FLASH_TICKS) return;
  const pane = paneOf(frame);
  const strength = (1 - age / FLASH_TICKS) * (0.15 + 0.1 * rankOf(cleared));
  if (frame.look.colours === 'rgb') frame.fill(well, ' ', { fg: WHITE, bg: mixed(BLACK, YELLOW, strength) });
  else if (strength > 0.2) pane.fill('░', GLOW, well);
  for (const x of [well.x - 1, well.x + well.width])
    pane.fill(age < FLASH_TICKS / 2 ? '█' : '▒', LIT_WALL, { ...well, x, width: 1 });
}

export function salvoOf({ cleared }: TetrisState): Salvo {
  const rank = rankOf(cleared);
  return { count: STEPS[rank].rockets, reach: 0.12 + 0.025 * rank, salt: cleared.tick };
}

export function drawRockets(frame: Frame, state: TetrisState, age: number): void {
  drawSalvo(frame, salvoOf(state), age);
}
