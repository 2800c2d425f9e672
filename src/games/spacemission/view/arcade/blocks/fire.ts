import type { Point } from '../../../../../core/geometry';
import { range } from '../../../../../core/numbers';
import { scramble } from '../../../../../core/random';
import {
  BLACK,
  BROWN,
  DARK_GREY,
  LIGHT_RED,
  MAGENTA,
  PINK,
  WHITE,
  YELLOW,
  type Colour,
} from '../../../../../video/colour';
import { DOTS_PER_LINE } from '../../../../../video/dots';
import { COMMON_INKS, ink } from '../../../../../video/ink';
import { Art } from '../../../../../video/sprite';
import { ARENA, type Body } from '../../../rules/arcade/field';
import { fenceOf, fenceState } from '../../../rules/arcade/foes';
import { CHARGE_TICKS } from '../../../rules/arcade/guns';
import type { Beam, Bullet, Foe } from '../../../rules/arcade/state';
import { isPillar } from '../shapes';
import type { Arena } from './arena';

// What the foes fire. Only bullets are pink. What warns is thin and amber, and what burns is solid fire.

const { W: WHITE_HEAT } = COMMON_INKS;
const HOT_PINK = ink(0xff68dc, PINK);
const BULLET = new Art({ P: HOT_PINK }, `PPP`, `.PPPP. PPWWPP .PPPP.`, `..PPPP.. PPWWWWPP PPWWWWPP ..PPPP..`);
const BULLET_GLOW = ink(0x8c1068, MAGENTA);

/** From the outside in. */
const FIRE = [ink(0xf83818, LIGHT_RED), ink(0xffe8b0, WHITE), WHITE_HEAT];
const AMBER = ink(0xffb020, YELLOW);
const DIM_AMBER = ink(0x906410, BROWN);
/** From the middle of a glint to its tips, at the start of a charge and at its end. */
const GLINT = { least: 8, most: 18 };
const IDLE_FENCE = ink(0x404868, DARK_GREY);
/** From one dash of a warning to the next, and from one tongue of a beam to the next. */
const DASH = 32;

/** A cell keeps only two colours, so the cells of what must be seen are cleared of all else. */
function clearCells(arena: Arena, body: Body, colour: Colour): void {
  const { x, y, width, height } = arena.rectOf(body);
  const left = Math.floor(x);
  const top = DOTS_PER_LINE * Math.floor(y / DOTS_PER_LINE);
  const bottom = DOTS_PER_LINE * Math.ceil((y + height) / DOTS_PER_LINE);
  arena.canvas.rect(left, top, Math.ceil(x + width) - left, bottom - top, colour);
}

export function drawBullets(arena: Arena, bullets: Bullet[]): void {
  for (const bullet of bullets) clearCells(arena, bullet, BULLET_GLOW[arena.look.colours]);
  for (const bullet of bullets) arena.draw(BULLET, bullet);
}

/** A star that grows until the shot. It is white on black, to stand out among orange and gold. */
export function drawGlint(arena: Arena, muzzle: Point, { reload }: Foe): void {
  const { x, y } = muzzle;
  const { grain } = arena;
  const reach = GLINT.most - ((GLINT.most - GLINT.least) * reload) / CHARGE_TICKS;
  // An odd number of pixels keeps the arms even.
  const span = (length: number, pixel: number): number => (2 * Math.floor(length / pixel) + 1) * pixel;
  const thin = { x, y, width: grain.x, height: grain.y };
  const arms = [
    { ...thin, width: span(reach, grain.x) },
    { ...thin, height: span(reach, grain.y) },
  ];
  for (const arm of arms) clearCells(arena, { ...arm, width: arm.width + 2 * grain.x }, BLACK);
  for (const arm of arms) arena.fill(arm, WHITE_HEAT);
}

/** The middles of the dashes along a line, of which the first and the last touch its ends. */
function dashesAlong(middle: number, length: number): number[] {
  const way = length - DASH / 2;
  const gaps = Math.max(1, Math.round(way / DASH));
  return range(0, gaps).map((dash) => middle + way * (dash / gaps - 0.5));
}

