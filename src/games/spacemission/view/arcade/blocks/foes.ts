import type { Point } from '../../../../../core/geometry';
import { range } from '../../../../../core/numbers';
import { DARK_GREY, RED } from '../../../../../video/colour';
import { ink } from '../../../../../video/ink';
import { isLit, type Look } from '../../../../../video/look';
import type { Flips } from '../../../../../video/sprite';
import { isInArena, type Body } from '../../../rules/arcade/field';
import { isAboutToRam } from '../../../rules/arcade/foes';
import { isCharging } from '../../../rules/arcade/guns';
import type { Foe, PartName, Sortie } from '../../../rules/arcade/state';
import { isHanging } from '../shapes';
import type { Arena, Picture } from './arena';
import { PART_ART } from './boss-art';
import { drawGlint } from './fire';
import { FOE_ART, SHUT_BULWARK } from './foe-art';
import { TONES, toned, type Tone } from './tones';

const RAM_HALOS = [ink(0xd02010, RED), ink(0x801408, RED)];

const TENDON = ink(0x3c4858, DARK_GREY);

function isPart(kind: Foe['kind']): kind is PartName {
  return kind in PART_ART;
}

function pictureOf({ kind, isShut }: Foe): Picture {
  if (isPart(kind)) return PART_ART[kind][isShut ? 'shut' : 'open'];
  return kind === 'bulwark' && isShut ? SHUT_BULWARK : FOE_ART[kind];
}

/** A sniper backs away with its gun on the ship, and of the bosses only the serpent turns. */
function flipsOf(foe: Foe, slabs: Body[] = []): Flips {
  const { kind, velocity } = foe;
  const canTurn = isPart(kind) ? kind.startsWith('serpent') : kind !== 'sniper';
  return { mirrored: canTurn && velocity.x > 0, upsideDown: isHanging(foe, slabs) };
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

/** They make one creature of parts that lie apart. */
function drawTendons(arena: Arena, foes: Foe[]): void {
  const core = foes.find(({ kind }) => kind === 'hive-core');
  foes.forEach((foe, index) => {
    const next = foes[index + 1];
    if (foe.kind === 'serpent-body' && next?.kind.startsWith('serpent')) drawTendon(arena, foe, next, 11);
    else if (foe.kind === 'hive-plate' && core) drawTendon(arena, foe, core, 4);
  });
}

export function drawFoes(arena: Arena, sortie: Sortie, slabs: Body[], steps: number): void {
  const { look } = arena;
  const pulse = isLit(look, steps, 3) ? 0 : 1;
  drawTendons(arena, sortie.foes);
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
