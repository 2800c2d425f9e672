import type { Rect } from '../../core/geometry';
import { minutesAndSeconds } from '../../text/phrases';
import { shortened } from '../../text/width';
import { drawBox } from '../../video/boxes';
import { BLACK, BLUE, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import { BLINK, type Frame } from '../../video/frame';
import { Headline } from '../../video/headline';
import type { ViewContext } from '../view';
import type { Layout } from './layout';
import { GOALS, QUEUE_LENGTH } from './modern';
import { boxSize, squaresOf, type Kind } from './pieces';
import { milliseconds } from './rules';
import { SquarePainter } from './squares';
import { CLASSIC, type TetrisState } from './state';

const PIECE_KEYS = {
  Left: 'left',
  Right: 'right',
  Turn: 'turn',
  'Turn back': 'turn-back',
  'Soft drop': 'soft-drop',
  Drop: 'drop',
  Hold: 'hold',
};
const SHARED_KEYS = { Swap: 'swap', 'Drop both': 'drop-both', Preview: 'preview', Faster: 'faster' };

/** By Duplix's choice of a partner: who has the left piece, and who the right. */
const OWNERS: Record<string, string[]> = {
  none: ['Left piece', 'Right piece'],
  human: ['Player 1', 'Player 2'],
  bot: ['You', 'Computer'],
};

type Row = [label: string, value?: string];

export function timeText(ms: number): string {
  return `${minutesAndSeconds(ms / 1000)}.${Math.floor(ms / 100) % 10}`;
}

function figuresOf(state: TetrisState, best?: number): Row[] {
  const { mode, score, bonus, level, rows } = state;
  const progress = { Level: level, Rows: mode === CLASSIC ? rows : `${rows}/${GOALS[mode]}` };
  const figures =
    mode === 'sprint'
      ? { Time: timeText(milliseconds(state)), ...progress, Best: best ? timeText(best) : '-' }
      : { Score: score, ...(mode === CLASSIC && { Bonus: bonus }), ...progress, Best: best ?? '-' };
  return Object.entries(figures).map(([label, value]) => [label, String(value)]);
}

/** Stacks boxes in the column on one side of the well. */
class Column {
  private y: number;

  constructor(
    private readonly frame: Frame,
    private readonly area: Rect,
    private readonly layout: Layout,
    private readonly context: ViewContext,
  ) {
    this.y = area.y;
  }

  /** A box that does not fit is left out. */
  table(title: string, rows: Row[], spacing = 1, headline?: string): void {
    const { frame, area } = this;
    const digits = headline === undefined ? undefined : new Headline(headline, { width: area.width - 4, height: 4 });
    const top = this.y + 1 + (digits ? digits.size.height + 1 : 0);
    const box = { ...area, y: this.y, height: top - this.y + spacing * (rows.length - 1) + 2 };
    if (box.y + box.height > area.y + area.height) return;
    drawBox(frame, box, title, BLUE, false);
    digits?.draw(frame, area.x + area.width / 2, this.y + 2);
    rows.forEach(([label, value], row) => {
      const shown = shortened(value ?? '', area.width - 5 - label.length);
      frame.text(area.x + 2, top + spacing * row, label, { fg: value ? LIGHT_CYAN : YELLOW });
      frame.text(area.x + area.width - 2 - shown.length, top + spacing * row, shown, { fg: WHITE });
    });
    this.moveBelow(box);
  }

  /** `half` is 0 or 1 for a box of half the width. Returns the box, and stays above it. */
  pieces(title: string, kinds: (Kind | undefined)[], half?: number, isPlain = false): Rect {
    const { frame, area, context } = this;
    const size = this.layout.previewSize;
    const width = half === undefined ? area.width : area.width / 2;
    const padding = size > 2 ? 1 : 0;
    const pitch = size + 1;
    const box = { x: area.x + (half ?? 0) * width, y: this.y, width, height: kinds.length * pitch + 1 + 2 * padding };
    drawBox(frame, box, title, BLACK, false);
    kinds.forEach((kind, place) => {
      if (!kind) return;
      const x = box.x + ((width - boxSize(kind) * size) >> 1);
      const painter = new SquarePainter(
        frame,
        { x, y: box.y + 1 + padding + place * pitch, width: 4 * size, height: size },
        size,
        context.colours,
        isPlain,
      );
      for (const square of squaresOf({ kind, turns: 0, x: 0, y: kind === 'I' ? -1 : 0 }))
        painter.square(square.x, square.y, kind);
      painter.finish();
    });
    return box;
  }

  moveBelow({ y, height }: Rect): void {
    this.y = y + height + Number(this.layout.size > 2);
  }
}

function keyRows(names: Record<string, string>, { keysFor }: ViewContext, seat = 0): Row[] {
  const rows = Object.entries(names).map(([label, name]): Row => [label, keysFor(name, seat).slice(0, 2).join(' or ')]);
  return rows.filter(([, keys]) => keys);
}

function drawScore(column: Column, state: TetrisState, { size }: Layout, { best }: ViewContext): void {
  const isRoomy = size > 3;
  const headline = isRoomy && state.mode !== 'sprint' ? String(state.score) : undefined;
  const isAiry = state.mode === CLASSIC && size === 2;
  column.table('', figuresOf(state, best), isAiry ? 2 : 1, headline);
}

function drawPreview(frame: Frame, column: Column, state: TetrisState, isPlain: boolean, context: ViewContext): void {
  const { chutes, preview } = state;
  const halves = preview && chutes.length > 1 ? [0, 1] : [undefined];
  const boxes = halves.map((half, seat) =>
    column.pieces('Next', [preview ? chutes[seat].next[0] : undefined], half, isPlain),
  );
  const { x, y, width, height } = boxes[0];
  const middle = x + (width * boxes.length) / 2;
  const [key] = context.keysFor('preview');
  if (preview) frame.centred(y + height, ' half points ', { fg: YELLOW, flags: BLINK }, middle);
  else if (key)
    frame.centred(y + ((height - 1) >> 1), shortened(`Press ${key} to see`, width - 2), { fg: GREY }, middle);
}

/** The boxes on both sides of the well: figures, hold, next pieces and keys. */
export function drawPanels(
  frame: Frame,
  layout: Layout,
  state: TetrisState,
  context: ViewContext,
  isPlain: boolean,
): void {
  const { chutes, mode } = state;
  const columns = [layout.left, layout.right].map((area) => new Column(frame, area, layout, context));
  const [left, right] = columns;
  const owners = OWNERS[context.setup.choices.partner ?? 'none'];
  const keysOf = (seat: number): Row[] => (owners[seat] === 'Computer' ? [] : keyRows(PIECE_KEYS, context, seat));
  const shared = keyRows(SHARED_KEYS, context);
  if (mode === CLASSIC) {
    const bySeat = chutes.flatMap((_, seat): Row[] => [
      ...(chutes.length > 1 ? [[`P${seat + 1} ${owners[seat]}`] as Row] : []),
      ...keysOf(seat),
      [''],
    ]);
    drawScore(left, state, layout, context);
    drawPreview(frame, left, state, isPlain, context);
    right.table('Keys', [...bySeat, ...shared]);
  } else if (chutes.length === 1) {
    left.moveBelow(left.pieces('Hold', [chutes[0].held], 1));
    drawScore(left, state, layout, context);
    left.table('Keys', keysOf(0));
    right.pieces('Next', chutes[0].next.slice(0, QUEUE_LENGTH), 0);
  } else {
    chutes.forEach(({ held, next }, seat) => {
      columns[seat].pieces('Hold', [held], seat);
      columns[seat].moveBelow(columns[seat].pieces('Next', next.slice(0, 2), 1 - seat));
    });
    drawScore(left, state, layout, context);
    chutes.forEach((_, seat) =>
      columns[seat].table(`P${seat + 1} ${owners[seat]}`, [...keysOf(seat), ...(seat ? shared : [])]),
    );
  }
}
