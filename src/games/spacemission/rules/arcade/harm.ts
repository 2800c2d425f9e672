import { clamp } from '../../../../core/numbers';
import { loseCargo } from './twists';
import { LINKS_PER_STEP } from './chain';
import { addBlast, clearBullets, hurtFoe } from './damage';
import { ARENA, touch, type Body } from './field';
import { fenceOf, fenceState } from './foes';
import { addGift } from './gifts';
import { coreOf } from './pilot';
import type { GiftName } from './script';
import type { Sortie } from './state';
import { gapAt, slabTouching, touchesRock, type Terrain } from './terrain';

// What hurts the ship, and what that costs.

const ABSENCE_TICKS = 30;
/** After a new ship has come, and after the shield has broken. */
const SAFE_TICKS = { ship: 90, shield: 50 };
export const BOMBS_OF_A_SHIP = 2;
const SPILL_SPEED = 26;
const RAMMING_DAMAGE = 10;

/** All that hurts now, but for the rock. */
export function dangersIn({ foes, bullets, beams }: Sortie): Body[] {
  const fences = foes.filter((foe) => foe.kind === 'gate' && fenceState(foe) === 'on').map(fenceOf);
  const solid = foes.filter(({ health, hasEntered }) => health && hasEntered);
  return [...solid, ...bullets, ...beams.filter(({ warning }) => !warning), ...fences];
}

/** The wreck throws out a power of its weapon and its drones. The power and one drone drift back to the next ship. */
function spill(sortie: Sortie): void {
  const { gear } = sortie;
  const core = coreOf(sortie.ship);
  const throwOut = (gift: GiftName, y: number): void => {
    addGift(sortie, gift, core, { x: SPILL_SPEED, y }).isHoming = true;
  };
  if (gear.power[gear.weapon] > 1) {
    gear.power[gear.weapon]--;
    throwOut(gear.weapon, core.y < ARENA.height / 2 ? 8 : -8);
  }
  if (gear.drones) throwOut('drone', 0);
  gear.drones = 0;
  sortie.drones = [];
}

function loseShip(sortie: Sortie): void {
  const { gear, ship } = sortie;
  spill(sortie);
  clearBullets(sortie, false);
  sortie.beams = [];
  addBlast(sortie, 'explosion', coreOf(ship), 44);
  gear.ships--;
  gear.bombs = Math.max(gear.bombs, BOMBS_OF_A_SHIP);
  sortie.chain = { links: 0, ticksLeft: 0 };
  sortie.tally.shipsLost++;
  sortie.absence = ABSENCE_TICKS;
  ship.safety = SAFE_TICKS.ship;
  sortie.sounds.push('hurt');
}

function breakShield(sortie: Sortie): void {
  sortie.gear.hasShield = false;
  sortie.chain.links = Math.max(0, sortie.chain.links - 2 * LINKS_PER_STEP);
  sortie.ship.safety = SAFE_TICKS.shield;
  addBlast(sortie, 'clank', coreOf(sortie.ship), 24);
  sortie.sounds.push('shield');
}

/** A ship that is safe slides along the rock, so that it is never inside when its safety ends. */
function keepOffRock({ ship, distance }: Sortie, terrain: Terrain): void {
  const { top, bottom } = gapAt(terrain, distance, coreOf(ship).x);
  const slab = slabTouching(terrain, distance, coreOf(ship));
  if (slab) {
    const above = slab.y - slab.height / 2 - ship.height;
    const below = slab.y + slab.height / 2;
    const goesUp = above >= top && (coreOf(ship).y < slab.y || below > bottom - ship.height);
    ship.y = goesUp ? above : below;
  }
  ship.y = clamp(ship.y, top, bottom - ship.height);
}

export function collide(sortie: Sortie, terrain: Terrain): void {
  const { ship } = sortie;
  if (ship.safety) {
    ship.safety--;
    return keepOffRock(sortie, terrain);
  }
  const core = coreOf(ship);
  const danger = dangersIn(sortie).find((body) => touch(core, body));
  if (!danger && !touchesRock(terrain, sortie.distance, core)) return;
  const rammed = sortie.foes.find((foe) => foe === danger && !foe.isShut);
  if (rammed) hurtFoe(sortie, rammed, RAMMING_DAMAGE);
  sortie.bullets = sortie.bullets.filter((bullet) => bullet !== danger);
  loseCargo(sortie);
  if (sortie.gear.hasShield) breakShield(sortie);
  else loseShip(sortie);
}
