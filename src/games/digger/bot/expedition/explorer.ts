import type { Point } from '../../../../core/geometry';
import { creatureAtHand, isOpenToPick, wormAtHand } from '../../rules/expedition/creatures/strikes';
import { canEndDay } from '../../rules/expedition/days';
import { isReady } from '../../rules/expedition/mine/miner';
import { hasFreshAir, puzzleAt } from '../../rules/expedition/mine/places';
import { nextStepOf } from '../../rules/expedition/mine/shrine';
import { pathTo, stepFrom, type Ways } from '../../rules/expedition/mine/steps';
import type { ExpeditionState, Mine, Order, Situation } from '../../rules/expedition/state';
import { burns, gap, indexOf, isAt, tileAt } from '../../rules/expedition/tiles';
import { safeChoice } from './foresight';
import { dodge, fightQueen, wantsFlint } from './fights';
import { chooseGoal, isShortOfAir, isStillWorthIt, nearestAir } from './goals';
import { ALARMING, dangersIn, waysFromMiner, wayTo } from './paths';
import { solutionOf, type Move } from './solutions';

/** In ticks: the longest wait for things to settle or pass, and the longest pursuit of one goal. */
const LONGEST_WAIT = 150;
const LONGEST_PURSUIT = 1200;
/** A search takes milliseconds, so a plan is kept this long, and so is a decision to wait. */
const PLAN_TICKS = 90;
const IDLE_TICKS = 10;
/** In tiles: where a solution begins. */
const NEAR = 1;

/** Steers the miner through one mine, from one checkpoint on. */
export class Explorer {
  private goal?: Point & { since: number };
  private moves: Move[] = [];
  private readonly solved = new Set<Situation>();
  private readonly shunned: Point[] = [];
  private waitingSince?: number;
  private needsAir = false;
  private plan = { path: [] as Point[], until: 0 };
  private idleUntil = 0;

  decide(state: ExpeditionState, mine: Mine): Order | undefined {
    const puzzle = puzzleAt(mine, mine.miner);
    if (puzzle) return isReady(mine) ? (nextStepOf(puzzle) ?? 'flint') : undefined;
    const order = this.wanted(state, mine);
    return order === 'use' || order === 'flint' || !isReady(mine) ? order : safeChoice(mine, order);
  }

  private wanted(state: ExpeditionState, mine: Mine): Order | undefined {
    const { miner, terrain } = mine;
    const creature = creatureAtHand(mine);
    if (creature && !miner.swing && isOpenToPick(mine, creature)) return 'use';
    if (wormAtHand(mine)) return 'use';
    if (!isReady(mine)) return undefined;
    const fears = dangersIn(mine);
    const flint = wantsFlint(mine, this.moves.length > 0);
    if (flint) return 'flint';
    if (mine.queen === 'awake' && mine.worms.length) return fightQueen(mine, fears);
    const isThreatened = fears[indexOf(terrain, miner)] >= ALARMING || burns(tileAt(terrain, miner));
    if (creature?.kind === 'bat' && !isThreatened && !mine.curse && this.waits(mine)) return undefined;
    if (this.moves[0] === 'wait' && !isThreatened) return this.waitForCalm(mine);
    const planned = isThreatened ? undefined : this.plannedStep(mine, fears);
    if (planned) return wayTo(miner, planned);
    if (!isThreatened && mine.clock < this.idleUntil) return undefined;
    const ways = waysFromMiner(mine, fears);
    const goal = this.nextGoal(state, mine, ways);
    if (isAt(goal, mine.hut) && canEndDay(state) && !this.needsAir) return 'use';
    this.plan = { path: pathTo(terrain, ways, goal), until: mine.clock + PLAN_TICKS };
    const [next] = this.plan.path;
    const isBarred = !next || (fears[indexOf(terrain, next)] >= ALARMING && !this.isDesperate(mine));
    if (isBarred && isThreatened && !(mine.curse && next)) return dodge(mine, fears);
    if (isBarred && !isThreatened && (!next || this.waits(mine))) {
      this.idleUntil = mine.clock + IDLE_TICKS;
      return undefined;
    }
    this.waitingSince = undefined;
    if (stepFrom(mine, miner, wayTo(miner, next))) return wayTo(miner, next);
    return mine.fuses.length ? undefined : 'flint';
  }

