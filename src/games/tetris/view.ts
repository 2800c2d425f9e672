import type { Point } from '../../core/geometry';
import { minutesAndSeconds } from '../../text/phrases';
import { shortened } from '../../text/width';
import { drawBox, drawDesktop } from '../../video/boxes';
import { BLACK, DARK_GREY, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import { BLINK, type Frame } from '../../video/frame';
import type { View, ViewContext } from '../view';
import { restingPlace } from './chutes';
import { GOALS, QUEUE_LENGTH } from './modern';
import { boxSize, squaresOf, type Kind } from './pieces';
import { milliseconds } from './rules';
import { drawSquare } from './squares';
import { CLASSIC, type TetrisState } from './state';
import { HIDDEN_ROWS, VISIBLE_ROWS } from './well';

const FLASH_TICKS = 16,
  POINTS_TICKS = 60;
const PANEL_WIDTH = 20;
const PIECE_ACTIONS = {
  Left: 'left',
  Right: 'right',
  Turn: 'turn',
  'Turn back': 'turn-back',
  'Soft drop': 'soft-drop',
  Drop: 'drop',
  Hold: 'hold',
};
const OTHER_ACTIONS = { Swap: 'swap', Both: 'drop-both', Preview: 'preview', Faster: 'faster' };

function drawWell(frame: Frame, state: TetrisState, context: ViewContext, corner: Point): void {
  const square = (x: number, y: number, kind: Kind): void => {
    if (y >= HIDDEN_ROWS) drawSquare(frame, corner.x + 2 * x, corner.y + y - HIDDEN_ROWS, kind, context);
  };
  const dots = ' ·'.repeat(state.well[0].length);
  for (let y = 0; y < VISIBLE_ROWS; y++) frame.text(corner.x, corner.y + y, dots, { fg: DARK_GREY });
  state.well.forEach((row, y) => row.forEach((kind, x) => kind && square(x, y, kind)));
  for (const chute of state.mode === CLASSIC ? [] : state.chutes) {
    const ghost = chute.piece ? squaresOf(restingPlace(state, chute, chute.piece)) : [];
    for (const { x, y } of ghost.filter((each) => each.y >= HIDDEN_ROWS))
      frame.text(corner.x + 2 * x, corner.y + y - HIDDEN_ROWS, '[]', { fg: GREY });
  }
  for (const { piece } of state.chutes) if (piece) for (const { x, y } of squaresOf(piece)) square(x, y, piece.kind);
}

/** The rows are gone at once, so that no key waits. A bar of light closes in where they were. */
function drawFlash(frame: Frame, { cleared, ticks, well }: TetrisState, corner: Point): void {
  const age = ticks - cleared.tick;
  const columns = well[0].length;
  const rows = cleared.rows.filter((row) => row >= HIDDEN_ROWS).map((row) => corner.y + row - HIDDEN_ROWS);
  const inset = Math.max(0, Math.round(((2 * age) / FLASH_TICKS - 1) * columns));
  for (const y of rows)
    frame.fill({ x: corner.x + inset, y, width: 2 * (columns - inset), height: 1 }, '█', {
      fg: age % 8 < 4 ? WHITE : YELLOW,
    });
  if (cleared.points && rows.length && age < POINTS_TICKS) {
    frame.centred(
      Math.max(corner.y, rows[0] - 2 - (age >> 4)),
      ` +${cleared.points} `,
      { fg: YELLOW, bg: BLACK },
      corner.x + columns,
    );
  }
}

function figuresOf(state: TetrisState, { best }: ViewContext): Record<string, string | number> {
  const { mode, score, bonus, level, rows } = state;
  const time = (ms: number): string => `${minutesAndSeconds(ms / 1000)}.${Math.floor(ms / 100) % 10}`;
  if (mode === CLASSIC) return { Score: score, Bonus: bonus, Level: level, Rows: rows, Best: best ?? '-' };
  const progress = { Level: level, Rows: `${rows}/${GOALS[mode]}` };
  return mode === 'sprint'
    ? { Time: time(milliseconds(state)), ...progress, Best: best ? time(best) : '-' }
    : { Score: score, ...progress, Best: best ?? '-' };
}

function drawScore(frame: Frame, state: TetrisState, context: ViewContext, x: number): void {
  const figures = figuresOf(state, context);
  const spacing = state.mode === CLASSIC ? 2 : 1;
  drawBox(frame, { x, y: 1, width: PANEL_WIDTH, height: state.mode === CLASSIC ? 11 : 6 });
  Object.entries(figures).forEach(([label, value], row) => {
    frame.text(x + 2, 2 + spacing * row, label, { fg: LIGHT_CYAN });
    frame.text(x + 8, 2 + spacing * row, String(value).padStart(10), { fg: row ? WHITE : YELLOW });
  });
}

function drawLoosePiece(frame: Frame, kind: Kind, context: ViewContext, middle: number, top: number): void {
  for (const { x, y } of squaresOf({ kind, turns: 0, x: 0, y: kind === 'I' ? -1 : 0 }))
    drawSquare(frame, middle - boxSize(kind) + 2 * x, top + y, kind, context);
}

function drawNext(frame: Frame, { chutes, preview }: TetrisState, context: ViewContext, x: number): void {
  const middle = x + PANEL_WIDTH / 2;
  const [key] = context.keysFor('preview');
  drawBox(frame, { x, y: 14, width: PANEL_WIDTH, height: 7 }, 'Next', BLACK);
  if (!preview) return frame.centred(17, key ? shortened(`Press ${key} to see`, 18) : '', { fg: GREY }, middle);
  chutes.forEach(({ next }, index) =>
    drawLoosePiece(frame, next[0], context, chutes.length === 1 ? middle : x + 5 + 10 * index, 16),
  );
  frame.centred(19, 'half points', { fg: YELLOW, flags: BLINK }, middle);
}

/** Tetris has its hold beside a long queue. Duplix has a column for each piece. */
function drawQueues(frame: Frame, { chutes }: TetrisState, context: ViewContext, x: number): void {
  const isSingle = chutes.length === 1;
  const box = { x, y: 7, width: PANEL_WIDTH, height: 16 };
  drawBox(frame, box, isSingle ? 'Hold ═══ Next' : 'Next', BLACK);
  if (!isSingle) frame.text(x, 19, '╠══════ Hold ══════╣', { fg: LIGHT_CYAN });
  chutes.forEach(({ next, held }, index) => {
    const middle = x + 5 + 10 * index;
    next
      .slice(0, isSingle ? QUEUE_LENGTH : QUEUE_LENGTH - 1)
      .forEach((kind, place) => drawLoosePiece(frame, kind, context, isSingle ? middle + 10 : middle, 8 + 3 * place));
    if (held) drawLoosePiece(frame, held, context, middle, isSingle ? 8 : 20);
  });
}

function drawKeys(frame: Frame, { chutes }: TetrisState, context: ViewContext, x: number): void {
  const rowsFor = (actions: Record<string, string>, seat = 0): string[][] =>
    Object.entries(actions)
      .map(([label, action]) => [label, context.keysFor(action, seat).join(' ')])
      .filter(([, keys]) => keys);
  const rows = [
    ...chutes.flatMap((_, index) => [
      ...(chutes.length > 1 ? [[index ? 'Right piece' : 'Left piece']] : []),
      ...rowsFor(PIECE_ACTIONS, index),
      [],
    ]),
    ...rowsFor(OTHER_ACTIONS),
  ];
  drawBox(frame, { x, y: 1, width: PANEL_WIDTH, height: rows.length + 2 }, 'Keys');
  rows.forEach(([label = '', keys], row) => {
    frame.text(x + 2, 2 + row, label, { fg: keys ? LIGHT_CYAN : YELLOW });
    if (keys)
      frame.text(
        x + PANEL_WIDTH - 2 - shortened(keys, 15 - label.length).length,
        2 + row,
        shortened(keys, 15 - label.length),
        { fg: WHITE },
      );
  });
}

export const view: View<TetrisState> = {
  bannerLine: 0,

  draw(state, frame, context) {
    const width = 2 * state.well[0].length + 2;
    const left = (frame.width - width) / 2;
    const gap = state.chutes.length === 1 ? 4 : 2;
    const corner = { x: left + 1, y: 2 };
    drawDesktop(frame);
    drawScore(frame, state, context, left - gap - PANEL_WIDTH);
    (state.mode === CLASSIC ? drawNext : drawQueues)(frame, state, context, left - gap - PANEL_WIDTH);
    drawBox(
      frame,
      { x: left, y: 1, width, height: VISIBLE_ROWS + 2 },
      state.chutes.length === 1 ? 'TETRIS' : 'DUPLIX',
      BLACK,
    );
    drawWell(frame, state, context, corner);
    drawFlash(frame, state, corner);
    drawKeys(frame, state, context, left + width + gap);
  },
};
