import type { Action } from '../../../engine/actions';
import { hasLanded } from '../rules/chutes';
import { rowsComing } from '../rules/garbage';
import { QUEUE_LENGTH, TICKS_PER_ROW } from '../rules/modern';
import { spinOf } from '../rules/spins';
import type { Piece, PieceMove, TetrisState } from '../rules/state';
import { Beam, isSame, type Plan, type Problem, type Reach } from './search/beam';
import { boardOf } from './search/board';
import { landingsOf, pathTo, type Landing } from './search/moves';
import type { Skill } from './skills';

/** The positions that it judges in a tick, which takes well under a millisecond. */
const SLICE_NODES = 250;
/** Code is slow until it has been compiled, so the slices start small and grow by this much in each tick. */
const SLICE_GROWTH = 2;
/** For a piece that is falling already, so that there is no time for more. */
const HASTY: Reach = { width: 6, depth: 3 };
/** Time that a soft drop has cost is made up for, but no more than this. */
const CATCH_UP_TICKS = 60;
/** A piece that has had this many keys is stuck, and is dropped where it is. */
const MOST_KEYS = 20;

type Key = Omit<Action<PieceMove>, 'seat'>;

/** Plays one well by searching. It is asked at every tick, and thinks about the next piece while it steers this one. */
export class Rival {
  droppedAt = 0;
  private search?: Beam;
  private plan?: Plan;
  /** The piece that is being steered. */
  private piece?: Piece;
  private keys = 0;
  private sliceNodes = 0;
  private nextKeyAt = 0;
  private nextDropAt = 0;

  constructor(
    readonly seat: number,
    public skill: Skill,
  ) {}

  nextKey(state: TetrisState): Key | undefined {
    const { piece } = state.chutes[0];
    if (!piece || state.outcome !== 'playing') return undefined;
    if (piece !== this.piece) this.meet(state, piece);
    this.sliceNodes = Math.min(SLICE_NODES, this.sliceNodes + SLICE_GROWTH);
    this.search!.searchSlice(this.sliceNodes);
    if (!this.plan && this.search!.isDone) this.decide(state);
    if (state.ticks < this.nextKeyAt) return undefined;
    const key = this.keyFor(state, piece);
    if (key) this.press(state, key);
    return key;
  }

  /** What has been thought out ahead holds unless garbage has risen, a piece has gone astray or a round has begun. */
  private meet(state: TetrisState, piece: Piece): void {
    this.piece = piece;
    if (this.plan?.usesHold && state.chutes[0].hasSwappedHold) return;
    const actual = this.problemOf(state, piece);
    const expected = this.search?.problem;
    const isForeseen = expected?.queue[0] === piece.kind && isSame(expected.position, actual.position);
    if (!isForeseen) this.search = new Beam(actual, actual.rowsPerKey < 1 ? this.skill : HASTY);
    this.plan = undefined;
    this.keys = 0;
  }

  private decide(state: TetrisState): void {
    this.plan = this.search!.plan;
    if (!this.plan) return;
    const { queue, rowsPerKey } = this.problemOf(state, this.piece!);
    const { after } = this.plan;
    const cancelled = this.search!.problem.position.incoming - after.incoming;
    const position = { ...after, taken: 0, reward: 0, incoming: Math.max(0, rowsComing(state.exchange) - cancelled) };
    this.search = new Beam({ position, queue: queue.slice(after.taken), rowsPerKey }, this.skill);
  }

  private keyFor(state: TetrisState, piece: Piece): Key | undefined {
    const { heldKeys, hasSwappedHold } = state.chutes[0];
    const { plan } = this;
    if (heldKeys.length) {
      const isSinking = plan && this.keys > 0 && !hasLanded(state, piece);
      return isSinking ? undefined : { name: 'soft-drop', hold: 'end' };
    }
    if (!plan) return undefined;
    if (plan.usesHold && !hasSwappedHold) return { name: 'hold' };
    const fumbles = (state.pieces + 1) % (this.skill.fumblesOneIn ?? Infinity) === 0;
    const path = fumbles || this.keys >= MOST_KEYS ? [] : this.pathFrom(state, piece, plan.landing);
    if (!path) {
      this.planAgain(state, piece);
      return undefined;
    }
    const [name = 'drop'] = path;
    if (name === 'drop' && state.ticks < this.nextDropAt) return undefined;
    return name === 'soft-drop' ? { name, hold: 'start' } : { name };
  }

  /** The way is found anew for each key, from wherever gravity has taken the piece. */
  private pathFrom(state: TetrisState, piece: Piece, goal: Landing): PieceMove[] | undefined {
    const isThere = piece.x === goal.x && piece.y === goal.y && piece.turns === goal.turns;
    if (isThere && (!goal.spin || spinOf(state.well, piece))) return [];
    const landing = landingsOf(boardOf(state.well), piece, this.rowsPerKey(state)).find(({ id }) => id === goal.id);
    return landing && pathTo(landing);
  }

  private planAgain(state: TetrisState, piece: Piece): void {
    this.search = new Beam(this.problemOf(state, piece), HASTY);
    this.plan = undefined;
  }

  private press({ ticks }: TetrisState, { name }: Key): void {
    this.nextKeyAt = ticks + this.skill.ticksPerKey;
    this.keys++;
    if (name !== 'drop') return;
    this.droppedAt = ticks;
    this.nextDropAt = Math.max(this.nextDropAt, ticks - CATCH_UP_TICKS) + this.skill.ticksPerPiece;
  }

  private rowsPerKey({ level }: TetrisState): number {
    return this.skill.ticksPerKey / TICKS_PER_ROW[level - 1];
  }

  /** It knows no more of the queue than a person sees. */
  private problemOf(state: TetrisState, piece: Piece): Problem {
    const { well, combo, isInStreak } = state;
    const { held, next, hasSwappedHold } = state.chutes[0];
    const { kind, turns, x, y } = piece;
    return {
      position: {
        board: boardOf(well),
        held,
        taken: 0,
        combo,
        isInStreak,
        incoming: rowsComing(state.exchange),
        reward: 0,
      },
      queue: [kind, ...next.slice(0, QUEUE_LENGTH)],
      rowsPerKey: this.rowsPerKey(state),
      falling: { kind, turns, x, y },
      hasUsedHold: hasSwappedHold,
    };
  }
}
