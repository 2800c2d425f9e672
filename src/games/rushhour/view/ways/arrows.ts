import { attribute } from '../../../../video/attributes';
import { GREY } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import type { Projection } from '../projection';
import type { Sighting } from '../sightings';
import type { Plan } from './plan';

/** By heading. */
export const ARROW_GLYPHS = '→↑←↓';
const ROAD_PAINT = attribute(GREY);
/** In cells. An arrow's character may reach beyond its own. */
const CLEARANCE = 1.5;

/** Characters lie on top of a canvas, so those under these cars are left out. */
export function drawArrows(pane: Pane, camera: Projection, { arrows }: Plan, cars: Sighting[] = []): void {
  for (const { at, heading } of arrows) {
    if (cars.some((car) => Math.abs(car.at.x - at.x) < CLEARANCE && Math.abs(car.at.y - at.y) < CLEARANCE)) continue;
    const { x, y } = camera.characterAt(at);
    pane.put(x, y, ARROW_GLYPHS[heading], ROAD_PAINT);
  }
}
