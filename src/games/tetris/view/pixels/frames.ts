import type { Rect } from '../../../../core/geometry';
import { rgb, type Colour } from '../../../../video/colour';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import { rampThrough, type Ramp } from '../../../../video/pixels/ramp';
import type { Box } from '../column';
import { GEMS } from './gems';
import { rectInPixels } from './shaft';

export const INK = rgb(0x0c0814);
export const BRASS = rampThrough(5, 0x4c2810, 0x98601c, 0xd8a038, 0xfce898);
const STEEL = rampThrough(5, 0x182c50, 0x406894, 0x80acd0, 0xe0f4ff);
/** By seat. */
export const METALS = [BRASS, STEEL];
export const LACQUER = rgb(0x181434);
const LACQUER_LINE = rgb(0x302858);
/** From the outside in: a dark line, two of metal and a dark one. */
const BORDER = 4;
const MARGIN = 2;

const STUDS = METALS.map(
  (metal, seat) =>
    new PixelArt(
      {
        k: INK,
        l: metal[4],
        m: metal[3],
        d: metal[1],
        w: [GEMS.Z, GEMS.I][seat][5],
        r: [GEMS.Z, GEMS.I][seat][3],
        s: [GEMS.Z, GEMS.I][seat][1],
      },
      '.kkkkk. kllmmdk klwrsdk kmrrsdk kmsssdk kdddddk .kkkkk.',
    ),
);

/** A box's top and bottom lines are twice as thick as its sides, so its frame keeps clear of their outer edge. */
export function frameOf(box: Box): Rect {
  const { x, y, width, height } = rectInPixels(box);
  return { x, y: y + MARGIN, width, height: height - 2 * MARGIN };
}

/** The slits between boxes that stand on each other, through which bright scenery would glare. */
export function seamsBetween(boxes: Box[]): Rect[] {
  return boxes.flatMap((upper) => {
    const { x, y, width, height } = frameOf(upper);
    const isOnTop = boxes.some(
      (lower) => lower.y === upper.y + upper.height && lower.x <= upper.x && upper.x < lower.x + lower.width,
    );
    return isOnTop ? [{ x, y: y + height, width, height: 2 * MARGIN }] : [];
  });
}

/** One pixel thick, and lit from the top left. */
function paintRing(bitmap: Bitmap, { x, y, width, height }: Rect, inset: number, lit: Colour, shaded = lit): void {
  const [across, down] = [width - 2 * inset, height - 2 * inset];
  bitmap.rect(x + inset, y + inset + down - 1, across, 1, shaded);
  bitmap.rect(x + inset + across - 1, y + inset, 1, down, shaded);
  bitmap.rect(x + inset, y + inset, across - 1, 1, lit);
  bitmap.rect(x + inset, y + inset, 1, down - 1, lit);
}

/** A rope's twist along the frame. */
function paintTwist(bitmap: Bitmap, { x, y, width, height }: Rect, metal: Ramp): void {
  const notch = (left: number, top: number): void => {
    bitmap.plot(left, top, metal[2]);
    bitmap.plot(left + 1, top + 1, metal[0]);
  };
  for (let along = 6; along < width - 6; along += 4) for (const top of [1, height - 3]) notch(x + along, y + top);
  for (let along = 6; along < height - 6; along += 4) for (const left of [1, width - 3]) notch(x + left, y + along);
}

/** Tables are plain inside, since words stand there. A box for pieces is left open, for glass. */
export function paintFrame(bitmap: Bitmap, box: Box): void {
  const rect = frameOf(box);
  const metal = METALS[box.seat ?? 0];
  if (!box.pieces) {
    bitmap.rect(rect.x, rect.y, rect.width, rect.height, LACQUER);
    paintRing(bitmap, rect, BORDER, LACQUER, LACQUER_LINE);
  }
  paintRing(bitmap, rect, 0, INK);
  paintRing(bitmap, rect, 1, metal[4], metal[1]);
  paintRing(bitmap, rect, 2, metal[2], metal[3]);
  paintRing(bitmap, rect, 3, INK);
  paintTwist(bitmap, rect, metal);
  const stud = STUDS[box.seat ?? 0].sprite();
  for (const x of [rect.x - 1, rect.x + rect.width - 6])
    for (const y of [rect.y - 1, rect.y + rect.height - 6]) bitmap.draw(stud, x, y);
}

/** A plate with pointed ends, for a line of words. */
export function drawPlaque(bitmap: Bitmap, { x, y, width, height }: Rect, colour: Colour, metal: Ramp): void {
  for (let row = -1; row <= height; row++) {
    const point = Math.min(3, 2 + row, 1 + height - row);
    const isEdge = row < 0 || row === height;
    bitmap.rect(x - point - 2, y + row, width + 2 * point + 4, 1, INK);
    bitmap.rect(x - point - 1, y + row, width + 2 * point + 2, 1, metal[row < height / 2 ? 3 : 2]);
    if (!isEdge) bitmap.rect(x - point, y + row, width + 2 * point, 1, colour);
  }
}
