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
/** The ship climbs a little, and so do its shots. */
const TURN = -1 / 32;
const RISE = Math.tan(2 * Math.PI * TURN);

/** The ship breaks through the cruiser's escort, high above the Earth. */
export const cover: PixelCover = (bitmap) => {
  const { width, height } = bitmap;
  const zoom = Math.min(width / DESIGN.width, height / DESIGN.height);
  const [far, middle, near] = [0.7, 1.1, 2.1].map((nearness) => new Screen(bitmap, bitmap, nearness * zoom));
  const at = (x: number, y: number): Point => ({ x: x * width, y: y * height });
  const ship = at(0.3, 0.62);
  const ahead = (distance: number, aside = 0): Point => near.beside(ship, distance, distance * RISE + aside);

  new PixelSky(bitmap, 1, COVER_THEME).paint(bitmap, 0, 0);
  for (const [x, y] of [
    [0.3, 0.12],
    [0.2, 0.24],
    [0.34, 0.3],
  ])
    drawFlyer(far, FLYERS.dart, at(x, y), { turn: TURN });
  drawFlyer(middle, FLYERS.cruiser, at(0.68, 0.19));
  drawFlyer(middle, FLYERS.saucer, at(0.93, 0.68), { turn: -TURN });
  drawFlyer(middle, FLYERS.claw, at(0.8, 0.85));
  for (const [x, y] of [
    [0.68, 0.84],
    [0.59, 0.87],
    [0.5, 0.9],
  ]) {
    middle.halo(at(x, y), 6, LIGHTS.pink);
    middle.solid(BULLETS[0], at(x, y));
  }
  drawFlyer(middle, FLYERS.gunner, ahead(51, 1), { turn: -2 * TURN });
  drawExplosion(middle, ahead(43), 14, 0.26, 5);
  for (const [distance, aside] of [
    [30, 0],
    [22, -5],
    [23, 5],
  ])
    middle.shine(BOLT, ahead(distance, aside), { turn: TURN });
  drawShip(near, ship, { turn: TURN });
  middle.shine(COLD_STAR, ahead(16));
};
