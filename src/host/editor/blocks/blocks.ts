import type { Point, Rect, Size } from '../../../core/geometry';
import { clamp, range } from '../../../core/numbers';
import type { Axis, Clip, Grid, Pasted } from '../../../games/editing-grid';

// What can be done with an area of any game's level.

export function areaBetween(one: Point, other: Point): Rect {
  return {
    x: Math.min(one.x, other.x),
    y: Math.min(one.y, other.y),
    width: Math.abs(one.x - other.x) + 1,
    height: Math.abs(one.y - other.y) + 1,
  };
}

export function clipOf(grid: Grid, text: string, area: Rect): Clip | undefined {
  const contents = grid.copy(text, area);
  return contents === undefined ? undefined : { contents, width: area.width, height: area.height };
}

export function mirroredClip(grid: Grid, clip: Clip, axis: Axis): Clip {
  return { ...clip, contents: grid.mirrored(clip, axis) };
}

/** As near to the corner as it can lie inside the grid. */
export function fitted({ size }: Grid, { width, height }: Size, corner: Point): Rect {
  const x = clamp(corner.x, 0, Math.max(0, size.width - width));
  const y = clamp(corner.y, 0, Math.max(0, size.height - height));
  return { x, y, width, height };
}

/** How many whole copies fit beside an area, leftwards and upwards counting as negative. */
export function fittingCopies({ size }: Grid, area: Rect, wanted: Point): Point {
  const along = (count: number, start: number, length: number, room: number): number =>
    clamp(count, 0 - Math.floor(start / length), Math.floor((room - start - length) / length));
  return {
    x: along(wanted.x, area.x, area.width, size.width),
    y: along(wanted.y, area.y, area.height, size.height),
  };
}

/** The area together with its copies. */
export function areaWithCopies(area: Rect, copies: Point): Rect {
  return {
    x: area.x + Math.min(0, copies.x) * area.width,
    y: area.y + Math.min(0, copies.y) * area.height,
    width: (1 + Math.abs(copies.x)) * area.width,
    height: (1 + Math.abs(copies.y)) * area.height,
  };
}

/** The text with copies of a clip beside the area that it came from. */
export function withCopies(grid: Grid, text: string, clip: Clip, area: Rect, copies: Point): Pasted {
  const steps = (count: number): number[] => range(0, Math.abs(count)).map((step) => step * Math.sign(count));
  const corners = steps(copies.x).flatMap((across) =>
    steps(copies.y).map((down) => ({ x: area.x + across * area.width, y: area.y + down * area.height })),
  );
  if (grid.pasteAll && corners.length > 1) return grid.pasteAll(text, clip, corners.slice(1));
  let result: { text: string; note?: string } = { text };
  for (const corner of corners.slice(1)) {
    const pasted = grid.paste(result.text, clip, corner);
    if ('problem' in pasted) return pasted;
    result = { text: pasted.text, note: pasted.note ?? result.note };
  }
  return result;
}
