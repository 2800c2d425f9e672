import type { Cover } from '../../view';
import { townArt } from './art';
import { cameraOn } from './camera';
import { carArt } from './car-art';
import { carRect, drawCar } from './cars';
import { DOWN, LEFT, RIGHT, UP } from '../rules/level';
import { drawBarrier } from './lights';
import { paintTown } from './town';

const CROSSING = ['  |  ', '  |  ', '--+--', '  |  ', '  |  '];
/** Cells and headings. Those across have green. */
const CARS = [
  ...[-4, -1.2, 1.2, 3.9, 6.6, 9.5].map((x) => [x, 5, RIGHT]),
  ...[-2.5, 0.6, 7.4, 10.2, 13].map((x) => [x, 4, LEFT]),
  ...[3, 2, 1, 0].map((y) => [4, y, DOWN]),
  ...[6, 7, 8].map((y) => [5, y, UP]),
];

export const cover: Cover = (canvas, colours) => {
  const camera = cameraOn(canvas, { x: 0.5, y: 2.5, width: 9, height: 5 });
  paintTown(CROSSING, camera, townArt(1, 2), colours);
  for (const heading of [UP, DOWN]) drawBarrier(camera, { crossing: { x: 2, y: 2 }, heading, lamp: 'red' }, colours);
  CARS.forEach(([x, y, heading], paint) =>
    drawCar(canvas, carRect(camera, { x, y }, heading), heading, carArt(1, paint), colours),
  );
};
