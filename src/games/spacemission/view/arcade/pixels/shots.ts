import type { Point } from '../../../../../core/geometry';
import { box } from '../../../../../video/pixels/parts';
import { isInOverdrive } from '../../../rules/arcade/chain';
import type { Shot, Sortie } from '../../../rules/arcade/state';
import { BOLT } from '../../pixels/art/lights';
import { animated, craft } from '../../pixels/art/shapes';
import { Glow, needle } from '../../pixels/glow';
import { GREEN, HULL, PLASMA } from '../../pixels/palette';
import type { Screen } from '../../pixels/screen';

// The ship's shots are streaks of cold light, and so unlike the foes' round pink bullets.

const HOT_BOLT = new Glow(24, 5, PLASMA, (x, y) => 1.3 * needle(x, y));
const PELLET = new Glow(12, 3, PLASMA, needle);
/** Long and straight, so that those of a fan are rays from the ship's bow. */
const RAY = new Glow(19, 4, PLASMA, (x, y) => 0.9 * needle(x, 0.8 * y));
const COMET = new Glow(28, 7, PLASMA, needle);
const GREEN_FIRE = GREEN.slice(2);
const GREEN_COMET = new Glow(24, 4, GREEN_FIRE, needle);
const EXHAUST = new Glow(13, 3, GREEN_FIRE, needle);
const MISSILE = craft(
  9,
  4,
  box(0, 0, 2, 4, GREEN[4]),
  box(1, 1, 8, 2, HULL[4]),
  box(1, 1, 7, 1, HULL[6]),
  box(7, 1, 2, 2, GREEN[5]),
);

/** A spearhead of light, on a white shaft. */
const LANCES = animated(
  3,
  (phase) =>
    new Glow(2, 2, PLASMA, (x, y) => {
      const spine = 1.2 * needle(x, 2 * y);
      const behindFront = 0.95 - 1.1 * Math.abs(y) ** 1.2 - x;
      const depth = (1.25 + 0.15 * phase) * (1.15 - Math.abs(y));
      const isInHead = behindFront > 0 && behindFront < depth;
      return Math.max(spine, isInHead ? 1 - (0.8 * behindFront) / depth - 0.25 * Math.abs(y) : 0);
    }),
);

function drawLance(screen: Screen, { width, height }: Shot, { x, y }: Point): void {
  screen.bitmap.drawCentred(screen.frameOf(LANCES, 1).sprite(width * screen.across, height * screen.down), x, y);
}

function drawSeeker(screen: Screen, { velocity }: Shot, place: Point, turn: number): void {
  screen.shine(EXHAUST, screen.beside(place, -0.85 * velocity.x, -0.85 * velocity.y), { turn });
  screen.solid(MISSILE, place, { turn });
}

export function drawShots(screen: Screen, { shots, chain }: Sortie): void {
  const bolt = isInOverdrive(chain) ? HOT_BOLT : BOLT;
  for (const shot of shots) {
    const { weapon, velocity, isCharged } = shot;
    const place = screen.placeOf(shot);
    const turn = Math.atan2(velocity.y, velocity.x) / (2 * Math.PI);
    if (weapon === 'lance') drawLance(screen, shot, place);
    else if (isCharged) screen.shine(weapon === 'seeker' ? GREEN_COMET : COMET, place, { turn });
    else if (weapon === 'seeker') drawSeeker(screen, shot, place, turn);
    else if (weapon === 'drone') screen.shine(PELLET, place, { turn });
    else if (shot.width === shot.height) screen.shine(RAY, place, { turn });
    else screen.shine(bolt, screen.beside(place, 4 - bolt.width / 2));
  }
}
