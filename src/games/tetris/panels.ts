import { t } from '../../text/language';
import { shortened } from '../../text/width';
import { GREY, YELLOW } from '../../video/colour';
import { BLINK, type Frame } from '../../video/frame';
import type { ViewContext } from '../view';
import { Column, type Row } from './column';
import { figuresOf } from './figures';
import type { Layout } from './layout';
import { QUEUE_LENGTH } from './modern';
import { CLASSIC, isRace } from './modes';
import type { TetrisState } from './state';

const PIECE_KEYS = {
  Left: 'left',
  Right: 'right',
  Turn: 'turn',
  'Turn back': 'turn-back',
  'Half turn': 'half-turn',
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

function keyRows(names: Record<string, string>, { keysFor }: ViewContext, seat = 0): Row[] {
  const rows = Object.entries(names).map(([label, name]): Row => [label, keysFor(name, seat).slice(0, 2).join(' or ')]);
  return rows.filter(([, keys]) => keys);
}

/** Left and right on one line, where a column has little room. */
function joinedMoves([left, right, ...others]: Row[]): Row[] {
  const mainKey = ([, keys = '']: Row): string => keys.split(' ')[0];
  return right ? [['Move', `${mainKey(left)} ${mainKey(right)}`], ...others] : [];
}

function drawScore(column: Column, state: TetrisState, { size }: Layout, { best }: ViewContext): void {
  const isRoomy = size > 3;
  const headline = isRoomy && !isRace(state.mode) ? String(state.score) : undefined;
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
  const [key] = context.keysFor('preview', context.company?.seat);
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
  const { company, setup } = context;
  const names = company?.names.map((name, seat) =>
    seat === company.seat ? t('You') : shortened(name, layout.left.width - 9),
  );
  const owners = names ?? OWNERS[setup.choices.partner ?? 'none'];
  const keysOf = (seat: number): Row[] =>
    setup.choices.partner === 'bot' && seat === 1 ? [] : keyRows(PIECE_KEYS, context, seat);
  const shared = keyRows(SHARED_KEYS, context, company?.seat);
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
      columns[seat].table(`P${seat + 1} ${owners[seat]}`, [...joinedMoves(keysOf(seat)), ...(seat ? shared : [])]),
    );
  }
}
