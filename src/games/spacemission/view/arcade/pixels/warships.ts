import { range } from '../../../../../core/numbers';
import { aboveAndBelow, ball, box, limb, type Part } from '../../../../../video/pixels/parts';
import { craft, lens, plating, sheet, slots, stripe, tube } from '../../pixels/art/shapes';
import { BLUE, FIRE, GLASS, GOLD, HULL, IRON, OUTLINE, RED, STEEL, VIOLET } from '../../pixels/palette';
import { unchanging, vital } from './boss-parts';

// The bosses that are machines.

const PLATES = plating(13, 7);
const darkPlates = (x: number, y: number): number => PLATES(x, y) - 0.1;
const ribs = (_: number, y: number): number => (y % 3 < 1 ? -0.22 : 0.02);

function engine(left: number, right: number, y: number, radius: number): Part[] {
  return [
    tube(right - 5, right, y, radius - 0.6, IRON, { light: 0.1 }),
    tube(left, right - 3, y, radius, STEEL),
    ...slots(right - 10, y - radius, 3, 2 * radius, IRON[2]),
  ];
}

function pipe(...places: [x: number, y: number][]): Part {
  return limb(
    places.map(([x, y]) => [x, y, 1.2]),
    STEEL,
    { light: 0.12 },
  );
}

function hazard(x: number, y: number, count: number): Part[] {
  const bars = range(0, count - 1).map((bar) => x + 4 * bar);
  return [
    stripe(x, y, 4 * count + 1, 3, GOLD),
    ...bars.map((left) => sheet(`${left + 2},${y} ${left + 4},${y} ${left + 2},${y + 3} ${left},${y + 3}`, OUTLINE)),
  ];
}

export const KEEPER_HULL = unchanging({
  frames: [
    craft(
      44,
      84,
      box(4, 8, 28, 68, IRON, { light: ribs }),
      aboveAndBelow(
        42,
        ...engine(24, 41, 19, 4.6),
        ...engine(26, 44, 34, 5),
        pipe([7, 16], [7, 28], [12, 33]),
        pipe([12, 16], [12, 25], [20, 29]),
        sheet('17,16 29,16 33,23 30,30 20,28', STEEL, { light: darkPlates, bevel: 2 }),
        sheet('0,2 4,0 25,0 38,8 38,12 24,20 8,18 0,20', BLUE, { light: darkPlates, bevel: 3 }),
        sheet('-1,27 9,21 12,24 9,28', HULL),
        ...hazard(8, 3, 4),
        ...slots(22, 11, 5, 3, OUTLINE),
        ...lens(25, 24, 2, 2, RED),
      ),
      sheet('2,31 14,28 28,31 35,38 35,46 28,53 14,56 2,53', BLUE, { light: darkPlates, bevel: 3 }),
      box(15, 37, 15, 10, IRON, { corner: 2 }),
      stripe(17, 39, 11, 6, FIRE[2]),
      slots(18, 39, 5, 6, OUTLINE),
    ),
  ],
  jets: [
    [19, -23],
    [22, -8],
    [22, 8],
    [19, 23],
  ],
  hasGreatJets: true,
});

export const KEEPER_GUN = vital({
  size: [30, 18],
  paint: RED,
  weakPoint: [17, 9, 3.6],
  build: (paint) => [
    aboveAndBelow(9, tube(1, 12, 5.5, 1.5, STEEL, { light: 0.15 }), tube(0, 4, 5.5, 2.3, STEEL)),
    sheet('13,0 30,0 30,18 13,18', IRON, { light: ribs }),
    sheet('7,9 9,3 14,1 25,1 28,5 28,13 25,17 14,17 9,15', paint, { bevel: 3 }),
    aboveAndBelow(9, ...slots(22, 3, 2, 2)),
  ],
});

export const KEEPER_CORE = vital({
  size: [28, 26],
  paint: RED,
  weakPoint: [12, 13, 6],
  build: (paint) => [
    box(16, 4, 12, 18, IRON, { light: ribs }),
    ball(13.5, 13, 12, 13, paint, { bevel: 6 }),
    aboveAndBelow(13, sheet('0,10 2,3 9,1 5,6', HULL), stripe(13, 0, 1, 6, paint[1]), stripe(19, 7, 7, 1, paint[1])),
  ],
});

