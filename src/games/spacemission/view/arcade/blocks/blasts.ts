import type { Point } from '../../../../../core/geometry';
import { BLUE, BROWN, CYAN, GREY, LIGHT_BLUE } from '../../../../../video/colour';
import { COMMON_INKS, ink } from '../../../../../video/ink';
import { drawExplosion } from '../../../../../video/sparks';
import { ARENA, type Body } from '../../../rules/arcade/field';
import type { Blast } from '../../../rules/arcade/state';
import { BOMB_TICKS } from '../../../rules/arcade/weapons';
import { blastProgress } from '../../effects';
import type { Arena } from './arena';

const { W: WHITE_HEAT, C: COLD_LIGHT } = COMMON_INKS;
const STEEL = ink(0x98b0d8, GREY);
const SPLASH = ink(0x58b0e0, CYAN);
const SHOCK_WAVE = ink(0xc87830, BROWN);
/** An explosion of this radius has a shock wave. */
const GREAT = 44;
/** From the front of a bomb's ring to its back. */
const BOMB_RINGS = [WHITE_HEAT, COLD_LIGHT, ink(0x3080f0, LIGHT_BLUE), ink(0x183880, BLUE)];
const CALM_BOMB_RINGS = [ink(0x2878a8, CYAN), ink(0x183880, BLUE)];
const RING_WIDTH = 10;

function circle({ x, y }: Point, radius: number): Body {
  return { x, y, width: 2 * radius, height: 2 * radius };
}

/** A cross in the colour of the ship's fire, since yellow is for gems and glints. */
function drawHit(arena: Arena, { x, y, radius, age }: Blast): void {
  const length = radius * (2.5 - 0.6 * age);
  arena.fill({ x, y, width: length, height: 3 }, SPLASH);
  arena.fill({ x, y, width: 3, height: length }, SPLASH);
  if (!arena.look.isCalm) arena.fill(circle({ x, y }, 3), WHITE_HEAT);
}

/** Cold splinters that fly back. */
function drawClank(arena: Arena, { x, y, radius, age }: Blast): void {
  const reach = radius * (0.7 + 0.6 * age);
  for (const side of [-1, 1]) arena.fill({ x: x - reach, y: y + side * reach, width: radius / 2, height: 4 }, STEEL);
  arena.fill({ x: x - 2, y, width: 3, height: 2 * radius }, STEEL);
}

function drawFireball(arena: Arena, blast: Blast): void {
  const { canvas, look } = arena;
  const progress = blastProgress({ age: blast.age, steps: blast.ticks }, look);
  if (blast.radius >= GREAT && progress < 0.7)
    arena.ring(circle(blast, 5 * blast.radius * progress), blast.radius / 12, SHOCK_WAVE);
  drawExplosion(canvas, arena.dotAt(blast), 0.85 * blast.radius * arena.across, progress, look.colours);
}

const PAINTERS = { hit: drawHit, clank: drawClank, explosion: drawFireball };

export function drawBlasts(arena: Arena, blasts: Blast[]): void {
  for (const blast of blasts) if (blast.age >= 0) PAINTERS[blast.kind](arena, blast);
}

export function drawBomb(arena: Arena, centre: Point, ticksLeft: number): void {
  const front = (ARENA.width * (BOMB_TICKS + 1 - ticksLeft)) / BOMB_TICKS;
  (arena.look.isCalm ? CALM_BOMB_RINGS : BOMB_RINGS).forEach((ring, index) =>
    arena.ring(circle(centre, front - RING_WIDTH * index), RING_WIDTH + 2, ring),
  );
}
