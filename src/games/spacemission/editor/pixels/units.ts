import type { Rect } from '../../../../core/geometry';
import { PIXELS_PER_DOT } from '../../../../video/pixels/surface';
import { UNIT_FLYERS } from '../../view/pixels/units';
import type { Board } from './board';

/** A picture may reach so far into the rows above and below, in pixels. */
const OVERHANG = 2;

/** `places` are those of the grid that it covers. */
export function drawUnit(board: Board, type: number, places: Rect): void {
  const { x, y } = board.placeAt(places);
  const width = places.width * board.place.width - PIXELS_PER_DOT;
  const height = places.height * board.place.height + 2 * OVERHANG;
  board.portrait(UNIT_FLYERS[type].frames[0], { x, y: y - OVERHANG, width, height });
}

/** `cells` are those of its place in the palette. */
export function drawChoice(board: Board, type: number, cells: Rect, isChosen: boolean): void {
  const { x, y, width, height } = board.rectOf(cells);
  board.well({ x: x + 1, y, width: width - 2, height }, isChosen);
  board.portrait(UNIT_FLYERS[type].frames[0], { x: x + 3, y: y + 1, width: width - 6, height: height - 2 });
}
