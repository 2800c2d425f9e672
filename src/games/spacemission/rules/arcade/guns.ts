import type { Point } from '../../../../core/geometry';
import { clamp, range } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { TURN, distanceBetween, stepTowards, turned } from '../angles';
import { aimFor } from './twists';
import { ARENA, arenaY, isInArena, type Body } from './field';
import { coreOf } from './pilot';
import type { Beam, Foe, Pattern, Sortie } from './state';

// Every shot can be dodged with one tap: a foe glows before it fires, and holds its fire when the ship is near.

export const CHARGE_TICKS = 16;
export const POINT_BLANK = 130;
const BULLET_SIZE = 10;
const MOST_BULLETS = 70;
const RAY = { height: 22, warning: 36, ticksLeft: 20 };
const FLARE = { height: 88, warning: 54, ticksLeft: 36 };
const PILLAR = { width: 100, warning: 51, ticksLeft: 45 };
const CURTAIN = { spacing: 26, gap: 100 };

export function isCharging({ gun, reload }: Foe): boolean {
  return gun !== undefined && reload <= CHARGE_TICKS;
}

function addBullet({ bullets }: Sortie, { x, y }: Point, velocity: Point): void {
  bullets.push({ x, y, width: BULLET_SIZE, height: BULLET_SIZE, velocity });
}

/** Angles count from the line to the ship. */
function spray(sortie: Sortie, from: Point, angles: number[], speed = 1): void {
  const aim = stepTowards(from, aimFor(sortie, from), speed * sortie.difficulty.bulletSpeed);
  for (const angle of angles) addBullet(sortie, from, turned(aim, angle));
}

/** A slow wall with a gap, which is never far from the ship. */
function dropCurtain(sortie: Sortie, foe: Foe): void {
  const aside = (scramble(foe.salvos, foe.id) % 2 ? 1 : -1) * 80;
  const gap = clamp(coreOf(sortie.ship).y + aside, CURTAIN.gap / 2, ARENA.height - CURTAIN.gap / 2);
  for (let y = BULLET_SIZE; y < ARENA.height; y += CURTAIN.spacing)
    if (Math.abs(y - gap) > CURTAIN.gap / 2)
      addBullet(sortie, { x: foe.x, y }, { x: -0.7 * sortie.difficulty.bulletSpeed, y: 0 });
}

/** It burns where the ship is. Near the left edge it takes all that is behind, and so drives the ship forward. */
function raisePillar({ beams, ship }: Sortie): void {
  const { x } = coreOf(ship);
  const right = x + PILLAR.width / 2;
  const left = x < ARENA.width / 3 ? 0 : right - PILLAR.width;
  beams.push({ ...PILLAR, x: (left + right) / 2, y: ARENA.height / 2, width: right - left, height: ARENA.height });
}

function rayFrom({ x, y, width }: Foe): Omit<Body, 'height'> {
  const muzzle = x - width / 2;
  return { x: muzzle / 2, y, width: muzzle };
}

const PATTERNS: Record<Exclude<Pattern, 'brood'>, (sortie: Sortie, foe: Foe) => void> = {
  aimed: (sortie, foe) => spray(sortie, foe, [0]),
  burst: (sortie, foe) => [0.85, 1, 1.15].forEach((speed) => spray(sortie, foe, [0], speed)),
  fan: (sortie, foe) => spray(sortie, foe, [-14, 0, 14]),
  'wide-fan': (sortie, foe) => spray(sortie, foe, [-30, -15, 0, 15, 30], 0.9),
  ring(sortie, foe) {
    const angles = range(0, 13).map((spoke) => (TURN * (spoke + (foe.salvos % 2) / 2)) / 14);
    spray(sortie, foe, angles, 0.75);
  },
  curtain: dropCurtain,
  pillar: raisePillar,
  beam: ({ beams }, foe) => beams.push({ ...rayFrom(foe), ...RAY, owner: foe.id }),
};

function isBeam(pattern: Pattern): boolean {
  return pattern === 'beam' || pattern === 'pillar';
}

/** Runs a foe's gun for a tick, and returns the pattern that is due, if one is. */
export function runGun(sortie: Sortie, foe: Foe): Pattern | undefined {
  const { gun } = foe;
  if (!gun) return undefined;
  if (!isInArena(foe)) {
    foe.reload = Math.max(foe.reload, CHARGE_TICKS + 1);
    return undefined;
  }
  if (--foe.reload > 0) return undefined;
  foe.reload = Math.max(CHARGE_TICKS + 4, Math.round(gun.every * sortie.difficulty.reload));
  const pattern = gun.patterns[foe.salvos++ % gun.patterns.length];
  const core = coreOf(sortie.ship);
  // A curtain starts at every height, so only the distance across counts.
  const distance = pattern === 'curtain' ? Math.abs(foe.x - core.x) : distanceBetween(foe, core);
  const isHeldBack = distance < POINT_BLANK || sortie.bullets.length >= MOST_BULLETS || sortie.absence > 0;
  return isHeldBack && !isBeam(pattern) ? undefined : pattern;
}

export function fire(sortie: Sortie, foe: Foe, pattern: keyof typeof PATTERNS): void {
  PATTERNS[pattern](sortie, foe);
  sortie.sounds.push(isBeam(pattern) ? 'charge' : 'zap');
}

export function addFlare({ beams, sounds }: Sortie, y: number): void {
  beams.push({ x: ARENA.width / 2, y: arenaY(y), width: ARENA.width, ...FLARE });
  sounds.push('charge');
}

/** Returns whether it lasts. A ray keeps the height at which it was announced. */
export function runBeam({ foes, sounds }: Sortie, beam: Beam): boolean {
  const owner = foes.find(({ id }) => id === beam.owner);
  if (owner) Object.assign(beam, rayFrom(owner), { y: beam.y });
  else if (beam.owner !== undefined) return false;
  if (!beam.warning) return --beam.ticksLeft > 0;
  if (--beam.warning === 0) sounds.push('ray');
  return true;
}