  /** The next step of the latest plan, while that is fresh and nothing has come into its way. */
  private plannedStep(mine: Mine, fears: Uint16Array): Point | undefined {
    const { miner, terrain, clock } = mine;
    const { path, until } = this.plan;
    if (path.length && isAt(path[0], miner)) path.shift();
    const [next] = path;
    if (!next || clock > until || Math.abs(next.x - miner.x) + Math.abs(next.y - miner.y) !== 1) return undefined;
    const isClear = (at: Point): boolean => !fears[indexOf(terrain, at)] && !burns(tileAt(terrain, at));
    return path.slice(0, 2).every(isClear) && stepFrom(mine, miner, wayTo(miner, next)) ? next : undefined;
  }

  /** After so long, a bite is the price of getting on. */
  private isDesperate({ clock }: Mine): boolean {
    return this.goal !== undefined && clock - this.goal.since > (3 * LONGEST_PURSUIT) / 4;
  }

  /** Returns false once it has waited long enough. */
  private waits({ clock }: Mine): boolean {
    this.waitingSince ??= clock;
    return clock - this.waitingSince < LONGEST_WAIT;
  }

  private waitForCalm(mine: Mine): undefined {
    const isCalm = !mine.awake.length && !mine.stones.length && !mine.fires.length && !mine.fuses.length;
    if (!isCalm && this.waits(mine)) return undefined;
    this.moves.shift();
    this.waitingSince = undefined;
    return undefined;
  }

  private nextGoal(state: ExpeditionState, mine: Mine, ways: Ways): Point {
    const { miner, terrain, abilities, clock, hut } = mine;
    const hasEnough = miner.air >= (hasFreshAir(mine, miner) ? 1 : 0.7) * abilities.airTicks;
    if (hasEnough) this.needsAir = false;
    else if (!hasFreshAir(mine, miner) && isShortOfAir(mine, ways)) this.needsAir = true;
    if (this.needsAir || mine.curse) {
      this.goal = undefined;
      this.moves = [];
      return mine.curse ? hut : nearestAir(mine, ways).at;
    }
    const isReachable = (at: Point): boolean => ways.costs[indexOf(terrain, at)] < Infinity;
    while (typeof this.moves[0] === 'object' && (isAt(this.moves[0], miner) || !isReachable(this.moves[0])))
      this.moves.shift();
    const [move] = this.moves;
    const isStuck = this.goal !== undefined && clock - this.goal.since > LONGEST_PURSUIT;
    if (isStuck) this.shunned.push(this.goal!);
    if (move && !isStuck) return move === 'wait' ? miner : move;
    const keepsGoal = !isStuck && this.goal && isStillWorthIt(mine, this.goal);
    const chosen = keepsGoal ? this.goal! : chooseGoal(state, mine, ways, this.shunned);
    if (isStuck || !this.goal || !isAt(chosen, this.goal)) this.goal = { x: chosen.x, y: chosen.y, since: clock };
    this.moves = this.solutionAt(mine, chosen);
    // The hut has flints for what cannot be reached without them.
    return (this.moves[0] as Point | undefined) ?? (isReachable(chosen) ? chosen : hut);
  }

  /** A solution is begun once it is near, and only once. */
  private solutionAt({ situations, miner }: Mine, goal: Point): Move[] {
    const room = situations.find((each) => isAt(each.prize, goal) && !this.solved.has(each));
    if (!room) return [];
    const moves = solutionOf(room);
    if (moves.length && gap(miner, moves[0] as Point) > NEAR) return moves.slice(0, 1);
    this.solved.add(room);
    return moves;
  }
}
