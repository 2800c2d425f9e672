import type { Point } from '../../../core/geometry';
import { DIRECTIONS, type Direction } from '../../../engine/controls';
import { named, phrase, t, translated } from '../../../text/language';
import { LIGHT_RED, WHITE, YELLOW, type Colour } from '../../../video/colour';
import { beetleAtHand } from '../rules/beetles';
import { wayOut } from '../rules/escape';
import { blastCentre, isHeld, isInBlast, obstacles, stepFrom } from '../rules/moves';
import { countOf } from './poses';
import type { Hint } from './rod';
import { fuseAtHand, hasEnough } from '../rules/round';
import type { Fuse, Round } from '../rules/state';
import { hangsOver } from '../rules/stones';
import { materialAt } from '../rules/terrain';
import { hasTwist } from '../rules/twists';

const PULLS: Record<Direction, string> = {
  left: phrase('The rod pulls to the left'),
  right: phrase('The rod pulls to the right'),
  up: phrase('The rod pulls upwards'),
  down: phrase('The rod pulls downwards'),
};
const ARROWS: Record<Direction, string> = { left: '←', right: '→', up: '↑', down: '↓' };

export function bearing(from: Point, to: Point, whenThere = '⌂'): string {
  const leg = (distance: number, arrows: string): string =>
    Math.abs(distance) > 1 ? `${arrows[Number(distance > 0)]}${Math.abs(distance)}` : '';
  return [leg(to.x - from.x, '←→'), leg(to.y - from.y, '↑↓')].filter(Boolean).join(' ') || whenThere;
}

/** The cell that stops the miner on his way, if a spade cannot clear it. */
export function hardCellAhead({ terrain, miner }: Round, way: Direction): Point | undefined {
  if (stepFrom(terrain, miner, way)) return undefined;
  return obstacles(terrain, miner, way).find(({ x, y }) => materialAt(terrain, x, y).yieldsTo !== 'spade');
}

/** Why the key for a flint has done nothing, and what would. */
export function whyNoBlast(round: Round, key: string): string {
  const { terrain, miner, flints } = round;
  if (round.task && !hasTwist(round, 'beetle-hunt')) return t('This task needs no flints');
  if (!flints) return t('No flint is left: the hut has more');
  if (round.fuse) return t('One is burning: run!');
  if (!isHeld(terrain, miner)) return t('No flint can be set in mid-air');
  const hasPlace = round.task ?? blastCentre(terrain, miner, miner.aim);
  if (hasPlace && !fuseAtHand(round)) return t('No way out: dig some room first');
  const way = DIRECTIONS.find((each) => blastCentre(terrain, miner, each));
  const arrow = way && ARROWS[way];
  if (arrow) return t('Face it first: {arrow}, then {key}', { arrow, key });
  const cell = hardCellAhead(round, miner.aim);
  return cell
    ? t('{name}: nothing breaks it', { name: named(materialAt(terrain, cell.x, cell.y).name) })
    : t('Walk right up to gold or rock first');
}

function flintWarning({ terrain, miner }: Round, fuse: Fuse): [cry: string, text: string] {
  const way = wayOut(terrain, fuse, miner);
  const count = countOf(fuse);
  if (!way) return [`${t('Run!')} ${count}`, t('Leave the ring')];
  const arrow = ARROWS[way];
  return [`${t('Run!')} ${arrow} ${count}`, t('Leave the ring: hold {arrow}', { arrow })];
}

/** A danger that needs an answer now: in a word, and in full. */
export function warning(round: Round, key = ''): [cry: string, text: string] | undefined {
  const { fuse, miner, stones, terrain } = round;
  const beetle = beetleAtHand(round);
  const canStrike = !hasTwist(round, 'beetle-hunt');
  if (canStrike && beetle?.mood === 'rearing') return [t('Strike!'), t('Now! {key} strikes', { key })];
  if (fuse && isInBlast(fuse, miner)) return flintWarning(round, fuse);
  if (stones.some((stone) => hangsOver(terrain, stone, miner))) return [t('Step aside!'), t('A stone is coming down')];
  if (!canStrike) return beetle?.mood === 'rearing' ? [t('Run!'), t('The beetle is about to bite')] : undefined;
  return beetle && ['', t('Strike when it rears up')];
}

/** What to do next, for the bottom line. */
export function advice(round: Round, hint: Hint, key: string): [text: string, colour: Colour] {
  const { terrain, miner, base, flints, fuse } = round;
  const urgent = warning(round, key);
  if (urgent) return [urgent[1], LIGHT_RED];
  const cell = !fuse && hardCellAhead(round, miner.aim);
  const name = cell && named(materialAt(terrain, cell.x, cell.y).name);
  if (name && !blastCentre(terrain, miner, miner.aim)) return [t('{name}: nothing breaks it', { name }), WHITE];
  if (name && flints && !fuseAtHand(round)) return [t('No way out: dig some room first'), WHITE];
  if (name && flints) return [t('{name}: {key} lights a flint', { name, key }), WHITE];
  const isJumping = miner.aim === 'up' && !isHeld(terrain, { x: miner.x, y: miner.y - 1 });
  if (isJumping) return [t('No grip here: climb beside a wall'), WHITE];
  if (!flints) return [t('No flints. Hut {bearing}', { bearing: bearing(miner, base) }), YELLOW];
  if (hasEnough(round) && round.bag.gold)
    return [t('Enough! To the hut {bearing}', { bearing: bearing(miner, base) }), YELLOW];
  if (hint.way) return [translated(PULLS[hint.way]), WHITE];
  return [hint.strength ? t('The rod shakes: gold is near') : t('The rod is still'), WHITE];
}
