import { scramble } from '../../../../../core/random';
import { BLACK, DARK_GREY, LIGHT_RED, MAGENTA, PINK, RED, YELLOW } from '../../../../../video/colour';
import { DOTS_PER_LINE } from '../../../../../video/dots';
import { COMMON_INKS, ink, type Ink } from '../../../../../video/ink';
import { isLit } from '../../../../../video/look';
import { Art } from '../../../../../video/sprite';
import { ARENA } from '../../../rules/arcade/field';
import { fenceOf, fenceState } from '../../../rules/arcade/foes';
import type { Beam, Bullet, Foe } from '../../../rules/arcade/state';
import type { Arena } from './arena';

// What the foes fire. Nothing harmless is pink.

const { W: WHITE_HEAT } = COMMON_INKS;
const HOT_PINK = ink(0xff68dc, PINK);
const BULLET = new Art({ P: HOT_PINK }, `PPP`, `.PPPP. PPWWPP .PPPP.`, `..PPPP.. PPWWWWPP PPWWWWPP ..PPPP..`);
const BULLET_GLOW = ink(0x8c1068, MAGENTA);

/** From the outside in. */
const RAY = [ink(0xe028a8, PINK), ink(0xffa8f0, PINK), WHITE_HEAT];
const FLARE = [ink(0xe83818, LIGHT_RED), ink(0xff9420, LIGHT_RED), ink(0xffe848, YELLOW), WHITE_HEAT];
const WARNING = { band: ink(0x480c14, BLACK), edges: [ink(0xff4838, LIGHT_RED), ink(0xa82020, RED)] };
const IDLE_FENCE = ink(0x404868, DARK_GREY);
/** From one dash of a fence to the next, and from one tongue of a beam to the next. */
const DASH = 32;

/** A cell keeps only two colours, so the cells of a bullet are cleared of all else. */
export function drawBullets(arena: Arena, bullets: Bullet[]): void {
  const glow = BULLET_GLOW[arena.look.colours];
  for (const bullet of bullets) {
    const { x, y, width, height } = arena.rectOf(bullet);
    const left = Math.floor(x);
    const top = DOTS_PER_LINE * Math.floor(y / DOTS_PER_LINE);
    const bottom = DOTS_PER_LINE * Math.ceil((y + height) / DOTS_PER_LINE);
    arena.canvas.rect(left, top, Math.ceil(x + width) - left, bottom - top, glow);
  }
  for (const bullet of bullets) arena.draw(BULLET, bullet);
}

function warningEdge({ look }: Arena, steps: number): Ink {
  return WARNING.edges[isLit(look, steps, 4) ? 0 : 1];
}

export function drawWarning(arena: Arena, beam: Beam, steps: number): void {
  const { canvas, look } = arena;
  const { x, y, width, height } = arena.rectOf(beam);
  const edge = warningEdge(arena, steps)[look.colours];
  const row = arena.grain.y * arena.down;
  canvas.rect(x, y, width, height, WARNING.band[look.colours]);
  canvas.rect(x, y, width, row, edge);
  canvas.rect(x, y + height - row, width, row, edge);
}

export function drawBeam(arena: Arena, beam: Beam, steps: number): void {
  const { canvas, look } = arena;
  const { x, y, width, height } = arena.rectOf(beam);
  const inks = beam.owner === undefined ? FLARE : RAY;
  const time = look.isCalm ? 0 : steps >> 1;
  const row = arena.grain.y * arena.down;
  const tongue = DASH * arena.across;
  inks.forEach((layer, depth) => {
    const colour = layer[look.colours];
    const inset = canvas.snapY((height * depth) / (2 * inks.length));
    canvas.rect(x, y + inset, width, height - 2 * inset, colour);
    // Tongues of a layer lick into the one around it, but leave the beam's edge alone.
    for (let index = 0; inset > row && (index + 1) * tongue < width; index++) {
      const bits = scramble(index + time, depth);
      if (bits & 2)
        canvas.rect(x + index * tongue, bits & 1 ? y + inset - row : y + height - inset, tongue, row, colour);
    }
  });
}

export function drawFence(arena: Arena, gate: Foe, steps: number): void {
  const fence = fenceOf(gate);
  const state = fenceState(gate);
  if (state === 'on') arena.fill({ ...fence, width: 1.5 * fence.width }, HOT_PINK);
  const time = arena.look.isCalm ? 0 : steps >> 1;
  for (let y = DASH / 4; y < ARENA.height; y += DASH / 2) {
    const aside = (scramble(y, time) % 3) - 1;
    if (state === 'on') arena.fill({ x: fence.x + 3 * aside, y, width: 3, height: DASH / 2 }, WHITE_HEAT);
    else if (state === 'warning') arena.fill({ ...fence, y, height: DASH / 4 }, warningEdge(arena, steps));
    else arena.fill({ x: fence.x, y, width: 2, height: 4 }, IDLE_FENCE);
  }
}
