import type { Rect } from '../../../core/geometry';
import { plural, t } from '../../../text/language';
import { isLit, type ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { BLACK, BLUE, DARK_GREY, LIGHT_RED, WHITE, YELLOW, mixed } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { Headline } from '../../../video/headline';
import { drawBurst, type Burst } from '../../../video/sparks';
import { SQUARES } from './art';
import type { WellLayout } from './layout';
import { isRace } from '../rules/modes';
import { squaresOf, type Kind, type Placement } from '../rules/pieces';
import type { Piece, TetrisState } from '../rules/state';
import { HIDDEN_ROWS, ROWS } from '../rules/well';

const FLASH_TICKS = 16,
  SPARK_TICKS = 40,
  WORD_TICKS = 60,
  TRAIL_TICKS = 10,
  LEVEL_TICKS = 100;

/** The word for block letters, if a clear deserves one, and the lines below it. */
function wordsFor({ cleared, mode }: TetrisState): [big: string, ...lines: string[]] {
  const { rows, spin, isBackToBack, isPerfect, combo, points } = cleared;
  const name = ['', spin ? t('Single') : '', t('Double'), t('Triple'), t('Tetris!')][rows.length];
  const spinName = { full: t('T-spin'), mini: t('Mini T-spin'), none: '' }[spin ?? 'none'];
  const big =
    (isPerfect && t('Clear!')) || (rows.length === 4 && name) || (spin === 'full' && rows.length && spinName) || '';
  // A race counts no points.
  const words = [spinName, name, points && !isRace(mode) ? `+${points}` : ''].filter((word) => word && word !== big);
  const streaks = [
    isPerfect && t('Perfect clear'),
    isBackToBack && t('Back to back'),
    combo && t('Combo {count}', { count: combo }),
  ];
  return [big, ...([words.join(' '), ...streaks].filter(Boolean) as string[])];
}

/** A part of the trail of a drop, in dots from the corner of the rows above the well. */
export interface Streak extends Rect {
  kind: Kind;
  /** From 1 down to 0. */
  strength: number;
}

export function paintStreaks(canvas: Canvas, streaks: Streak[], colours: ColourMode): void {
  for (const { x, y, width, height, kind, strength } of streaks) {
    const colour = colours === 'rgb' ? mixed(BLACK, SQUARES[kind].face.rgb, Math.ceil(3 * strength) / 8) : DARK_GREY;
    canvas.rect(x, y, width, height, colour);
  }
}

export function isClearShown({ cleared, ticks }: TetrisState): boolean {
  return cleared.rows.length > 0 && ticks - cleared.tick < SPARK_TICKS;
}

/** By what share of the well's width the bar of a clear has closed in from each side. */
export function clearInset(age: number): number {
  return Math.max(0, age / FLASH_TICKS - 0.5);
}

/** The sparks of one cleared row, for a well that starts `left` dots in. More rows throw more of them further. */
export function burstsOf({ well, size }: WellLayout, { cleared, ticks }: TetrisState, row: number, left = 0): Burst[] {
  const count = cleared.rows.length;
  return [0.2, 0.5, 0.8].map((share) => ({
    x: left + share * well.width,
    y: size * (row - HIDDEN_ROWS),
    progress: (ticks - cleared.tick) / SPARK_TICKS,
    reach: size * (1 + 1.5 * count),
    count: 3 * count + size,
    colours: [WHITE, YELLOW, LIGHT_RED],
    fall: 0.8,
    salt: row + 40 * share,
  }));
}

/** The rows are gone at once. A bar of light closes in where they were, or in a calm look a thin line. */
export function paintClear(frame: Frame, layout: WellLayout, state: TetrisState): void {
  if (!isClearShown(state)) return;
  const { well, size } = layout;
  const { rows, tick } = state.cleared;
  const { isCalm } = frame.look;
  const age = state.ticks - tick;
  const margin = rows.length > 1 ? 5 * rows.length : 0;
  const canvas = frame.canvasFor({ width: well.width + 2 * margin, height: well.height });
  const inset = canvas.snapX(clearInset(age) * well.width);
  const colour = isLit(frame.look, age, 4) ? WHITE : YELLOW;
  for (const row of rows) {
    canvas.rect(margin + inset, size * (row - HIDDEN_ROWS), well.width - 2 * inset, isCalm ? 1 : size, colour);
    if (!isCalm) for (const burst of burstsOf(layout, state, row, margin)) drawBurst(canvas, burst);
  }
  frame.addLayer(canvas, well.x - margin, well.y);
}

/** What passes over the well: the trail of a drop, a clear, and the news of a new level. It never holds up a key. */
export class Effects {
  /** By seat, the piece as the latest frame showed it. */
  private seen: { piece: Piece; y: number }[] = [];
  private trails: { place: Placement; fromY: number; tick: number }[] = [];
  private level?: { number: number; tick: number };

  observe({ chutes, ticks, level }: TetrisState): void {
    for (const { piece, y } of this.seen)
      if (piece.dropped && piece.y > y) this.trails.push({ place: { ...piece }, fromY: y, tick: ticks });
    if (this.trails.length) this.trails = this.trails.filter(({ tick }) => ticks - tick < TRAIL_TICKS);
    this.seen = [];
    for (const { piece } of chutes) if (piece) this.seen.push({ piece, y: piece.y });
    if (this.level?.number !== level) this.level = { number: level, tick: this.level ? ticks : -Infinity };
  }

  /** They shrink down towards where a piece has landed. */
  streaks({ size, headroom }: WellLayout, ticks: number): Streak[] {
    return this.trails.flatMap(({ place, fromY, tick }) => {
      const strength = 1 - (ticks - tick) / TRAIL_TICKS;
      const height = Math.round(strength * (place.y - fromY) * size);
      return squaresOf(place).map(({ x, y }) => {
        const bottom = size * (y - HIDDEN_ROWS + headroom);
        return { x: size * x, y: bottom - height, width: size, height, kind: place.kind, strength };
      });
    });
  }

  drawWords(frame: Frame, { well, size }: WellLayout, state: TetrisState): void {
    const { cleared, ticks } = state;
    const middle = well.x + well.width / 2;
    const age = ticks - cleared.tick;
    if (age < WORD_TICKS) {
      const [big, ...lines] = wordsFor(state);
      const row = (cleared.rows[0] ?? ROWS / 2) - HIDDEN_ROWS;
      const y = well.y + Math.max(5, lineAt(size * row) - 1 - lines.length - (age >> 4));
      if (big) new Headline(big, { width: well.width, height: 4 }, frame.look).draw(frame, middle, y - 4);
      lines.forEach((line, index) => frame.centred(y + index, ` ${line} `, { fg: YELLOW, bg: BLACK }, middle));
    }
    if (state.exchange || ticks - this.level!.tick >= LEVEL_TICKS) return;
    // On the floor, where it hides no piece.
    const news = ` ${plural('LEVEL {level}: {count} row', 'LEVEL {level}: {count} rows', state.rows, { level: state.level })} `;
    const style = frame.look.kind === 'text' ? { fg: YELLOW, bg: BLUE } : { fg: BLACK, bg: YELLOW };
    frame.centred(well.y + well.height, news, style, middle);
  }
}
