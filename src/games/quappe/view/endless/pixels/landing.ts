import { CLEAR, channels } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { KARL } from '../../pixels/art/frogs';
import { footOf, hairOf, stand, type Easel } from '../../pixels/easel';
import { GLEAM, RED, SHADE } from '../../pixels/palette';

/** The share of his height that his eyes take. */
const EYES = 0.27;

const sketches = new WeakMap<Bitmap, { outline: Bitmap; eyes: Bitmap }>();

/** What of him is not green: his outline, and his eyes. */
function sketchOf(sprite: Bitmap): { outline: Bitmap; eyes: Bitmap } {
  const { width, height } = sprite;
  const isInside = (x: number, y: number): boolean =>
    [-1, 1].every((step) => sprite.at(x + step, y) !== CLEAR && sprite.at(x, y + step) !== CLEAR);
  const isEye = (x: number, y: number): boolean =>
    y < EYES * height && isInside(x, y) && channels(sprite.at(x, y))[1] <= channels(sprite.at(x, y))[2];
  return {
    outline: Bitmap.painted(width, height, (x, y) => (isInside(x, y) ? CLEAR : sprite.at(x, y))),
    eyes: Bitmap.painted(width, height, (x, y) => (isEye(x, y) ? sprite.at(x, y) : CLEAR)),
  };
}

/** Karl's shadow where a leap would land. What is there shows through it. Where he would die, it is red and crossed out. */
export function drawLanding(easel: Easel, x: number, middle: number, isDeadly: boolean): void {
  const { bitmap, across, down } = easel;
  const sprite = KARL.leapingUp.at(easel);
  const foot = footOf(easel, middle + 3 * down);
  if (!sketches.has(sprite)) sketches.set(sprite, sketchOf(sprite));
  const { outline, eyes } = sketches.get(sprite)!;
  if (!isDeadly) stand(bitmap, sprite, x, foot, SHADE);
  stand(bitmap, outline, x + 1, foot + 1);
  stand(bitmap, outline, x, foot, isDeadly ? RED[3] : GLEAM);
  stand(bitmap, eyes, x, foot);
  if (!isDeadly) return;
  for (const side of [-1, 1])
    for (let stroke = 0; stroke <= hairOf(easel); stroke++) {
      const reach = 2.5 * side * across;
      bitmap.line(
        { x: x - reach - stroke, y: foot - 12 * down },
        { x: x + reach - stroke, y: foot - 7 * down },
        RED[3],
      );
    }
}
