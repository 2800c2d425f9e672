import { attribute } from '../../../../video/attributes';
import { BLUE, BROWN, WHITE, YELLOW } from '../../../../video/colour';
import { DOTS_PER_LINE, lineAt } from '../../../../video/dots';
import type { Pane } from '../../../../video/pane';
import { largestWithin, type TextArt } from '../../../../video/text-art';
import { LEFT } from '../../rules/level';
import type { Projection } from '../projection';
import type { Sighting } from '../sightings';
import { textCarArt } from './car-art';

const SIRENS = [attribute(YELLOW, BROWN, 'inverse'), attribute(WHITE, BLUE)];
const BLINKER = attribute(YELLOW);

/** The rearmost column that shows no arrowhead. A car that has only one column gets it beside itself. */
function sirenColumn({ width, rows: [[glyphs]] }: TextArt, heading: number): number {
  if (width === 1) return heading < LEFT ? -1 : 1;
  const [rear, step] = heading === LEFT ? [width - 1, -1] : [0, 1];
  return '►◄'.includes(glyphs[rear]) ? rear + step : rear;
}

export function drawTextCars(pane: Pane, camera: Projection, cars: Sighting[], gfx: number): void {
  const { cellSize } = camera;
  const room = { width: cellSize.width, height: lineAt(cellSize.height) };
  for (const { at, heading, paint, siren, blinker } of cars) {
    const art = largestWithin(textCarArt(gfx, paint)[heading], room);
    const dot = camera.dotOf(at);
    // A car that cannot be in the middle of its lane keeps to the kerb.
    const toKerb = heading < LEFT ? 0.01 : -0.01;
    const x = Math.round(dot.x + (cellSize.width - art.width) / 2 + toKerb);
    const y = Math.round((dot.y + cellSize.height / 2) / DOTS_PER_LINE - art.height / 2 + toKerb);
    pane.draw(art, x, y);
    // A smaller car has no character to spare.
    if (blinker && art.height > 1)
      pane.put(x + blinker.x * (art.width - 1), y + blinker.y * (art.height - 1), '*', BLINKER);
    if (siren === undefined) continue;
    pane.put(x + sirenColumn(art, heading), y, '!', SIRENS[siren]);
  }
}
