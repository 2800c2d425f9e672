import type { Point } from '../../core/geometry';
import { DIRECTIONS, type Direction } from '../../engine/controls';
import { blastCentre, isHeld, obstacles, stepFrom } from './moves';
import { lodesLeft } from './overview';
import type { Round } from './round';
import { materialAt } from './terrain';

const SIGHT = 6;
const ARROWS: Record<Direction, string> = { left: '←', right: '→', up: '↑', down: '↓' };

function bearing(from: Point, to: Point): string {
  const leg = (distance: number, arrows: string): string =>
    Math.abs(distance) > 1 ? `${arrows[Number(distance > 0)]}${Math.abs(distance)}` : '';
  return [leg(to.x - from.x, '←→'), leg(to.y - from.y, '↑↓')].filter(Boolean).join(' ') || 'is here';
}

function goldInSight({ terrain, miner }: Round): Point[] {
  const gold: Point[] = [];
  for (let y = miner.y - SIGHT; y <= miner.y + SIGHT; y++)
    for (let x = miner.x - SIGHT; x <= miner.x + SIGHT; x++)
      if (materialAt(terrain, x, y).name === 'Gold') gold.push({ x, y });
  return gold;
}

/** The cell that stops the miner on his way, if a spade cannot clear it. */
export function hardCellAhead({ terrain, miner }: Round, way: Direction): Point | undefined {
  if (stepFrom(terrain, miner, way)) return undefined;
  return obstacles(terrain, miner, way).find(({ x, y }) => materialAt(terrain, x, y).yieldsTo !== 'spade');
}

/** Why the key for a flint has done nothing, and what would. */
export function whyNoBlast(round: Round, key: string): string {
  const { terrain, miner, flints } = round;
  if (!flints) return 'No flint is left';
  if (!isHeld(terrain, miner)) return 'No flint can be set in mid-air';
  const way = DIRECTIONS.find((each) => blastCentre(terrain, miner, each));
  if (way) return `Face it first: ${ARROWS[way]}, then ${key}`;
  const cell = hardCellAhead(round, miner.aim);
  return cell
    ? `${materialAt(terrain, cell.x, cell.y).name}: nothing breaks it`
    : 'Walk right up to gold or rock first';
}

/** What to do next, for the bottom line. */
export function advice(round: Round, blastKey: string): string {
  const { terrain, miner, base, carried, delivered, quota, flints } = round;
  const isFull = carried + delivered >= quota;
  const cell = hardCellAhead(round, miner.aim);
  const name = cell && materialAt(terrain, cell.x, cell.y).name;
  if (name && !(isFull && name === 'Gold')) {
    if (!blastCentre(terrain, miner, miner.aim)) return `${name}: nothing breaks it`;
    return flints ? `${name}: ${blastKey} sets off a flint` : `${name}: no flint is left`;
  }
  if (isFull) return `Enough! Back to the hut ${bearing(miner, base)}`;
  const stepsTo = ({ x, y }: Point): number => Math.abs(x - miner.x) + Math.abs(y - miner.y);
  const [nearest] = [...lodesLeft(round), ...goldInSight(round)].sort((a, b) => stepsTo(a) - stepsTo(b));
  return nearest ? `Nearest gold ${bearing(miner, nearest)}` : 'Look for more gold';
}
