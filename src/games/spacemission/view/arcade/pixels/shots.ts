import type { Point } from '../../../../../core/geometry';
import { isInOverdrive } from '../../../rules/arcade/chain';
import type { Shot, Sortie } from '../../../rules/arcade/state';
import { BOLT } from '../../pixels/art/lights';
import { animated, craft, sheet, stripe, tube } from '../../pixels/art/shapes';
import { ripple } from '../../pixels/clouds';
import { Glow, comet } from '../../pixels/glow';
import { GREEN, HULL, PLASMA, STEEL } from '../../pixels/palette';
import type { Screen } from '../../pixels/screen';

// The ship's shots are streaks of cold light, and so unlike the foes' round pink bullets.

const HOT_BOLT = new Glow(20, 5, PLASMA, (x, y) => 1.35 * comet(x, y));
const PELLET = new Glow(12, 4, PLASMA, comet);
/** Long and straight, so that those of a fan are rays from the ship's bow. */
const RAY = new Glow(17, 4, PLASMA, (x, y) => 0.85 * (1 - x ** 4 - y * y) * (0.75 + 0.35 * x));
const COMET = new Glow(26, 8, PLASMA, comet, 0.15);
const GREEN_FIRE = GREEN.slice(2);
const GREEN_COMET = new Glow(24, 7, GREEN_FIRE, comet, 0.15);
const EXHAUST = new Glow(12, 4, GREEN_FIRE, comet);
const MISSILE = craft(
  9,
  5,
  sheet('0,0 2,0 4,2.5 2,5 0,5', GREEN, { bevel: 0.8 }),
  tube(1, 9, 2.5, 1.4, HULL, { light: 0.1 }),
  stripe(7, 0, 2, 5, GREEN[5]),
);
const PUFFS = 3;

/** A spearhead of light, with rays that trail behind it. */
const LANCES = animated(
  3,
  (phase) =>
    new Glow(
      2,
      2,
      PLASMA,
      (x, y) => {
        const behindFront = 1 - 0.42 * y * y - x;
        if (behindFront < 0) return 0;
        const rays = ripple(1.5 * x + 30 * phase, 7 * y + 40);
        const wake = 1 - behindFront / (0.7 + 1.1 * rays) - 0.5 * y * y;
        const spine = 1.15 - 0.45 * behindFront - 3.6 * Math.abs(y);
        return Math.max(0.85 * wake, spine, 1.1 - 5 * behindFront - 0.5 * y * y);
      },
      0.1,
    ),
);

function drawLance(screen: Screen, { width, height }: Shot, { x, y }: Point): void {
  screen.bitmap.drawCentred(screen.frameOf(LANCES, 1).sprite(width * screen.across, height * screen.down), x, y);
}

function drawSeeker(screen: Screen, { velocity }: Shot, place: Point, turn: number): void {
  const { bitmap, scale } = screen;
  const back = (ticks: number): Point => screen.beside(place, (-ticks * velocity.x) / 2, (-ticks * velocity.y) / 2);
  for (let puff = PUFFS; puff > 0; puff--) {
    const { x, y } = back(2 + 0.8 * puff);
    const radius = scale * (1.9 - 0.2 * puff);
    bitmap.ellipse(x, y, radius, radius, STEEL[4 - (puff >> 1)]);
  }
  screen.shine(EXHAUST, back(1.7), { turn });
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