function drawPillarWarning(arena: Arena, pillar: Body): void {
  const inner = Math.floor(pillar.width / DASH);
  const aside = (pillar.width - DASH / 4) / 2;
  for (const y of dashesAlong(pillar.y, pillar.height)) {
    for (const x of [pillar.x - aside, pillar.x + aside])
      arena.fill({ x, y, width: DASH / 4, height: DASH / 2 }, AMBER);
    for (let dot = 1; dot <= inner; dot++)
      arena.fill({ x: pillar.x + pillar.width * (dot / (inner + 1) - 0.5), y, width: 3, height: 3 }, AMBER);
  }
}

/** Dashes mark the edges of the band, and in a wide one dots tell the inside from the outside. */
export function drawWarning(arena: Arena, beam: Body): void {
  if (isPillar(beam)) return drawPillarWarning(arena, beam);
  const { canvas, look, grain } = arena;
  const { y, height } = arena.rectOf(beam);
  const row = grain.y * arena.down;
  const inner = Math.floor(beam.height / DASH);
  for (const x of dashesAlong(beam.x, beam.width)) {
    const dash = arena.rectOf({ ...beam, x, width: DASH / 2 });
    for (const top of [y, y + height - row]) canvas.rect(dash.x, top, dash.width, row, AMBER[look.colours]);
    for (let dot = 1; dot <= inner; dot++)
      arena.fill({ x, y: beam.y + beam.height * (dot / (inner + 1) - 0.5), width: 3, height: 3 }, DIM_AMBER);
  }
}

/** Its tongues rise, and leave its edges alone. */
function drawPillar(arena: Arena, pillar: Body, time: number): void {
  arena.fill(pillar, FIRE[0]);
  for (let depth = 1; depth < FIRE.length; depth++)
    for (let index = 0; index * DASH < ARENA.height; index++) {
      const lick = (DASH / 2) * (scramble(index + time, depth) % 2);
      const width = pillar.width * (1 - depth / FIRE.length) - lick;
      arena.fill({ x: pillar.x, y: (index + 0.5) * DASH, width, height: DASH + arena.grain.y }, FIRE[depth]);
    }
}

export function drawBeam(arena: Arena, beam: Beam, steps: number): void {
  const { canvas, look } = arena;
  const { x, y, width, height } = arena.rectOf(beam);
  const time = look.isCalm ? 0 : steps >> 1;
  if (isPillar(beam)) return drawPillar(arena, beam, time);
  const row = arena.grain.y * arena.down;
  const tongue = DASH * arena.across;
  FIRE.forEach((layer, depth) => {
    const colour = layer[look.colours];
    const inset = canvas.snapY((height * depth) / (2 * FIRE.length));
    canvas.rect(x, y + inset, width, height - 2 * inset, colour);
    // Tongues of a layer lick into the one around it, but leave the beam's edge alone.
    for (let index = 0; inset > row && (index + 1) * tongue < width; index++) {
      const bits = scramble(index + time, depth);
      if (bits & 2)
        canvas.rect(x + index * tongue, bits & 1 ? y + inset - row : y + height - inset, tongue, row, colour);
    }
  });
}

function drawBurningFence(arena: Arena, fence: Body, steps: number): void {
  const time = arena.look.isCalm ? 0 : steps >> 1;
  arena.fill({ ...fence, width: 1.5 * fence.width }, FIRE[0]);
  for (let y = DASH / 4; y < ARENA.height; y += DASH / 2) {
    const aside = (scramble(y, time) % 3) - 1;
    arena.fill({ x: fence.x + 2 * aside, y, width: 3, height: DASH / 2 }, WHITE_HEAT);
  }
}

export function drawFence(arena: Arena, gate: Foe, steps: number): void {
  const fence = fenceOf(gate);
  const state = fenceState(gate);
  if (state === 'on') drawBurningFence(arena, fence, steps);
  else if (state === 'warning')
    for (const y of dashesAlong(fence.y, fence.height)) arena.fill({ ...fence, y, width: 4, height: DASH / 2 }, AMBER);
  else for (const y of dashesAlong(fence.y, fence.height)) arena.fill({ ...fence, y, width: 2, height: 4 }, IDLE_FENCE);
}
