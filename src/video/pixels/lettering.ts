import { Cache } from '../../core/cache';
import type { Size } from '../../core/geometry';
import { BLACK, CLEAR, WHITE, hexOf, mixed, rgb, type Colour } from '../colour';
import { Bitmap } from './bitmap';
import { outlined } from './drawing';
import { rampThrough, shadeAt } from './ramp';

const SHADES = 10;
const OUTLINE = rgb(0x10081c);
/** A screen shows one or two headlines at a time. */
const MOST_KEPT = 8;
const kept = new Cache<string, Bitmap>(MOST_KEPT);

/** The font's steps become slopes, while true corners stay, or a D would pass for an O. */
function shapeOf(rows: string[], width: number, height: number): Bitmap {
  return Bitmap.painted(width, height, (x, y) => {
    const across = ((x + 0.5) * rows[0].length) / width;
    const down = ((y + 0.5) * rows.length) / height;
    const isSet = (right: number, below: number): boolean =>
      rows[Math.floor(down) + below]?.[Math.floor(across) + right] === '#';
    const slopesTo = (right: number, below: number): boolean => {
      const isInNotch = isSet(right, 0) && isSet(0, below) && !isSet(-right, 0) && !isSet(0, -below);
      const isStep = !isSet(right, -below) || !isSet(-right, below);
      return isInNotch && isStep && right * ((across % 1) - 0.5) + below * ((down % 1) - 0.5) > 0;
    };
    return isSet(0, 0) || slopesTo(1, 1) || slopesTo(1, -1) || slopesTo(-1, 1) || slopesTo(-1, -1) ? WHITE : CLEAR;
  });
}

function embossed(shape: Bitmap, shading: Colour[]): Bitmap {
  const face = rampThrough(SHADES, ...shading.slice(1).map(hexOf));
  const lit = face.map((colour) => mixed(colour, WHITE, 0.7));
  const dark = face.map((colour) => mixed(colour, rgb(0x500818), 0.55));
  const bevel = Math.max(1, Math.round(shape.height / 24));
  return Bitmap.painted(shape.width, shape.height, (x, y) => {
    const isOutside = (right: number, down: number): boolean => shape.at(x + right, y + down) === CLEAR;
    if (isOutside(0, 0)) return CLEAR;
    const level = y / shape.height;
    if (isOutside(0, bevel) || isOutside(bevel, 0)) return shadeAt(dark, level, x, y, 0);
    return shadeAt(isOutside(0, -1) || isOutside(-1, 0) ? lit : face, level, x, y, 1);
  });
}

function paint(rows: string[], shading: Colour[], { width, height }: Size): Bitmap {
  const depth = Math.max(1, Math.round(height / 14));
  const shape = shapeOf(rows, width - depth - 2, height - depth - 2);
  const letters = outlined(embossed(shape, shading), OUTLINE);
  const picture = new Bitmap(width, height);
  for (let step = depth; step > 0; step--) picture.draw(letters, step, step, BLACK);
  picture.draw(letters, 0, 0);
  return picture;
}

/** The rows of a headline as embossed letters that cast a shadow. */
export function lettering(rows: string[], shading: Colour[], size: Size): Bitmap {
  const key = [rows, shading, size.width, size.height].join();
  return kept.get(key, () => paint(rows, shading, size));
}
