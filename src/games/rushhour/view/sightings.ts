import type { Point } from '../../../core/geometry';
import { isLit, type Look } from '../../../video/look';
import { STEPS } from '../rules/level';
import { pointOf } from '../rules/network';
import type { RushState } from '../rules/rules';
import { BEAT, type Car, type Traffic } from '../rules/traffic';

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
}

function blinkerOf({ waited, route, lane, heading, onward }: Car, { network }: Traffic): Point | undefined {
  if (!waited || route.length > 3 || onward === network.lanes[lane].lastHeading) return undefined;
  return { x: Number(STEPS[heading].x + STEPS[onward].x > 0), y: Number(STEPS[heading].y + STEPS[onward].y > 0) };
}

export function sightingsOf({ clock, traffic }: RushState, look: Look): Sighting[] {
  const progress = ((clock % BEAT) + 1) / BEAT;
  const isBlinkerLit = isLit(look, clock, BLINKER_TICKS);
  const siren = isLit(look, clock, SIREN_TICKS) ? 0 : 1;
  return traffic.cars.map((car) => {
    const from = pointOf(car.came);
    const to = pointOf(car.route[0]);
    return {
      at: { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress },
      heading: car.heading,
      paint: car.urgency ? undefined : car.id,
      siren: car.urgency ? siren : undefined,
      blinker: isBlinkerLit ? blinkerOf(car, traffic) : undefined,
    };
  });
}
