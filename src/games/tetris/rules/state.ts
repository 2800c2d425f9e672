import type { Point } from '../../../core/geometry';
import type { Random } from '../../../core/random';
import type { GameState } from '../../../engine/game';
import type { Kind, Placement } from './pieces';
import type { Well } from './well';

export const TICKS_PER_SECOND = 60;

/** What can be done to one piece. The seat says to which. */
export const PIECE_MOVES = ['left', 'right', 'turn', 'turn-back', 'half-turn', 'soft-drop', 'drop', 'hold'] as const;
export type PieceMove = (typeof PIECE_MOVES)[number];
/** What only some sets of rules know. */
export const RULE_COMMANDS = ['preview', 'faster', 'unison', 'undo', 'plan'] as const;
export type RuleCommand = (typeof RULE_COMMANDS)[number];
/** What concerns the whole well, from any seat. */
export const COMMANDS = ['drop-both', 'swap', ...RULE_COMMANDS] as const;

/** How a seat's held keys act by the modern rules, in milliseconds. An interval of 0 is instant. */
export interface Handling {
  delay: number;
  interval: number;
  softDrop: number;
  /** For so long after a piece has locked by itself, a hard drop does nothing. */
  guard: number;
}
/** Each sets a part of a seat's handling to its target, which is how the handling gets into a replay. */
export const HANDLING_ACTIONS = {
  'set-delay': 'delay',
  'set-interval': 'interval',
  'set-soft-drop': 'softDrop',
  'set-guard': 'guard',
} as const;
export type TetrisActionName = PieceMove | (typeof COMMANDS)[number] | keyof typeof HANDLING_ACTIONS;

export interface HeldKey {
  move: PieceMove;
  /** In ticks. */
  age: number;
}

/** Who has laid a square, and when. */
export interface Stamp {
  seat: number;
  tick: number;
}

/** A falling piece. */
export interface Piece extends Placement {
  /** Ticks since it last moved down, or since its timer was restarted. */
  waited: number;
  /** Turns and shifts on this row. */
  actions: number;
  /** Timer restarts on this row. */
  slides: number;
  /** Ticks of the lock delay that have passed. */
  rested: number;
  /** The lowest row that its box has been on. */
  deepest: number;
  /** How far its last move has kicked it, if that was a turn. */
  kick?: Point;
  dropped: boolean;
  previewed: boolean;
  /** The shifts, turns and soft drops that have been pressed for it. */
  keys: { move: PieceMove; tick: number }[];
}

/** A chute is one falling piece with its queue. Tetris has one, and Duplix a left and a right one. */
export interface Chute {
  /** Missing while the next piece waits for its place. */
  piece?: Piece;
  next: Kind[];
  held?: Kind;
  /** The hold can be used once for each piece that settles. */
  hasSwappedHold?: boolean;
  /** How often its piece has been sent back for wasted keys. */
  retries: number;
  handling: Handling;
  /** A person has set the handling, which a bot never does. */
  isTuned: boolean;
  heldKeys: HeldKey[];
  /** The tick at which its latest piece locked without being dropped. */
  lockedAt: number | null;
}

/** A T that has been turned into a place with three of its four corners filled. */
export type Spin = 'full' | 'mini';

/** What a piece has achieved by settling. */
export interface Clear {
  /** Where the rows were that have vanished. */
  rows: number[];
  spin?: Spin;
  /** It is difficult, and so was the clear before it. */
  isBackToBack?: boolean;
  /** It has left the well empty. */
  isPerfect?: boolean;
  /** How many pieces in a row have cleared something before this one. */
  combo?: number;
  /** In Duplix: its rows that both sides have a fair share in, and whether both have just laid a piece in them. */
  teamRows?: number;
  isDuet?: boolean;
  /** It is no piece's doing, but a unison's, in which so many rows have gone. */
  unisonRows?: number;
  /** In a storm, the rows that it has taken off the coming wave. */
  brokenRows?: number;
}

/** Rows that a rival has sent, and the tick from which they may rise. */
export interface Attack {
  rows: number;
  due: number;
  /** Only a storm's wave tells where its hole will be. */
  hole?: number;
}

/** One side's part in a match, or the part of the well in a storm. */
export interface Exchange {
  /** The holes have numbers of their own, so that both sides keep getting the same pieces. */
  holes: Random;
  incoming: Attack[];
  /** Rows that are on their way to the rival, and all that have been sent, or have been taken off waves. */
  outgoing: number;
  sent: number;
}

/** The rows of a dig: all of them, and those that are still below the floor. */
export interface Dig {
  depth: number;
  buried: number;
  nextHole: number;
}

/** The drill that is being played. Its number is the level. */
export interface DrillState {
  /** Its picture, row by row as the well has them now. */
  solution: string[];
  isMirrored: boolean;
  /** The tick at which it began, and the failed tries and pieces taken back since then. */
  since: number;
  slips: number;
  /** After its last piece, the ticks for which the result is shown. */
  pause: number;
  hasPassed: boolean;
  /** The points for all drills so far. */
  earned: number;
}

