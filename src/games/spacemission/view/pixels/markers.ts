import type { Point, Rect } from '../../../../core/geometry';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { box } from '../../../../video/pixels/parts';
import { craft, sheet } from './art/shapes';
import { GOLD, OUTLINE, RED, STEEL } from './palette';
import type { Screen } from './screen';

/** It points to the right. */
const CHEVRON = craft(7, 10, sheet('0,0 3,0 7,5 3,10 0,10 3.4,5', GOLD, { light: 0.2, bevel: 1 }));
const ALERT = craft(
  13,
  12,
  sheet('6.5,-0.8 13.4,12 -0.4,12', RED, { light: 0.08, bevel: 1.2 }),
  box(5.6, 3.6, 1.8, 4.4, GOLD[7]),
  box(5.6, 9, 1.8, 2, GOLD[7]),
);

/** `turn` is clockwise from pointing to the right. */
export function drawChevron(screen: Screen, place: Point, turn: number): void {
  screen.solid(CHEVRON, place, { turn });
}

/** A danger sign at an edge, and chevrons that run the way in which something will come. */
export function drawAlert(screen: Screen, edge: Point, way: Point): void {
  const inside = (distance: number): Point => screen.beside(edge, distance * way.x, distance * way.y);
  const turn = Math.atan2(way.y, way.x) / (2 * Math.PI);
  screen.solid(ALERT, inside(8));
  for (const distance of screen.frameOf(
    [
      [19, 25],
      [20, 26],
      [21, 27],
      [22, 28],
    ],
    2,
  ))
    drawChevron(screen, inside(distance), turn);
}

/** A boss's health on the first line, after a plate for its name of so many pixels. `marks` are where its phases end. */
export function drawHealth(
  bitmap: Bitmap,
  { x, width }: Pick<Rect, 'x' | 'width'>,
  plate: number,
  share: number,
  marks: number[] = [],
): void {
  const inner = width - 4;
  bitmap.rect(x - plate - 1, 0, plate + width + 2, 9, STEEL[2]);
  bitmap.rect(x - plate, 0, plate + width, 8, OUTLINE);
  bitmap.rect(x + 1, 1, width - 2, 6, STEEL[3]);
  bitmap.rect(x + 1, 1, width - 2, 1, STEEL[5]);
  [6, 5, 4, 3].forEach((shade, row) => {
    bitmap.rect(x + 2, 2 + row, inner, 1, row ? RED[1] : OUTLINE);
    bitmap.rect(x + 2, 2 + row, Math.ceil(inner * share), 1, RED[shade]);
  });
  for (const mark of marks) bitmap.rect(x + 2 + Math.floor(inner * mark), 1, 1, 6, STEEL[7]);
}
