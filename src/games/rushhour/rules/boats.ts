import type { Sound } from '../../../engine/sounds';
import { pointOf, type Route } from './network';
import type { Boat, Traffic } from './state';
import { CARS_PER_BOAT, boatsWaitForCars, carsOverBridge } from './twists';

// A boat waits at a lift bridge until somebody opens it. All of this is counted in beats.

const PERIOD = 96,
  FIRST = 40,
  STAGGER = 36;
export const BOAT_CELLS = 3;
/** Then the bridge opens by itself, and the boat takes its time. */
export const BOAT_PATIENCE = 48;
export const BOAT_POINTS = 10;
const LIFTING_BEATS = 3;
/** An open bridge closes by itself after so many beats, unless a boat is within so many cells. */
const IDLE_BEATS = 6,
  NEAR_CELLS = 3;

type Stop = Route['stops'][0];

/** Free cells between the bow and a bridge. It is negative from the moment that the boat is under it. */
function gapTo({ bow }: Boat, { cell }: Stop): number {
  return cell - bow - 1;
}

function hasPassed(boat: Boat, stop: Stop): boolean {
  return gapTo(boat, stop) < -BOAT_CELLS - 1;
}

export function nextStopOf({ network }: Traffic, boat: Boat): Stop | undefined {
  return network.routes[boat.route].stops.find((stop) => !hasPassed(boat, stop));
}

/** The boat that is at a bridge, or no more than so many cells before it. With -1, only one that is under it. */
export function boatAt(traffic: Traffic, crossing: number, cells = NEAR_CELLS): Boat | undefined {
  return traffic.boats.find((boat) => {
    const stop = nextStopOf(traffic, boat);
    return stop?.crossing === crossing && gapTo(boat, stop) <= cells;
  });
}

function isPassable({ network, lights, cars }: Traffic, route: Route, { crossing }: Stop): boolean {
  const { x, y } = network.crossings[crossing];
  const isOnBridge = (cell: number): boolean => pointOf(cell).x >> 1 === x && pointOf(cell).y >> 1 === y;
  const { axis, age } = lights[crossing];
  return axis === route.axis && age >= LIFTING_BEATS && !cars.some((car) => car.route.some(isOnBridge));
}

function wait({ lights }: Traffic, boat: Boat, route: Route, { crossing }: Stop, sounds: Sound[]): void {
  if (lights[crossing].axis === route.axis) return;
  if (boat.waited++ % (BOAT_PATIENCE / 2) === 0) sounds.push('ship-horn');
  if (boat.waited >= BOAT_PATIENCE) lights[crossing] = { axis: route.axis, age: 0 };
}

/** Returns the points for a bridge that it has left behind. */
function sail(traffic: Traffic, boat: Boat, beats: number, sounds: Sound[]): number {
  const route = traffic.network.routes[boat.route];
  const stop = nextStopOf(traffic, boat);
  const isSulking = boat.waited >= BOAT_PATIENCE;
  const isBehind = ({ route: river, bow }: Boat): boolean => river === boat.route && bow - boat.bow === BOAT_CELLS + 1;
  boat.came = boat.bow;
  if (stop && gapTo(boat, stop) === 0 && !isPassable(traffic, route, stop)) wait(traffic, boat, route, stop, sounds);
  else if (!traffic.boats.some(isBehind) && !(isSulking && beats % 3)) boat.bow++;
  if (!stop || !hasPassed(boat, stop)) return 0;
  boat.waited = 0;
  return isSulking ? 0 : BOAT_POINTS;
}

export function isBoatComing(traffic: Traffic): boolean {
  return traffic.boats.some((boat) => nextStopOf(traffic, boat));
}

function isBoatDue(traffic: Traffic, route: number, beats: number): boolean {
  if (boatsWaitForCars(traffic)) return !isBoatComing(traffic) && carsOverBridge(traffic) === CARS_PER_BOAT;
  const time = beats - FIRST - STAGGER * route;
  return time >= 0 && time % PERIOD === 0;
}

/** One beat of all rivers. Returns the points that boats have earned. */
export function runBoats(traffic: Traffic, beats: number, sounds: Sound[]): number {
  const { network, lights } = traffic;
  let points = 0;
  if (boatsWaitForCars(traffic) && isBoatComing(traffic)) traffic.task!.crossed = 0;
  for (const boat of traffic.boats) points += sail(traffic, boat, beats, sounds);
  traffic.boats = traffic.boats.filter(({ bow, route }) => bow < network.routes[route].length + BOAT_CELLS);
  network.routes.forEach(({ kind, axis, stops }, route) => {
    if (kind !== 'river') return;
    const hasRoom = !traffic.boats.some((boat) => boat.route === route && boat.bow < BOAT_CELLS);
    if (isBoatDue(traffic, route, beats) && hasRoom) traffic.boats.push({ route, bow: -1, came: -1, waited: 0 });
    for (const { crossing } of stops) {
      const isIdle = lights[crossing].axis === axis && lights[crossing].age >= IDLE_BEATS && !boatAt(traffic, crossing);
      if (isIdle) lights[crossing] = { axis: 1 - axis, age: 0 };
    }
  });
  return points;
}