/** What taking a piece back restores. */
export interface Turn {
  figures: Pick<TetrisState, 'well' | 'random' | 'score' | 'rows' | 'attack' | 'pieces' | 'combo' | 'isInStreak'>;
  next: Kind[];
  held?: Kind;
  solution?: string[];
}

/** How a daily task stands. Each twist uses only some of this. */
export interface TwistState {
  id: string;
  /** It has numbers of its own, so that everybody gets the same pieces however they play. */
  random: Random;
  /** How much there is of what the task counts, how much there must be, and the latest gain. */
  done: number;
  target: number;
  gain: { count: number; tick: number };
  stars: Point[];
  /** The sizes of the clears that are asked for, in turn. */
  orders: number[];
  /** The ravine's first column. */
  ravineX: number;
  /** The player's pieces until the halves trade places. */
  piecesToTrade: number;
}

export interface TetrisState extends GameState {
  /** One of MODES. */
  mode: string;
  random: Random;
  well: Well;
  chutes: Chute[];
  ticks: number;
  /** The total, bonus included. */
  score: number;
  bonus: number;
  rows: number;
  /** Pieces in a row that have each cleared something. */
  combo: number;
  /** Whether the latest clear was a difficult one. */
  isInStreak: boolean;
  /** How many have settled. */
  pieces: number;
  preview: boolean;
  /** The rows that all clears would have sent to a rival, before any were cancelled. */
  attack: number;
  wastedKeys: number;
  /** A piece that has wasted keys comes again. */
  isStrict: boolean;
  /** In a sprint, the tick at which each tenth row was cleared. */
  splits: number[];
  /** In Duplix, for each square of the well. Garbage has none. */
  stamps?: (Stamp | null)[][];
  /** Only for modern Duplix, from version 2 on. */
  rewardsTeamwork: boolean;
  /** Duets since the latest unison, and the points that they have saved up for the next. */
  harmony: number;
  chord: number;
  /** The player has asked the computer to keep its last column free, for four rows at once. */
  savesUp: boolean;
  /** The keys that would have done for the latest piece, if it wasted any. A shift that is held ends in `-wall`. */
  betterKeys: string[];
  /** Only in a match or a storm. */
  exchange?: Exchange;
  dig?: Dig;
  drill?: DrillState;
  twist?: TwistState;
  /** In training, the latest turns. */
  history: Turn[];
  /** In a storm, the latest wave that has been sighted, from 1. */
  wave?: number;
  /** The ticks by which calls have brought the waves forward. */
  calledTicks: number;
  /** The clears of four rows, and those by a full T-spin. */
  feats: { fours: number; spins: number };
  /** The latest clear or spin, for the view to show. */
  cleared: Clear & { tick: number; points: number };
}

export type TwistedState = TetrisState & { twist: TwistState };

/** A piece that has settled, and what it has cleared. */
export interface Laid extends Clear {
  seat: number;
  piece: Placement;
}

/** Where a daily twist differs from the modern rules. */
export interface TwistRules {
  forbidsSwap?: boolean;
  start?(state: TwistedState): void;
  /** Puts a new bag into the queues. */
  deal?(state: TetrisState, bag: Kind[]): void;
  appeared?(state: TetrisState, piece: Piece, seat: number): void;
  /** What the other piece does when that of a seat makes this move. Such pieces also settle together. */
  echo?(move: PieceMove, seat: number): PieceMove | undefined;
  /** Takes the place of `settle`. */
  lay?(well: Well, piece: Placement, seat: number): number[];
  /** Returns what the piece has added to the task's count. */
  settled(state: TwistedState, laid: Laid): number;
}

/** Where one set of rules differs from another. */
export interface RuleSet {
  /** How many rows above the well a piece comes in. */
  entryRows: number;
  /** Keeps the chute's queue of next pieces filled. */
  refill(state: TetrisState, chute: Chute): void;
  appeared?(state: TetrisState, chute: Chute): void;
  /** Takes the place of `settle`, unless it gives nothing. */
  lay?(state: TetrisState, chute: Chute, piece: Piece): number[] | undefined;
  /** Whether a piece is about to settle by a spin. */
  spinOf?(well: Well, piece: Piece): Spin | undefined;
  /** Scores a piece that has settled, whether or not it has cleared anything. */
  settled(state: TetrisState, chute: Chute, piece: Piece, clear: Clear): void;
  /** One tick for a piece that is under control. */
  fall(state: TetrisState, chute: Chute, piece: Piece): void;
  steer(state: TetrisState, chute: Chute, piece: Piece, move: PieceMove): void;
  /** An action that belongs to no piece. */
  command?(state: TetrisState, name: RuleCommand): void;
}
