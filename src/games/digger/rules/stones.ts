import type { Point } from '../../../core/geometry';
import { range } from '../../../core/numbers';
import type { Sound } from '../../../engine/sounds';
import { killBeetles } from './beetles';
import { disturb } from './flow';
import { gapTo, hurt } from './miner';
import { clear } from './moves';
import type { Round, Stone } from './state';
import { BOULDER, EMPTY, NUGGET, RUBBLE, cellAt, isFirm, materialAt, type Terrain } from './terrain';
import { countFor, hasTwist } from './twists';

/** An undermined stone creaks this long before it comes down. */
export const CREAK_TICKS = 50;
/** Where the miner undermines boulders on purpose, and from right below. */
const LONG_CREAK_TICKS = 90;
const FALL_TICKS = 3;

function hangs(terrain: Terrain, { x, y }: Point): boolean {
  return materialAt(terrain, x, y).yieldsTo === 'blast' && !isFirm(materialAt(terrain, x, y + 1));
}

/** Loosens what lies on cells that have just been cleared. */
export function undermine(round: Round, cleared: Point[], sounds: Sound[]): void {
  const { terrain, stones } = round;
  const creak = hasTwist(round, 'long-drop') ? LONG_CREAK_TICKS : CREAK_TICKS;
  const above = cleared.map(({ x, y }) => ({ x, y: y - 1 })).filter((cell) => hangs(terrain, cell));
  // A ceiling comes down bit by bit.
  above.forEach((cell, index) => stones.push({ ...cell, ticks: creak + 4 * index }));
  if (above.length) sounds.push('creak');
}

/** Only the lowest layer of a vein comes away. Boulders that lie on each other all do. */
function comeLoose(round: Round, stone: Stone, sounds: Sound[]): void {
  const { terrain, flow } = round;
  stone.falling = cellAt(terrain, stone.x, stone.y);
  clear(terrain, [stone]);
  disturb(flow, terrain, stone);
  if (cellAt(terrain, stone.x, stone.y - 1) === BOULDER) undermine(round, [stone], sounds);
}

/** What has fallen can be dug or picked up, so a fall never shuts the miner in. */
function land(terrain: Terrain, { x, y, falling }: Stone): void {
  if (cellAt(terrain, x, y) !== EMPTY) return;
  terrain.cells[y * terrain.width + x] = terrain.materials[falling!].name === 'Gold' ? NUGGET : RUBBLE;
}

/** Returns whether the stone is still on its way. */
function tickStone(round: Round, stone: Stone, sounds: Sound[]): boolean {
  const { terrain, miner } = round;
  stone.ticks--;
  if (stone.falling === undefined) {
    if (!hangs(terrain, stone)) return false;
    if (stone.ticks > 0) return true;
    comeLoose(round, stone, sounds);
  }
  if (gapTo(miner, stone) === 0) {
    hurt(miner, 'crushed', sounds);
    return false;
  }
  killBeetles(round, ({ x, y }) => x === stone.x && y === stone.y, sounds);
  if (stone.ticks > 0) return true;
  if (isFirm(materialAt(terrain, stone.x, stone.y + 1))) {
    land(terrain, stone);
    sounds.push('thud');
    return false;
  }
  stone.y++;
  countFor('long-drop', round);
  stone.ticks = FALL_TICKS;
  return true;
}

export function tickStones(round: Round, sounds: Sound[]): void {
  const due = round.stones.splice(0);
  const left = due.filter((stone) => tickStone(round, stone, sounds));
  round.stones.unshift(...left);
}

/** Whether a stone will come down on a miner who stays here. */
export function hangsOver(terrain: Terrain, stone: Stone, at: Point): boolean {
  if (stone.x !== at.x || stone.y > at.y) return false;
  return range(stone.y + 1, at.y - 2).every((y) => !isFirm(materialAt(terrain, at.x, y)));
}
