import { clamp, range } from '../../../core/numbers';
import { phrase, t, translated } from '../../../text/language';
import { shortened } from '../../../text/width';
import { BLACK, GREY, YELLOW } from '../../../video/colour';
import { BLINK, type Frame } from '../../../video/frame';
import type { ViewContext } from '../../view';
import { Column, roomBeside, type PanelContext, type Row } from './column';
import { figuresOf } from './figures';
import type { Layout } from './layout';
import { twistRulesOf } from '../rules/twists';
import { hasHarmony } from '../rules/unison';
import { splitRows } from './splits';
import { QUEUE_LENGTH } from '../rules/modern';
import { CLASSIC, STORM, TRAINING, isRace } from '../rules/modes';
import { TICKS_PER_SECOND, type Chute, type TetrisState } from '../rules/state';

/** By action. */
const PIECE_KEYS = {
  left: phrase('Left'),
  right: phrase('Right'),
  turn: phrase('Turn'),
  'turn-back': phrase('Turn back'),
  'half-turn': phrase('Half turn'),
  'soft-drop': phrase('Soft drop'),
  drop: phrase('Drop'),
  hold: phrase('Hold'),
};
const SHARED_KEYS = {
  swap: phrase('Swap'),
  unison: phrase('Unison'),
  plan: phrase('Change plan'),
  'drop-both': phrase('Drop both'),
};
const CLASSIC_KEYS = { preview: phrase('Preview'), faster: phrase('Level up') };
const STORM_KEYS = { faster: phrase('Call wave') };

/** Of the figures and the keys below a queue. */
const DUPLIX_TABLE_LINES = 17;

const TRAINING_KEYS = { undo: phrase('Take back') };

/** By Duplix's choice of a partner: who has the left piece, and who the right. */
const OWNERS: Record<string, string[]> = {
  none: [phrase('Left piece'), phrase('Right piece')],
  human: [phrase('Player 1'), phrase('Player 2')],
  bot: [phrase('You'), phrase('Computer')],
};

const OWNERS_IN_TWIST: Partial<Record<string, string[]>> = {
  quarry: [phrase('Collector'), phrase('Rock drill')],
  mirror: [phrase('Both pieces'), phrase('Right piece')],
};

/** Two keys for each action, or one where a column of this width has no room for both. */
function keyRows(labels: Record<string, string>, width: number, { keysFor }: ViewContext, seat = 0): Row[] {
  return Object.entries(labels).flatMap(([name, english]): Row[] => {
    const label = translated(english);
    const [first, second] = keysFor(name, seat);
    const both = second && t('{first} or {second}', { first, second });
    return first ? [[label, both && both.length <= roomBeside(label, width) ? both : first]] : [];
  });
}

/** Left and right on one line, where a column has little room. */
function joinedMoves([left, right, ...others]: Row[]): Row[] {
  const mainKey = ([, keys = '']: Row): string => keys.split(' ')[0];
  return right ? [[t('Move'), `${mainKey(left)} ${mainKey(right)}`], ...others] : [];
}

function drawScore(column: Column, state: TetrisState, { size }: Layout, { best, keysFor, boxes }: PanelContext): void {
  const isRoomy = size > 3;
  const headline = isRoomy && !isRace(state.mode) ? String(state.drill?.earned ?? state.score) : undefined;
  const isAiry = state.mode === CLASSIC && size === 2 && !boxes;
  column.table('', figuresOf(state, best, keysFor), isAiry ? 2 : 1, headline);
}

/** So that whoever watches a replay sees how it was played. Without key releases there is no delay of ours to show. */
function drawHandling(column: Column, { handling, isTuned }: Chute): void {
  if (!isTuned || !handling.delay) return;
  const { delay, interval, softDrop } = handling;
  const rows = Object.entries({
    [t('Delay|#of a held key')]: delay,
    [t('Repeat|#of a held key')]: interval,
    [t('Soft drop')]: softDrop,
  });
  column.table(
    t('Handling'),
    rows.map(([label, ms]): Row => [label, `${ms} ms`]),
  );
}

function drawPreview(frame: Frame, column: Column, state: TetrisState, isPlain: boolean, context: PanelContext): void {
  const { chutes, preview } = state;
  const halves = preview && chutes.length > 1 ? [0, 1] : [undefined];
  const boxes = halves.map((half, seat) =>
    column.pieces(t('Next'), [preview ? chutes[seat].next[0] : undefined], half, isPlain),
  );
  const { x, y, width, height } = boxes[0];
  const middle = x + (width * boxes.length) / 2;
  const [key] = context.keysFor('preview', context.roster?.seat);
  if (preview)
    frame.centred(
      y + height,
      ` ${t('half points')} `,
      { fg: YELLOW, bg: context.boxes && BLACK, flags: BLINK },
      middle,
    );
  else if (key)
    frame.centred(
      y + ((height - 1) >> 1),
      shortened(t('Press {key} to see', { key }), width - 2),
      { fg: GREY },
      middle,
    );
}

