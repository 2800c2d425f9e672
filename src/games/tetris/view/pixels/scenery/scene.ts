import type { Size } from '../../../../../core/geometry';
import type { Place, Stage } from '../../journey';
import type { Scene } from '../diorama';
import { Easel } from './easel';
import { MOODS } from './moods';
import { paintStrait } from './strait';
import { paintTown } from './town';

export function sceneOf(
  size: Size,
  place: Place,
  stage: Stage,
  unit = Math.min(size.height / 184, size.width / 280),
): Scene {
  const easel = new Easel(size, MOODS[place][stage], unit);
  return { easel, lives: place === 'town' ? paintTown(easel, stage) : paintStrait(easel, stage) };
}
