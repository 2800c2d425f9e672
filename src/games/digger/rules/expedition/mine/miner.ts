import type { Point } from '../../../../../core/geometry';
import type { Direction } from '../../../../../engine/controls';
import { OFFSETS } from '../../moves';
import { hasCharm } from '../charms';
import { strike, wormAtHand } from '../creatures/strikes';
import type { Mine, Miner, Order } from '../state';
import {
  COAL,
  EMPTY,
  GEODE,
  ICE,
  SIDES,
  SULPHUR,
  burns,
  gap,
  isAt,
  isFirm,
  isInside,
  isRound,
  plus,
  tileAt,
} from '../tiles';
import { FULL_HEARTS, disturb, move, moverAt, setTile, show, tell } from './basics';
import { collect, drop, yieldOf } from './finds';
import { useFlint } from './flints';
import { shine } from './light';
import { puzzleAt } from './places';
import { pushInShrine, rememberStep, reset, stepInShrine, takeStepBack } from './shrine';
import { WALK_TICKS, isHeld, stepFrom, type Step } from './steps';
import { push } from './stones';

const FALL_TICKS = 5;
const FLARE_TICKS = 480;
const SEEPING_TICKS = 50;
const AIR_IN_ICE = 240;

export function newMiner(at: Point): Miner {
  return {
    ...moverAt(at),
    aim: 'down',
    facing: 1,
    doing: 'walking',
    swing: 0,
    spared: 0,
    hearts: FULL_HEARTS,
    air: 0,
    exposure: 0,
    flare: 0,
    flints: 0,
    bag: [],
    coins: 0,
    keys: 0,
    charms: [],
    hasRelic: false,
  };
}

export function isAtHut({ miner, hut }: Mine): boolean {
  return gap(miner, hut) <= 1;
}

export function isReady(mine: Mine): boolean {
  const { miner, terrain } = mine;
  return !miner.busy && isHeld(terrain, miner) && !puzzleAt(mine, miner)?.isStirring;
}

function walk(mine: Mine, to: Point, ticks: number, doing: Miner['doing']): void {
  const { miner } = mine;
  move(miner, to, ticks);
  miner.doing = doing;
  // He may have been holding something up.
  disturb(mine, miner.came);
  collect(mine, true);
  shine(mine);
}

/** Coal feeds the lamp, sulphur makes a flint, and ice holds air. */
function digOut(mine: Mine, at: Point): void {
  const { miner, abilities } = mine;
  const tile = tileAt(mine.terrain, at);
  const loot = yieldOf(tile);
  if (loot) drop(mine, loot, at);
  if (tile === COAL && !miner.flare) tell(mine, 'flare');
  if (tile === COAL) miner.flare = FLARE_TICKS;
  if (tile === SULPHUR && miner.flints <= abilities.flints) drop(mine, 'flint', at);
  if (tile === ICE) miner.air = Math.min(abilities.airTicks, miner.air + AIR_IN_ICE);
  if (tile === ICE) show(mine, 'taken', at, { find: 'air' });
  if (tile === GEODE && hasCharm(mine, 'nutcracker')) drop(mine, 'gem', at);
  if (isRound(tile)) show(mine, 'splinters', at);
  setTile(mine, at, EMPTY);
  const isBesideHeat = SIDES.some((side) => side.y <= 0 && burns(tileAt(mine.terrain, plus(at, side))));
  if (!isBesideHeat) return;
  mine.seeping ||= SEEPING_TICKS;
  show(mine, 'steam', at);
  mine.sounds.push('sizzle');
}

/** One stroke. Returns whether the tile has gone. */
function chip(mine: Mine, { to, strokes: needed }: Step): boolean {
  const { miner } = mine;
  const strokes = miner.chip && isAt(miner.chip, to) ? miner.chip.strokes + 1 : 1;
  const isThrough = strokes >= needed;
  miner.chip = isThrough ? undefined : { ...to, strokes, needed };
  mine.sounds.push(isThrough ? 'spade' : 'clank');
  if (isThrough) digOut(mine, to);
  return isThrough;
}

function isBlockedByCreature({ creatures }: Mine, at: Point): boolean {
  return creatures.some((each) => isAt(each, at) && each.mood !== 'stunned' && each.kind !== 'thief');
}

function advance(mine: Mine, way: Direction, staysPut: boolean): void {
  const { miner, terrain } = mine;
  const step = stepFrom(mine, miner, way);
  const ahead = plus(miner, OFFSETS[way]);
  const puzzle = puzzleAt(mine, ahead);
  if (!step) return ahead.y < 0 || puzzleAt(mine, miner) ? undefined : tell(mine, 'too-hard', tileAt(terrain, ahead));
  if (step.kind === 'walking' && staysPut) return;
  const worm = wormAtHand(mine);
  // Walking into a beetle is no blow, or a good pick would need no timing.
  const isBeetleAhead = mine.creatures.some(
    (each) => each.kind === 'beetle' && each.mood !== 'stunned' && isAt(each, ahead),
  );
  if (isBeetleAhead && mine.abilities.againstArmour !== 'nothing') return;
  if (isBlockedByCreature(mine, ahead) || (worm && isAt(worm, ahead))) return void strike(mine);
  if (puzzle) rememberStep(mine, puzzle);
  if (step.kind === 'pushing' && puzzle) pushInShrine(mine, puzzle, ahead, OFFSETS[way].x);
  else if (step.kind === 'pushing') push(mine, ahead, OFFSETS[way].x);
  const isOpen = step.kind !== 'digging' || chip(mine, step);
  const stays = staysPut || !isOpen || (step.kind !== 'walking' && isFirm(tileAt(terrain, ahead)));
  walk(mine, stays ? miner : ahead, step.ticks, stays ? 'chipping' : step.kind);
  if (puzzle) stepInShrine(mine, puzzle, way);
}

/** Only for a miner who is ready. */
export function obey(mine: Mine, order: Order): void {
  const { miner } = mine;
  const puzzle = puzzleAt(mine, miner);
  if (order === 'flint') return puzzle ? reset(mine, puzzle) : useFlint(mine);
  if (order === 'use') return puzzle ? takeStepBack(mine, puzzle) : advance(mine, miner.aim, true);
  miner.aim = order;
  miner.facing = OFFSETS[order].x || miner.facing;
  advance(mine, order, false);
}

/** A fall does no harm, and he can steer in it, though not out of the mine. */
export function fall(mine: Mine, order: Order | undefined): void {
  const { miner } = mine;
  const wanted = order === 'left' || order === 'right' ? OFFSETS[order].x : 0;
  const side = isInside(mine.terrain, { x: miner.x + wanted, y: miner.y }) ? wanted : 0;
  walk(mine, { x: miner.x + side, y: miner.y + 1 }, side ? WALK_TICKS : FALL_TICKS, 'falling');
}
