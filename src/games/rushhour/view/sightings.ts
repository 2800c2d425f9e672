import type { Point } from '../../../core/geometry';
import { isLit, type Look } from '../../../video/look';
import { ANGRY_BEATS, isRolling } from '../rules/green-wave';
import { STEPS } from '../rules/level';
import { pointOf, type Crossing } from '../rules/network';
import { BEAT } from '../rules/traffic';
import type { Car, RushState, Traffic } from '../rules/state';

const BLINKER_TICKS = 16;
const SIREN_TICKS = 8;

/** A car as any kind of picture shows it. */
export interface Sighting {
  /** In cells. It may lie between two. */
  at: Point;
  heading: number;
  /** Any whole number. An urgent car has none. */
  paint?: number;
  /** Which of an urgent car's two lamps is on. */
  siren?: number;
  /** The corner that is lit, as 0 or 1 each way. It is the front one on the side that the car will turn to. */
  blinker?: Point;
  mood?: 'rolling' | 'angry';
}

function blinkerOf({ waited, route, lane, heading, onward }: Car, { network }: Traffic): Point | undefined {
  if (!waited || route.length > 3 || onward === network.lanes[lane].lastHeading) return undefined;
  return { x: Number(STEPS[heading].x + STEPS[onward].x > 0), y: Number(STEPS[heading].y + STEPS[onward].y > 0) };
}

function moodOf(car: Car, traffic: Traffic): Sighting['mood'] {
  if (car.waited >= ANGRY_BEATS) return 'angry';
  if (traffic.task?.twist === 'non-stop') return car.hasStopped ? undefined : 'rolling';
  return !car.waited && !traffic.task && isRolling(traffic, car) ? 'rolling' : undefined;
}

/** In a roundabout, a car swings out by half a cell to go round the island. */
export function placeOf(cell: number, roundabouts: Crossing[]): Point {
  const { x, y } = pointOf(cell);
  const isCircling = roundabouts.some((block) => block.x === x >> 1 && block.y === y >> 1);
  return isCircling ? { x: x + (x % 2) - 0.5, y: y + (y % 2) - 0.5 } : { x, y };
}

/** How far things have got from their last cell to the next, up to 1. */
export function beatProgress(clock: number): number {
  return ((clock % BEAT) + 1) / BEAT;
}

export function sightingsOf({ clock, traffic, wave }: RushState, look: Look): Sighting[] {
  const progress = beatProgress(clock);
  const roundabouts = traffic.network.crossings.filter(({ kind }) => kind === 'roundabout');
  const isBlinkerLit = isLit(look, clock, BLINKER_TICKS);
  const siren = isLit(look, clock, SIREN_TICKS) ? 0 : 1;
  return traffic.cars.map((car) => {
    const from = placeOf(car.came, roundabouts);
    const to = placeOf(car.route[0], roundabouts);
    return {
      at: { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress },
      heading: car.heading,
      paint: car.urgency ? undefined : car.id,
      siren: car.urgency ? siren : undefined,
      blinker: isBlinkerLit ? blinkerOf(car, traffic) : undefined,
      mood: wave && moodOf(car, traffic),
    };
  });
}
