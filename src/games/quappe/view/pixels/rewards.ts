import { Memo } from '../../../../core/memo';
import { clamp } from '../../../../core/numbers';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { digits } from '../../../../video/pixels/digits';
import { flyBeat } from '../figures';
import { FLY } from './art/animals';
import { SPARK, STAR } from './art/signs';
import { footOf, hairOf, stand, type Easel } from './easel';
import { GOLD, SHADE } from './palette';

const SPARKLE_TICKS = 26,
  POINTS_TICKS = 70;

/** It hovers over the middle of a row. */
export function drawFly(easel: Easel, x: number, middle: number): void {
  const { bitmap, tick, across, down, isCalm } = easel;
  const foot = footOf(easel, middle);
  bitmap.ellipse(x + across, foot - 2 * down, 4 * across, 1.5 * down, SHADE);
  // The sparks tell that it is a prize.
  for (let spark = 0; spark < 3; spark++) {
    const angle = (2 * Math.PI * spark) / 3 + tick / 24;
    bitmap.drawCentred(
      SPARK.scaled(down),
      x + 10 * across * Math.cos(angle),
      middle + (6 * Math.sin(angle) - 2) * down,
    );
  }
  stand(
    bitmap,
    FLY[flyBeat(easel, isCalm)].at(easel),
    x + across * Math.sin(tick / 13),
    foot - (3 + 1.5 * Math.sin(tick / 8)) * down,
  );
}

/** Points that rise from where they were won, in a ring of stars. Their figures start at the height `from`. */
export class Points {
  private readonly picture = new Memo<Bitmap>();

  draw(easel: Easel, points: number, x: number, y: number, age: number, from = y - 8 * easel.down): void {
    if (age < 0 || age >= POINTS_TICKS) return;
    const { bitmap, across, down, isCalm } = easel;
    if (age < SPARKLE_TICKS && !isCalm) {
      const reach = 7 + 3 * Math.sqrt(age);
      for (let star = 0; star < 7; star++) {
        const angle = (2 * Math.PI * star) / 7 + age / 20;
        bitmap.drawCentred(
          STAR.scaled(down),
          x + reach * across * Math.cos(angle),
          y + 0.7 * reach * down * Math.sin(angle),
        );
      }
    }
    const size = hairOf(easel);
    const picture = this.picture.get([points, size], () => digits(`+${points}`, GOLD[4], size));
    const top = from - (age / 7) * down;
    // They keep to the side, since he hops on upwards.
    const aside = (picture.width / 2 + 11 * across) * (x < picture.width + 11 * across ? -1 : 1);
    const middle = clamp(x - aside, picture.width / 2, bitmap.width - picture.width / 2);
    bitmap.drawCentred(picture, middle, Math.max(picture.height / 2, top));
  }
}
