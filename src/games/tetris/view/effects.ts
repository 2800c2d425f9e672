import type { Rect } from '../../../core/geometry';
import { Memo } from '../../../core/memo';
import { plural } from '../../../text/language';
import { isLit, type ColourMode } from '../../../video/look';
import type { Canvas } from '../../../video/canvas';
import { BLACK, BLUE, DARK_GREY, LIGHT_RED, WHITE, YELLOW, mixed } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { drawBurst, type Burst } from '../../../video/sparks';
import { fallingArt, type SquareArt } from './art';
import type { WellLayout } from './layout';
import { squaresOf, type Placement } from '../rules/pieces';
import type { Piece, TetrisState } from '../rules/state';
import { HIDDEN_ROWS, ROWS } from '../rules/well';
import { announceClear } from './words';

const FLASH_TICKS = 16,
  SPARK_TICKS = 40,
  TRAIL_TICKS = 10,
  LEVEL_TICKS = 100;

/** A part of the trail of a drop, in dots from the corner of the rows above the well. */
export interface Streak extends Rect {
  art: SquareArt;
  /** From 1 down to 0. */
  strength: number;
}

export function paintStreaks(canvas: Canvas, streaks: Streak[], colours: ColourMode): void {
  for (const { x, y, width, height, art, strength } of streaks) {
    const colour = colours === 'rgb' ? mixed(BLACK, art.face.rgb, Math.ceil(3 * strength) / 8) : DARK_GREY;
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
    count: 6 + size,
    colours: [WHITE, YELLOW, LIGHT_RED],
    fall: 0.8,
    salt: row + 40 * share,
  }));
}

/** The rows are gone at once. Behind the squares, a bar of light closes in where they were, or in a calm look a thin line. */
export function paintClear(frame: Frame, layout: WellLayout, state: TetrisState): void {
  if (!isClearShown(state)) return;
  const { well, size } = layout;
  const { rows, tick } = state.cleared;
  const { isCalm } = frame.look;
  const age = state.ticks - tick;
  // The stack may cover the bar, so it shows in the walls as well.
  const margin = size;
  const canvas = frame.canvasFor({ width: well.width + 2 * margin, height: well.height });
  const inset = canvas.snapX(clearInset(age) * well.width);
  const colour = isLit(frame.look, age, 4) ? WHITE : YELLOW;
  for (const row of rows) {
    canvas.rect(margin + inset, size * (row - HIDDEN_ROWS), well.width - 2 * inset, isCalm ? 1 : size, colour);
    for (const x of inset < well.width / 2 ? [margin - 1, margin + well.width] : [])
      canvas.rect(x, size * (row - HIDDEN_ROWS), 1, size, colour);
    if (!isCalm) for (const burst of burstsOf(layout, state, row, margin)) drawBurst(canvas, burst);
  }
  frame.addLayer(canvas, well.x - margin, well.y);
}

/** What passes through the well: the trail of a drop, a clear, and the news of a new level. It never holds up a key. */
export class Effects {
  /** By seat, the piece as the latest frame showed it. */
  private seen: { piece: Piece; y: number; art: SquareArt }[] = [];
  private trails: { place: Placement; fromY: number; art: SquareArt; tick: number }[] = [];
  /** The rows above the stack are counted once for each clear, so that its words stand still. */
  private readonly freeRows = new Memo<number>();
  private level?: { number: number; tick: number };

  observe({ chutes, ticks, level }: TetrisState): void {
    for (const { piece, y, art } of this.seen)
      if (piece.dropped && piece.y > y) this.trails.push({ place: { ...piece }, fromY: y, art, tick: ticks });
    if (this.trails.length) this.trails = this.trails.filter(({ tick }) => ticks - tick < TRAIL_TICKS);
    this.seen = [];
    for (const [seat, { piece }] of chutes.entries())
      if (piece)
        this.seen.push({ piece, y: piece.y, art: fallingArt(piece.kind, chutes.length > 1 ? seat : undefined) });
    if (this.level?.number !== level) this.level = { number: level, tick: this.level ? ticks : -Infinity };
  }

  /** They shrink down towards where a piece has landed. */
  streaks({ size, headroom }: WellLayout, ticks: number): Streak[] {
    return this.trails.flatMap(({ place, fromY, art, tick }) => {
      const strength = 1 - (ticks - tick) / TRAIL_TICKS;
      const height = Math.round(strength * (place.y - fromY) * size);
      return squaresOf(place).map(({ x, y }) => {
        const bottom = size * (y - HIDDEN_ROWS + headroom);
        return { x: size * x, y: bottom - height, width: size, height, art, strength };
      });
    });
  }

  drawWords(frame: Frame, layout: WellLayout, state: TetrisState): void {
    const freeRows = this.freeRows.get([state.cleared.tick], () => {
      const top = state.well.findIndex((row) => row.some(Boolean));
      return (top < 0 ? ROWS : top) - HIDDEN_ROWS;
    });
    if (!state.exchange && state.ticks - this.level!.tick < LEVEL_TICKS) this.drawLevel(frame, layout, state);
    announceClear(frame, layout, state, freeRows);
  }

  private drawLevel(frame: Frame, { well }: WellLayout, state: TetrisState): void {
    // On the floor, where it hides no piece.
    const news = ` ${plural('LEVEL {level}: {count} row', 'LEVEL {level}: {count} rows', state.rows, { level: state.level })} `;
    const style = frame.look.kind === 'text' ? { fg: YELLOW, bg: BLUE } : { fg: BLACK, bg: YELLOW };
    frame.centred(well.y + well.height, news, style, well.x + well.width / 2);
  }
}
