import { scramble } from '../../../core/random';
import type { Art } from '../../../video/sprite';
import type { Cover } from '../../view';
import { CROCODILE_ART, FROG, GROUND, LOG_ART, TURTLE_ART, VEHICLE_ART } from './art';

export const cover: Cover = (canvas, colours) => {
  const { width, height } = canvas;
  const row = Math.max(4, Math.floor(height / 7));
  const roadTop = height - row - 2;
  const put = (art: Art, x: number, y: number, aspect: number, rows = row, mirrored = false): void =>
    canvas.draw(art, { x: Math.round(x * width), y, width: Math.round(aspect * rows), height: rows }, colours, {
      mirrored,
    });
  canvas.fill(GROUND.water[colours]);
  for (let ripple = 0; ripple < height; ripple++)
    canvas.rect(scramble(ripple) % width, ripple, 4, 1, GROUND.ripple[colours]);
  canvas.rect(0, roadTop - row, width, row, GROUND.lawn[colours]);
  canvas.rect(0, roadTop, width, height, GROUND.road[colours]);
  put(LOG_ART[0], -0.2, 1, 7);
  put(CROCODILE_ART.deadly, 0.68, row + 2, 5, row, true);
  for (const x of [0.02, 0.17]) put(TURTLE_ART.swimming[0], x, 2 * row + 3, 1.5);
  put(VEHICLE_ART[0], 0.06, roadTop + 1, 2);
  put(VEHICLE_ART[3], 0.62, roadTop + 1, 3.5);
  const rows = height >= 44 ? 14 * Math.floor(height / 44 + 0.5) : Math.min(14, roadTop - 2);
  put(FROG.down, 0.5 - (0.64 * rows) / width, roadTop - 1 - rows, 1.28, rows);
};
