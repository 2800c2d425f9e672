import type { Model } from '../../../../../video/pixels/model';
import { ball, limb, plate, type Part } from '../../../../../video/pixels/parts';
import { PixelArt } from '../../../../../video/pixels/pixel-art';
import { BLUE, GLASS, HULL, IRON, RED, SPARK, STEEL } from '../palette';
import { craft, tube } from './shapes';

// The canopy is the part that can be hit in the arcade mode, so it lies in the middle and shines.

const MIDDLE = 7.5;
/** From a steep climb to a steep dive. */
const ROLLS = [-1, -0.5, 0, 0.5, 1];

/** `side` is -1 above and 1 below. The wing that the ship leans to is foreshortened and in shadow. */
function wing(side: number, roll: number): Part[] {
  const span = Math.min(1, 1 - 0.13 * Math.abs(roll) - 0.17 * side * roll);
  const at = (out: number): number => MIDDLE + side * out * span;
  const light = -0.16 * side * roll - 0.04 * side;
  const edge = (...corners: [number, number][]): [number, number][] => corners.map(([x, out]) => [x, at(out)]);
  return [
    limb(
      [
        [6, at(7), 0.5],
        [12, at(7), 0.4],
      ],
      STEEL,
      { light: 0.2 },
    ),
    plate(edge([1.5, 7.5], [7, 7.5], [17, 2], [5, 2]), HULL, { light, bevel: 0.8 }),
    plate(edge([1.5, 7.5], [7, 7.5], [10.4, 5.6], [2.7, 5.6]), RED, { isMarking: true, light, bevel: 0.6 }),
    plate(edge([6.5, 4.9], [11.6, 4.9], [12.6, 4.4], [7, 4.4]), BLUE, { isMarking: true, bevel: 0 }),
    plate(edge([17.5, 4], [19.5, 4], [22.5, 1], [18.5, 1]), BLUE, { light: light + 0.1, bevel: 0.6 }),
    tube(0, 3, at(2.5), 1.2, IRON, { light: 0.15 }),
    tube(1.6, 9.5, at(2.5), 1.6, STEEL, { light: light + 0.14 }),
  ];
}

function model(roll: number): Model {
  const ridge = MIDDLE + 0.7 * roll;
  return craft(
    28,
    15,
    wing(-1, roll),
    wing(1, roll),
    limb(
      [
        [6, MIDDLE, 1.6],
        [13, MIDDLE, 3],
        [20, MIDDLE, 2.4],
        [27.5, MIDDLE, 0.5],
      ],
      HULL,
      { light: 0.08 },
    ),
    ball(28.5, MIDDLE, 4, 2.4, RED, { isMarking: true, light: 0.1 }),
    limb(
      [
        [3, ridge, 0.4],
        [9.5, ridge, 0.8],
      ],
      BLUE,
      { light: 0.15 },
    ),
    ball(15, ridge, 5, 2.3, BLUE[2]),
    ball(15, ridge, 4.4, 1.8, GLASS, { light: 0.14 }),
    limb(
      [
        [13.2, ridge - 0.6, 0.35],
        [15.6, ridge - 0.8, 0.35],
      ],
      SPARK,
    ),
  );
}

// prettier-ignore
const INKS = {
  w: SPARK, h: HULL[5], g: HULL[4], s: HULL[3], d: HULL[2], t: STEEL[4], i: IRON[4], k: IRON[2],
  R: RED[5], r: RED[4], q: RED[2], n: BLUE[2], C: GLASS[6], c: GLASS[4], e: GLASS[3],
};
const ROWS = `
  .RRRRRRRthhhw...............
  ..rrrrrrrR..................
  ...ghhwwwwww................
  ....gghhwRRwww...RR.........
  itdwwwwwsghhwwwwwwwr........
  kidhhhhhgdwwnnnnnnwwwww.....
  ..kddddwwwhnCwwCCcnnwwwwwRR.
  ..RRRRRrrhhnCCCccccnhhhhhrrR
  ..kddddgggsncccceenngggssqq.
  itdwwwwwsdssnnnnnnssssd.....
  kidggggggdssggggsssq........
  ....ssgghrrhhg...rq.........
  ...sgghhhhhg................
  ..rrrrrrrr..................
  .qqqqqqqdttts...............`
  .trim()
  .split(/\s+/);
/** By roll: the rows of the wings that are lost from sight. */
const HIDDEN_ROWS = [[1, 2, 12], [2], [], [12], [2, 12, 13]];

function pixelArt(hidden: number[]): PixelArt {
  const blanks = (isAbove: boolean): string[] =>
    hidden.filter((row) => 2 * row < ROWS.length === isAbove).map(() => '.'.repeat(ROWS[0].length));
  const shown = ROWS.filter((_, row) => !hidden.includes(row));
  return new PixelArt(INKS, [...blanks(true), ...shown, ...blanks(false)].join(' '));
}

/** By roll. In the smallest windows each pixel counts, and is set by itself. */
export const SMALL_SHIPS = HIDDEN_ROWS.map(pixelArt);
/** The measures of the one that is set pixel by pixel. */
export const SHIP_SIZE = { width: ROWS[0].length, height: ROWS.length };
export const SHIPS = ROLLS.map(model);