/** Changes whenever the boxes would. The figures that go by the clock are counted in tenths of a second. */
export function panelContents({
  mode,
  score,
  rows,
  level,
  pieces,
  preview,
  ticks,
  chutes,
  wastedKeys,
  drill,
  savesUp,
}: TetrisState): unknown[] {
  const tenths = mode === CLASSIC ? 0 : Math.floor((10 * ticks) / TICKS_PER_SECOND);
  const contents: unknown[] = [wastedKeys, drill?.earned, savesUp, score, rows, level, pieces, preview, tenths];
  for (const { next, held } of chutes) contents.push(held, ...next);
  return contents;
}

/** The boxes on both sides of the well: figures, hold, next pieces and keys. */
export function drawPanels(
  frame: Frame,
  layout: Layout,
  state: TetrisState,
  context: PanelContext,
  isPlain: boolean,
): void {
  const { chutes, mode } = state;
  const hasSides = chutes.length > 1 && mode !== CLASSIC;
  const columns = [layout.left, layout.right].map(
    (area, seat) => new Column(frame, area, layout, context, hasSides ? seat : undefined),
  );
  const [left, right] = columns;
  const { roster, setup, hidesKeys } = context;
  const names = roster?.names.map((name, seat) =>
    seat === roster.seat ? t('You') : shortened(name, layout.left.width - 9),
  );
  const owners =
    names ?? (OWNERS_IN_TWIST[state.twist?.id ?? ''] ?? OWNERS[setup.choices.partner ?? 'none']).map(translated);
  const keysOf = (seat: number): Row[] =>
    setup.choices.partner === 'bot' && seat === 1 ? [] : keyRows(PIECE_KEYS, layout.right.width, context, seat);
  const useless = [
    !hasHarmony(state) && t('Unison'),
    twistRulesOf(state)?.forbidsSwap && t('Swap'),
    state.twist && t('Change plan'),
  ];
  const hasUse = ([label]: Row): boolean => !useless.includes(label);
  const sharedKeys = { ...SHARED_KEYS, ...(mode === CLASSIC && CLASSIC_KEYS), ...(mode === STORM && STORM_KEYS) };
  const shared = keyRows(sharedKeys, layout.right.width, context, roster?.seat).filter(hasUse);
  if (context.keysFor('plan').length && setup.choices.partner === 'bot' && !state.twist)
    shared.push([t('Plan'), state.savesUp ? t('four rows') : t('any row'), YELLOW]);
  if (mode === CLASSIC) {
    const bySeat = chutes.flatMap((_, seat): Row[] => [
      ...(chutes.length > 1 ? [[`P${seat + 1} ${owners[seat]}`] as Row] : []),
      ...keysOf(seat),
      [''],
    ]);
    drawScore(left, state, layout, context);
    drawPreview(frame, left, state, isPlain, context);
    if (!hidesKeys) right.table(t('Keys'), [...bySeat, ...shared]);
  } else if (chutes.length === 1) {
    // A drill has no hold, and its queue runs out.
    const queue = range(0, QUEUE_LENGTH - 1).map((place) => chutes[0].next.at(place));
    if (!state.drill) left.moveBelow(left.pieces(t('Hold'), [chutes[0].held], 1));
    right.moveBelow(right.pieces(t('Next'), queue, 0));
    if (context.needsSideArea) return;
    drawScore(left, state, layout, context);
    if (!hidesKeys)
      left.table(
        t('Keys'),
        keysOf(0).filter(([label]) => !state.drill || label !== t('Hold')),
      );
    if (mode === 'sprint') right.table(t('Splits'), splitRows(state, context.paceToBeat));
    // In pixels, the wave's gauge stands below the queue.
    const spare = mode === STORM && context.boxes ? left : right;
    if (mode === STORM) spare.table('', shared);
    if (TRAINING.includes(mode)) right.table(t('Training'), keyRows(TRAINING_KEYS, layout.right.width, context));
    drawHandling(spare, chutes[0]);
  } else {
    const shown = clamp(left.piecesThatFit(DUPLIX_TABLE_LINES), 2, QUEUE_LENGTH);
    chutes.forEach(({ held, next }, seat) => {
      columns[seat].pieces(t('Hold'), [held], seat);
      columns[seat].moveBelow(columns[seat].pieces(t('Next'), next.slice(0, shown), 1 - seat));
    });
    drawScore(left, state, layout, context);
    if (mode === 'sprint') right.table(t('Splits'), splitRows(state, context.paceToBeat));
    if (hidesKeys) return right.table('', shared);
    chutes.forEach((_, seat) =>
      columns[seat].table(`P${seat + 1} ${owners[seat]}`, [...joinedMoves(keysOf(seat)), ...(seat ? shared : [])]),
    );
  }
}
