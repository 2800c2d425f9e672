import { MAGENTA, RED } from '../../../../../video/colour';
import { ink } from '../../../../../video/ink';
import { isLit, type Look } from '../../../../../video/look';
import type { Flips } from '../../../../../video/sprite';
import { isInArena } from '../../../rules/arcade/field';
import { isAboutToRam } from '../../../rules/arcade/foes';
import { isCharging } from '../../../rules/arcade/guns';
import type { Foe, PartName, Sortie } from '../../../rules/arcade/state';
import type { Arena, Picture } from './arena';
import { PART_ART } from './boss-art';
import { FOE_ART, SHUT_BULWARK } from './foe-art';
import { TONES, toned, type Tone } from './tones';

const CHARGE_HALOS = [ink(0xd828a0, MAGENTA), ink(0x901870, MAGENTA)];
const RAM_HALOS = [ink(0xd02010, RED), ink(0x801408, RED)];

function isPart(kind: Foe['kind']): kind is PartName {
  return kind in PART_ART;
}

function pictureOf({ kind, isShut }: Foe): Picture {
  if (isPart(kind)) return PART_ART[kind][isShut ? 'shut' : 'open'];
  return kind === 'bulwark' && isShut ? SHUT_BULWARK : FOE_ART[kind];
}

/** A sniper backs away with its gun on the ship, and of the bosses only the serpent turns. */
function flipsOf({ kind, velocity, course }: Foe): Flips {
  const canTurn = isPart(kind) ? kind.startsWith('serpent') : kind !== 'sniper';
  return { mirrored: canTurn && velocity.x > 0, upsideDown: course?.path === 'ceiling' };
}

/** A boss's part keeps its colours while it charges, since they tell whether it is open. */
function toneOf(foe: Foe, { formations }: Sortie, { isCalm }: Look): Tone | undefined {
  if (isCharging(foe) && !isPart(foe.kind)) return TONES.charging;
  if (foe.flash && !isCalm) return TONES.hit;
  if (isAboutToRam(foe)) return TONES.angry;
  return formations[foe.formation!]?.gift && TONES.golden;
}

export function drawFoes(arena: Arena, sortie: Sortie, steps: number): void {
  const { look } = arena;
  const pulse = isLit(look, steps, 3) ? 0 : 1;
  for (const foe of sortie.foes) {
    if (!isInArena(foe, Math.max(foe.width, foe.height))) continue;
    const sprite = arena.spriteFor(pictureOf(foe), foe, flipsOf(foe));
    if (isCharging(foe)) arena.halo(sprite, foe, CHARGE_HALOS[pulse]);
    else if (isAboutToRam(foe)) arena.halo(sprite, foe, RAM_HALOS[pulse]);
    arena.paste(toned(sprite, look.colours, toneOf(foe, sortie, look)), foe);
  }
}

/** What is left of a boss's parts, while they blow up. */
export function drawWreck(arena: Arena, parts: Foe[]): void {
  for (const part of parts) {
    const sprite = arena.spriteFor(pictureOf(part), part, flipsOf(part));
    arena.paste(toned(sprite, arena.look.colours, TONES.burnt), part);
  }
}
