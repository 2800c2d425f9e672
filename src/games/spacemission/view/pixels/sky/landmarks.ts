import { range } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import { CLEAR } from '../../../../../video/colour';
import type { Bitmap } from '../../../../../video/pixels/bitmap';
import type { Model } from '../../../../../video/pixels/model';
import { ball, box, limb, type Part } from '../../../../../video/pixels/parts';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { craft, plating, sheet, tube } from '../art/shapes';
import { ripple } from '../clouds';
import { WINDOW_LIGHT } from './horizon';
import type { LandmarkName } from './themes';

// Great things in the middle distance. They have only the haze's shades, and no outline, so none looks solid.

const PLATES = plating(13, 7);

function lamps(x: number, y: number, count: number): Part[] {
  return range(0, count - 1).map((lamp) => box(x + 4 * lamp, y, 2, 1, WINDOW_LIGHT, { isMarking: true }));
}

function chimney(x: number, top: number, width: number, haze: Ramp): Part[] {
  return [
    box(x, top, width, 120, haze, { bevel: width / 2, light: (_, y) => (y % 11 < 1 ? -0.25 : 0) }),
    ...[4, 26].map((down) => box(x - 2, top + down, width + 4, 3, haze, { bevel: 1, light: 0.15 })),
    ...lamps(x, top + 5, width / 4),
  ];
}

function lattice(x: number, top: number, haze: Ramp): Part[] {
  const braces = range(0, 12).map((step): [number, number, number] => [x + 8 * (step % 2), top + 7 * step, 0.6]);
  return [limb(braces, haze), box(x - 1, top, 2, 100, haze), box(x + 7, top, 2, 100, haze)];
}

function refinery(haze: Ramp): Model[] {
  return [
    craft(
      104,
      108,
      tube(10, 90, 58, 2, haze),
      chimney(40, 0, 9, haze),
      chimney(55, 22, 13, haze),
      lattice(86, 34, haze),
      box(78, 28, 24, 7, haze, { light: 0.1 }),
      ball(20, 70, 19, 19, haze, { light: PLATES }),
      box(0, 69, 40, 3, haze, { light: 0.15 }),
      sheet('2,108 8,82 44,82 50,72 92,72 104,108', haze, { light: PLATES, bevel: 2 }),
      [lamps(81, 31, 5), lamps(54, 77, 9), lamps(3, 70, 9)].flat(),
    ),
    craft(
      76,
      88,
      lattice(30, 26, haze),
      ball(32, 20, 22, 18, haze, { light: 0.05, bevel: 5 }),
      ball(41, 10, 23, 18, CLEAR),
      sheet('26,28 44,6 46,8 29,30', haze, { light: 0.2 }),
      box(44, 5, 3, 3, WINDOW_LIGHT),
      ball(38, 84, 37, 32, haze, { light: PLATES }),
      lamps(14, 66, 12),
    ),
  ];
}

function fungus(x: number, top: number, radius: number, haze: Ramp): Part[] {
  const rim = top + 0.5 * radius;
  const fibres = (across: number, down: number): number => 0.3 * ripple(across / 1.5, down / 14) - 0.2;
  const gills = (across: number, down: number): number => 0.14 * Math.sin((14 * (across - x)) / (down - top)) - 0.25;
  return [
    ball(x, rim, 0.92 * radius, 0.3 * radius, haze, { light: gills, bevel: 0 }),
    limb(
      [
        [x, rim, 0.14 * radius],
        [x + 0.2 * radius, rim + radius, 0.13 * radius],
        [x - 4, 125, 0.3 * radius],
      ],
      haze,
      { light: fibres },
    ),
    ball(x, rim - 0.14 * radius, radius, 0.2 * radius, haze, { light: 0.1 }),
    ball(x, top + 0.26 * radius, 0.74 * radius, 0.26 * radius, haze, { light: 0.12, isFlush: true }),
    ...range(0, 7).map((spot) =>
      ball(
        x + radius * (0.2 * spot - 0.7),
        top + radius * (0.14 + 0.3 * chance(spot, x)),
        0.07 * radius,
        0.04 * radius,
        WINDOW_LIGHT,
        { isMarking: true },
      ),
    ),
  ];
}

function fungi(haze: Ramp): Model[] {
  return [
    craft(110, 116, fungus(46, 0, 42, haze), fungus(86, 46, 23, haze), fungus(17, 66, 16, haze)),
    craft(76, 86, fungus(46, 0, 28, haze), fungus(19, 34, 18, haze)),
  ];
}

/** A burnt-out battleship, whose ribs show. */
function hulk(haze: Ramp): Model[] {
  const armour = (x: number, y: number): number => PLATES(x, y) - y / 400;
  return [
    craft(
      230,
      84,
      box(151, 0, 1, 30, haze),
      lattice(158, 12, haze),
      sheet('124,52 132,26 128,18 156,18 160,34 176,38 184,56', haze, { light: armour, bevel: 2 }),
      [40, 190].flatMap((x) => [tube(x - 20, x, 45, 1.2, haze), ball(x + 6, 50, 12, 8, haze)]),
      tube(70, 130, 60, 2, haze),
      range(0, 5).map((rib) => box(74 + 8 * rib, 44 + 9 * chance(rib, 2), 3, 44, haze)),
      sheet('0,58 28,50 78,50 70,60 80,66 74,74 112,78 120,66 112,60 120,48 222,52 230,88 34,88', haze, {
        light: armour,
        bevel: 3,
      }),
      [lamps(133, 22, 5), lamps(136, 60, 7), lamps(176, 66, 9), lamps(30, 59, 6)].flat(),
    ),
  ];
}

const LANDMARKS: Record<LandmarkName, (haze: Ramp) => Model[]> = { refinery, fungi, hulk };

/** Each stands twice, the second time smaller and mirrored. */
export function landmarksOf(name: LandmarkName, scale: number, haze: Ramp): Bitmap[] {
  const models = LANDMARKS[name](haze);
  return [
    ...models.map((model) => model.scaled(scale)),
    ...models.map((model) => model.scaled(0.72 * scale, { mirrored: true })),
  ];
}
