import { range } from '../../../../../core/numbers';
import { chance } from '../../../../../core/random';
import type { Model } from '../../../../../video/pixels/model';
import { ball, plate, type Part } from '../../../../../video/pixels/parts';
import { clouds } from '../clouds';
import { STONE } from '../palette';
import { craft } from './shapes';

const CORNERS = 11;

/** A dark bowl, with a lit wall on the side that faces the lamp. */
function crater(x: number, y: number, radius: number): Part[] {
  return [
    ball(x, y, radius + 0.5, radius + 0.5, STONE, { isMarking: true, bevel: 0, light: 0.08 }),
    ball(x - 0.4, y - 0.4, radius, radius, STONE, { isMarking: true, bevel: 0, light: -0.26 }),
  ];
}

/** `craters` are their radii, as shares of its own. */
function rock(size: number, salt: number, craters: number[]): Model {
  const middle = size / 2;
  const around = (turn: number, reach: number): [number, number] => [
    middle * (1 + reach * Math.cos(2 * Math.PI * turn)),
    middle * (1 + reach * Math.sin(2 * Math.PI * turn)),
  ];
  const corners = range(0, CORNERS - 1).map((corner) => around(corner / CORNERS, 0.8 + 0.27 * chance(corner, salt)));
  const lump = (x: number, y: number): number => clouds((4 * x) / size, (4 * y) / size + 9 * salt, 3);
  const light = (x: number, y: number): number => 1.3 * (lump(x + 0.5, y + 0.5) - lump(x - 0.5, y - 0.5)) - 0.06;
  const dents = craters.flatMap((radius, index) =>
    crater(...around(0.382 * index + chance(0, salt), 0.3 + (0.45 * index) / craters.length), middle * radius),
  );
  return craft(size, size, plate(corners, STONE, { bevel: 0.8 * middle, light }), dents);
}

export const ROCKS = [1, 2, 3].map((salt) => rock(19, salt, [0.24, 0.12]));
/** The normal mode's field is squeezed in height, and so its rocks are smaller. */
export const METEORS = [1, 2, 3, 5].map((salt) => rock(16, salt, salt % 2 ? [0.25] : [0.2, 0.13]));
export const PEBBLE = rock(10, 4, []);
/** Scenery. */
export const ASTEROIDS = [6, 7, 8].map((salt) => rock(30, salt, [0.17, 0.06, 0.1, 0.05, 0.08, 0.05]));
