import type { Point } from '../../../../core/geometry';
import { SKY, materialNamed, type Material } from '../../../../landscape/materials';
import { BOULDER, EMPTY, RUBBLE, cellAt, type Terrain } from '../terrain';

export { BOULDER, EMPTY, RUBBLE };
/** A mine has these materials and no others. Its cells are called tiles, and the miner fills one. */
export const GRANITE = 1;
export const GEODE = 2;
export const EARTH = 5;
export const ROCK = 6;
export const SAND = 7;
export const SNOW = 8;
export const ASHES = 9;
export const COAL = 10;
export const SULPHUR = 11;
export const ICE = 12;
export const GOLD = 13;
export const ORE = 14;
export const CRYSTAL = 15;
export const OBSIDIAN = 16;
export const WATER = 17;
export const OIL = 18;
export const LAVA = 19;
export const ACID = 20;
export const FIRE = 21;
export const BRICK = 22;
/** The only way through the granite between two strata. It is opened from the hut. */
export const GATE = 23;
/** The way into a shrine. It is firm for all but the miner. */
export const DOOR = 24;

const solid = (name: string, colour: number): Material => ({ name, colour, kind: 'solid' });

/** By the number of a tile. */
export const MATERIALS: Material[] = [
  SKY,
  materialNamed('granite'),
  solid('Geode', 0xa060d0),
  solid('Boulder', 0x909098),
  solid('Rubble', 0x84786c),
  materialNamed('earth'),
  materialNamed('rock'),
  { ...materialNamed('sand'), kind: 'loose' },
  ...['snow', 'ashes', 'coal', 'sulphur', 'ice', 'gold', 'ore', 'crystal'].map((name) => materialNamed(name)),
  solid('Obsidian', 0x382050),
  ...['water', 'oil', 'lava', 'acid'].map((name) => materialNamed(name)),
  { name: 'Fire', colour: 0xff6010, kind: 'open', hurts: true },
  solid('Brick', 0x9c4830),
  solid('Gate', 0xd0a030),
  solid('Door', 0x40d0c0),
];

/** The four sides of a tile. */
export const SIDES: Point[] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

export function tileAt(terrain: Terrain, { x, y }: Point): number {
  return cellAt(terrain, x, y);
}

export function isInside({ width, height }: Terrain, { x, y }: Point): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

export function indexOf({ width }: Terrain, { x, y }: Point): number {
  return y * width + x;
}

export function pointOf({ width }: Terrain, index: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

export function isSky(terrain: Terrain, at: Point): boolean {
  return tileAt(terrain, at) === EMPTY && !terrain.underground[indexOf(terrain, at)];
}

export function isLiquid(tile: number): boolean {
  return tile >= WATER && tile <= ACID;
}

export function isLoose(tile: number): boolean {
  return tile === SAND || tile === SNOW;
}

/** It carries weight, and bars the way. */
export function isFirm(tile: number): boolean {
  return tile !== EMPTY && tile !== FIRE && !isLiquid(tile);
}

/** No pick and no blast gets through it. */
export function isUnbreakable(tile: number): boolean {
  return tile === GRANITE || tile === GATE || tile === DOOR;
}

export function isRound(tile: number): boolean {
  return tile === BOULDER || tile === GEODE;
}

export function burns(tile: number): boolean {
  return tile === LAVA || tile === ACID || tile === FIRE;
}

export function plus(at: Point, offset: Point): Point {
  return { x: at.x + offset.x, y: at.y + offset.y };
}

export function under({ x, y }: Point): Point {
  return { x, y: y + 1 };
}

export function isAt(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

/** In tiles, where a diagonal step counts as one. */
export function gap(one: Point, other: Point): number {
  return Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
}

/** The tiles of a terrain within a gap of a place. */
export function around(terrain: Terrain, at: Point, reach: number): Point[] {
  const found: Point[] = [];
  for (let y = Math.max(0, at.y - reach); y <= Math.min(terrain.height - 1, at.y + reach); y++)
    for (let x = Math.max(0, at.x - reach); x <= Math.min(terrain.width - 1, at.x + reach); x++) found.push({ x, y });
  return found;
}
