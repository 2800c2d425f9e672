import type { Band } from '../layout';
import { hairOf, pixelsAcross, type Easel } from './easel';
import { GLEAM, INK, LIGHT, LIME, SHADE } from './palette';

/** `x` and `width` are in the world's positions. */
export interface Cursor {
  row: number;
  x: number;
  width: number;
  isCarrying: boolean;
}

/** In the world's positions: how much of the lanes is shown, and where in that a player's screen ends. */
export interface Overview {
  span?: number;
  screenEdge: number;
}

export function drawOffScreen(easel: Easel, { screenEdge }: Overview): void {
  const { bitmap } = easel;
  const edge = pixelsAcross(easel, screenEdge);
  bitmap.rect(edge, 0, bitmap.width - edge, bitmap.height, (colour) => SHADE(SHADE(colour)));
  bitmap.rect(edge, 0, 2 * hairOf(easel), bitmap.height, INK);
  bitmap.rect(edge, 0, hairOf(easel), bitmap.height, GLEAM);
}

/** The editor's frame around a part of a row, which is green while something is carried. */
export function drawCursor(easel: Easel, { top, height }: Band, { x, width, isCarrying }: Cursor): void {
  const { bitmap } = easel;
  const hair = hairOf(easel);
  const [left, span] = [pixelsAcross(easel, x), pixelsAcross(easel, width)];
  bitmap.rect(left, top, span, height, LIGHT);
  for (const [ring, colour] of [INK, isCarrying ? LIME[3] : GLEAM, INK].entries()) {
    const gap = (ring + 1) * hair;
    for (const y of [top - gap, top + height + gap - hair]) bitmap.rect(left - gap, y, span + 2 * gap, hair, colour);
    for (const side of [left - gap, left + span + gap - hair])
      bitmap.rect(side, top - gap, hair, height + 2 * gap, colour);
  }
}
