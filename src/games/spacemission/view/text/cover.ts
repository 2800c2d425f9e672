import type { Rect } from '../../../../core/geometry';
import type { TextCover } from '../../../view';
import { ENEMY_SHOT_FIGURE, METEOR_FIGURE, OWN_SHOT_FIGURE } from './art';
import { writeExplosion, writeShip } from './fire';
import { DART, MOTHERSHIP, SAUCER } from './foes';
import { TextScenery, writeStars } from './sky';

const RINGED_SKY = 3;
/** By then the planet has drifted to the middle. */
const STEPS = 500;

export const cover: TextCover = (pane) => {
  const { width, height } = pane;
  /** The lines of a small foe. */
  const unit = Math.max(1.5, Math.min(height / 8, width / 26, 3.4));
  const place = (x: number, y: number, aspect: number, lines: number): Rect => ({
    x: x * width,
    y: y * height - lines / 2,
    width: aspect * lines,
    height: lines,
  });
  const ship = place(0.1, 0.55, 4.4, 1.5 * unit);
  new TextScenery(pane, RINGED_SKY).draw(pane, STEPS);
  writeStars(pane, 0);
  MOTHERSHIP.draw(pane, place(0.46, 0.2, 10, 1.5 * unit));
  DART.draw(pane, place(0.84, 0.85, 4.4, unit));
  SAUCER.draw(pane, place(0.87, 0.52, 3, unit));
  METEOR_FIGURE.draw(pane, place(0.16, 0.87, 3.6, unit));
  for (const x of [0.2, 0.33]) ENEMY_SHOT_FIGURE.draw(pane, { ...place(x, 0.2, 0, 1), width: 1.3 * unit });
  for (const x of [0.42, 0.54]) OWN_SHOT_FIGURE.draw(pane, { ...place(x, 0.55, 0, 1), width: 1.6 * unit });
  writeExplosion(pane, { x: 0.72 * width, y: 0.55 * height }, 2 * unit, 0.25);
  writeShip(pane, ship, 0);
};
