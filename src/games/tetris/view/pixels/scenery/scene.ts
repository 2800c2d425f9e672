import type { Size } from '../../../../../core/geometry';
import type { Place, Stage } from '../../journey';
import { Easel } from './easel';
import type { Life } from './life';
import { MOODS } from './moods';
import { paintStrait } from './strait';
import { paintTown } from './town';

/** What stands still in a place, and what moves in it, from the back to the front. */
export interface Scene {
  easel: Easel;
  lives: Life[];
}

export function sceneOf(
  size: Size,
  place: Place,
  stage: Stage,
  unit = Math.min(size.height / 184, size.width / 280),
): Scene {
  const easel = new Easel(size, MOODS[place][stage], unit);
  return { easel, lives: place === 'town' ? paintTown(easel, stage) : paintStrait(easel, stage) };
}
