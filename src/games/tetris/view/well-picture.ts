import { Memo } from '../../../core/memo';
import type { ColourMode } from '../../../video/look';
import { drawBox } from '../../../video/boxes';
import type { Canvas } from '../../../video/canvas';
import { BLACK, CLEAR, DARK_GREY, LIGHT_CYAN, YELLOW } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { darkInk } from '../../../video/ink';
import { Pane } from '../../../video/pane';
import { drawOwners, drawSquares } from './contents';
import { Effects, paintClear, paintStreaks, type Streak } from './effects';
import { areaWithHeadroom, type WellLayout } from './layout';
import { SquarePainter } from './squares';
import type { TetrisState } from '../rules/state';
import { VISIBLE_ROWS } from '../rules/well';
import { writeClear, writeSparks } from './text/effects';
import { writeTags } from './text/tags';
import { drawWarnings } from './text/warnings';
import { paneOf, writeEmptyWell, writeSquares } from './text/well';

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
  if (frame.look.kind === 'text') return writeEmptyWell(frame, layout, title, options.isHidden);
  drawWalls(frame, layout, title);
  if (options.isHidden || hasLanes(options)) return;
  const dots = '·'.padStart(size).repeat(well.width / size);
  for (let row = 0; row < VISIBLE_ROWS; row++) frame.text(well.x, well.y + lineAt(row * size), dots, { fg: DARK_GREY });
}

/** Draws all that is in one well and passes over it, from frame to frame. */
export class WellPicture {
  private readonly effects = new Effects();
  private readonly canvas = new Memo<Canvas>();

  draw(frame: Frame, layout: WellLayout, state: TetrisState, options: WellOptions): void {
    const isText = frame.look.kind === 'text';
    this.effects.observe(state);
    if (options.isHidden) return;
    // The last picture stays up, so it shows nothing that is only passing.
    const isPlaying = state.outcome === 'playing' && !options.isOver;
    const streaks = isPlaying ? this.effects.streaks(layout, state.ticks) : [];
    if (isText && isPlaying) {
      writeSparks(new Pane(frame, layout.well), layout, state);
      drawWarnings(paneOf(frame), layout, state);
    }
    if (isText) writeSquares(frame, layout, state, streaks);
    else this.paintSquares(frame, layout, state, streaks, options);
    if (!isPlaying) return;
    if (state.chutes.length > 1) {
      if (isText) writeTags(paneOf(frame), layout, state, options.ownSeat);
      else drawOwners(frame, layout, state, options.ownSeat);
    }
    if (isText) writeClear(paneOf(frame), layout, state);
    else paintClear(frame, layout, state);
    this.effects.drawWords(frame, layout, state);
  }

  private paintSquares(
    frame: Frame,
    layout: WellLayout,
    state: TetrisState,
    streaks: Streak[],
    options: WellOptions,
  ): void {
    const { colours, isPlain = false } = options;
    const { size, headroom } = layout;
    const area = areaWithHeadroom(layout);
    const canvas = this.canvas.get([area.width, area.height, frame.look], () => frame.canvasFor(area));
    const painter = new SquarePainter(frame, area, size, colours, isPlain, canvas);
    const columns = state.well[0].length;
    if (!isPlain) canvas.fill(CLEAR);
    if (hasLanes(options))
      for (let x = 0; x < columns; x += 2) canvas.rect(size * x, headroom * size, size, canvas.height, LANES.rgb);
    if (!isPlain) paintStreaks(canvas, streaks, colours);
    drawSquares(painter, layout, state);
    if (!isPlain) painter.finish();
  }
}
