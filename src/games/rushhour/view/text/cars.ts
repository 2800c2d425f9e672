import { attribute } from '../../../../video/attributes';
import { BROWN, GREY, RED, WHITE } from '../../../../video/colour';
import { DOTS_PER_LINE, lineAt } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';
import { largestWithin } from '../../../../video/text-art';
import { LEFT, STEPS } from '../../rules/level';
import type { Projection } from '../projection';
import type { Sighting } from '../sightings';
import { textCarArt } from './car-art';

/** An urgent car has an ambulance's cross. */
const CROSSES = [attribute(RED, GREY, 'inverse'), attribute(WHITE, BROWN)];

export function drawTextCars(pane: Pane, camera: Projection, cars: Sighting[], gfx: number): void {
  const { cellSize } = camera;
  const room = { width: cellSize.width, height: lineAt(cellSize.height) };
  for (const { at, heading, paint, siren } of cars) {
    const art = largestWithin(textCarArt(gfx, paint)[heading], room);
    const dot = camera.dotOf(at);
    // A car that cannot be in the middle of its lane keeps to the kerb.
    const toKerb = heading < LEFT ? 0.01 : -0.01;
    // It stays a column behind, which leaves the barrier in view.
    const x = Math.round(dot.x + (cellSize.width - art.width) / 2 + toKerb) - STEPS[heading].x;
    const y = Math.round((dot.y + cellSize.height / 2) / DOTS_PER_LINE - art.height / 2 + toKerb);
    pane.draw(art, x, y);
    if (siren !== undefined) pane.put(x + ((art.width - 1) >> 1), y + ((art.height - 1) >> 1), '+', CROSSES[siren]);
  }
}
