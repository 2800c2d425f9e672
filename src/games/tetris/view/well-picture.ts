import { Memo } from '../../../core/memo';
import type { ColourMode } from '../../../video/look';
import { drawBox } from '../../../video/boxes';
import type { Canvas } from '../../../video/canvas';
import { BLACK, CLEAR, DARK_GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { darkInk } from '../../../video/ink';
import { restingPlace } from '../rules/chutes';
import { Effects } from './effects';
import type { WellLayout } from './layout';
import { CLASSIC } from '../rules/modes';
import { squaresOf } from '../rules/pieces';
import { SquarePainter } from './squares';
import type { TetrisState } from '../rules/state';
import { HIDDEN_ROWS, VISIBLE_ROWS, type Square } from '../rules/well';

const LANES = darkInk(0x0c0c18, BLACK);

export interface WellOptions {
  colours: ColourMode;
  /** Squares are pairs of characters, as in 1989. */
  isPlain?: boolean;
  /** So that a pause gives no time to think. */
  isHidden?: boolean;
  /** In a network game, the piece that is steered here, which alone is marked. */
  ownSeat?: number;
  /** The match that it is part of has ended. */
  isOver?: boolean;
}

function hasLanes({ isPlain, colours }: WellOptions): boolean {
  return !isPlain && colours === 'rgb';
}

/** Where pieces come in from above, the walls end at the rim, and the title stands in the floor. */
function drawWalls(frame: Frame, { well, size, headroom }: WellLayout, title: string): void {
  const walls = { x: well.x - 1, y: well.y - 1, width: well.width + 2, height: well.height + 2 };
  if (!headroom) return drawBox(frame, walls, title, BLACK, false);
  const lines = lineAt(headroom * size);
  const rim = { fg: LIGHT_CYAN, bg: BLACK };
  drawBox(frame, walls, '', BLACK, false);
  frame.fill({ ...walls, y: well.y - lines, height: lines }, ' ', rim);
  frame.text(walls.x, walls.y, '╗', rim);
  frame.text(well.x + well.width, walls.y, '╔', rim);
  frame.centred(well.y + well.height, ` ${title} `, { fg: YELLOW }, well.x + well.width / 2);
}

/** The walls, and the dots that guide the eye where there are too few colours for lanes. */
export function drawEmptyWell(frame: Frame, layout: WellLayout, title: string, options: WellOptions): void {
  const { well, size } = layout;
  drawWalls(frame, layout, title);
  if (options.isHidden || hasLanes(options)) return;
  const dots = '·'.padStart(size).repeat(well.width / size);
  for (let row = 0; row < VISIBLE_ROWS; row++) frame.text(well.x, well.y + lineAt(row * size), dots, { fg: DARK_GREY });
}

/** Each falling piece carries the number that its keys are listed under. */
function drawOwners(
  frame: Frame,
  { well, size, headroom }: WellLayout,
  { chutes }: TetrisState,
  ownSeat?: number,
): void {
  chutes.forEach(({ piece }, seat) => {
    const square = piece && squaresOf(piece).filter(({ y }) => y >= HIDDEN_ROWS - headroom)[1];
    if (!square || seat !== (ownSeat ?? seat)) return;
    const x = well.x + size * square.x + ((size - 2) >> 1);
    const y = well.y + lineAt(size * (square.y - HIDDEN_ROWS) + (size - 1) / 2);
    frame.text(x, y, `P${seat + 1}`, { fg: BLACK, bg: WHITE });
  });
}

function drawSquares(painter: SquarePainter, state: TetrisState, firstRow: number): void {
  for (let y = 0; y < state.well.length; y++) {
    const row = state.well[y];
    for (let x = 0; x < row.length; x++) if (row[x]) painter.square(x, y - firstRow, row[x] as Square);
  }
  for (const chute of state.chutes) {
    if (!chute.piece || state.mode === CLASSIC) continue;
    for (const { x, y } of squaresOf(restingPlace(state, chute, chute.piece)))
      painter.ghost(x, y - firstRow, chute.piece.kind);
  }
  for (const { piece } of state.chutes)
    if (piece) for (const { x, y } of squaresOf(piece)) painter.square(x, y - firstRow, piece.kind);
}

/** Draws all that is in one well and passes over it, from frame to frame. */
export class WellPicture {
  private readonly effects = new Effects();
  private readonly canvas = new Memo<Canvas>();

  draw(frame: Frame, layout: WellLayout, state: TetrisState, options: WellOptions): void {
    const { colours, isPlain = false } = options;
    const { well, size, headroom } = layout;
    this.effects.observe(state);
    if (options.isHidden) return;
    const above = lineAt(headroom * size);
    const area = { x: well.x, y: well.y - above, width: well.width, height: well.height + above };
    const canvas = this.canvas.get([area.width, area.height, frame.look], () => frame.canvasFor(area));
    const painter = new SquarePainter(frame, area, size, colours, isPlain, canvas);
    const firstRow = HIDDEN_ROWS - headroom;
    const columns = state.well[0].length;
    if (!isPlain) canvas.fill(CLEAR);
    if (hasLanes(options))
      for (let x = 0; x < columns; x += 2) canvas.rect(size * x, headroom * size, size, canvas.height, LANES.rgb);
    // The last picture stays up, so it shows nothing that is only passing.
    const isPlaying = state.outcome === 'playing' && !options.isOver;
    if (!isPlain && isPlaying) this.effects.drawTrails(painter, firstRow, state.ticks, colours);
    drawSquares(painter, state, firstRow);
    if (!isPlain) painter.finish();
    if (!isPlaying) return;
    if (state.chutes.length > 1) drawOwners(frame, layout, state, options.ownSeat);
    this.effects.drawClear(frame, layout, state);
    this.effects.drawWords(frame, layout, state);
  }
}
