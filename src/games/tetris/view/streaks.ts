import type { Rect } from '../../../core/geometry';
import type { Canvas } from '../../../video/canvas';
import { BLACK, DARK_GREY, mixed } from '../../../video/colour';
import type { ColourMode } from '../../../video/look';
import type { SquareArt } from './art';

/** A part of the trail of a drop, in dots from the corner of the rows above the well. */
export interface Streak extends Rect {
  art: SquareArt;
  /** From 1 down to 0. */
  strength: number;
}

export function paintStreaks(canvas: Canvas, streaks: Streak[], colours: ColourMode): void {
  for (const { x, y, width, height, art, strength } of streaks) {
    const colour = colours === 'rgb' ? mixed(BLACK, art.face.rgb, Math.ceil(3 * strength) / 8) : DARK_GREY;
    canvas.rect(x, y, width, height, colour);
  }
}
