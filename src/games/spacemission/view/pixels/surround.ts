import type { Rect } from '../../../../core/geometry';
import { Memo } from '../../../../core/memo';
import type { Canvas } from '../../../../video/canvas';
import type { Colour } from '../../../../video/colour';
import type { Frame } from '../../../../video/frame';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { shadeAt } from '../../../../video/pixels/ramp';
import { pixelsIn } from '../../../../video/pixels/surface';
import { areaBelowStatus } from '../../../view';
import { STONES, TEXTURE_WIDTH } from '../arcade/pixels/stones';
import { IRON, OUTLINE, STEEL } from './palette';

/** From the outside in. */
const SILL = [OUTLINE, STEEL[4], STEEL[3], STEEL[2], OUTLINE];
const wall = new Memo<Canvas>();

function wallAt(x: number, y: number): Colour {
  const { texture, veins } = STONES.fortress;
  const light = texture(x % TEXTURE_WIDTH, y);
  return light < 0 ? veins[0] : shadeAt(IRON, 0.6 * light, x, y, 0);
}

/** In a window that the field cannot fill, it is a port in a ship's wall. */
export function drawSurround(frame: Frame, field: Rect): void {
  const room = areaBelowStatus(frame);
  const canvas = wall.get([room.width, room.height], () => {
    const made = frame.canvasFor(room);
    const bitmap = Bitmap.of(made);
    const corner = pixelsIn({ width: field.x - room.x, height: field.y - room.y });
    const { width, height } = pixelsIn(field);
    bitmap.tile(Bitmap.painted(bitmap.width, bitmap.height, wallAt));
    SILL.forEach((colour, index) => {
      const out = SILL.length - index;
      bitmap.rect(corner.width - out, corner.height - out, width + 2 * out, height + 2 * out, colour);
    });
    return made;
  });
  frame.addLayer(canvas, room.x, room.y);
}
