import type { Point } from '../../../../../core/geometry';
import { range } from '../../../../../core/numbers';
import { DARK_GREY, RED } from '../../../../../video/colour';
import { ink } from '../../../../../video/ink';
import { isLit, type Look } from '../../../../../video/look';
import { isInArena, type Body } from '../../../rules/arcade/field';
import { isAboutToRam } from '../../../rules/arcade/foes';
import { isCharging } from '../../../rules/arcade/guns';
import type { Foe, Sortie } from '../../../rules/arcade/state';
import { flipsOf, isPart, tendonsOf } from '../shapes';
import type { Arena, Picture } from './arena';
import { PART_ART } from './boss-art';
import { drawGlint } from './fire';
import { FOE_ART, SHUT_BULWARK } from './foe-art';
import { TONES, toned, type Tone } from './tones';

const RAM_HALOS = [ink(0xd02010, RED), ink(0x801408, RED)];

const TENDON = ink(0x3c4858, DARK_GREY);

function pictureOf({ kind, isShut }: Foe): Picture {
  if (isPart(kind)) return PART_ART[kind][isShut ? 'shut' : 'open'];
  return kind === 'bulwark' && isShut ? SHUT_BULWARK : FOE_ART[kind];
}

function muzzleOf(foe: Foe, slabs: Body[]): Point {
  const { mirrored, upsideDown } = flipsOf(foe, slabs);
  const barrel = foe.kind === 'turret' ? 0.4 * foe.height : 0;
  return { x: foe.x + (mirrored ? 1 : -1) * (foe.width / 2 + 4), y: foe.y + (upsideDown ? barrel : -barrel) };
}

function toneOf(foe: Foe, { formations }: Sortie, { isCalm }: Look): Tone | undefined {
  if (foe.flash && !isCalm) return TONES.hit;
  if (isAboutToRam(foe)) return TONES.angry;
  return formations[foe.formation!]?.gift && TONES.golden;
}

/** It is harmless, and so it is dim. */
function drawTendon(arena: Arena, from: Foe, to: Foe, thickness: number): void {
  const links = 12;
  for (const link of range(1, links - 1)) {
    const x = from.x + ((to.x - from.x) * link) / links;
    const y = from.y + ((to.y - from.y) * link) / links;
    arena.fill({ x, y, width: thickness, height: thickness }, TENDON);
  }
}

export function drawFoes(arena: Arena, sortie: Sortie, slabs: Body[], steps: number): void {
  const { look } = arena;
  const pulse = isLit(look, steps, 3) ? 0 : 1;
  for (const [from, to] of tendonsOf(sortie.foes)) drawTendon(arena, from, to, from.kind === 'hive-plate' ? 4 : 11);
  for (const foe of sortie.foes) {
    if (!isInArena(foe, Math.max(foe.width, foe.height))) continue;
    const sprite = arena.spriteFor(pictureOf(foe), foe, flipsOf(foe, slabs));
    if (isAboutToRam(foe)) arena.halo(sprite, foe, RAM_HALOS[pulse]);
    arena.paste(toned(sprite, look.colours, toneOf(foe, sortie, look)), foe);
  }
}

export function drawGlints(arena: Arena, foes: Foe[], slabs: Body[]): void {
  for (const foe of foes) if (isCharging(foe)) drawGlint(arena, muzzleOf(foe, slabs), foe);
}

/** What is left of a boss's parts, while they blow up. */
export function drawWreck(arena: Arena, parts: Foe[]): void {
  for (const part of parts) {
    const sprite = arena.spriteFor(pictureOf(part), part, flipsOf(part));
    arena.paste(toned(sprite, arena.look.colours, TONES.burnt), part);
  }
}
