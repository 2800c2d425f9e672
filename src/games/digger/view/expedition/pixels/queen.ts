import { QUEEN_HEALTH } from '../../../rules/expedition/creatures/hits';
import type { Mine } from '../../../rules/expedition/state';
import type { Easel } from '../../pixels/easel';
import { FUR, GOLD, INK, RED } from '../../pixels/inks';
import { QUEEN } from './art/worms';

/** In units: the length of one hit in the bar, and the bar's height and top. */
const HIT = 14;
const HEIGHT = 6;
const TOP = 6;

/** The hits that she still takes, at the top of the picture. */
export function drawQueenHealth({ bitmap, scale }: Easel, { worms }: Mine): void {
  const health = worms.find((worm) => worm.health)?.health;
  if (!health) return;
  const length = HIT * QUEEN_HEALTH;
  const left = (bitmap.width - scale * length) / 2;
  const bar = (x: number, y: number, width: number, height: number, colour: number): void =>
    bitmap.rect(left + scale * x, scale * (TOP + y), scale * width, scale * height, colour);
  bar(-3, -3, length + 5, HEIGHT + 6, INK);
  bar(-2, -2, length + 3, HEIGHT + 4, GOLD[3]);
  bar(-1, -1, length + 1, HEIGHT + 2, INK);
  for (let hit = 0; hit < QUEEN_HEALTH; hit++) {
    bar(HIT * hit, 0, HIT - 1, HEIGHT, hit < health ? RED[2] : FUR[1]);
    if (hit >= health) continue;
    bar(HIT * hit, 0, HIT - 1, HEIGHT - 2, RED[3]);
    bar(HIT * hit + 1, 1, HIT - 3, 1, RED[5]);
  }
  bitmap.drawCentred(QUEEN.chewing[1].scaled(0.75 * scale), left - 9 * scale, scale * (TOP + HEIGHT / 2));
}
