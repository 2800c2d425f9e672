import type { Choices } from '../../engine/game';
import { t } from '../../text/language';

export function help({ mode }: Choices): string[] {
  const steering = t(
    'Where only one key can be held, the fire starts on, and a tap moves the ship by its own height. You can also steer by dragging the mouse.',
  );
  if (mode === 'arcade')
    return [
      t(
        'Destroy foes in quick succession to raise the multiplier. From x5 on your guns fire faster. A kill from close by counts double, and a whole formation leaves gems or a gift.',
      ),
      t(
        'The fan is wide and strongest from close by, the lance goes through rows and shields, and the seeker finds what you cannot aim at. A bomb turns all shots into gems, and 60 gems make a bomb.',
      ),
      t(
        'A weapon that rests for eight seconds lights up, and begins with a mighty salvo that wipes out shots. A foe glints before it fires, and the gear of a lost ship drifts back to the next.',
      ),
      steering,
    ];
  return [
    t(
      'Shoot or outlast everything that comes. Meteors stop shots and cannot be destroyed, brown attackers and the boss stay until they are, and the white box with a cross is a life.',
    ),
    steering,
    t('Esc saves and loads.'),
  ];
}
