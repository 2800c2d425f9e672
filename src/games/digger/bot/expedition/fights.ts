import type { Point } from '../../../../core/geometry';
import { range } from '../../../../core/numbers';
import type { Direction } from '../../../../engine/controls';
import { isFrenzied } from '../../rules/expedition/creatures/hits';
import { OVERRUN, chargeAt, laneOf, stopsCharge } from '../../rules/expedition/creatures/queen';
import { isInBlast } from '../../rules/expedition/mine/fire';
import { tilesOf } from '../../rules/expedition/mine/places';
import { pathTo } from '../../rules/expedition/mine/steps';
import type { Mine, Worm } from '../../rules/expedition/state';
import { EMPTY, SIDES, around, gap, indexOf, isAt, isRound, plus, tileAt } from '../../rules/expedition/tiles';
import { ALARMING, waysFromMiner, wayTo } from './paths';

/** In ticks and fears: how far it looks for cover. */
const COVER_LIMIT = 1000;
/** In tiles. */
const BAITING_RANGE = 3;

/** A flint is for a beetle that the pick cannot deal with, unless a trap is being set, and for a worm at his heels. */
export function wantsFlint(mine: Mine, isSettingTrap: boolean): boolean {
  const { miner, fuses, creatures, abilities } = mine;
  const worms = mine.worms.filter(({ mood, health }) => mood !== 'stunned' && !health);
  const burning = fuses.find(({ kind }) => kind === 'flint');
  if (burning) {
    const targets = [...creatures, ...worms.flatMap((worm) => [worm, ...worm.body])];
    return abilities.hasTrigger && !isInBlast(burning, miner) && targets.some((at) => isInBlast(burning, at));
  }
  const beetles = creatures.filter(({ kind, mood }) => kind === 'beetle' && (mood === 'hunting' || mood === 'warning'));
  const isChased = abilities.againstArmour === 'nothing' && beetles.some((beetle) => gap(beetle, miner) <= 2);
  const isHunted = worms.some((worm) => gap(worm, miner) <= 2);
  return miner.flints > 0 && mine.news?.kind !== 'no-escape' && (isHunted || (isChased && !isSettingTrap));
}

/** A step towards the safest place nearby. */
export function dodge(mine: Mine, fears: Uint16Array): Direction | undefined {
  const { terrain, miner } = mine;
  const ways = waysFromMiner(mine, fears, COVER_LIMIT);
  const costAt = (at: Point): number => ways.costs[indexOf(terrain, at)] + 4 * fears[indexOf(terrain, at)];
  const others = around(terrain, miner, 4).filter((at) => !isAt(at, miner));
  const [next] = pathTo(terrain, ways, others.sort((a, b) => costAt(a) - costAt(b))[0]);
  return next && wayTo(miner, next);
}

/** It waits for her charge, steps aside, and strikes while she is dazed. */
export function fightQueen(mine: Mine, fears: Uint16Array): Direction | undefined {
  const { miner, terrain, finds, worms, abilities } = mine;
  const [queen] = worms;
  if (fears[indexOf(terrain, miner)] >= ALARMING) return dodge(mine, fears);
  if (queen.charge) return undefined;
  const pockets = miner.air < abilities.airTicks / 3 ? finds.filter(({ kind }) => kind === 'air') : [];
  const [pocket] = pockets.sort((a, b) => gap(a, miner) - gap(b, miner));
  const goal = queen.mood === 'dazed' ? queen : (pocket ?? baitingPlace(mine, queen) ?? backToWall(mine));
  const [next] = pathTo(terrain, waysFromMiner(mine, fears), goal);
  return next && fears[indexOf(terrain, next)] < ALARMING ? wayTo(miner, next) : undefined;
}

/** The tile that she would ram, if he stood at a place. */
function rammedTile(mine: Mine, queen: Worm, place: Point): number | undefined {
  const charge = chargeAt(mine, queen, place);
  if (!charge) return undefined;
  const end = plus(laneOf(mine, { ...queen, charge }).at(-1)!, charge.way);
  return stopsCharge(mine, end) ? tileAt(mine.terrain, end) : undefined;
}

/** In her frenzy it lures her into a boulder, or else into a wall further off, which shakes new ones loose. */
function baitingPlace(mine: Mine, queen: Worm): Point | undefined {
  if (!isFrenzied(queen)) return undefined;
  const { terrain, miner } = mine;
  const places = around(terrain, miner, BAITING_RANGE)
    .filter((at) => tileAt(terrain, at) === EMPTY && rammedTile(mine, queen, at) !== undefined)
    .sort((a, b) => gap(a, miner) - gap(b, miner));
  return places.find((at) => isRound(rammedTile(mine, queen, at)!)) ?? places.at(-1);
}

/** The place in her lair from which most charges go on into a wall. She eats walls, so it changes. */
function backToWall(mine: Mine): Point {
  const { situations, terrain } = mine;
  const lair = situations.find(({ kind }) => kind === 'lair')!;
  const isWall = (at: Point, way: Point, steps: number): boolean =>
    stopsCharge(mine, { x: at.x + steps * way.x, y: at.y + steps * way.y });
  const wallsAround = (at: Point): number =>
    SIDES.filter((way) => range(1, OVERRUN).some((steps) => isWall(at, way, steps))).length;
  const hasRoom = (at: Point): boolean =>
    tileAt(terrain, at) === EMPTY && SIDES.filter((way) => isWall(at, way, 1)).length < 2;
  const places = tilesOf(lair).filter(hasRoom);
  return places.reduce((best, at) => (wallsAround(at) >= wallsAround(best) ? at : best), places[0] ?? lair.prize);
}
