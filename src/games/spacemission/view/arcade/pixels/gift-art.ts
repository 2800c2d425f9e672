import type { Model } from '../../../../../video/pixels/model';
import { box } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import type { GiftName } from '../../../rules/arcade/script';
import { capsule } from '../../pixels/art/capsule';
import { animated, craft, sheet } from '../../pixels/art/shapes';
import { BLUE, GLASS, GOLD, GREEN, HULL, RED, SPARK, STEEL, TEAL } from '../../pixels/palette';

export const GIFT_PAINTS: Record<GiftName, Ramp> = {
  fan: GOLD,
  lance: GLASS,
  seeker: GREEN,
  drone: STEEL,
  shield: BLUE,
  bomb: RED,
  life: HULL,
};

export const CAPSULES = Object.fromEntries(
  Object.entries(GIFT_PAINTS).map(([name, paint]) => [name, capsule(paint)]),
) as Record<GiftName, Model>;

/** Each one's corners and shade: the crown, and then what lies below the girdle. */
const FACETS: [string, number][] = [
  ['-0.4,3 2.2,0 3.6,0 3,3', 6],
  ['3,3 3.6,0 5.4,0 6,3', 5],
  ['6,3 5.4,0 6.8,0 9.4,3', 4],
  ['-0.4,3 3,3 4.5,8.4', 4],
  ['3,3 6,3 4.5,8.4', 6],
  ['6,3 9.4,3 4.5,8.4', 2],
];

/** A gleam runs along its girdle. */
export const GEMS = animated(6, (phase) =>
  craft(
    9,
    8,
    FACETS.map(([corners, shade]) => sheet(corners, TEAL[shade])),
    box(1 + 6 * phase, 2, 2, 1, SPARK),
  ),
);
