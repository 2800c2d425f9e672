import { Memo } from '../../../core/memo';
import { plural } from '../../../text/language';
import { BLACK, BLUE, YELLOW } from '../../../video/colour';
import type { Frame } from '../../../video/frame';
import { squaresOf, type Placement } from '../rules/pieces';
import type { Piece, TetrisState } from '../rules/state';
import { HIDDEN_ROWS, ROWS } from '../rules/well';
import { fallingArt } from './art';
import type { WellLayout } from './layout';
import type { Streak } from './streaks';
import { announceClear } from './words';

export const TRAIL_TICKS = 10;
const LEVEL_TICKS = 100;

/** The way of a dropped piece. `seat` is only known in Duplix. */
export interface Trail {
  place: Placement;
  fromY: number;
  seat?: number;
  tick: number;
}

/** What passes through the well: the trail of a drop, a clear, and the news of a new level. It never holds up a key. */
export class Effects {
  trails: Trail[] = [];
  /** By seat, the piece as the latest frame showed it. */
  private seen: { piece: Piece; y: number; seat?: number }[] = [];
  /** The rows above the stack are counted once for each clear, so that its words stand still. */
  private readonly freeRows = new Memo<number>();
  private level?: { number: number; tick: number };

  observe({ chutes, ticks, level }: TetrisState): void {
    for (const { piece, y, seat } of this.seen)
      if (piece.dropped && piece.y > y) this.trails.push({ place: { ...piece }, fromY: y, seat, tick: ticks });
    if (this.trails.length) this.trails = this.trails.filter(({ tick }) => ticks - tick < TRAIL_TICKS);
    this.seen = [];
    for (const [seat, { piece }] of chutes.entries())
      if (piece) this.seen.push({ piece, y: piece.y, seat: chutes.length > 1 ? seat : undefined });
    if (this.level?.number !== level) this.level = { number: level, tick: this.level ? ticks : -Infinity };
  }

  /** They shrink down towards where a piece has landed. */
  streaks({ size, headroom }: WellLayout, ticks: number): Streak[] {
    return this.trails.flatMap(({ place, fromY, seat, tick }) => {
      const art = fallingArt(place.kind, seat);
      const strength = 1 - (ticks - tick) / TRAIL_TICKS;
      const height = Math.round(strength * (place.y - fromY) * size);
      return squaresOf(place).map(({ x, y }) => {
        const bottom = size * (y - HIDDEN_ROWS + headroom);
        return { x: size * x, y: bottom - height, width: size, height, art, strength };
      });
    });
  }

  isLevelNew({ exchange, ticks }: TetrisState): boolean {
    return !exchange && ticks - this.level!.tick < LEVEL_TICKS;
  }

  drawWords(frame: Frame, layout: WellLayout, state: TetrisState): void {
    if (this.isLevelNew(state)) this.drawLevel(frame, layout, state);
    const freeRows = this.freeRows.get([state.cleared.tick], () => {
      const top = state.well.findIndex((row) => row.some(Boolean));
      return (top < 0 ? ROWS : top) - HIDDEN_ROWS;
    });
    announceClear(frame, layout, state, freeRows);
  }

  private drawLevel(frame: Frame, { well }: WellLayout, state: TetrisState): void {
    // On the floor, where it hides no piece.
    const news = ` ${plural('LEVEL {level}: {count} row', 'LEVEL {level}: {count} rows', state.rows, { level: state.level })} `;
    const style = frame.look.kind === 'text' ? { fg: YELLOW, bg: BLUE } : { fg: BLACK, bg: YELLOW };
    frame.centred(well.y + well.height, news, style, well.x + well.width / 2);
  }
}