export const TWIN = vital({
  size: [46, 26],
  paint: BLUE,
  weakPoint: [21, 13, 4.6],
  build: (paint) => [
    aboveAndBelow(
      13,
      tube(4, 22, 6, 1.1, STEEL, { light: 0.2 }),
      tube(3, 7, 6, 1.8, STEEL),
      sheet('20,9 19,3 24,0 37,0 46,3 37,6 38,11', paint, { light: darkPlates, bevel: 2 }),
      sheet('5,0 31,0 29,3.4 17,3.4', RED, { bevel: 1.2, light: 0.1 }),
      ...engine(32, 45, 10, 3),
    ),
    sheet('-1,13 9,8.5 22,5 33,7 38,13 33,19 22,21 9,17.5', paint, { light: (x, y) => PLATES(x, y) + 0.12, bevel: 4 }),
    sheet('-1,13 6,9.6 4,13 6,16.4', HULL, { isMarking: true }),
    aboveAndBelow(13, sheet('7,12.5 13,9.5 13,12', GOLD[6])),
    slots(30, 10, 3, 6),
  ],
  jets: [
    [22, -3],
    [22, 3],
  ],
  hasGreatJets: true,
});

export const MOTHER_HULL = unchanging({
  frames: [
    craft(
      68,
      148,
      box(2, 6, 48, 136, IRON, { light: ribs }),
      aboveAndBelow(
        74,
        ...engine(40, 62, 22, 6),
        ...engine(42, 65, 44, 6),
        ...engine(44, 68, 65, 7),
        pipe([5, 16], [5, 40]),
        pipe([10, 16], [10, 27], [16, 33], [44, 33]),
        sheet('14,20 44,16 52,22 46,30 19,30', STEEL, { light: darkPlates, bevel: 2 }),
        ...slots(22, 25, 10, 2, GLASS[5]),
        sheet('0,3 6,0 30,0 56,9 60,14 44,19 16,21 0,18', RED, { light: (x, y) => PLATES(x, y) - 0.2, bevel: 3 }),
        sheet('12,3 28,3 46,10 26,8 12,8', STEEL, { light: 0.1 }),
        ...hazard(14, 14, 5),
        sheet('0,41 12,36 40,36 54,42 52,51 34,58 0,59', RED, { light: (x, y) => PLATES(x, y) - 0.2, bevel: 3 }),
        box(17, 41, 24, 11, STEEL, { corner: 3, light: -0.08 }),
        stripe(20, 44, 18, 5, OUTLINE),
        ...slots(21, 45, 8, 3, FIRE[3]),
        ...lens(46, 45, 2.4, 2.4, GLASS),
        pipe([14, 62], [36, 61], [44, 56]),
        sheet('-1,60 18,57 24,62 12,64', HULL),
      ),
      sheet('8,68 24,63 44,64 55,71 55,77 44,84 24,85 8,80', STEEL, { light: PLATES, bevel: 3 }),
      ball(35, 74, 11, 7.4, IRON),
      lens(35, 74, 9, 5.4, VIOLET),
      [31, 35, 39].map((x) => stripe(x, 69, 1, 10, VIOLET[1])),
      aboveAndBelow(74, ...slots(14, 70, 4, 1, GOLD[6])),
    ),
  ],
  jets: [
    [28, -52],
    [31, -30],
    [34, -9],
    [34, 9],
    [31, 30],
    [28, 52],
  ],
  hasGreatJets: true,
});

export const MOTHER_TURRET = vital({
  size: [22, 18],
  paint: VIOLET,
  weakPoint: [13, 9, 3.2],
  build: (paint) => [
    box(14, 0, 8, 18, IRON, { light: ribs }),
    tube(1, 8, 9, 1.6, STEEL, { light: 0.15 }),
    tube(0, 3, 9, 2.4, STEEL),
    ball(13, 9, 8, 8.4, paint, { light: 0.08 }),
  ],
});

export const MOTHER_CANNON = vital({
  size: [38, 18],
  paint: VIOLET,
  weakPoint: [27, 9, 3.6],
  build: (paint) => [
    tube(3, 22, 9, 1.6, FIRE[2]),
    aboveAndBelow(9, sheet('0,7 2,3.5 22,3 22,7', STEEL, { light: 0.12 })),
    [7, 13].map((x) => tube(x, x + 3, 9, 6.6, RED)),
    sheet('17,9 19,2 23,0 35,0 38,4 38,14 35,18 23,18 19,16', paint, { bevel: 3, light: 0.05 }),
    slots(34, 6, 2, 6),
  ],
});

export const MOTHER_HEART = vital({
  size: [30, 26],
  paint: RED,
  weakPoint: [14, 13, 6.4],
  build: (paint) => [
    sheet('8,0 23,0 30,7 30,19 23,26 8,26', VIOLET, { light: darkPlates }),
    ball(15, 13, 12.6, 12, paint, { bevel: 6, light: 0.06 }),
    aboveAndBelow(13, sheet('0,11 1,3 10,0 5,6', HULL), pipe([22, 6], [28, 3])),
  ],
});
