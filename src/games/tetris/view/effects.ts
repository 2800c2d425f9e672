import { plural, t } from '../../../text/language';
import type { ColourMode } from '../../../video/look';
import { BLACK, DARK_GREY, LIGHT_RED, WHITE, YELLOW, mixed } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { Headline } from '../../../video/headline';
import { drawBurst } from '../../../video/sparks';
import { SQUARES } from './art';
import type { WellLayout } from './layout';
import { isRace } from '../rules/modes';
import { squaresOf, type Placement } from '../rules/pieces';
import type { SquarePainter } from './squares';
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

  /** Streaks that shrink down towards where a piece has landed. */
  drawTrails({ canvas, size }: SquarePainter, firstRow: number, ticks: number, colours: ColourMode): void {
    for (const { place, fromY, tick } of this.trails) {
      const left = 1 - (ticks - tick) / TRAIL_TICKS;
      const length = Math.round(left * (place.y - fromY) * size);
      const colour =
        colours === 'rgb' ? mixed(BLACK, SQUARES[place.kind].face.rgb, Math.ceil(3 * left) / 8) : DARK_GREY;
      for (const { x, y } of squaresOf(place))
        canvas.rect(size * x, size * (y - firstRow) - length, size, length, colour);
    }
  }

  /** The rows are gone at once. A bar of light closes in where they were, and more rows throw more sparks further. */
  drawClear(frame: Frame, { well, size }: WellLayout, { cleared, ticks }: TetrisState): void {
    const age = ticks - cleared.tick;
    const count = cleared.rows.length;
    if (!count || age >= SPARK_TICKS) return;
    const margin = count > 1 ? 5 * count : 0;
    const canvas = frame.canvasFor({ width: well.width + 2 * margin, height: well.height });
    const inset = canvas.snapX(Math.max(0, age / FLASH_TICKS - 0.5) * well.width);
    for (const row of cleared.rows) {
      const y = size * (row - HIDDEN_ROWS);
      canvas.rect(margin + inset, y, well.width - 2 * inset, size, age % 8 < 4 ? WHITE : YELLOW);
      for (const share of [0.2, 0.5, 0.8]) {
        const x = margin + share * well.width;
        const burst = { x, y, progress: age / SPARK_TICKS, reach: size * (1 + 1.5 * count), count: 3 * count + size };
        drawBurst(canvas, { ...burst, colours: [WHITE, YELLOW, LIGHT_RED], fall: 0.8, salt: row + 40 * share });
      }
    }
    frame.addLayer(canvas, well.x - margin, well.y);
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
    frame.centred(well.y + well.height, news, { fg: BLACK, bg: YELLOW }, middle);
  }
}
