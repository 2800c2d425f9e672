import type { Rect } from '../../../../core/geometry';
import { BLACK, CLEAR, RED, YELLOW, rgb, type Colour } from '../../../../video/colour';
import { Frame, SPACE } from '../../../../video/frame';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import type { Ramp } from '../../../../video/pixels/ramp';
import { BRASS, LACQUER, drawPlaque } from './frames';
import { rectInPixels } from './shaft';

/** The plaque for each background. */
const PLAQUES: Record<Colour, Colour> = { [BLACK]: LACQUER, [YELLOW]: BRASS[4], [RED]: rgb(0xa01420) };

/** A frame that words are written on as in any picture, before they are laid over the pixels. */
export function blankSheet({ width, height, look }: Frame): Frame {
  const sheet = new Frame(width, height, look);
  sheet.clear(CLEAR);
  return sheet;
}

/** Lays a sheet's words and headlines over a picture, without their backgrounds. */
export function layWords(sheet: Frame, frame: Frame): void {
  const { glyphs, fgs, flags, width } = sheet;
  for (const { canvas, x, y } of sheet.layers) frame.addLayer(canvas, x, y);
  for (let at = 0; at < glyphs.length; at++) {
    if (glyphs[at] === SPACE) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    frame.put(x, y, glyphs[at], fgs[at], CLEAR, flags[at]);
  }
}

/** Draws a plaque behind each stretch of a line that has a background. */
export function drawPlaques(
  bitmap: Bitmap,
  { bgs, width }: Frame,
  line: Omit<Rect, 'height'>,
  metal: Ramp = BRASS,
): void {
  const first = line.y * width;
  const end = line.x + line.width;
  for (let left = line.x, right = left + 1; left < end; left = right++) {
    const bg = bgs[first + left];
    while (right < end && bgs[first + right] === bg) right++;
    const cells = { x: left, y: line.y, width: right - left, height: 1 };
    if (bg !== CLEAR) drawPlaque(bitmap, rectInPixels(cells), PLAQUES[bg] ?? LACQUER, metal);
  }
}
