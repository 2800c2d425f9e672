import { range } from '../../../../../core/numbers';
import { digits } from '../../../../../video/pixels/digits';
import { ball as sphere, limb } from '../../../../../video/pixels/parts';
import { coreOf } from '../../../rules/arcade/pilot';
import { WEAPONS } from '../../../rules/arcade/script';
import type { Ball, Foe, Sortie } from '../../../rules/arcade/state';
import { animated, craft } from '../../pixels/art/shapes';
import { Glow } from '../../pixels/glow';
import { GLASS, GREEN, HULL, PLASMA } from '../../pixels/palette';
import type { Screen } from '../../pixels/screen';
import { bandOf, keyOf } from '../twists';
import { GIFT_PAINTS } from './gift-art';

const SPIKES = range(0, 7).map((spike) => {
  const angle = (spike * Math.PI) / 4;
  const tip: [number, number, number] = [13 + 12.5 * Math.cos(angle), 13 + 12.5 * Math.sin(angle), 0.5];
  return limb([[13, 13, 4], tip], HULL);
});
const BALL = craft(26, 26, ...SPIKES, sphere(13, 13, 9, 9, GLASS));
const LINK = craft(3, 3, sphere(1.5, 1.5, 1.5, 1.5, HULL));
/** A crescent before the bow. */
const MIRROR = new Glow(48, 34, PLASMA, (x, y) => {
  const rim = 1 - Math.hypot(x, y);
  return rim > 0 && rim < 0.3 * (x - 0.15) ? 1.1 - 2.5 * rim : 0;
});
const DOCKS = animated(
  8,
  (phase) =>
    new Glow(46, 46, GREEN.slice(2), (x, y) => {
      const band = 1 - Math.abs(Math.hypot(x, y) - 0.9) / 0.1;
      return band * (0.75 + 0.25 * Math.sin(6 * Math.atan2(y, x) + 2 * Math.PI * phase));
    }),
);
const BADGES = WEAPONS.map((weapon) =>
  craft(11, 11, sphere(5.5, 5.5, 5.5, 5.5, GIFT_PAINTS[weapon], { light: -0.15 })),
);

function drawBall(screen: Screen, sortie: Sortie, ball: Ball): void {
  const seen = { ...ball, ...screen.motion.placeOf(ball) };
  for (const link of bandOf(sortie, seen)) screen.solid(LINK, screen.pixelAt(link));
  screen.solid(BALL, screen.pixelAt(seen));
}

export function drawTwistGear(screen: Screen, sortie: Sortie): void {
  const { twist, ship, absence } = sortie;
  if (twist?.name === 'courier') screen.shine(screen.frameOf(DOCKS, 2), screen.pixelAt(twist.dock));
  if (absence) return;
  if (twist?.name === 'wrecking-ball') drawBall(screen, sortie, twist.ball);
  if (twist?.name === 'mirror')
    screen.shine(MIRROR, screen.pixelAt(coreOf({ ...ship, ...screen.motion.placeOf(ship) })));
}

/** A badge in its weapon's colour, with the key. */
export function drawLocks(screen: Screen, foes: Foe[]): void {
  const size = Math.max(1, Math.round(screen.scale));
  for (const foe of foes) {
    if (!foe.lock) continue;
    const place = screen.beside(screen.placeOf(foe), 3);
    screen.solid(BADGES[WEAPONS.indexOf(foe.lock)], place);
    screen.bitmap.drawCentred(digits(keyOf(foe.lock), HULL[7], size), place.x, place.y);
  }
}
