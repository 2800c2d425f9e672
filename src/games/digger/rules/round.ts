import type { Point } from '../../../core/geometry';
import type { Direction } from '../../../engine/controls';
import type { Sound } from '../../../engine/sounds';
import { beetleAtHand, isOpenToPick, killBeetles, newBeetle, tickBeetles, wakeBeetles } from './beetles';
import { escapeFrom, fuseTicksFor } from './escape';
import { disturb, newFlow, stepFlow } from './flow';
import { goldIn, pointsIn } from './gold';
import { BREATH_TICKS, FULL_HEALTH, hurt, newMiner, type Harm } from './miner';
import {
  BLAST_DEPTH,
  FUSE_TICKS,
  OFFSETS,
  blastCentre,
  blastedCells,
  clear,
  fits,
  isHeld,
  isInBlast,
  nuggetsAt,
  stepFrom,
} from './moves';
import { isAtBase } from './routes';
import type { Fuse, Round, Survey } from './state';
import { tickStones, undermine } from './stones';
import { FLINTS } from './survey';
import { isFirm, isNear, materialAt, type Terrain } from './terrain';
import { hasTwist, isCutOff, tickTwist } from './twists';

export const TICKS_PER_SECOND = 60;
const FLOW_TICKS = 2,
  FALL_TICKS = 4,
  JUMP_CELLS = 3;
export const BLAST_TICKS = 30;
/** A swing that misses takes longer, so that hammering on the key does not pay. */
export const SWING_TICKS = 8,
  MISS_TICKS = 36;

/** What the miner is told to do next. */
export type Order = Direction | 'use';

export function newRound(terrain: Terrain, survey: Survey): Round {
  const { task } = survey;
  const start = task?.start ?? survey.base;
  return {
    ...survey,
    ...(task && { task: { ...task } }),
    terrain,
    flow: newFlow(terrain),
    miner: newMiner(start),
    stones: [],
    beetles: survey.dens.map(newBeetle),
    flints: FLINTS,
    bag: { gold: 0, points: 0 },
    hut: { gold: 0, points: 0 },
    ticksLeft: survey.seconds * TICKS_PER_SECOND,
    trail: [start.y * terrain.width + start.x],
  };
}

export function isQuotaMet({ hut, quota }: Round): boolean {
  return hut.gold >= quota;
}

export function hasEnough({ hut, bag, quota }: Round): boolean {
  return hut.gold + bag.gold >= quota;
}

/** Whether the miner can call it a day. */
export function canFinish(round: Round): boolean {
  return isQuotaMet(round) && isAtBase(round.miner, round.base);
}

function remove(round: Round, cells: Point[], sounds: Sound[]): void {
  const { terrain, bag } = round;
  const firm = cells.filter(({ x, y }) => isFirm(materialAt(terrain, x, y)));
  const gold = goldIn(terrain, cells);
  bag.gold += gold;
  bag.points += pointsIn(terrain, round.base, cells);
  clear(terrain, cells);
  for (const cell of cells) disturb(round.flow, terrain, cell);
  undermine(round, firm, sounds);
  if (gold) sounds.push('pickup');
}

function moveTo(round: Round, to: Point, ticks: number, digs: Point[], sounds: Sound[]): void {
  const { miner, terrain } = round;
  const came = { x: miner.x, y: miner.y };
  Object.assign(miner, { came, x: to.x, y: to.y, pace: ticks, busy: ticks, isDigging: digs.length > 0 });
  round.trail.push(to.y * terrain.width + to.x);
  remove(round, [...digs, ...nuggetsAt(terrain, to)], sounds);
}

/** The fuse that would burn, if a flint can be lit now. */
export function fuseAtHand(round: Round): Fuse | undefined {
  const { flints, fuse, terrain, miner, fitsFuses } = round;
  if (!flints || fuse) return undefined;
  const isDropped = hasTwist(round, 'beetle-hunt');
  const centre = isDropped ? { x: miner.x, y: miner.y } : !round.task && blastCentre(terrain, miner, miner.aim);
  if (!centre) return undefined;
  const escape = fitsFuses ? escapeFrom(terrain, centre, miner) : undefined;
  if (fitsFuses && !escape) return undefined;
  const { x, y } = OFFSETS[miner.aim];
  const flint = isDropped ? centre : { x: centre.x - BLAST_DEPTH * x, y: centre.y - BLAST_DEPTH * y };
  const ticks = escape ? fuseTicksFor(escape) : FUSE_TICKS;
  return { ...centre, flint, length: ticks, ticks, strides: escape?.strides ?? [] };
}

