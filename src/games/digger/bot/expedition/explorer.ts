import type { Point } from '../../../../core/geometry';
import { creatureAtHand, isOpenToPick } from '../../rules/expedition/creatures/strikes';
import { isInBlast } from '../../rules/expedition/mine/fire';
import { isAtHut, isReady } from '../../rules/expedition/mine/miner';
import { pathTo, stepFrom, type Ways } from '../../rules/expedition/mine/steps';
import { canEndDay } from '../../rules/expedition/rules';
import type { ExpeditionState, Mine, Order, Situation } from '../../rules/expedition/state';
import { around, burns, gap, indexOf, isAt, isSky, tileAt } from '../../rules/expedition/tiles';
import { chooseGoal, isShortOfAir, isStillWorthIt } from './goals';
import { ALARMING, dangersIn, waysFromMiner, wayTo } from './paths';
import { solutionOf, type Move } from './solutions';

/** In ticks: the longest wait for things to settle or pass, and the longest pursuit of one goal. */
const LONGEST_WAIT = 150;
const LONGEST_PURSUIT = 1200;
/** A search takes milliseconds, so a plan is kept this long, and so is a decision to wait. */
const PLAN_TICKS = 90;
const IDLE_TICKS = 10;
const NEAR = 1;
/** In ticks of walking: how far it looks for cover. */
const DODGE_LIMIT = 1200;

/** Steers the miner through one mine, from one dawn on. */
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
    const { miner, terrain } = mine;
    const creature = creatureAtHand(mine);
    if (creature && !miner.swing && isOpenToPick(mine, creature)) return 'use';
    if (!isReady(mine)) return undefined;
    const fears = dangersIn(mine);
    const flint = this.flintOrder(mine);
    if (flint) return flint;
    if (mine.queen === 'awake') return mine.clock % 3 ? undefined : this.fight(mine, fears);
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
    const isBarred = !next || fears[indexOf(terrain, next)] >= ALARMING;
    if (isBarred && isThreatened && !(mine.curse && next)) return this.dodge(mine, fears);
    if (isBarred && !isThreatened && (!next || this.waits(mine))) {
      this.idleUntil = mine.clock + IDLE_TICKS;
      return undefined;
    }
    this.waitingSince = undefined;
    return wayTo(miner, next);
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
    if (miner.air >= abilities.airTicks) this.needsAir = false;
    else if (!isSky(terrain, miner) && !isAtHut(mine) && isShortOfAir(mine, ways)) this.needsAir = true;
    if (this.needsAir || mine.curse) {
      this.goal = undefined;
      this.moves = [];
      return hut;
    }
    const isReachable = (at: Point): boolean => ways.costs[indexOf(terrain, at)] < Infinity;
    while (typeof this.moves[0] === 'object' && (isAt(this.moves[0], miner) || !isReachable(this.moves[0])))
      this.moves.shift();
    const [move] = this.moves;
    const isStuck = this.goal !== undefined && clock - this.goal.since > LONGEST_PURSUIT;
    if (isStuck) this.shunned.push(this.goal!);
    if (move && !isStuck) return move === 'wait' ? miner : move;
    const keepsGoal = !isStuck && this.goal && isReachable(this.goal) && isStillWorthIt(mine, this.goal);
    const chosen = keepsGoal ? this.goal! : chooseGoal(state, mine, ways, this.shunned);
    if (isStuck || !this.goal || !isAt(chosen, this.goal)) this.goal = { x: chosen.x, y: chosen.y, since: clock };
    this.moves = this.solutionAt(mine, chosen);
    return (this.moves[0] as Point | undefined) ?? chosen;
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

  /** A flint is for a beetle that the pick cannot deal with, and for a worm at his heels. */
  private flintOrder(mine: Mine): Order | undefined {
    const { miner, fuses, worms, creatures, abilities } = mine;
    const burning = fuses.find(({ kind }) => kind === 'flint');
    const isHit = (at: Point): boolean => isInBlast(burning!, at);
    if (burning) {
      const awake = worms.filter(({ mood }) => mood !== 'stunned').flatMap((worm) => [worm, ...worm.body]);
      return abilities.hasTrigger && !isHit(miner) && [...creatures, ...awake].some(isHit) ? 'flint' : undefined;
    }
    const isChased = creatures.some(
      (each) => each.kind === 'beetle' && ['hunting', 'warning'].includes(each.mood) && gap(each, miner) <= 2,
    );
    const isHunted = worms.some((worm) => worm.mood !== 'stunned' && gap(worm, miner) <= (worm.health ? 4 : 2));
    const isWanted = isHunted || (isChased && abilities.againstArmour === 'nothing' && !this.moves.length);
    return miner.flints && isWanted && mine.news?.kind !== 'no-escape' ? 'flint' : undefined;
  }

  /** It keeps away from the queen, on the far side of its flint, and picks up what it needs. */
  private fight(mine: Mine, fears: Uint16Array): Order | undefined {
    const { miner, terrain, finds, worms, abilities } = mine;
    const [queen] = worms;
    const ways = waysFromMiner(mine, fears, DODGE_LIMIT);
    const costAt = (at: Point): number => ways.costs[indexOf(terrain, at)];
    const needs = [miner.flints ? '' : 'flint', miner.air < abilities.airTicks / 3 ? 'air' : ''];
    const [supply] = finds.filter(({ kind }) => needs.includes(kind)).sort((a, b) => costAt(a) - costAt(b));
    const isPressed = fears[indexOf(terrain, miner)] > 0 || (queen.mood !== 'stunned' && gap(queen, miner) <= 2);
    const meritOf = (at: Point): number =>
      25 * Math.min(6, gap(at, queen)) - costAt(at) - 4 * fears[indexOf(terrain, at)];
    const cover = around(terrain, miner, 5).sort((a, b) => meritOf(b) - meritOf(a))[0];
    const goal = isPressed ? cover : supply && costAt(supply) < ALARMING + 200 && supply;
    const [next] = goal ? pathTo(terrain, ways, goal) : [];
    return next && (isPressed || !fears[indexOf(terrain, next)]) ? wayTo(miner, next) : undefined;
  }

  private dodge(mine: Mine, fears: Uint16Array): Order | undefined {
    const { terrain, miner } = mine;
    const ways = waysFromMiner(mine, fears, DODGE_LIMIT);
    const costAt = (at: Point): number => ways.costs[indexOf(terrain, at)] + 4 * fears[indexOf(terrain, at)];
    const others = around(terrain, miner, 4).filter((at) => !isAt(at, miner));
    const [next] = pathTo(terrain, ways, others.sort((a, b) => costAt(a) - costAt(b))[0]);
    return next && wayTo(miner, next);
  }
}
