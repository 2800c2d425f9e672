import { garbageFor, isDifficult } from '../../rules/clears';
import { boxSize, type Kind, type Placement } from '../../rules/pieces';
import type { Clear } from '../../rules/state';
import { ENTRY_ROWS, HIDDEN_ROWS, VISIBLE_ROWS } from '../../rules/well';
import { WIDTH, clearRows, withPiece, type Board } from './board';
import type { Landing } from './moves';

/** What the next piece meets. */
export interface Position {
  board: Board;
  held: Kind | undefined;
  /** How many pieces of the queue have been taken. */
  taken: number;
  combo: number;
  isInStreak: boolean;
  /** Rows of garbage that have not been cancelled. */
  incoming: number;
  /** For the pieces that have led here, on the scale of the stack's worth. */
  reward: number;
}

/** A piece that can be played, and the hold and the queue as it leaves them. */
export interface Option {
  piece: Placement;
  usesHold: boolean;
  held: Kind | undefined;
  taken: number;
}

const REWARDS = {
  sentRow: 100,
  /** Each row that is cleared without a spin or three others. */
  burntRow: -55,
  streak: 70,
  wastedT: -60,
  sunkRow: -3,
  key: -3,
  overflow: -5000,
};
/** The rules want to know which rows have gone, but count only how many. */
const CLEARED_ROWS = [0, 1, 2, 3, 4].map((count) => Array<number>(count).fill(0));

function entering(kind: Kind): Placement {
  return { kind, turns: 0, x: (WIDTH - boxSize(kind)) >> 1, y: HIDDEN_ROWS - ENTRY_ROWS - Number(kind === 'I') };
}

/** The piece whose turn it is, and the one that the hold would bring. */
export function optionsIn({ held, taken }: Position, queue: Kind[]): Option[] {
  const kind = queue[taken];
  const other = held ?? queue[taken + 1];
  const options = [{ piece: entering(kind), usesHold: false, held, taken: taken + 1 }];
  if (other && other !== kind)
    options.push({ piece: entering(other), usesHold: true, held: kind, taken: taken + (held ? 1 : 2) });
  return options;
}

function rewardFor({ kind, spin, last }: Landing, clear: Clear, board: Board): number {
  const isWorthy = isDifficult(clear);
  const burnt = isWorthy ? 0 : REWARDS.burntRow * clear.rows.length;
  const wasted = kind === 'T' && !(isWorthy && spin === 'full') ? REWARDS.wastedT : 0;
  const overflow = board.some((column) => column >> VISIBLE_ROWS) ? REWARDS.overflow : 0;
  return burnt + wasted + overflow + REWARDS.sunkRow * last.sunkRows + REWARDS.key * last.keys;
}

export function played(before: Position, { held, taken }: Option, landing: Landing): Position {
  const board = withPiece(before.board, landing);
  const count = clearRows(board);
  const clear = { rows: CLEARED_ROWS[count], spin: landing.spin, isBackToBack: false, isPerfect: false, combo: 0 };
  let { isInStreak } = before;
  let sent = 0;
  if (count) {
    isInStreak = isDifficult(clear);
    clear.isBackToBack = isInStreak && before.isInStreak;
    clear.isPerfect = !board.some(Boolean);
    clear.combo = before.combo;
    sent = garbageFor(clear);
  }
  const streak = REWARDS.streak * (Number(isInStreak) - Number(before.isInStreak));
  return {
    board,
    held,
    taken,
    combo: count ? before.combo + 1 : 0,
    isInStreak,
    incoming: Math.max(0, before.incoming - sent),
    reward: before.reward + REWARDS.sentRow * sent + streak + rewardFor(landing, clear, board),
  };
}