/** Swings the pick if that is what the player means, even in the middle of a step. Returns whether it was. */
export function swingPick(round: Round, sounds: Sound[]): boolean {
  const { miner } = round;
  const beetle = hasTwist(round, 'beetle-hunt') ? undefined : beetleAtHand(round);
  const hits = beetle !== undefined && isOpenToPick(miner, beetle);
  if (!beetle || (!hits && fuseAtHand(round))) return false;
  if (miner.swing) return true;
  miner.swing = hits ? SWING_TICKS : MISS_TICKS;
  miner.facing = Math.sign(beetle.x - miner.x) || miner.facing;
  killBeetles(round, (each) => isOpenToPick(miner, each), sounds);
  if (!hits) sounds.push('thud');
  return true;
}

/** Only for a miner who is ready. */
export function obey(round: Round, order: Order, sounds: Sound[]): void {
  const { miner, terrain } = round;
  const way = order === 'use' ? miner.aim : order;
  miner.aim = way;
  miner.facing = OFFSETS[way].x || miner.facing;
  const fuse = order === 'use' && fuseAtHand(round);
  if (fuse) {
    if (!hasTwist(round, 'beetle-hunt')) round.flints--;
    round.fuse = fuse;
    sounds.push('fuse');
    return;
  }
  const step = stepFrom(terrain, miner, way);
  if (!step || (order === 'use' && !step.digs.length)) return;
  moveTo(round, step.to, step.ticks, step.digs, sounds);
  if (way === 'up' && !isHeld(terrain, miner)) miner.lift = JUMP_CELLS - 1;
  if (step.digs.length) sounds.push('spade');
}

/** In the air he rises and falls by himself, and can steer. */
function fly(round: Round, steering: Order | undefined, sounds: Sound[]): void {
  const { miner, terrain } = round;
  const y = miner.y + (miner.lift && miner.y > 1 ? -1 : 1);
  const side = steering && steering !== 'use' ? OFFSETS[steering].x : 0;
  const x = fits(terrain, miner.x + side, y) ? miner.x + side : miner.x;
  miner.lift = y < miner.y ? miner.lift - 1 : 0;
  moveTo(round, { x, y }, side || y < miner.y ? 2 * FALL_TICKS : FALL_TICKS, [], sounds);
}

export function isReady({ miner, terrain }: Round): boolean {
  return !miner.busy && isHeld(terrain, miner);
}

function burnFuse(round: Round, sounds: Sound[]): void {
  const { fuse, blast, miner, terrain } = round;
  if (blast && ++blast.age > BLAST_TICKS) round.blast = undefined;
  if (!fuse || --fuse.ticks > 0) return;
  round.fuse = undefined;
  round.blast = { x: fuse.x, y: fuse.y, age: 0 };
  remove(round, blastedCells(terrain, fuse), sounds);
  if (isInBlast(fuse, miner)) hurt(miner, 'blasted', sounds);
  killBeetles(round, (beetle) => isInBlast(fuse, beetle), sounds);
  wakeBeetles(round, fuse);
  sounds.push('boom');
}

function breathe({ miner, terrain }: Round, sounds: Sound[]): void {
  const isUnder = materialAt(terrain, miner.x, miner.y - 1).kind === 'liquid';
  miner.breath = isUnder ? Math.max(0, miner.breath - 1) : Math.min(BREATH_TICKS, miner.breath + 6);
  if (!miner.breath) hurt(miner, 'drowned', sounds);
  else if (isNear(terrain, miner, 0, ({ hurts }) => hurts)) hurt(miner, 'burnt', sounds);
}

/** The hut takes the gold, hands out flints, and heals. */
function restAtHut(round: Round, sounds: Sound[]): void {
  const { miner, bag, hut } = round;
  if (bag.gold) sounds.push('coins');
  round.hut = { gold: hut.gold + bag.gold, points: hut.points + bag.points };
  round.bag = { gold: 0, points: 0 };
  round.flints = FLINTS;
  if (round.ticksLeft % 2) miner.health = Math.min(FULL_HEALTH, miner.health + 1);
}

/** `order` is asked for only when the miner is free to act on it. */
export function tickRound(round: Round, order: () => Order | undefined, sounds: Sound[]): void {
  const { miner, terrain, flow } = round;
  if (--round.ticksLeft % FLOW_TICKS === 0) stepFlow(flow, terrain, miner);
  for (const timer of ['busy', 'swing', 'spared'] as const) if (miner[timer]) miner[timer]--;
  if (isReady(round)) {
    const next = order();
    miner.lift = 0;
    if (next) obey(round, next, sounds);
  } else if (!miner.busy) fly(round, order(), sounds);
  burnFuse(round, sounds);
  tickStones(round, sounds);
  tickBeetles(round, sounds);
  breathe(round, sounds);
  if (miner.health && isAtBase(miner, round.base)) restAtHut(round, sounds);
  tickTwist(round, sounds);
}

/** What has ended a try before its time. */
export type Setback = Harm | 'out-of-time' | 'given-up' | 'cut-off';

export function setbackOf(round: Round): Setback | undefined {
  const { miner, ticksLeft } = round;
  if (miner.health <= 0) return miner.harm;
  if (isCutOff(round)) return 'cut-off';
  return ticksLeft <= 0 ? 'out-of-time' : undefined;
}
