import { valuesOf } from '../../../core/values';
import type { SpaceState } from './rules';

export function fingerprint({ phase, battle }: SpaceState): unknown {
  return [
    [
      phase,
      valuesOf(battle, 'step', 'random', 'entered', 'score', 'lives'),
      valuesOf(battle.ship, 'x', 'y', 'reload', 'safety'),
    ],
    battle.units.map((unit) => valuesOf(unit, 'type', 'x', 'y', 'lives', 'reload')),
    [...battle.shots, ...battle.enemyShots].map((shot) => valuesOf(shot, 'x', 'y')),
  ];
}
