// What the daily challenge does to the modern rules.

import type { Point } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import { below, createRandom, shuffled } from '../../../core/random';
import type { Setup } from '../../../engine/game';
import { makeWay } from './chutes';
import { squaresOf, type Placement } from './pieces';
import type { Laid, TetrisState, TwistedState, TwistRules, TwistState } from './state';
import { mirror } from './twisted/mirror';
import { quarry } from './twisted/quarry';
import { stars } from './twisted/stars';
import { GARBAGE, ROWS, clearFullRows, topOf, type Well } from './well';

const RAVINE = { width: 4, depth: 10 };
/** Each set of orders has these, in any sequence. */
const ORDERS = [1, 2, 2, 3];
const PIECES_PER_SHIFT = 6;

/** Where the squares of a piece come to lie if each falls by itself. */
export function crumbled(well: Well, piece: Placement): Point[] {
  const tops = well[0].map((_, x) => topOf(well, x));
  return squaresOf(piece).map(({ x }) => ({ x, y: --tops[x] }));
}

const sand: TwistRules = {
  lay(well, piece) {
    for (const { x, y } of crumbled(well, piece)) well[y][x] = piece.kind;
    return clearFullRows(well);
  },
  settled: (_, { rows }) => (rows.length > 1 ? rows.length : 0),
};

export function isInRavine({ ravineX }: TwistState, x: number): boolean {
  return x >= ravineX && x < ravineX + RAVINE.width;
}

function buildCliffs({ well, twist }: TwistedState): void {
  for (const row of well.slice(ROWS - RAVINE.depth))
    for (const x of row.keys()) if (!isInRavine(twist, x)) row[x] = GARBAGE;
}

function washOut(state: TwistedState): void {
  for (const row of state.well) row.fill('');
  state.sounds.push('garbage');
}

const ravine: TwistRules = {
  start(state) {
    const { well, twist } = state;
    twist.ravineX = below(twist.random, well[0].length - RAVINE.width + 1);
    buildCliffs(state);
    // With three squares left over, nearly every piece can clear a row.
    for (const step of range(0, 2)) well[ROWS - 1][twist.ravineX + step] = GARBAGE;
  },
  settled(state, { rows }) {
    const hasOverflowed = state.well[ROWS - RAVINE.depth - 1].some(Boolean);
    if (hasOverflowed) washOut(state);
    buildCliffs(state);
    return Number(rows.length > 0 && state.combo > 0);
  },
};

function takeOrders({ twist }: TwistedState): void {
  if (twist.orders.length < 2) twist.orders.push(...shuffled(twist.random, ORDERS));
}

const orders: TwistRules = {
  start: takeOrders,
  settled(state, { rows }) {
    if (rows.length !== state.twist.orders[0]) return 0;
    state.twist.orders.shift();
    takeOrders(state);
    return 1;
  },
};

/** The dark is the view's business. */
const lantern: TwistRules = { settled: (_, { rows }) => rows.length };

const duet: TwistRules = {
  echo: (move) => (move === 'drop' ? move : undefined),
  settled: (_, { isDuet }) => Number(Boolean(isDuet)),
};

const thief: TwistRules = { settled: (_, { seat, rows }) => (seat === 0 ? rows.length : 0) };

function tradeHalves(state: TwistedState): void {
  const rows: unknown[][] = [...state.well, ...state.stamps!];
  for (const row of rows) row.push(...row.splice(0, row.length / 2));
  for (const chute of state.chutes) makeWay(state, chute);
  state.twist.piecesToTrade = PIECES_PER_SHIFT;
  state.sounds.push('garbage');
}

const trade: TwistRules = {
  start: ({ twist }) => (twist.piecesToTrade = PIECES_PER_SHIFT),
  settled(state, { seat, rows }) {
    if (seat === 0 && --state.twist.piecesToTrade === 0) tradeHalves(state);
    return rows.length;
  },
};

const FOR_TETRIS = { sand, stars, lantern, orders, ravine };
const FOR_DUPLIX = { mirror, thief, quarry, trade, duet };
const TWISTS: Record<string, TwistRules> = { ...FOR_TETRIS, ...FOR_DUPLIX };

export function twistRulesOf({ twist }: TetrisState): TwistRules | undefined {
  return twist && TWISTS[twist.id];
}

export function isTwisted(state: TetrisState): state is TwistedState {
  return state.twist !== undefined;
}

/** A replay may name a twist that this game does not have, which then changes nothing. */
export function newTwist({ daily, seed }: Setup, pieces: 1 | 2): TwistState | undefined {
  if (!daily || !Object.hasOwn(pieces === 1 ? FOR_TETRIS : FOR_DUPLIX, daily.twist)) return undefined;
  return {
    id: daily.twist,
    random: createRandom(~seed),
    done: 0,
    target: daily.target,
    gain: { count: 0, tick: 0 },
    stars: [],
    orders: [],
    ravineX: 0,
    piecesToTrade: 0,
  };
}

export function countForTwist(state: TwistedState, laid: Laid): void {
  const count = TWISTS[state.twist.id].settled(state, laid);
  if (!count) return;
  state.twist.done += count;
  state.twist.gain = { count, tick: state.ticks };
  state.sounds.push('spin');
}
