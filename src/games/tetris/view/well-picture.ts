import { Memo } from '../../../core/memo';
import type { ColourMode } from '../../../video/look';
import { drawBox } from '../../../video/boxes';
import type { Canvas } from '../../../video/canvas';
import { BLACK, CLEAR, DARK_GREY, LIGHT_CYAN, YELLOW } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame } from '../../../video/frame';
import { darkInk } from '../../../video/ink';
import { Pane } from '../../../video/pane';
import { drawFlash } from './celebration';
import { paintClear } from './cleared-rows';
import { drawSquares } from './contents';
import { drawDrillWords, drawSolution } from './drills';
import { Effects } from './effects';
import type { Stage } from './journey';
import { areaWithHeadroom, type WellLayout } from './layout';
import { drawClashes, drawDuetMarks, drawMarkers, drawOwners, drawTeamMarks, drawTwinWalls } from './sides';
import { SquarePainter } from './squares';
import { paintStreaks, type Streak } from './streaks';
import { CLASSIC, STORM } from '../rules/modes';
import type { TetrisState } from '../rules/state';
import { VISIBLE_ROWS } from '../rules/well';
import { writeClear, writeSparks } from './text/effects';
import { writeTags } from './text/tags';
import { drawWarnings, warnOfHeight } from './text/warnings';
import { drawDark, drawStars } from './twists';
import { drawWave } from './waves';
import { drawChains, isClearAnnounced } from './words';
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
  /** The round that it is part of has ended. */
  isOver?: boolean;
  /** The ticks since a big clear, while it is celebrated. */
  celebration?: number;
  /** In Duplix, whose walls change with it. */
  twinStage?: Stage;
}

function hasLanes({ isPlain, colours }: WellOptions): boolean {
  return !isPlain && colours === 'rgb';
}

/** Where pieces come in from above, the walls end at the rim. */
function drawWalls(frame: Frame, { well, size, headroom }: WellLayout): void {
  const walls = { x: well.x - 1, y: well.y - 1, width: well.width + 2, height: well.height + 2 };
  drawBox(frame, walls, '', BLACK, false);
  if (!headroom) return;
  const lines = lineAt(headroom * size);
  const rim = { fg: LIGHT_CYAN, bg: BLACK };
  frame.fill({ ...walls, y: well.y - lines, height: lines }, ' ', rim);
  frame.text(walls.x, walls.y, '╗', rim);
  frame.text(well.x + well.width, walls.y, '╔', rim);
}

/** Lanes guide the eye, or dots where there are too few colours for them. */
function drawGuides(frame: Frame, { well, size }: WellLayout, options: WellOptions): void {
  if (hasLanes(options)) {
    for (let x = 0; x < well.width; x += 2 * size)
      frame.fill({ ...well, x: well.x + x, width: size }, ' ', { fg: DARK_GREY, bg: LANES.rgb });
    return;
  }
  const dots = '·'.padStart(size).repeat(well.width / size);
  for (let row = 0; row < VISIBLE_ROWS; row++) frame.text(well.x, well.y + lineAt(row * size), dots, { fg: DARK_GREY });
}

export function drawEmptyWell(frame: Frame, layout: WellLayout, title: string, options: WellOptions): void {
  const { well, headroom } = layout;
  const { isHidden, twinStage } = options;
  const isText = frame.look.kind === 'text';
  if (isText) writeEmptyWell(frame, layout, isHidden);
  else drawWalls(frame, layout);
  if (!isText && !isHidden) drawGuides(frame, layout, options);
  if (twinStage) drawTwinWalls(frame, layout, twinStage);
  if (!title) return;
  const hasLid = !isText && !headroom && !twinStage;
  const titleLine = hasLid ? well.y - 1 : well.y + well.height;
  frame.centred(titleLine, ` ${title} `, { fg: YELLOW, bg: BLACK }, well.x + well.width / 2);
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
    // A drop's trail would wipe out the words for a clear or a drill.
    const hasTrails = isPlaying && !state.drill && !isClearAnnounced(state);
    const streaks = hasTrails ? this.effects.streaks(layout, state.ticks) : [];
    const isDuplix = state.chutes.length > 1;
    drawDark(frame, layout, state);
    if (isDuplix) drawTeamMarks(frame, layout, state);
    if (isPlaying && state.mode === STORM) drawWave(frame, layout, state);
    if (isPlaying) drawChains(frame, layout, state);
    if (isPlaying && isDuplix) drawDuetMarks(frame, layout, state);
    if (isPlaying) this.drawBehindSquares(frame, layout, state, options);
    if (isText) writeSquares(frame, layout, state, streaks);
    else this.paintSquares(frame, layout, state, streaks, options);
    if (isPlaying && state.rewardsTeamwork) drawClashes(frame, layout, state);
    drawStars(frame, layout, state);
    if (!isPlaying || !isDuplix) return;
    if (isText) writeTags(paneOf(frame), layout, state, options.ownSeat);
    else drawOwners(frame, layout, state, options.ownSeat);
  }

  /** No effect and no word may hide a square. */
  private drawBehindSquares(frame: Frame, layout: WellLayout, state: TetrisState, { celebration }: WellOptions): void {
    if (celebration !== undefined) drawFlash(frame, layout, state, celebration);
    if (frame.look.kind === 'text') {
      writeSparks(new Pane(frame, layout.well), layout, state);
      drawWarnings(paneOf(frame), layout, state);
      writeClear(paneOf(frame), layout, state);
    } else {
      if (state.mode !== CLASSIC) warnOfHeight(paneOf(frame), layout, state);
      paintClear(frame, layout, state);
    }
    if (state.chutes.length > 1) drawMarkers(frame, layout, state);
    if (!state.drill) return this.effects.drawWords(frame, layout, state);
    drawDrillWords(frame, layout, state, state.drill);
    drawSolution(frame, layout, state, state.drill);
  }

  private paintSquares(
    frame: Frame,
    layout: WellLayout,
    state: TetrisState,
    streaks: Streak[],
    options: WellOptions,
  ): void {
    const { colours, isPlain = false } = options;
    const { size } = layout;
    const area = areaWithHeadroom(layout);
    const canvas = this.canvas.get([area.width, area.height, frame.look], () => frame.canvasFor(area));
    const painter = new SquarePainter(frame, area, size, colours, isPlain, canvas);
    if (!isPlain) canvas.fill(CLEAR);
    if (!isPlain) paintStreaks(canvas, streaks, colours);
    drawSquares(painter, layout, state);
    if (!isPlain) painter.finish();
  }
}
