import { contains } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { STEPS } from '../../rules/level';
import { pointOf } from '../../rules/network';
import { tailbackSign } from './road-signs';
import type { Stage } from './stage';

/** Where a queue runs out of the picture, a sign counts the cars that stand in the street beyond the edge. */
export function drawTailbacks({ bitmap, camera, sprites, state }: Stage): void {
  const { cars, network } = state.traffic;
  const view = { x: 0, y: 0, ...camera.size };
  const unseen = cars.filter(({ waited, route }) => waited > 0 && !contains(view, camera.middleOf(pointOf(route[0]))));
  for (const entry of network.entries) {
    const count = unseen.filter(({ lane }) => lane === entry).length;
    if (!count) continue;
    const { cells, firstHeading } = network.lanes[entry];
    const first = pointOf(cells[0]);
    const step = STEPS[firstHeading];
    // To the drivers' left, it can hide only cars that are leaving.
    const { x, y } = camera.middleOf({ x: first.x + step.y, y: first.y - step.x });
    const sign = sprites.get(`tailback ${count}`, () => tailbackSign(camera.zoom, count));
    const left = clamp(x - sign.width / 2, 0, view.width - sign.width);
    const top = clamp(y - sign.height / 2, 0, view.height - sign.height);
    bitmap.draw(sign, left, top);
  }
}
