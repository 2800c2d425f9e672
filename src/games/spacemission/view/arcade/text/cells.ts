import type { Point, Rect, Size } from '../../../../../core/geometry';
import { ARENA, type Body } from '../../../rules/arcade/field';

/** The cells, not whole ones, of a body in the arena. */
export function boxOf(pane: Size, { x, y, width, height }: Body): Rect {
  const across = pane.width / ARENA.width;
  const down = pane.height / ARENA.height;
  return { x: (x - width / 2) * across, y: (y - height / 2) * down, width: width * across, height: height * down };
}

/** In cells, not whole ones. */
export function placeOf(pane: Size, { x, y }: Point): Point {
  return boxOf(pane, { x, y, width: 0, height: 0 });
}

/** The whole cells that are most like a body, and at least one. */
export function cellsOf(pane: Size, body: Body): Rect {
  const box = boxOf(pane, body);
  const width = Math.max(1, Math.round(box.width));
  const height = Math.max(1, Math.round(box.height));
  const x = Math.round(box.x + (box.width - width) / 2);
  const y = Math.round(box.y + (box.height - height) / 2);
  return { x, y, width, height };
}
