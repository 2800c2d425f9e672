import type { Point } from '../../core/geometry';
import { DIRECTIONS, type Direction } from '../../engine/controls';
import { LIGHT_RED, WHITE, YELLOW, type Colour } from '../../video/colour';
import { beetleAtHand } from './beetles';
import { blastCentre, isHeld, isInBlast, obstacles, stepFrom } from './moves';
import type { Hint } from './rod';
import { hasEnough } from './round';
import type { Round } from './state';
import { hangsOver } from './stones';
import { materialAt } from './terrain';

const PULLS: Record<Direction, string> = {
  left: 'to the left',
  right: 'to the right',
  up: 'upwards',
  down: 'downwards',
};
const ARROWS: Record<Direction, string> = { left: '←', right: '→', up: '↑', down: '↓' };

function bearing(from: Point, to: Point): string {
  const leg = (distance: number, arrows: string): string =>
    Math.abs(distance) > 1 ? `${arrows[Number(distance > 0)]}${Math.abs(distance)}` : '';
  return [leg(to.x - from.x, '←→'), leg(to.y - from.y, '↑↓')].filter(Boolean).join(' ') || 'is here';
}

/** The cell that stops the miner on his way, if a spade cannot clear it. */
export function hardCellAhead({ terrain, miner }: Round, way: Direction): Point | undefined {
  if (stepFrom(terrain, miner, way)) return undefined;
  return obstacles(terrain, miner, way).find(({ x, y }) => materialAt(terrain, x, y).yieldsTo !== 'spade');
}

/** Why the key for a flint has done nothing, and what would. */
export function whyNoBlast(round: Round, key: string): string {
  const { terrain, miner, flints } = round;
  if (!flints) return 'No flint is left: the hut has more';
  if (round.fuse) return 'One is burning: run!';
  if (!isHeld(terrain, miner)) return 'No flint can be set in mid-air';
  const way = DIRECTIONS.find((each) => blastCentre(terrain, miner, each));
  if (way) return `Face it first: ${ARROWS[way]}, then ${key}`;
  const cell = hardCellAhead(round, miner.aim);
  return cell
    ? `${materialAt(terrain, cell.x, cell.y).name}: nothing breaks it`
    : 'Walk right up to gold or rock first';
}

/** A danger that needs an answer now: in a word, and in full. */
export function warning(round: Round, key = ''): [cry: string, text: string] | undefined {
  const { fuse, miner, stones, terrain } = round;
  const beetle = beetleAtHand(round);
  if (beetle?.mood === 'rearing') return ['Strike!', `Now! ${key} strikes`];
  if (fuse && isInBlast(fuse, miner)) return ['Run!', 'Leave the red ring'];
  if (stones.some((stone) => hangsOver(terrain, stone, miner))) return ['Step aside!', 'A stone is coming down'];
  return beetle && ['', 'Strike when it rears up'];
}

/** What to do next, for the bottom line. */
export function advice(round: Round, hint: Hint, key: string): [text: string, colour: Colour] {
  const { terrain, miner, base, flints, fuse } = round;
  const urgent = warning(round, key);
  if (urgent) return [urgent[1], LIGHT_RED];
  const cell = !fuse && hardCellAhead(round, miner.aim);
  const name = cell && materialAt(terrain, cell.x, cell.y).name;
  if (name && !blastCentre(terrain, miner, miner.aim)) return [`${name}: nothing breaks it`, WHITE];
  if (name && flints) return [`${name}: ${key} lights a flint`, WHITE];
  const isJumping = miner.aim === 'up' && !isHeld(terrain, { x: miner.x, y: miner.y - 1 });
  if (isJumping) return ['No grip here: climb beside a wall', WHITE];
  if (!flints) return [`No flints. Hut ${bearing(miner, base)}`, YELLOW];
  if (hasEnough(round) && round.bag.gold) return [`Enough! To the hut ${bearing(miner, base)}`, YELLOW];
  if (hint.way) return [`The rod pulls ${PULLS[hint.way]}`, WHITE];
  return [hint.strength ? 'The rod shakes: gold is near' : 'The rod is still', WHITE];
}
