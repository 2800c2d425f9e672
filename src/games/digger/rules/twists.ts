import type { Point } from '../../../core/geometry';
import type { Sound } from '../../../engine/sounds';
import { NUGGET_GOLD } from './gold';
import { gapTo } from './miner';
import type { Round, Task, TwistId } from './state';
import { BEDROCK, EMPTY, NUGGET, cellAt, materialAt, type Terrain } from './terrain';

/** A hidden nugget comes to light when the rod reads no more than this. */
const REVEALING_DISTANCE = 2;
/** The lava takes so many ticks for a row. It begins some rows below the map, which gives the miner a start. */
export const LAVA_TICKS = 110;
const LAVA_LEAD = 3;
/** So often it is checked that enough nuggets are left. */
const STOCKTAKING_TICKS = 30;

export function hasTwist({ task }: Round, twist: TwistId): boolean {
  return task?.twist === twist;
}

/** Counts one for the task, if its twist is this one. */
export function countFor(twist: TwistId, round: Round): void {
  if (hasTwist(round, twist)) round.task!.count++;
}

function nuggetsFound({ bag, hut }: Round): number {
  return Math.floor((bag.gold + hut.gold) / NUGGET_GOLD);
}

export function progressOf(round: Round): number {
  return nuggetsFound(round) + (round.task?.count ?? 0);
}

/** How far the hidden nugget is, as the crow flies. */
export function rodReading(from: Point, nugget: Point): number {
  return Math.round(Math.sqrt((nugget.x - from.x) ** 2 + (nugget.y - from.y) ** 2));
}

export function hiddenNugget(round: Round): Point | undefined {
  return round.task?.hidden[nuggetsFound(round)];
}

/** The highest row that the lava has reached. */
export function lavaRow({ terrain, task }: Round): number {
  return Math.max(0, terrain.height + LAVA_LEAD - Math.floor(task!.age / LAVA_TICKS));
}

/** Those that neither granite nor lava parts from the miner. It errs on the hopeful side. */
export function nuggetsWithinReach({ terrain, miner }: { terrain: Terrain; miner: Point }): Point[] {
  const isKnown = new Uint8Array(terrain.cells.length);
  const cells: Point[] = [{ x: miner.x, y: miner.y - 1 }];
  for (const cell of cells) {
    for (let y = Math.max(0, cell.y - 1); y <= cell.y + 1; y++) {
      for (let x = cell.x - 1; x <= cell.x + 1; x++) {
        if (isKnown[y * terrain.width + x] || !isPassable(terrain, x, y)) continue;
        isKnown[y * terrain.width + x] = 1;
        cells.push({ x, y });
      }
    }
  }
  return cells.slice(1).filter(({ x, y }) => cellAt(terrain, x, y) === NUGGET);
}

/** The miner is two cells high, so a gap of one is no way. */
function isPassable(terrain: Terrain, x: number, y: number): boolean {
  const isGranite = (row: number): boolean => cellAt(terrain, x, row) === BEDROCK;
  return !isGranite(y) && !(isGranite(y - 1) && isGranite(y + 1)) && !materialAt(terrain, x, y).hurts;
}

/** Whether the task can no longer be won, so that nobody digs on in vain. */
export function isCutOff(round: Round): boolean {
  const { task, miner, terrain } = round;
  const canLoseNuggets = hasTwist(round, 'stone-trail') || hasTwist(round, 'rising-lava');
  if (!task || !canLoseNuggets || task.age % STOCKTAKING_TICKS) return false;
  const isBurning = materialAt(terrain, miner.x, miner.y).hurts;
  return !isBurning && nuggetsFound(round) + nuggetsWithinReach(round).length < task.target;
}

/** The place that he has just come from stays open, so one step can be taken back. */
function petrifyTrail({ terrain, trail, miner }: Round): void {
  const { width, cells, underground } = terrain;
  for (const feet of trail.slice(-4, -2)) {
    for (const index of [feet, feet - width]) {
      const cell = { x: index % width, y: Math.floor(index / width) };
      const isInUse = gapTo(miner, cell) === 0 || gapTo(miner.came, cell) === 0;
      if (underground[index] && cells[index] === EMPTY && !isInUse) cells[index] = BEDROCK;
    }
  }
}

function revealNugget(round: Round, sounds: Sound[]): void {
  const { terrain, miner } = round;
  const nugget = hiddenNugget(round);
  if (!nugget || rodReading(miner, nugget) > REVEALING_DISTANCE) return;
  if (cellAt(terrain, nugget.x, nugget.y) === NUGGET) return;
  terrain.cells[nugget.y * terrain.width + nugget.x] = NUGGET;
  sounds.push('coins');
}

function raiseLava(round: Round, { age }: Task): void {
  const { width, height, cells, materials } = round.terrain;
  const row = lavaRow(round);
  if (age % LAVA_TICKS || row >= height) return;
  const lava = materials.findIndex(({ name }) => name === 'Lava');
  for (let index = row * width; index < (row + 1) * width; index++) if (cells[index] !== BEDROCK) cells[index] = lava;
}

/** After each tick of a round. */
export function tickTwist(round: Round, sounds: Sound[]): void {
  const { task } = round;
  if (!task) return;
  task.age++;
  if (task.twist === 'stone-trail') petrifyTrail(round);
  if (task.twist === 'dowsing') revealNugget(round, sounds);
  if (task.twist === 'rising-lava') raiseLava(round, task);
}
