// Where the bot puts Duplix's pieces under the twists in which one piece's place depends on the other's.

import { sum } from '../../../core/numbers';
import { squaresOf, moved, type Placement } from '../rules/pieces';
import type { TwistedState } from '../rules/state';
import { mirrored } from '../rules/twisted/mirror';
import { DRILL_SEAT, biteOf } from '../rules/twisted/quarry';
import { starsUnder } from '../rules/twisted/stars';
import { fitsWell, type Well } from '../rules/well';
import { placesFor, worthOf } from './placing';
import { tried } from './twists';

/** By seat. A piece without a place is not steered. */
export type Places = (Placement | undefined)[];

/** Of the left piece's places, so many are tried with each of the right one's. */
const LEFT_PLACES = 8,
  RIGHT_PLACES = 12;
const IMAGE_WORTH = 2,
  DUET_WORTH = 12;

function bestOf<Option>(options: Option[], rate: (option: Option) => number): Option | undefined {
  const worths = options.map(rate);
  return options[worths.indexOf(Math.max(...worths))];
}

function droppedInto(well: Well, place: Placement): Placement | undefined {
  let fallen = { ...place, y: 0 };
  if (!fitsWell(well, fallen)) return undefined;
  while (fitsWell(well, moved(fallen, 0, 1))) fallen = moved(fallen, 0, 1);
  return fallen;
}

/** The left piece drops first. */
function worthOfPair(before: Well, left: Placement, right: Placement, duetWorth: number): number {
  const first = tried(before, left);
  const second = droppedInto(first.well, right);
  if (!second) return -Infinity;
  const taken = squaresOf(second);
  const isFilled = (y: number): boolean =>
    first.well[y].every((square, x) => square || taken.some((each) => each.x === x && each.y === y));
  const isDuet = !first.rows && squaresOf(left).some(({ y }) => isFilled(y));
  const depth = sum(squaresOf(left).map(({ y }) => y)) / 4;
  return worthOf(first.well, second) + depth + 2 * first.rows + (isDuet ? duetWorth : 0);
}

/** It steers the right piece by itself only where that is clearly better than the image. */
function mirror(state: TwistedState): Places {
  const { well } = state;
  const rights = placesFor(state, 1).slice(0, RIGHT_PLACES);
  const options = placesFor(state, 0)
    .slice(0, LEFT_PLACES)
    .flatMap((left) => [
      { places: [left], worth: worthOfPair(well, left, mirrored(left, well[0].length), 0) + IMAGE_WORTH },
      ...rights.map((right) => ({ places: [left, right], worth: worthOfPair(well, left, right, 0) })),
    ]);
  return bestOf(options, ({ worth }) => worth)?.places ?? [];
}

function duet(state: TwistedState): Places {
  const rights = placesFor(state, 1).slice(0, RIGHT_PLACES);
  const lefts = placesFor(state, 0).slice(0, LEFT_PLACES);
  const pairs = lefts.flatMap((left) => rights.map((right) => [left, right]));
  return bestOf(pairs, ([left, right]) => worthOfPair(state.well, left, right, DUET_WORTH)) ?? [];
}

/** It drills at the highest star until the left piece can get at one. */
function quarry(state: TwistedState): Places {
  const taking = placesFor(state, 0).find((place) => starsUnder(state, place).length);
  if (taking) return [taking];
  const star = bestOf(state.twist.stars, ({ y }) => -y)!;
  const worthOfBite = (place: Placement): number =>
    sum(biteOf(state.well, place).map(({ x, y }) => (y > star.y ? -0.1 : 1 / (1 + (x - star.x) ** 2))));
  return [undefined, bestOf(placesFor(state, DRILL_SEAT), worthOfBite)];
}

export const PAIR_PLANS: Partial<Record<string, (state: TwistedState) => Places>> = { mirror, duet, quarry };
