import type { Point } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { isInOverdrive } from '../../../rules/arcade/chain';
import { touch } from '../../../rules/arcade/field';
import { coreOf } from '../../../rules/arcade/pilot';
import { WEAPONS } from '../../../rules/arcade/script';
import type { Sortie } from '../../../rules/arcade/state';
import { isCharged } from '../../../rules/arcade/weapons';
import { shipGlow } from '../../effects';
import { ICONS } from '../../pixels/art/icons';
import { COLD_STAR, JET } from '../../pixels/art/lights';
import { animated } from '../../pixels/art/shapes';
import { drawShip } from '../../pixels/flyers';
import { Glow } from '../../pixels/glow';
import { PLASMA, TONES } from '../../pixels/palette';
import type { Screen } from '../../pixels/screen';
import { DRONE } from './foe-art';

/** A clear bubble that is open astern for the flames. Waves of light run around it, and a gleam lies on it. */
const SHIELDS = animated(
  8,
  (phase) =>
    new Glow(42, 30, PLASMA, (x, y) => {
      const rim = 1 - Math.hypot(x, y);
      const angle = Math.atan2(y, x);
      const wave = Math.sin(5 * angle + 2 * Math.PI * phase);
      if (rim < 0) return 0;
      if (rim < 0.07) return 0.45 + 0.55 * x + 0.1 * wave;
      if (rim > 0.14 && rim < 0.22 && Math.abs(angle + 1) < 0.28) return 0.85;
      return rim < 0.1 + 0.14 * x ? 0.16 + 0.08 * wave : 0;
    }),
);
/** In the art's pixels from the cockpit: clear of the flames, and of the wings. */
const LAMPS = { behind: 33, aside: 20, spacing: 11 };
/** The rules make the drones anew in each tick, so their motion is kept under these. */
const DRONE_KEYS = [{}, {}];

/** The picture of each charged weapon trails the ship. At the left edge there is no room, so they lie beside it. */
function drawCharges(screen: Screen, sortie: Sortie, core: Point): void {
  const { bitmap, zoom } = screen;
  const { behind, aside, spacing } = LAMPS;
  const hasRoom = core.x >= (behind + spacing / 2) * zoom.x;
  const margin = 1.5 * spacing * zoom.y;
  const middle = hasRoom
    ? screen.beside({ x: core.x, y: clamp(core.y, margin, bitmap.height - margin) }, -behind)
    : screen.beside(
        { x: Math.max(core.x, 1.5 * spacing * zoom.x), y: core.y },
        0,
        2 * core.y < bitmap.height ? aside : -aside,
      );
  WEAPONS.forEach((weapon, index) => {
    if (!isCharged(sortie, weapon)) return;
    const along = spacing * (index - 1);
    const place = hasRoom ? screen.beside(middle, 0, along) : screen.beside(middle, along);
    screen.solid(ICONS[weapon], place);
  });
}

function hasJustFired({ ship, shots }: Sortie): boolean {
  const muzzle = { ...coreOf(ship), x: ship.x + ship.width };
  return shots.some((shot) => touch(shot, muzzle));
}

/** Before the fight the ship's safety does not run, and so is not shown. */
export function drawPlayer(screen: Screen, sortie: Sortie, isFighting: boolean): void {
  const { ship, gear, drones, chain, absence } = sortie;
  if (absence || !gear.ships) return;
  const corner = screen.motion.placeOf(ship);
  const core = screen.pixelAt({ x: corner.x + ship.width / 2, y: corner.y + ship.height / 2 });
  const move = screen.pixelAt(screen.motion.moveOf(ship, ship));
  const tone = isFighting && shipGlow(ship, screen) === 'shadow' ? TONES.faint : undefined;
  drones.forEach((drone, index) => {
    const { motion } = screen;
    const step = motion.moveOf(DRONE_KEYS[index], drone);
    const place = screen.pixelAt({ x: drone.x - motion.lag * step.x, y: drone.y - motion.lag * step.y });
    screen.shine(screen.frameOf(JET, 1), screen.beside(place, -7));
    screen.solid(DRONE, place);
  });
  if (gear.hasShield) screen.shine(screen.frameOf(SHIELDS, 1.5), core);
  drawShip(screen, core, { move, tone, isOverdriven: isInOverdrive(chain) });
  if (hasJustFired(sortie) && !screen.isCalm) screen.shine(COLD_STAR, screen.beside(core, 17));
  drawCharges(screen, sortie, core);
}
