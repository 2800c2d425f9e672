import type { Point, Rect } from '../../../../../core/geometry';
import type { Frame } from '../../../../../video/frame';
import { Surface } from '../../../../../video/pixels/surface';
import { BLUE, GOLD } from '../../pixels/inks';
import { wave } from '../../pixels/art/sprites';
import { RELICS } from './art/relics';

const RAYS = 14;
/** The columns on each side that its rays reach into. */
const HALO = 8;

/** On a card, with rays around it. */
export function drawRelic(frame: Frame, stage: number, cells: Rect): void {
  const bitmap = new Surface().begin(frame, { ...cells, x: cells.x - HALO, width: cells.width + 2 * HALO });
  const middle = { x: bitmap.width / 2, y: bitmap.height / 2 };
  const tip = (turn: number, share: number): Point => ({
    x: middle.x * (1 + share * wave(turn)),
    y: middle.y * (1 + share * wave(turn + 0.25)),
  });
  for (const [share, shade] of [
    [1, 2],
    [0.7, 3],
  ])
    for (let ray = 0; ray < RAYS; ray++)
      bitmap.polygon(
        [
          tip((ray - 0.5) / RAYS, 0.3 * share),
          tip((ray + 0.5) / RAYS, share),
          tip((ray + 1.5) / RAYS, 0.3 * share),
          middle,
        ],
        BLUE[shade],
      );
  for (const turn of [0.17, 0.34, 0.69, 0.86]) {
    const { x, y } = tip(turn, 0.7);
    bitmap.rect(x - 2, y, 5, 1, GOLD[5]);
    bitmap.rect(x, y - 2, 1, 5, GOLD[5]);
  }
  bitmap.drawCentred(RELICS[stage - 1].sprite(), middle.x, middle.y);
}
