import { attribute } from '../../../../../video/attributes';
import { GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../../../../video/colour';
import type { Pane } from '../../../../../video/pane';
import { isInOverdrive } from '../../../rules/arcade/chain';
import { coreOf } from '../../../rules/arcade/pilot';
import type { Shot, Sortie } from '../../../rules/arcade/state';
import { flamePhase, shipGlow } from '../../effects';
import { TINTS } from '../../text/field';
import { Figure } from '../../text/figure';
import { writeShip } from '../../text/fire';
import { boxOf, cellsOf } from './cells';

const COOL = attribute(LIGHT_CYAN);
const HOT = attribute(YELLOW);
const SEEKER = attribute(LIGHT_GREEN);
const SAFETY = attribute(GREY);
const DRONE_SIZE = { width: 16, height: 8 };
const DRONE = new Figure({ hull: attribute(WHITE), details: { '►': COOL } }, [
  `|o►|
   |  |`,
  `|=(o)►|
   |     |`,
]);

function glyphsOf({ weapon, velocity, height }: Shot): [shaft: string, tip: string] {
  if (weapon === 'lance') return [height > 8 ? '≡' : '═', '►'];
  if (weapon === 'drone') return ['-', '-'];
  if (weapon === 'fan') return ['─', '»'];
  if (Math.abs(velocity.y) > Math.abs(velocity.x)) return [' ', velocity.y < 0 ? '↑' : '↓'];
  return velocity.x < 0 ? ['←', '~'] : ['~', '→'];
}

export function writeShots(pane: Pane, { shots, chain }: Sortie): void {
  for (const shot of shots) {
    const cells = cellsOf(pane, shot);
    const [shaft, tip] = glyphsOf(shot);
    const lines = shot.weapon === 'lance' ? cells.height : 1;
    const style = shot.weapon === 'seeker' ? SEEKER : COOL;
    for (let line = 0; line < lines; line++)
      pane.text(cells.x, cells.y + line, tip.padStart(cells.width, shaft), isInOverdrive(chain) ? HOT : style);
  }
}

/** The shield is an arc before it, safety a dotted line, and overdrive a longer flame. */
export function writePlayer(pane: Pane, { ship, drones, gear, chain, absence }: Sortie, steps: number): void {
  if (absence) return;
  const { look } = pane;
  const box = boxOf(pane, { ...coreOf(ship), width: ship.width, height: ship.height });
  for (const drone of drones) DRONE.draw(pane, boxOf(pane, { ...drone, ...DRONE_SIZE }));
  const hull = writeShip(pane, box, flamePhase(steps, look), TINTS[shipGlow(ship, look)]);
  const front = { ...hull, x: hull.x + hull.width, width: 1 };
  const afterburner = '≡'.repeat(hull.width >> 1);
  if (gear.hasShield) pane.fill(')', COOL, front);
  if (ship.safety) pane.fill(':', SAFETY, { ...front, x: front.x + Number(gear.hasShield) });
  if (isInOverdrive(chain)) pane.text(hull.x - afterburner.length, hull.y + (hull.height >> 1), afterburner, HOT);
}
