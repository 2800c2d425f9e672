import { Memo } from '../../core/memo';
import type { ColourMode } from '../../video/adapters';
import { drawBox, drawDesktop } from '../../video/boxes';
import { canvasFor, type Canvas } from '../../video/canvas';
import { BLACK, CLEAR, DARK_GREY, WHITE } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { darkInk } from '../../video/ink';
import type { Ending, View, ViewContext } from '../view';
import { backdropFrame } from './backdrop';
import { restingPlace } from './chutes';
import { Effects } from './effects';
import { layOut, type Layout } from './layout';
import { GOALS } from './modern';
import { drawPanels } from './panels';
import { squaresOf } from './pieces';
import { SquarePainter } from './squares';
import { CLASSIC, type TetrisState } from './state';
import { HIDDEN_ROWS, VISIBLE_ROWS } from './well';

const LANES = darkInk(0x0c0c18, BLACK);

export class TetrisView implements View<TetrisState> {
  bannerLine?: number;
  private readonly effects = new Effects();
  private readonly backdrop = new Memo<Frame>();
  private readonly canvas = new Memo<Canvas>();

  draw(state: TetrisState, frame: Frame, context: ViewContext): void {
    const { colours } = context;
    const layout = layOut(frame, state.well[0].length, colours);
    const { well } = layout;
    const isPlain = state.mode === CLASSIC && layout.size === 2;
    const isDos = isPlain && frame.width < 100;
    this.bannerLine = well.y > 1 ? 0 : undefined;
    this.effects.observe(state);
    if (isDos || colours === 'mono') drawDesktop(frame);
    else frame.copy(this.backdrop.get([frame.width, frame.height, colours], () => backdropFrame(frame, colours)));
    drawPanels(frame, layout, state, context, isPlain);
    const walls = { x: well.x - 1, y: well.y - 1, width: well.width + 2, height: well.height + 2 };
    drawBox(frame, walls, state.chutes.length === 1 ? 'TETRIS' : 'DUPLIX', BLACK, false);
    this.drawWell(frame, layout, state, colours, isPlain);
    // The last picture stays up, so it shows nothing that is only passing.
    if (state.outcome !== 'playing') return;
    if (state.chutes.length > 1) drawOwners(frame, layout, state);
    this.effects.drawClear(frame, layout, state);
    this.effects.drawWords(frame, layout, state);
  }

  private drawWell(
    frame: Frame,
    { well, size }: Layout,
    state: TetrisState,
    colours: ColourMode,
    isPlain: boolean,
  ): void {
    const canvas = this.canvas.get([well.width, well.height], () => canvasFor(well));
    const painter = new SquarePainter(frame, well, size, colours, isPlain, canvas);
    const columns = state.well[0].length;
    canvas.pixels.fill(CLEAR);
    if (isPlain || colours !== 'rgb') {
      const dots = '·'.padStart(size).repeat(columns);
      for (let row = 0; row < VISIBLE_ROWS; row++)
        frame.text(well.x, well.y + ((row * size) >> 1), dots, { fg: DARK_GREY });
    } else for (let x = 0; x < columns; x += 2) canvas.rect(2 * size * x, 0, 2 * size, canvas.height, LANES.rgb);
    if (!isPlain && state.outcome === 'playing') this.effects.drawTrails(painter, state.ticks, colours);
    state.well.forEach((row, y) => row.forEach((kind, x) => kind && painter.square(x, y - HIDDEN_ROWS, kind)));
    for (const chute of state.chutes) {
      if (!chute.piece || state.mode === CLASSIC) continue;
      for (const { x, y } of squaresOf(restingPlace(state, chute, chute.piece)))
        painter.ghost(x, y - HIDDEN_ROWS, chute.piece.kind);
    }
    for (const { piece } of state.chutes)
      if (piece) for (const { x, y } of squaresOf(piece)) painter.square(x, y - HIDDEN_ROWS, piece.kind);
    painter.finish();
  }
}

/** Each falling piece carries the number that its keys are listed under. */
function drawOwners(frame: Frame, { well, size }: Layout, { chutes }: TetrisState): void {
  chutes.forEach(({ piece }, seat) => {
    const square = piece && squaresOf(piece).filter(({ y }) => y >= HIDDEN_ROWS)[1];
    if (!square) return;
    const x = well.x + size * square.x + ((size - 2) >> 1);
    const y = well.y + ((size * (square.y - HIDDEN_ROWS) + ((size - 1) >> 1)) >> 1);
    frame.text(x, y, `P${seat + 1}`, { fg: BLACK, bg: WHITE });
  });
}

export function ending({ outcome, mode, rows, level }: TetrisState): Ending {
  const tally: Ending['tally'] = [
    ['Rows', rows],
    ['Level', level],
  ];
  if (outcome === 'lost') return { headline: 'Game over', story: 'The well is full to the brim.', tally };
  if (mode === 'sprint')
    return { headline: 'Finish!', story: `${GOALS.sprint} rows are gone, and the clock has stopped.`, tally };
  return { headline: 'Marathon!', story: 'You have gone the whole distance. The domes light up for you.', tally };
}
