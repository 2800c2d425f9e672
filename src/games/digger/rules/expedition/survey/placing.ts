import { overlap, type Point, type Size } from '../../../../../core/geometry';
import { below } from '../../../../../core/random';
import { roomsOf, tilesOf, withMargin } from '../mine/places';
import type { Mine } from '../state';
import { isFirm, tileAt } from '../tiles';
import type { Stratum } from './strata';

const PLACES_TRIED = 40;

/** The corner for a room. Best is firm ground, so many columns to one side of where the miner comes in. */
export function placeFor(mine: Mine, size: Size, { top, rows, entry }: Stratum, aside: number): Point | undefined {
  const { terrain, random } = mine;
  const taken = roomsOf(mine).map(withMargin);
  let best: (Point & { flaw: number }) | undefined;
  for (let tries = 0; tries < PLACES_TRIED; tries++) {
    const x = 1 + below(random, terrain.width - size.width - 1);
    const y = top + 1 + below(random, rows - size.height - 1);
    const rect = withMargin({ x, y, width: size.width, height: size.height });
    if (taken.some((other) => overlap(other, rect))) continue;
    const tiles = tilesOf(rect);
    const hollow = tiles.filter((at) => !isFirm(tileAt(terrain, at))).length / tiles.length;
    const flaw = hollow + (2 * Math.abs(Math.abs(x + size.width / 2 - entry) - aside)) / terrain.width;
    if (flaw < (best?.flaw ?? Infinity)) best = { x, y, flaw };
  }
  return best;
}
