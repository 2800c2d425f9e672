import type { Point } from '../../core/geometry';
import type { Direction } from '../../engine/controls';
import type { Sound } from '../../engine/game';
import { disturb, newFlow, stepFlow, type Flow } from './flow';
import { OFFSETS, blastCentre, blastedCells, clear, fits, isHeld, nuggetsAt, stepFrom } from './moves';
import { BREATH_TICKS, isAtBase } from './routes';
import { FLINTS, type Survey } from './survey';
import { NUGGET, isNear, materialAt, type Terrain } from './terrain';

export const TICKS_PER_SECOND = 60,
  FULL_HEALTH = 120;
const FLOW_TICKS = 2,
  FALL_TICKS = 4,
  JUMP_CELLS = 3;
export const BLAST_TICKS = 24;

export interface Miner extends Point {
  /** Where his last step began, how many ticks it takes, and how many of them are left. */
  came: Point;
  pace: number;
  busy: number;
  isDigging: boolean;
  aim: Direction;
  facing: number;
  /** Cells that a jump still carries him up. */
  lift: number;
  health: number;
  breath: number;
}

/** One try at one map. */
export interface Round extends Survey {
  terrain: Terrain;
  flow: Flow;
  miner: Miner;
  flints: number;
  carried: number;
  delivered: number;
  ticksLeft: number;
  blast?: Point & { age: number };
}

/** What the miner is told to do next. */
export type Order = Direction | 'use';

export function newRound(terrain: Terrain, survey: Survey): Round {
  const { base, seconds } = survey;
  const miner: Miner = {
    ...base,
    came: base,
    pace: 1,
    busy: 0,
    isDigging: false,
    aim: 'down',
    facing: 1,
    lift: 0,
    health: FULL_HEALTH,
    breath: BREATH_TICKS,
  };
  return {
    ...survey,
    terrain,
    flow: newFlow(terrain),
    miner,
    flints: FLINTS,
    carried: 0,
    delivered: 0,
    ticksLeft: seconds * TICKS_PER_SECOND,
  };
}

function remove(round: Round, cells: Point[], sounds: Sound[]): void {
  const gold = clear(round.terrain, cells);
  for (const cell of cells) disturb(round.flow, round.terrain, cell);
  round.carried += gold;
  if (gold) sounds.push('pickup');
}

function moveTo(round: Round, to: Point, ticks: number, digs: Point[], sounds: Sound[]): void {
  const { miner, terrain } = round;
  const came = { x: miner.x, y: miner.y };
  Object.assign(miner, { came, x: to.x, y: to.y, pace: ticks, busy: ticks, isDigging: digs.length > 0 });
  remove(round, [...digs, ...nuggetsAt(terrain, to)], sounds);
}

/** Only for a miner who is ready. */
export function obey(round: Round, order: Order, sounds: Sound[]): void {
  const { miner, terrain } = round;
  const way = order === 'use' ? miner.aim : order;
  miner.aim = way;
  miner.facing = OFFSETS[way].x || miner.facing;
  const centre = order === 'use' && round.flints ? blastCentre(terrain, miner, way) : undefined;
  if (centre) {
    round.flints--;
    round.blast = { ...centre, age: 0 };
    remove(round, blastedCells(terrain, centre), sounds);
    sounds.push('blast');
    return;
  }
  const step = stepFrom(terrain, miner, way);
  if (!step || (order === 'use' && !step.digs.length)) return;
  moveTo(round, step.to, step.ticks, step.digs, sounds);
  if (way === 'up' && !isHeld(terrain, miner)) miner.lift = JUMP_CELLS - 1;
  if (step.digs.length) sounds.push('drop');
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

/** `order` is asked for only when the miner is free to act on it. */
export function tickRound(round: Round, order: () => Order | undefined, sounds: Sound[]): void {
  const { miner, terrain, flow, blast } = round;
  if (--round.ticksLeft % FLOW_TICKS === 0) stepFlow(flow, terrain, miner);
  if (blast && ++blast.age > BLAST_TICKS) round.blast = undefined;
  if (miner.busy) miner.busy--;
  if (isReady(round)) {
    const next = order();
    miner.lift = 0;
    if (next) obey(round, next, sounds);
  } else if (!miner.busy) fly(round, order(), sounds);
  const isUnder = materialAt(terrain, miner.x, miner.y - 1).kind === 'liquid';
  miner.breath = isUnder ? Math.max(0, miner.breath - 1) : Math.min(BREATH_TICKS, miner.breath + 6);
  if (!miner.breath || isNear(terrain, miner, 0, ({ hurts }) => hurts)) {
    if (miner.health-- % 20 === 0) sounds.push('low-beep');
  }
  if (round.carried && isAtBase(miner, round.base)) {
    round.delivered += round.carried;
    round.carried = 0;
    sounds.push('high-beep');
  }
}

/** What has cost a try. */
export type Setback = 'burnt' | 'drowned' | 'out-of-time' | 'out-of-flints' | 'given-up';

/** Why the try is over, if it is lost. */
export function failure({ miner, ticksLeft, flints, carried, delivered, quota, terrain }: Round): Setback | undefined {
  if (miner.health <= 0) return miner.breath ? 'burnt' : 'drowned';
  if (ticksLeft <= 0) return 'out-of-time';
  const isShort = !flints && carried + delivered < quota && ticksLeft % (2 * TICKS_PER_SECOND) === 0;
  return isShort && !terrain.cells.includes(NUGGET) ? 'out-of-flints' : undefined;
}
