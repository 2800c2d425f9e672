import { clamp } from '../../../../core/numbers';
import { PIXELS_PER_DOT } from '../../../../video/pixels/surface';
import { ARENA } from '../../rules/arcade/field';
import { gapAt } from '../../rules/arcade/terrain';
import { BOSS, GRID, LEVEL_HEIGHT } from '../../rules/level';
import { AMBER, LIGHTS, STONE } from '../../view/pixels/palette';
import type { Band } from '../overview/bands';
import { signOf } from '../overview/signs';
import type { Sketch } from '../overview/sketch';
import type { Board } from './board';

/** The whole level in one line, with a frame around the part that is on show. */
export function paintStrip(board: Board, strip: Band, { things, terrain }: Sketch): void {
  const { bitmap, viewport } = board;
  const { layout, scroll } = viewport;
  const line = board.rectOf(strip.cells);
  const { x, y, width, height } = { ...line, y: line.y + 1, height: line.height - 2 };
  const across = (PIXELS_PER_DOT * strip.place.width) / GRID.width;
  const left = Math.min(x + scroll * GRID.width * across, x + width - 1);
  const shown = clamp(layout.columns * GRID.width * across, 1, x + width - left);
  board.well({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 });
  bitmap.rect(left, y, shown, height, LIGHTS.cold);
  for (let column = 0; column < width; column++) {
    const { top, bottom } = gapAt(terrain, column / across, ARENA.width);
    bitmap.rect(x + column, y, 1, (top * height) / ARENA.height, STONE[4]);
    bitmap.rect(x + column, y + (bottom * height) / ARENA.height, 1, height * (1 - bottom / ARENA.height), STONE[4]);
  }
  for (const thing of things) {
    const column = x + thing.x * across;
    const { colour } = signOf(thing);
    const isPost = 'type' in thing ? thing.type === BOSS : thing.kind === 'boss' || thing.kind === 'checkpoint';
    if (isPost) bitmap.rect(column, y, 2, height, colour);
    else if ('y' in thing) bitmap.rect(column, y + (height - 2) * clamp(thing.y / LEVEL_HEIGHT, 0, 1), 2, 2, colour);
  }
  for (const edge of [y - 1, y + height]) bitmap.rect(left - 1, edge, shown + 2, 1, AMBER);
  for (const edge of [left - 1, left + shown]) bitmap.rect(edge, y, 1, height, AMBER);
}
