import { attribute, type Attribute } from '../../../../../video/attributes';
import { CYAN, GREEN, GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../../../../video/colour';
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
const BLAZING = attribute(WHITE);
const CHARGED = { fan: attribute(WHITE, CYAN), seeker: attribute(WHITE, GREEN) };
const SAFETY = attribute(GREY);
const DRONE_SIZE = { width: 16, height: 8 };
const DRONE = new Figure({ hull: attribute(WHITE), details: { '►': COOL } }, [
  `|o►|
   |  |`,
  `|=(o)►|
   |     |`,
]);

function glyphsOf({ weapon, velocity }: Shot): [shaft: string, tip: string] {
  if (weapon === 'drone') return ['-', '-'];
  if (weapon === 'fan') return ['═', '»'];
  if (Math.abs(velocity.y) > Math.abs(velocity.x)) return [' ', velocity.y < 0 ? '▲' : '▼'];
  return velocity.x < 0 ? ['◄', '='] : ['=', '►'];
}

/** A sheaf of rays that thin out towards their tails. The outer ones are shorter. */
function writeLance(pane: Pane, shot: Shot): void {
  const { x, y, width, height } = cellsOf(pane, shot);
  for (let line = 0; line < height; line++) {
    const aside = Math.floor(Math.abs(line - (height - 1) / 2));
    const length = Math.max(1, width - 3 * aside);
    const third = Math.floor(length / 3);
    const ray = `${'-'.repeat(third)}${'═'.repeat(third)}`.padEnd(length, '≡');
    const style = aside && !shot.isCharged ? COOL : BLAZING;
    pane.text(x + 2 * aside, y + line, ray, style);
  }
}

function styleOf({ weapon, isCharged }: Shot, isOverdriven: boolean): Attribute {
  if (isCharged) return weapon === 'seeker' ? CHARGED.seeker : CHARGED.fan;
  if (isOverdriven) return HOT;
  return weapon === 'seeker' ? SEEKER : COOL;
}

function writeBolt(pane: Pane, shot: Shot, style: Attribute): void {
  const { x, y, width } = cellsOf(pane, shot);
  const [shaft, tip] = glyphsOf(shot);
  pane.text(x, y, tip.padStart(width, shaft), style);
}

export function writeShots(pane: Pane, { shots, chain }: Sortie): void {
  for (const shot of shots) {
    if (shot.weapon === 'lance') writeLance(pane, shot);
    else writeBolt(pane, shot, styleOf(shot, isInOverdrive(chain)));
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
