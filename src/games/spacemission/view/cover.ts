import type { Rect } from '../../../core/geometry';
import { BLACK } from '../../../video/colour';
import { drawExplosion } from '../../../video/sparks';
import type { Cover } from '../../view';
import { OWN_SHOT, UNIT_ART } from './art';
import { drawShip } from './field';
import { BOSS, GREEN_UFO, METEOR } from '../rules/level';
import { Sky } from './sky';

export const cover: Cover = (canvas, colours) => {
  const { width, height } = canvas;
  const unit = Math.max(4, Math.round(Math.min(height / 8, width / 13)));
  const place = (x: number, y: number, aspect: number, rows: number): Rect => ({
    x: Math.round(x * width),
    y: Math.round(y * height - rows / 2),
    width: Math.round(aspect * rows),
    height: rows,
  });
  if (colours === 'rgb') new Sky(canvas, 3).paint(canvas, 0);
  else canvas.fill(BLACK);
  canvas.draw(UNIT_ART[BOSS], place(0.45, 0.2, 5.6, Math.round(1.6 * unit)), colours);
  canvas.draw(UNIT_ART[GREEN_UFO], place(0.86, 0.56, 1.3, unit), colours);
  canvas.draw(UNIT_ART[METEOR], place(0.3, 0.86, 1.4, unit), colours);
  for (const x of [0.46, 0.56]) canvas.draw(OWN_SHOT, place(x, 0.57, 3, 1), colours);
  drawExplosion(canvas, { x: 0.72 * width, y: 0.57 * height }, 0.8 * unit, 0.25, colours);
  drawShip(canvas, place(0.12, 0.55, 2, Math.max(6, Math.round(1.7 * unit))), 0, colours);
};
