import { below, pick, type Random } from '../../../core/random';
import { boatAt } from './boats';
import type { Car, Light, Traffic } from './state';
import { HEADINGS, beside, reverse } from './level';
import { CELL_COUNT, cellsThrough, pointOf, type Network } from './network';
import { countCarOnBridge, detourHeading, hasChanceUrgency, skipsAmber, turnsOnRed } from './twists';

/** All cars move at once, a cell in each beat of this many ticks. */
export const BEAT = 15;
/** Beats for which a crossing that has been switched shows red to all. */
export const CLEARING_BEATS = 3;
const PATIENCE_BEATS = 12,
  URGENT_BEATS = 80,
  ONE_URGENT_IN = 25,
  URGENT_POINTS = 5,
  STOP_BEATS = 4;

export function newTraffic(network: Network, random: Random): Traffic {
  const lights = network.crossings.map(() => ({ axis: 0, age: CLEARING_BEATS }));
  for (const { axis, stops } of network.routes) for (const { crossing } of stops) lights[crossing].axis = 1 - axis;
  return { network, random, cars: [], boats: [], lights, waiting: network.entries.map(() => 0), entered: 0, left: 0 };
}

/** A bridge cannot be closed on a boat. */
export function switchLight(traffic: Traffic, crossing: number, hasAmber = !skipsAmber(traffic)): void {
  const { lights, network } = traffic;
  const isAtOnce = !hasAmber && network.crossings[crossing].kind === 'lights';
  if (boatAt(traffic, crossing, -1)) return;
  const light = lights[crossing];
  light.axis = 1 - light.axis;
  light.age = isAtOnce ? CLEARING_BEATS : 0;
  delete light.isByPlayer;
}

/** The ways on from the end of a lane. */
function waysOn({ lanes, crossings }: Network, lane: number): number[] {
  const { crossing, lastHeading } = lanes[lane];
  if (crossing === undefined) return [lastHeading];
  return HEADINGS.filter((heading) => heading !== reverse(lastHeading) && crossings[crossing].outs[heading] !== null);
}

/** Most go straight on. */
function chooseWay({ network, random }: Traffic, lane: number): number {
  const ways = waysOn(network, lane);
  const straight = ways.filter((heading) => heading === network.lanes[lane].lastHeading);
  return pick(random, [...ways, ...straight, ...straight, ...straight]);
}

/** Where the street that the light points to is missing, the car keeps its own way. */
function steer({ network }: Traffic, car: Car, { axis, isAllGreen }: Light): void {
  const { lastHeading } = network.lanes[car.lane];
  const heading = isAllGreen ? lastHeading : detourHeading(lastHeading, axis);
  if (waysOn(network, car.lane).includes(heading)) car.onward = heading;
}

/**
 * Lets cars into the crossings. One enters only if its lane beyond has room, so none is ever stuck inside. Who has
 * waited longest chooses first, so that oncoming cars cannot hold up a left turn for ever.
 */
function admit(traffic: Traffic, isTaken: Uint8Array): void {
  const { network, cars, lights } = traffic;
  const { lanes, crossings } = network;
  const loads = lanes.map(() => 0);
  const claims = new Map<number, number>();
  for (const car of cars) {
    loads[car.lane]++;
    for (const cell of car.route.slice(0, Math.max(0, car.route.length - lanes[car.lane].cells.length)))
      claims.set(cell, car.cameBy);
  }
  const atLights = cars.filter(({ route, lane }) => route.length === 1 && lanes[lane].crossing !== undefined);
  for (const car of atLights.sort((a, b) => b.waited - a.waited)) {
    const { crossing: index, lastHeading } = lanes[car.lane];
    const [crossing, light] = [crossings[index!], lights[index!]];
    const isSteered = turnsOnRed(traffic);
    const hasGreen = (isSteered || light.axis === lastHeading % 2) && light.age >= CLEARING_BEATS;
    if (!hasGreen && crossing.kind !== 'roundabout' && !light.isAllGreen) continue;
    if (isSteered) steer(traffic, car, light);
    const hasRoom = (heading: number): boolean =>
      loads[crossing.outs[heading]!] < lanes[crossing.outs[heading]!].cells.length;
    if (!hasRoom(car.onward) && car.waited >= PATIENCE_BEATS)
      car.onward = waysOn(network, car.lane).find(hasRoom) ?? car.onward;
    if (!hasRoom(car.onward)) continue;
    const path = cellsThrough(crossing, lastHeading, car.onward);
    const isClear = !isTaken[path[0]] && path.every((cell) => (claims.get(cell) ?? car.lane) === car.lane);
    if (isClear || car.waited > 3) for (const cell of path) if (!claims.has(cell)) claims.set(cell, car.lane);
    if (!isClear) continue;
    if (crossing.kind === 'lights') car.greens++;
    if (crossing.kind === 'bridge') countCarOnBridge(traffic);
    car.cameBy = car.lane;
    car.lane = crossing.outs[car.onward]!;
    car.route.push(...path, ...lanes[car.lane].cells);
    car.onward = chooseWay(traffic, car.lane);
    loads[car.lane]++;
  }
}

function drive(car: Car, isTaken: Uint8Array): void {
  const [here, next] = car.route;
  car.came = here;
  if (car.urgency) car.urgency--;
  if (next === undefined || isTaken[next]) {
    if (++car.waited >= STOP_BEATS) car.hasStopped = true;
    return;
  }
  const [from, to] = [pointOf(here), pointOf(next)];
  car.heading = HEADINGS.find((heading) => beside(from, heading).x === to.x && beside(from, heading).y === to.y)!;
  car.route.shift();
  car.waited = 0;
  isTaken[next] = 1;
}

function letIn(traffic: Traffic, isTaken: Uint8Array): void {
  const { network, waiting, random, cars } = traffic;
  network.entries.forEach((lane, entry) => {
    const { cells, firstHeading: heading } = network.lanes[lane];
    if (!waiting[entry] || isTaken[cells[0]]) return;
    waiting[entry]--;
    const urgency = below(random, ONE_URGENT_IN) || !hasChanceUrgency(traffic) ? 0 : URGENT_BEATS;
    cars.push({
      id: traffic.entered++,
      lane,
      cameBy: lane,
      route: [...cells],
      came: cells[0],
      heading,
      onward: chooseWay(traffic, lane),
      waited: 0,
      urgency,
      greens: 0,
      hasStopped: false,
    });
  });
}

export function pointsFor({ urgency }: Car): number {
  return urgency ? URGENT_POINTS : 1;
}

/** Moves all cars by a beat, and returns those that have left. */
export function beat(traffic: Traffic): Car[] {
  // A cell that is being left stays taken for this beat, which keeps cars apart on screen and makes queues ripple.
  const isTaken = new Uint8Array(CELL_COUNT);
  for (const { route } of traffic.cars) isTaken[route[0]] = 1;
  const isLeaving = ({ route, lane }: Car): boolean =>
    route.length === 1 && traffic.network.lanes[lane].crossing === undefined;
  const left = traffic.cars.filter(isLeaving);
  traffic.cars = traffic.cars.filter((car) => !isLeaving(car));
  traffic.left += left.length;
  for (const light of traffic.lights) light.age++;
  admit(traffic, isTaken);
  for (const car of traffic.cars) drive(car, isTaken);
  letIn(traffic, isTaken);
  return left;
}
