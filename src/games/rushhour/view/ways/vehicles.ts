import type { Point, Rect } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { BOAT_CELLS } from '../../rules/boats';
import type { Route } from '../../rules/network';
import type { Boat, RushState } from '../../rules/state';
import { CLEARING_BEATS } from '../../rules/traffic';
import { TRAIN_CELLS, trainOn } from '../../rules/trains';
import { beatProgress } from '../sightings';
import { stretchOf } from './plan';

// Trains, boats and lift bridges as any kind of picture shows them.

const COACHES = 4;

export interface Coach {
  cells: Rect;
  axis: number;
  isEngine: boolean;
  /** It goes left or up. */
  isBack: boolean;
}

export function coachesOf({ traffic: { network }, clock }: RushState): Coach[] {
  const length = TRAIN_CELLS / COACHES;
  return network.routes.flatMap((route) => {
    const train = route.kind === 'railway' && trainOn(network, route, clock);
    if (!train) return [];
    const isBack = train.direction < 0;
    return Array.from({ length: COACHES }, (_, index) => {
      const from = train.head + length * (isBack ? index : -1 - index);
      return { cells: stretchOf(route, from, length), axis: route.axis, isEngine: !index, isBack };
    });
  });
}

export function boatCells({ traffic, clock }: RushState, { route, came, bow }: Boat): Rect {
  const front = 1 + came + (bow - came) * beatProgress(clock);
  return stretchOf(traffic.network.routes[route], front - BOAT_CELLS, BOAT_CELLS);
}

export interface OpenBridge {
  block: Point;
  river: Route;
  /** How far it is up, from 0 to 1. */
  lift: number;
}

export function openBridges({ traffic: { network, lights } }: RushState): OpenBridge[] {
  const rivers = network.routes.filter(({ kind }) => kind === 'river');
  return rivers.flatMap((river) =>
    river.stops.flatMap(({ crossing }) => {
      const { axis, age } = lights[crossing];
      const progress = clamp(age / CLEARING_BEATS, 0, 1);
      const lift = axis === river.axis ? progress : 1 - progress;
      return lift ? [{ block: network.crossings[crossing], river, lift }] : [];
    }),
  );
}
