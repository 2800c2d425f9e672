import { valuesOf } from '../../../../core/values';
import type { ArcadeState } from './state';

export function fingerprint({ phase, banked, sortie }: ArcadeState): unknown {
  const { ship, gear, chain, tally, foes, shots, bullets, beams, gifts, twist } = sortie;
  return [
    [phase, banked, tally.points, sortie.distance],
    valuesOf(ship, 'x', 'y', 'reload', 'safety'),
    valuesOf(gear, 'weapon', 'drones', 'hasShield', 'bombs', 'gems', 'ships'),
    valuesOf(gear.power, 'fan', 'lance', 'seeker'),
    valuesOf(sortie.charges, 'fan', 'lance', 'seeker'),
    valuesOf(chain, 'links', 'ticksLeft'),
    foes.map((foe) => valuesOf(foe, 'kind', 'x', 'y', 'health', 'reload')),
    [...shots, ...bullets, ...beams, ...gifts].map((body) => valuesOf(body, 'x', 'y')),
    ...(twist ? [valuesOf(twist, 'done', 'lead')] : []),
  ];
}
