import { moveShip, type Ship } from '../ship';
import { callNextWave, deliverCargo, handlingOf, hasGuns } from './twists';
import { hatchBrood, judgeBoss, moveBoss, summonBoss } from './boss-fight';
import { addNote, runChain } from './chain';
import { ARENA, SCROLL_SPEED, arenaY, isInArena } from './field';
import { hasLeft, launchWave, moveFoes } from './foes';
import { addGift, runGifts } from './gifts';
import { addFlare, fire, runBeam, runGun } from './guns';
import { collide } from './harm';
import { reflectBullets } from './mirror';
import type { ScriptEvent } from './script';
import type { Stage } from './stage';
import type { Checkpoint, Difficulty, Sortie } from './state';
import { touchesRock, type Terrain } from './terrain';
import { isTarget, runShots, runWeapons, startingCharges } from './weapons';
import { runBall } from './wrecking-ball';

export const NOTE_TICKS = 36;
/** Beyond this, a crowded level's waves are passed over. */
const MOST_FOES = 150;

export function checkpointOf({ distance, nextEvent, gear, tally }: Checkpoint): Checkpoint {
  return { distance, nextEvent, gear: { ...gear, power: { ...gear.power } }, tally: { ...tally } };
}

export function newSortie(checkpoint: Checkpoint, ship: Ship, difficulty: Difficulty): Sortie {
  return {
    ...checkpointOf(checkpoint),
    difficulty,
    ship,
    nextId: 1,
    absence: 0,
    drones: [],
    droneReload: 0,
    charges: startingCharges(checkpoint.gear),
    chain: { links: 0, ticksLeft: 0 },
    bombTicks: 0,
    foes: [],
    formations: {},
    shots: [],
    bullets: [],
    beams: [],
    gifts: [],
    blasts: [],
    notes: [],
    sounds: [],
  };
}

function begin(sortie: Sortie, event: ScriptEvent): void {
  if (event.kind === 'wave' && sortie.foes.length < MOST_FOES) launchWave(sortie, event);
  else if (event.kind === 'gift') addGift(sortie, event.gift, { x: ARENA.width + 16, y: arenaY(event.y) });
  else if (event.kind === 'boss') summonBoss(sortie, event.boss);
  else if (event.kind === 'flare') addFlare(sortie, event.y);
  else if (event.kind === 'checkpoint') {
    addNote(sortie, 'checkpoint', { x: ARENA.width / 2, y: ARENA.height / 8 });
    sortie.sounds.push('high-beep');
  }
}

/** Scrolls on, and begins what is due. Returns a checkpoint if one is passed. */
export function advance(sortie: Sortie, { events }: Stage): Checkpoint | undefined {
  if (sortie.boss) return undefined;
  sortie.distance += SCROLL_SPEED;
  callNextWave(sortie, events);
  const reach = sortie.distance + (sortie.twist?.lead ?? 0);
  let passed: Checkpoint | undefined;
  while (!sortie.boss && events[sortie.nextEvent]?.x <= reach) {
    const event = events[sortie.nextEvent++];
    if (event.kind === 'checkpoint') passed = checkpointOf(sortie);
    begin(sortie, event);
  }
  return passed;
}

/** All that the foes do in a tick. */
export function runFoes(sortie: Sortie, terrain: Terrain): void {
  if (sortie.boss) moveBoss(sortie, sortie.boss);
  moveFoes(sortie, terrain);
  for (const foe of sortie.foes) {
    const pattern = runGun(sortie, foe);
    if (pattern === 'brood') hatchBrood(sortie, foe);
    else if (pattern) fire(sortie, foe, pattern);
  }
  sortie.beams = sortie.beams.filter((beam) => runBeam(sortie, beam));
  sortie.bullets = sortie.bullets.filter((bullet) => {
    bullet.x += bullet.velocity.x;
    bullet.y += bullet.velocity.y;
    return isInArena(bullet, bullet.width) && !touchesRock(terrain, sortie.distance, bullet);
  });
}

/** A formation that has lost a member to the edge can no longer be had. */
function sweep(sortie: Sortie): void {
  for (const foe of sortie.foes) if (foe.health && hasLeft(foe)) delete sortie.formations[foe.formation!];
  sortie.foes = sortie.foes.filter((foe) => foe.health && !hasLeft(foe));
}

export function fadeEffects(sortie: Sortie): void {
  sortie.blasts = sortie.blasts.filter((blast) => ++blast.age < blast.ticks);
  sortie.notes = sortie.notes.filter((note) => ++note.age < NOTE_TICKS);
  if (sortie.bombTicks) sortie.bombTicks--;
}

function runShip(sortie: Sortie): void {
  const { twist } = sortie;
  if (hasGuns(sortie)) runWeapons(sortie);
  if (twist?.name === 'wrecking-ball') runBall(sortie, twist.ball);
  if (twist?.name === 'mirror') reflectBullets(sortie);
  deliverCargo(sortie);
}

/** One tick, but for the scrolling. `isOver` is for the flight after a level's end. */
export function fly(sortie: Sortie, terrain: Terrain, isOver = false): void {
  fadeEffects(sortie);
  // The next ship can be steered while it is on its way.
  moveShip(sortie.ship, handlingOf(sortie));
  if (sortie.absence) sortie.absence--;
  else runShip(sortie);
  runShots(sortie, terrain);
  if (!sortie.absence && !isOver) collide(sortie, terrain);
  if (sortie.boss) judgeBoss(sortie, sortie.boss);
  sweep(sortie);
  runFoes(sortie, terrain);
  runGifts(sortie, terrain, isOver);
  // A lull is no fault of the player's, so the chain waits while there is nothing to shoot.
  if (sortie.foes.some((foe) => isTarget(foe) && !foe.isShut)) runChain(sortie.chain);
}

export function isFlown({ nextEvent, foes, blasts, beams, absence }: Sortie, { events }: Stage): boolean {
  const isExploding = blasts.some(({ kind }) => kind === 'explosion');
  return nextEvent === events.length && !foes.length && !beams.length && !isExploding && !absence;
}
