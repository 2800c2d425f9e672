import type { Point } from '../../../core/geometry';
import { below, pick, type Random } from '../../../core/random';
import type { Material } from '../../../landscape/materials';
import type { Danger } from './danger';
import { gapTo } from './miner';
import { clear } from './moves';
import type { Trial } from './state';
import { BOULDER, EMPTY, cellAt, copyOf, isFirm, isNear, materialAt, type Terrain } from './terrain';

/** Nothing lies in wait this near to the hut. */
const BOULDER_PEACE = 5,
  DEN_PEACE = 14;
const DEN_SPREAD = 8,
  TRIES_PER_DEN = 60;

export function isSoft({ kind, yieldsTo }: Material): boolean {
  return kind === 'solid' && yieldsTo === 'spade';
}

/** Each boulder has soft ground all around it, so there is always a way past. */
export function withBoulders(bare: Terrain, base: Point, { boulders }: Danger, random: Random): Terrain {
  const terrain = copyOf(bare);
  for (let tries = Math.floor((bare.cells.length * boulders) / 100); tries > 0; tries--) {
    const at = { x: below(random, bare.width), y: below(random, bare.height) };
    if (gapTo(base, at) <= BOULDER_PEACE || isNear(terrain, at, 1, (material) => !isSoft(material))) continue;
    terrain.cells[at.y * bare.width + at.x] = BOULDER;
  }
  return terrain;
}

function isCaveFloor(terrain: Terrain, { x, y }: Point): boolean {
  const isOpen = cellAt(terrain, x, y) === EMPTY && terrain.underground[y * terrain.width + x] === 1;
  return isOpen && isFirm(materialAt(terrain, x, y + 1));
}

/** Hollows out a little cave, if that disturbs nothing. */
export function digDen(terrain: Terrain, at: Point): boolean {
  const cells = [-1, 0, 1].flatMap((right) => [0, -1].map((down) => ({ x: at.x + right, y: at.y + down })));
  const isSafe = !isNear(terrain, at, 2, ({ kind }) => kind !== 'solid');
  if (!isSafe || !cells.every(({ x, y }) => isSoft(materialAt(terrain, x, y)))) return false;
  clear(terrain, cells);
  return true;
}

/** Finds or digs dens by the gold that the survey has found, and on the way there. */
export function placeDens(terrain: Terrain, { base, lodes }: Trial, danger: Danger, random: Random): Point[] {
  const dens: Point[] = [];
  const near = (from: number, to: number, share: number): number =>
    Math.round(from + share * (to - from)) + below(random, 2 * DEN_SPREAD + 1) - DEN_SPREAD;
  for (let tries = TRIES_PER_DEN * danger.dens; tries > 0 && dens.length < danger.dens; tries--) {
    const lode = pick(random, lodes);
    const share = 0.6 + below(random, 6) / 10;
    const at = { x: near(base.x, lode.x, share), y: near(base.y, lode.y, share) };
    const isApart = gapTo(base, at) > DEN_PEACE && dens.every((den) => gapTo(den, at) > 3);
    if (isApart && (isCaveFloor(terrain, at) || digDen(terrain, at))) dens.push(at);
  }
  return dens;
}
