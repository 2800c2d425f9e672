import type { Model } from '../../../../../video/pixels/model';
import { ball, leftAndRight } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { HULL, OUTLINE } from '../palette';
import { craft, sheet } from './shapes';

/** A winged ring around a dark window, which holds a picture. */
export function capsule(paint: Ramp): Model {
  return craft(
    27,
    17,
    leftAndRight(
      13.5,
      sheet('2.5,9.5 7,8 7,13 5,12.6', HULL, { bevel: 0.8 }),
      sheet('-0.5,3.5 7,5.5 7,10 2,8', HULL, { bevel: 0.8, light: 0.2 }),
    ),
    ball(13.5, 8.5, 8.5, 8.5, paint, { bevel: 2, light: 0.14 }),
    ball(13.5, 8.5, 6.2, 6.2, OUTLINE),
  );
}
