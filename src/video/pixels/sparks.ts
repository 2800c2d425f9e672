import { chance } from '../../core/random';
import { BLACK, WHITE, mixed } from '../colour';
import type { Burst } from '../sparks';
import type { Bitmap } from './bitmap';
import { PIXELS_PER_DOT } from './surface';

/** How much of the burst's time a spark's trail shows. */
const TRAIL = 0.12;
/** From here on, sparks go out one by one. */
const FADING = 0.6;

/** A rocket's burst, as sparks with trails. */
export function paintFirework(
  bitmap: Bitmap,
  { x, y, reach, count, colours, progress, salt = 0, fall = 0 }: Burst,
): void {
  const colour = colours.at(-1)!;
  const ember = mixed(colour, BLACK, 0.4);
  for (let spark = 0; spark < count; spark++) {
    const luck = chance(spark, salt);
    if (progress > FADING + (1 - FADING) * luck) continue;
    const angle = (2 * Math.PI * spark) / count;
    const speed = spark % 2 ? 1 : 0.35 + 0.4 * luck;
    const placeAt = (time: number): { x: number; y: number } => {
      const way = speed * reach * (1 - (1 - Math.max(0, time)) ** 3);
      return {
        x: PIXELS_PER_DOT * (x + way * Math.cos(angle)),
        y: PIXELS_PER_DOT * (y + way * Math.sin(angle) + fall * reach * time * time),
      };
    };
    const [tail, middle, head] = [TRAIL, TRAIL / 2, 0].map((ago) => placeAt(progress - ago));
    bitmap.line(tail, middle, ember);
    bitmap.line(middle, head, colour);
    bitmap.rect(head.x - 1, head.y - 1, 2, 2, progress < FADING ? WHITE : colour);
  }
}
