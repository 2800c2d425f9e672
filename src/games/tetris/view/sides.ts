import type { Point } from '../../../core/geometry';
import { attribute, type Attribute } from '../../../video/attributes';
import { BLACK, BROWN, PINK, RED, WHITE, YELLOW, mixed } from '../../../video/colour';
import { lineAt } from '../../../video/dots';
import type { Frame, Style } from '../../../video/frame';
import { CLASSIC, DAILY } from '../rules/modes';
import { squaresOf, type Placement } from '../rules/pieces';
import type { TetrisState } from '../rules/state';
import { isTeamRow } from '../rules/teamwork';
import { DRILL_SEAT, biteOf } from '../rules/twisted/quarry';
import { HIDDEN_ROWS } from '../rules/well';
import { SIDES } from './art';
import { ghostsOf } from './contents';
import type { Stage } from './journey';
import { areaWithHeadroom, type WellLayout } from './layout';
import { paneOf } from './text/well';

const TEAM_MARK = attribute(PINK, BLACK);
const CLASH = attribute(WHITE, RED, 'inverse');
const DUET_MARK = attribute(YELLOW, BROWN, 'inverse');

/** What the walls of Duplix are built of, from the top down and over again. */
const MASONRY: Record<Stage, string> = {
  night: '║║╫',
  dawn: '║♦',
  summer: '╬',
  storm: '╫',
  winter: '║*',
  festival: '║○',
};

function styleOf({ look }: Frame, seat: number): Style {
  return { fg: SIDES[seat].ink[look.colours], bg: BLACK };
}

/** Without a line of their own, the markers share the top one with the pieces that come in, and lie behind them. */
function markerLine(layout: WellLayout): number {
  return Math.max(0, areaWithHeadroom(layout).y - 1);
}

/** Each side has its wall and its half of the floor, in its own colour. */
export function drawTwinWalls(frame: Frame, layout: WellLayout, stage: Stage): void {
  const { well } = layout;
  const masonry = MASONRY[stage];
  const half = well.width / 2;
  const floor = well.y + well.height;
  frame.fill({ x: well.x - 1, y: markerLine(layout), width: well.width + 2, height: 1 }, ' ', styleOf(frame, 0));
  for (const seat of [0, 1]) {
    const style = styleOf(frame, seat);
    const stone = frame.look.colours === 'rgb' ? { ...style, bg: mixed(BLACK, style.fg, 0.25) } : style;
    const x = seat ? well.x + well.width : well.x - 1;
    for (let line = 0; line < well.height; line++) frame.text(x, well.y + line, masonry[line % masonry.length], stone);
    frame.text(x, well.y - 1, '▲', style);
    frame.text(x, floor, seat ? '╝' : '╚', stone);
    frame.fill({ x: well.x + seat * half, y: floor, width: half, height: 1 }, '═', stone);
  }
}

/** Above the well, each side's marker spans the columns of its piece. */
export function drawMarkers(frame: Frame, layout: WellLayout, { chutes }: TetrisState): void {
  const { well, size } = layout;
  const y = markerLine(layout);
  chutes.forEach(({ piece }, seat) => {
    if (!piece) return;
    const glyph = seat && frame.look.colours === 'mono' ? '↓' : '▼';
    for (const { x } of squaresOf(piece))
      frame.fill({ x: well.x + size * x, y, width: size, height: 1 }, glyph, styleOf(frame, seat));
  });
}

/** The rows that will earn more when they are cleared. */
export function teamRowsOf({ mode, rewardsTeamwork, stamps = [] }: TetrisState): number[] {
  if (mode === CLASSIC || mode === DAILY || !rewardsTeamwork) return [];
  return stamps.flatMap((row, y) => (y >= HIDDEN_ROWS && isTeamRow(row) ? [y] : []));
}

function ghostSquares(state: TetrisState): Point[][] {
  return ghostsOf(state).map((ghost) => (ghost ? squaresOf(ghost) : []));
}

/** The rows that the two pieces would fill together, if both were dropped now. */
export function duetRowsOf(state: TetrisState): number[] {
  if (!state.rewardsTeamwork || (state.twist && state.twist.id !== 'duet')) return [];
  const ghosts = ghostSquares(state);
  return [...new Set(ghosts[0].map((square) => square.y))].filter((y) => {
    const [left, right] = ghosts.map((squares) => squares.filter((square) => square.y === y).map(({ x }) => x));
    const gaps = state.well[y].filter((square) => !square).length;
    const isDuet = right.length > 0 && left.length + right.length === gaps && !left.some((x) => right.includes(x));
    return isDuet && y >= HIDDEN_ROWS;
  });
}

/** The squares that both ghosts claim. Whoever drops second would land on the other's piece. In the quarry, those that the drill would break. */
export function clashesOf(state: TetrisState): Point[] {
  if (state.twist?.id === 'quarry') {
    const drill = ghostsOf(state)[DRILL_SEAT];
    return drill ? biteOf(state.well, drill) : [];
  }
  const [left, right] = ghostSquares(state);
  return left.filter(({ x, y }) => y >= HIDDEN_ROWS && right.some((other) => other.x === x && other.y === y));
}

function markRows(frame: Frame, { well, size }: WellLayout, rows: number[], sign: string, style: Attribute): void {
  const pane = paneOf(frame);
  for (const y of rows) {
    const line = well.y + lineAt(size * (y - HIDDEN_ROWS) + (size - 1) / 2);
    pane.text(well.x - 2, line, `${sign}►`, style);
    pane.text(well.x + well.width, line, `◄${sign}`, style);
  }
}

export function drawTeamMarks(frame: Frame, layout: WellLayout, state: TetrisState): void {
  markRows(frame, layout, teamRowsOf(state), '♥', TEAM_MARK);
}

export function drawDuetMarks(frame: Frame, layout: WellLayout, state: TetrisState): void {
  markRows(frame, layout, duetRowsOf(state), '♫', DUET_MARK);
}

export function drawClashes(frame: Frame, { well, size }: WellLayout, state: TetrisState): void {
  for (const { x, y } of clashesOf(state)) {
    const line = well.y + lineAt(size * (y - HIDDEN_ROWS) + (size - 1) / 2);
    paneOf(frame).fill('x', CLASH, { x: well.x + size * x, y: line, width: size, height: 1 });
  }
}

/** Where a piece has room for two letters, unless it is out of sight. */
function tagPlace({ well, size, headroom }: WellLayout, piece: Placement): Point | undefined {
  const square = squaresOf(piece).filter(({ y }) => y >= HIDDEN_ROWS - headroom)[1];
  if (!square) return undefined;
  const x = well.x + size * square.x + ((size - 2) >> 1);
  return { x, y: well.y + lineAt(size * (square.y - HIDDEN_ROWS) + (size - 1) / 2) };
}

/** Each falling piece carries the number that its keys are listed under. */
export function drawOwners(frame: Frame, layout: WellLayout, state: TetrisState, ownSeat?: number): void {
  state.chutes.forEach(({ piece }, seat) => {
    const place = piece && seat === (ownSeat ?? seat) && tagPlace(layout, piece);
    if (place) frame.text(place.x, place.y, `P${seat + 1}`, { fg: BLACK, bg: styleOf(frame, seat).fg });
  });
}
