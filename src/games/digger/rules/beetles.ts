import type { Point } from '../../../core/geometry';
import type { Sound } from '../../../engine/sounds';
import { gapTo, hurt } from './miner';
import { OFFSETS } from './moves';
import type { Beetle, Round } from './state';
import { isFirm, materialAt } from './terrain';
import { countFor } from './twists';

/** In cells: from where the miner's steps and a blast wake a beetle, and where it loses his trail. */
const HEARING = 8,
  BLAST_HEARING = 16,
  TRAIL = 22;
/** Both its bite and his pick reach this far. */
export const REACH = 2;
const HUT_PEACE = 5;
/** Burrowing takes this many times as long as crawling. */
const BURROWING = 2;
const FLIGHT_TICKS = 70;

export function newBeetle(den: Point): Beetle {
  return { ...den, den, came: den, pace: 1, busy: 0, mood: 'asleep', fright: 0 };
}

function become(beetle: Beetle, mood: Beetle['mood'], ticks: number): void {
  Object.assign(beetle, { mood, came: { x: beetle.x, y: beetle.y }, pace: ticks, busy: ticks });
}

/** It shuns daylight, liquids and the hut, and rock stops it. */
function canEnter({ terrain, base }: Round, cell: Point): boolean {
  const { kind, yieldsTo } = materialAt(terrain, cell.x, cell.y);
  const isTunnel = kind === 'open' && cell.y >= 0 && terrain.underground[cell.y * terrain.width + cell.x] === 1;
  return (isTunnel || yieldsTo === 'spade') && gapTo(base, cell) > HUT_PEACE;
}

/** A step towards the miner, or away from him. It turns back only where nothing else is open. */
function crawl(round: Round, beetle: Beetle): void {
  const { miner, terrain, beetles, danger } = round;
  const sign = beetle.mood === 'fleeing' ? -1 : 1;
  const isAt = (one: Point, other: Point): boolean => one.x === other.x && one.y === other.y;
  const isTaken = (cell: Point): boolean => beetles.some((other) => other.mood !== 'dead' && isAt(other, cell));
  const costOf = (cell: Point): number =>
    sign * ((cell.x - miner.x) ** 2 + (cell.y - miner.y) ** 2) + (isAt(cell, beetle.came) ? 10_000 : 0);
  const [next] = Object.values(OFFSETS)
    .map(({ x, y }) => ({ x: beetle.x + x, y: beetle.y + y }))
    .filter((cell) => canEnter(round, cell) && !isTaken(cell) && gapTo(miner, cell) > 0)
    .sort((a, b) => costOf(a) - costOf(b));
  const isBurrowing = next && isFirm(materialAt(terrain, next.x, next.y));
  become(beetle, beetle.mood, danger.crawlTicks * (isBurrowing ? BURROWING : 1));
  Object.assign(beetle, next);
}

function tickBeetle(round: Round, beetle: Beetle, sounds: Sound[]): void {
  const { miner, danger } = round;
  const gap = gapTo(miner, beetle);
  if (beetle.fright && --beetle.fright === 0 && beetle.mood === 'fleeing') beetle.mood = 'hunting';
  if (beetle.busy && --beetle.busy) return;
  if (beetle.mood === 'dead') {
    if (gapTo(miner, beetle.den) > REACH) Object.assign(beetle, newBeetle(beetle.den));
  } else if (beetle.mood === 'asleep') {
    if (gap <= HEARING) beetle.mood = 'hunting';
  } else if (beetle.mood === 'rearing') {
    const bites = gap <= REACH;
    if (bites) hurt(miner, 'bitten', sounds);
    beetle.mood = bites ? 'fleeing' : 'hunting';
    beetle.fright = bites ? FLIGHT_TICKS : 0;
  } else if (beetle.mood === 'hunting' && gap <= 1) {
    become(beetle, 'rearing', danger.rearTicks);
    sounds.push('hiss');
  } else if (gap > TRAIL) become(beetle, 'asleep', 1);
  else crawl(round, beetle);
}

export function tickBeetles(round: Round, sounds: Sound[]): void {
  for (const beetle of round.beetles) tickBeetle(round, beetle, sounds);
}

/** After a while each den has a new one. */
export function killBeetles(round: Round, isHit: (beetle: Beetle) => boolean, sounds: Sound[]): void {
  const { beetles, danger } = round;
  for (const beetle of beetles) {
    if (beetle.mood === 'dead' || !isHit(beetle)) continue;
    become(beetle, 'dead', danger.breedTicks);
    countFor('beetle-hunt', round);
    sounds.push('whack');
  }
}

export function wakeBeetles({ beetles }: Round, noise: Point): void {
  for (const beetle of beetles)
    if (beetle.mood === 'asleep' && gapTo(noise, beetle) <= BLAST_HEARING) beetle.mood = 'hunting';
}

export function isOpenToPick(miner: Point, beetle: Beetle): boolean {
  return beetle.mood === 'rearing' && gapTo(miner, beetle) <= REACH;
}

/** One that is awake and so near that the player must mean it. */
export function beetleAtHand({ miner, beetles }: Round): Beetle | undefined {
  const isAtHand = (beetle: Beetle): boolean => beetle.mood === 'hunting' && gapTo(miner, beetle) <= REACH + 1;
  return beetles.find((beetle) => isOpenToPick(miner, beetle)) ?? beetles.find(isAtHand);
}
