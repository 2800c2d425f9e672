import { clamp, wrap } from '../../../core/numbers';
import type { Direction } from '../../../engine/controls';
import { CROCODILE, FLOAT_WIDTHS, TURTLE, VEHICLE_WIDTHS, type Mover } from './level';
import { OTTER_WIDTH, otterOf } from './otter';
import {
  FIELD,
  FIRST_RIVER_ROW,
  FROG_WIDTH,
  GRASS_ROW,
  HOME_CENTRES,
  HOME_ROW,
  HOME_WIDTH,
  PIXEL,
  SNAKE_WIDTH,
  homeCrocodile,
  leftEdge,
  riverWidth,
  snakesOf,
  threatOf,
  type World,
} from './world';

/** `x` is the frog's middle. */
export interface Spot {
  x: number;
  row: number;
}

/** By the `item` of the vehicle. */
const ROAD_DEATHS = ['red-car', 'white-car', 'blue-car', 'lorry', 'small-car'] as const;

/** What has killed a frog. */
export type Death =
  | (typeof ROAD_DEATHS)[number]
  | 'water'
  | 'turtle'
  | 'mouth'
  | 'snake'
  | 'otter'
  | 'lurker'
  | 'occupied'
  | 'bank'
  | 'edge'
  | 'clock'
  | 'tar'
  | 'rammed';

const HOP = 16 * PIXEL;
export const HOPS: Record<Direction, [right: number, up: number]> = {
  up: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  down: [0, -1],
};
/** Things are drawn to the nearest column, so only an overlap of a whole column is sure to be seen. */
const COLUMN = 4 * PIXEL;
const HEAD = 8 * PIXEL,
  JAWS = 16 * PIXEL;

export function hopped({ x, row }: Spot, direction: Direction): Spot {
  const [right, up] = HOPS[direction];
  const target = x + right * HOP;
  return {
    x: target < FROG_WIDTH / 2 || target > FIELD - FROG_WIDTH / 2 ? x : target,
    row: clamp(row + up, 0, HOME_ROW),
  };
}

export function touches(x: number, left: number, width: number, period: number): boolean {
  const reach = FROG_WIDTH / 2 - COLUMN;
  return wrap(x - left + reach, period) <= width + 2 * reach;
}

function touchesFront(
  x: number,
  { left, heading }: { left: number; heading: number },
  width: number,
  front: number,
  period: number,
): boolean {
  return touches(x, heading > 0 ? left + width - front : left, front, period);
}

export function homeAt(x: number): number {
  return HOME_CENTRES.findIndex((centre) => Math.abs(x - centre) <= HOME_WIDTH / 2);
}

/** Of two things in one place, it takes the one that is not under water. */
function floatAt(world: World, { x, row }: Spot): Mover | undefined {
  const period = riverWidth(world.level);
  let sunken: Mover | undefined;
  for (const mover of world.level.rivers[row - FIRST_RIVER_ROW] ?? []) {
    if (!touches(x, leftEdge(mover, world.tick, period), FLOAT_WIDTHS[mover.item] * PIXEL, period)) continue;
    if (mover.item !== TURTLE || threatOf(world, mover) !== 'deadly') return mover;
    sunken = mover;
  }
  return sunken;
}

function vehicleAt({ level, tick }: World, { x, row }: Spot): Mover | undefined {
  const period = level.settings.level_breite_strasse * PIXEL;
  return level.lanes[row - 1]?.find((mover) =>
    touches(x, leftEdge(mover, tick, period), VEHICLE_WIDTHS[mover.item] * PIXEL, period),
  );
}

/** What the frog sits on. */
export function floatUnder(world: World, spot: Spot): Mover | undefined {
  return world.twist === 'swapped' ? vehicleAt(world, spot) : floatAt(world, spot);
}

function deathOnRoad(world: World, spot: Spot): Death | undefined {
  const vehicle = vehicleAt(world, spot);
  if (world.twist !== 'swapped' || !spot.row) return vehicle && ROAD_DEATHS[vehicle.item];
  if (spot.x < 0 || spot.x > FIELD) return 'edge';
  return vehicle ? undefined : 'tar';
}

function deathInRiver(world: World, spot: Spot): Death | undefined {
  const period = riverWidth(world.level);
  const float = floatAt(world, spot);
  if (world.twist === 'swapped') return float && 'rammed';
  if (spot.x < 0 || spot.x > FIELD) return 'edge';
  if (!float) return 'water';
  if (threatOf(world, float) === 'deadly') {
    if (float.item === TURTLE) return 'turtle';
    const body = { left: leftEdge(float, world.tick, period), heading: float.speed };
    if (touchesFront(spot.x, body, FLOAT_WIDTHS[CROCODILE] * PIXEL, JAWS, period)) return 'mouth';
  }
  const otter = world.otter?.row === spot.row && otterOf(world);
  return otter && otter.lunging && touchesFront(spot.x, otter, OTTER_WIDTH, HEAD, period) ? 'otter' : undefined;
}

function deathAtHome(world: World, home: number): Death | undefined {
  if (home < 0) return 'bank';
  if (world.twist === 'rescue') return undefined;
  if (world.homes[home] !== null) return 'occupied';
  const crocodile = homeCrocodile(world);
  return crocodile?.home === home && crocodile.threat === 'deadly' ? 'lurker' : undefined;
}

/** What kills a frog at this spot now. */
export function deathAt(world: World, spot: Spot, snakes = snakesOf(world)): Death | undefined {
  if (spot.row < GRASS_ROW) return deathOnRoad(world, spot);
  if (spot.row === HOME_ROW) return deathAtHome(world, homeAt(spot.x));
  const isBitten = snakes.some(
    (snake) =>
      snake.row === spot.row &&
      !snake.emerging &&
      touchesFront(spot.x, snake, SNAKE_WIDTH, HEAD, snake.log ? riverWidth(world.level) : 4 * FIELD),
  );
  if (isBitten) return 'snake';
  return spot.row === GRASS_ROW ? undefined : deathInRiver(world, spot);
}
