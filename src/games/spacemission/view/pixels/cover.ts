import type { Point } from '../../../../core/geometry';
import type { PixelCover } from '../../../view';
import { BOLT, BULLETS, COLD_STAR } from './art/lights';
import { drawExplosion } from './explosions';
import { FLYERS, drawFlyer, drawShip } from './flyers';
import { LIGHTS } from './palette';
import { Screen } from './screen';
import { PixelSky } from './sky/sky';
import { COVER_THEME } from './sky/themes';

/** The size at which things are as large as in the game. */
const DESIGN = { width: 200, height: 100 };
/** Places, in widths and heights of the picture. */
const DARTS = [
  [0.33, 0.1],
  [0.23, 0.2],
  [0.33, 0.3],
];
const CLAW_FIRE = [
  [0.69, 0.86],
  [0.6, 0.88],
  [0.51, 0.9],
];
/** From the ship's middle, in its own pixels. */
const SALVO = [
  [31, 0],
  [22, -5],
  [22, 5],
];

/** The ship breaks through the cruiser's escort, high above the Earth. */
export const cover: PixelCover = (bitmap) => {
  const { width, height } = bitmap;
  const zoom = Math.min(width / DESIGN.width, height / DESIGN.height);
  const [far, middle, near] = [0.7, 1.05, 1.9].map((nearness) => new Screen(bitmap, bitmap, nearness * zoom));
  const at = (x: number, y: number): Point => ({ x: x * width, y: y * height });
  const ship = at(0.29, 0.58);

  new PixelSky(bitmap, 1, COVER_THEME).paint(bitmap, 0, 0);
  for (const [x, y] of DARTS) drawFlyer(far, FLYERS.dart, at(x, y));
  drawFlyer(middle, FLYERS.cruiser, at(0.68, 0.19));
  drawFlyer(middle, FLYERS.saucer, at(0.93, 0.72));
  drawFlyer(middle, FLYERS.claw, at(0.8, 0.86));
  for (const [x, y] of CLAW_FIRE) {
    middle.halo(at(x, y), 6, LIGHTS.pink);
    middle.solid(BULLETS[0], at(x, y));
  }
  drawFlyer(middle, FLYERS.gunner, near.beside(ship, 52, -4));
  drawExplosion(middle, near.beside(ship, 43, -1), 17, 0.36, 4);
  for (const [right, down] of SALVO) middle.shine(BOLT, near.beside(ship, right, down));
  drawShip(near, ship);
  middle.shine(COLD_STAR, near.beside(ship, 16));
};
