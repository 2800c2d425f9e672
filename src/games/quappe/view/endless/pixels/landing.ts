import { footOf, hairOf, stand, type Easel } from '../../pixels/easel';
import { ARROW } from '../../pixels/art/signs';
import { GLEAM, GOLD, INK, RED, SHADE } from '../../pixels/palette';

/** A target on the ground where a leap would land. What is there shows through it. Where he would die, it is red and crossed out. */
export function drawLanding(easel: Easel, x: number, middle: number, isDeadly: boolean): void {
  const { bitmap, tick, across, down, isCalm } = easel;
  const hair = hairOf(easel);
  const y = footOf(easel, middle) - 4 * down;
  bitmap.ellipse(x, y, 10 * across, 5.5 * down, SHADE);
  bitmap.ellipse(x, y + hair, 10 * across, 5.5 * down, INK, 2 * hair);
  bitmap.ellipse(x, y, 10 * across, 5.5 * down, isDeadly ? RED[3] : GOLD[3], 2 * hair);
  if (!isDeadly) {
    bitmap.ellipse(x, y, 3.5 * across, 1.8 * down, GLEAM);
    return stand(bitmap, ARROW.at(easel), x, y - (3 + (isCalm ? 0 : 1.4 * Math.sin(tick / 10))) * down);
  }
  for (const side of [-1, 1])
    for (let stroke = -hair; stroke <= hair; stroke++) {
      const reach = 5 * side * across;
      bitmap.line({ x: x - reach + stroke, y: y - 3 * down }, { x: x + reach + stroke, y: y + 2 * down }, RED[4]);
    }
}
