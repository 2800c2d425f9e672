import { chance } from '../../../../core/random';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import type { Ramp } from '../../../../video/pixels/ramp';
import type { PixelCover } from '../../../view';
import { COVER_SCENES, type CoverScene } from '../cover-scenes';
import type { Stage } from '../journey';
import { Diorama } from './diorama';
import { INK } from './frames';
import { GEMS, SIDE_GEMS } from './gems';
import { gemOf, jewel } from './jewels';
import { logoOf } from './logo';
import { sceneOf } from './scenery/scene';
import { drawStar } from './sparkle';

/** A moment at which both lighthouses shine inwards. */
const MOMENT = 20;

/** The stack stands on the bottom edge, and the pieces fall towards it on streaks of light. */
function drawJewels(bitmap: Bitmap, { columns, rows, squares }: CoverScene, size: number): void {
  const left = Math.round((bitmap.width - columns * size) / 2);
  const placed = squares.map((each) => ({
    ...each,
    x: left + size * each.x,
    y: bitmap.height - size * (rows - each.y - (each.isFalling ? 1 : 0)),
  }));
  for (const { x, y, kind, seat } of placed.filter((each) => each.isFalling)) {
    for (let right = 1; right < size - 1; right += 2) {
      const length = size * (0.6 + chance(x + right, 1));
      bitmap.rect(x + right, y - length, 1, length, gemOf(kind, seat, true)[2]);
      bitmap.rect(x + right, y - length / 2, 1, length / 2, gemOf(kind, seat, true)[4]);
    }
  }
  for (const { x, y } of placed) bitmap.rect(x - 1, y - 1, size + 1, size + 1, INK);
  for (const { x, y, kind, seat, isFalling } of placed) bitmap.draw(jewel(size, kind, seat, isFalling), x, y);
  for (const { x, y } of placed.filter((_, index) => index % 9 === 1)) drawStar(bitmap, x + 1, y + 1, size / 2, GEMS.O);
}

function coverOf(scene: CoverScene, stage: Stage, zoom: number, word: string, ramps: Ramp[]): PixelCover {
  return (bitmap) => {
    const { width, height } = bitmap;
    const scale = Math.min(width / 200, height / 100);
    new Diorama(sceneOf(bitmap, scene.place, stage, zoom * scale)).show(bitmap, MOMENT, true);
    drawJewels(bitmap, scene, Math.max(5, Math.round(8 * scale)));
    const logo = logoOf(word, Math.max(10, Math.round(24 * scale)), ramps);
    const [left, top] = [(width - logo.width) / 2, 0.05 * height];
    bitmap.draw(logo, left, top);
    drawStar(bitmap, left + 2, top + 1, 5 * scale, GEMS.O);
  };
}

export const tetrisCover = coverOf(COVER_SCENES.tetris, 'night', 0.62, 'TETRIS', [
  GEMS.Z,
  GEMS.L,
  GEMS.O,
  GEMS.S,
  GEMS.I,
  GEMS.T,
]);
export const duplixCover = coverOf(
  COVER_SCENES.duplix,
  'night',
  0.74,
  'DUPLIX',
  SIDE_GEMS.map(({ falling }) => falling),
);
