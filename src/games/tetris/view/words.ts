import { t } from '../../../text/language';
import { attribute } from '../../../video/attributes';
import { BLACK, LIGHT_CYAN, PINK, RED, WHITE, YELLOW } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { Headline, SPRING, SUNSET, type Shading } from '../../../video/headline';
import { pointsFor } from '../rules/clears';
import { isRace } from '../rules/modes';
import type { TetrisState } from '../rules/state';
import { isTwisted } from '../rules/twists';
import { twistWords } from './twists';
import { LONG_COMBO, rankOf } from './celebration';
import type { WellLayout } from './layout';

const WORD_TICKS = 60,
  TICKS_PER_RANK = 15;
/** So many rows above the stack are left to the ghost, if there is room. */
const GHOST_ROWS = 3;
const LINE = { fg: YELLOW, bg: BLACK };
const CHAIN = { fg: PINK, bg: BLACK };
const RIBBON = attribute(WHITE, RED, 'inverse');
const NEON: Shading = [WHITE, WHITE, LIGHT_CYAN, LIGHT_CYAN, PINK, PINK, PINK];
/** By a clear's rank. */
const SHADINGS = [SUNSET, SUNSET, SUNSET, NEON, SPRING];

/** What the team rows have added, before a duet doubles it. */
function teamPoints({ cleared }: TetrisState): number {
  // The clear itself may have raised the level.
  const level = cleared.points / pointsFor(cleared);
  return Math.round(level * pointsFor({ rows: [], teamRows: cleared.teamRows }));
}

/** The word for block letters, if a clear deserves one, and the lines below it. */
export function wordsFor(state: TetrisState): { big: string; lines: string[] } {
  const { rows, spin, isBackToBack, isPerfect, isDuet, teamRows, brokenRows, combo = 0, points } = state.cleared;
  if (isTwisted(state)) return { big: '', lines: twistWords(state) };
  const isUnison = state.cleared.unisonRows !== undefined;
  // A race counts no points.
  const hasPoints = !isRace(state.mode);
  const name = ['', spin ? t('Single') : '', t('Double'), t('Triple'), t('Tetris!')][isUnison ? 0 : rows.length];
  const spinName = { full: t('T-spin'), mini: t('Mini T-spin'), none: '' }[spin ?? 'none'];
  const comboName = combo > 0 && t('Combo {count}', { count: combo });
  const duet = isDuet && (hasPoints ? t('DUET x2') : t('DUET'));
  const team = teamRows && (hasPoints ? t('Team +{points}', { points: teamPoints(state) }) : t('Team'));
  const greatest = [
    isUnison && t('Unison!'),
    isPerfect && t('Clear!'),
    rows.length === 4 && name,
    spin === 'full' && rows.length > 0 && spinName,
    duet,
    combo >= LONG_COMBO && comboName,
  ];
  const big = greatest.find(Boolean) || '';
  const isSmall = (word: unknown): word is string => Boolean(word) && word !== big;
  const summary = [spinName, name, hasPoints && points && `+${points}`].filter(isSmall).join(' ');
  const broken = brokenRows && t('Wave -{rows}', { rows: brokenRows });
  const lines = [
    summary,
    broken,
    team,
    duet,
    isPerfect && t('Perfect clear'),
    isBackToBack && t('Back to back'),
    comboName,
  ];
  return { big, lines: lines.filter(isSmall) };
}

/** Where the stack leaves no room, the floor takes as many of the words as fit. */
function drawOnFloor(frame: Frame, { well }: WellLayout, words: string[]): void {
  const fitting = words.filter((_, index) => !index || words.slice(0, index + 1).join(' ').length <= well.width);
  frame.centred(well.y + well.height, ` ${fitting.join(' ')} `, LINE, well.x + well.width / 2);
}

/** Characters are too coarse for block letters in a narrow well, so there the word stands on a ribbon. */
function drawRibbon(frame: Frame, { well }: WellLayout, word: string, top: number): void {
  const style = frame.look.colours === 'mono' ? RIBBON.mono : RIBBON.colour;
  const spaced = [...word.toUpperCase()].join(' ');
  frame.fill({ ...well, y: top, height: 3 }, '═', style);
  frame.fill({ ...well, y: top + 1, height: 1 }, ' ', style);
  frame.centred(top + 1, spaced, style, well.x + well.width / 2);
}

export function isClearAnnounced({ cleared, ticks }: TetrisState): boolean {
  const hasWords = cleared.rows.length > 0 || cleared.spin !== undefined || cleared.unisonRows !== undefined;
  return hasWords && ticks - cleared.tick < WORD_TICKS + TICKS_PER_RANK * rankOf(cleared);
}

/** A wave's hole is marked in the floor, so the chains then keep to the other half. */
function roomForChains({ well, size }: WellLayout, { exchange }: TetrisState): { x: number; width: number } {
  const hole = exchange?.incoming[0]?.hole;
  if (hole === undefined) return well;
  const half = well.width / 2;
  return { x: size * hole < half ? well.x + half : well.x, width: half };
}

/** In the floor, for as long as they last: the back-to-back streak and the combo. */
export function drawChains(frame: Frame, layout: WellLayout, state: TetrisState): void {
  if (state.twist) return;
  const { x, width } = roomForChains(layout, state);
  const y = layout.well.y + layout.well.height;
  const comboText = `x${state.combo - 1}`;
  if (state.isInStreak) frame.text(x, y, 'B2B', CHAIN);
  if (state.combo > 1) frame.text(x + width - comboText.length, y, comboText, CHAIN);
}

/** Names the latest clear above the stack, which had `freeRows` above it then. */
export function announceClear(frame: Frame, layout: WellLayout, state: TetrisState, freeRows: number): void {
  const { well, size } = layout;
  const rank = rankOf(state.cleared);
  if (!isClearAnnounced(state)) return;
  const { big, lines } = wordsFor(state);
  if (!big && !lines.length) return;
  const headline = big ? new Headline(big, { width: well.width, height: 2 * size }, frame.look) : undefined;
  const bigLines = headline ? Math.max(4, headline.size.height) : 0;
  const spare = lineAt(size * freeRows) - bigLines - lines.length;
  if (spare < 0) return drawOnFloor(frame, layout, [big, ...lines].filter(Boolean));
  const middle = well.x + well.width / 2;
  const highest = Math.max(0, spare - lineAt(size * GHOST_ROWS));
  const top = well.y + (big ? Math.min(highest, well.height >> 2) : highest);
  if (headline?.size.height === 1) drawRibbon(frame, layout, big, top);
  else headline?.draw(frame, middle, top, SHADINGS[rank]);
  lines.forEach((line, index) => frame.centred(top + bigLines + index, ` ${line} `, LINE, middle));
}
