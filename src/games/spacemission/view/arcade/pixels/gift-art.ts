import type { Model } from '../../../../../video/pixels/model';
import { box, plate, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import type { GiftName, Weapon } from '../../../rules/arcade/script';
import { animated, craft, stripe } from '../../pixels/art/shapes';
import { BLUE, GLASS, GOLD, GREEN, HULL, OUTLINE, RED, SPARK, STEEL } from '../../pixels/palette';

function signOf(rows: string, colour: number, left: number, top: number): Part[] {
  return rows
    .split(' ')
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? box(left + x, top + y, 1, 1, colour) : [])));
}

function capsule(paint: Ramp, sign: string, pen = SPARK): Model {
  return craft(
    19,
    13,
    box(0, 2, 19, 9, HULL, { corner: 3.5, light: 0.1 }),
    [2, 16].map((x) => stripe(x, 0, 1, 13, STEEL[2])),
    box(3, 0, 13, 13, paint, { corner: 3, bevel: 2.5, light: pen === SPARK ? -0.08 : 0.12 }),
    pen === SPARK ? signOf(sign, paint[1], 7, 4) : [],
    signOf(sign, pen, 6, 3),
  );
}

/** Their colours are those of their names in the status line. */
export const CAPSULES: Record<GiftName, Model> = {
  fan: capsule(GOLD, '.###### .##.... .##.... .#####. .##.... .##.... .##....', OUTLINE),
  lance: capsule(GLASS, '.##.... .##.... .##.... .##.... .##.... .##.... .######'),
  seeker: capsule(GREEN, '..####. .##..## .##.... ..####. .....## .##..## ..####.'),
  drone: capsule(STEEL, '.#####. .##..## .##..## .##..## .##..## .##..## .#####.'),
  shield: capsule(BLUE, '####### ###.### ##...## ###.### .#####. ..###.. ...#...'),
  bomb: capsule(RED, '.#####. .##..## .##..## .#####. .##..## .##..## .#####.'),
  life: capsule(HULL, '.##.##. ####### ####### ####### .#####. ..###.. ...#...', RED[3]),
};

/** It turns, and shows a light face and a dark one. */
export const GEMS = animated(6, (phase) => {
  const ridge = 3.5 * Math.cos(Math.PI * (phase + 0.4));
  const face = (side: number, tip: number, shade: number): Part =>
    plate(
      [
        [3.5, tip],
        [3.5 + side * 3.4, 4.5],
        [3.5 + ridge, 4.5],
      ],
      GOLD[shade],
    );
  return craft(7, 9, face(-1, -0.5, 7), face(1, -0.5, 5), face(-1, 9.5, 5), face(1, 9.5, 3));
});

function lamp(paint: Ramp, key: string): Model {
  return craft(9, 9, box(0, 0, 9, 9, paint, { corner: 2.5, light: 0.18 }), signOf(key, OUTLINE, 2, 2));
}

export const KEY_LAMPS: Record<Weapon, Model> = {
  fan: lamp(GOLD, '..#.. .##.. ..#.. ..#.. .###.'),
  lance: lamp(GLASS, '.###. ...#. .###. .#... .###.'),
  seeker: lamp(GREEN, '.###. ...#. ..##. ...#. .###.'),
};
