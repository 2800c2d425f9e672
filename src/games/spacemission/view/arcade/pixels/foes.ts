import type { Point } from '../../../../../core/geometry';
import type { Pose } from '../../../../../video/pixels/drawing';
import type { Filter } from '../../../../../video/pixels/filter';
import { isInArena, type Body } from '../../../rules/arcade/field';
import { isAboutToRam } from '../../../rules/arcade/foes';
import { CHARGE_TICKS, isCharging } from '../../../rules/arcade/guns';
import { coreOf } from '../../../rules/arcade/pilot';
import type { Foe, Sortie } from '../../../rules/arcade/state';
import { GLINT } from '../../pixels/art/lights';
import { fireballOf } from '../../pixels/fireball';
import { drawFlyer, type Flyer } from '../../pixels/flyers';
import { drawChevron } from '../../pixels/markers';
import { LIGHTS, TONES } from '../../pixels/palette';
import type { Screen } from '../../pixels/screen';
import { flipsOf, isHanging, isPart, tendonsOf } from '../shapes';
import { LINKS } from './beasts';
import { PART_FLYERS } from './boss-art';
import { BARREL, FOE_FLYERS, SHUT_BULWARK } from './foe-art';

const LINKS_PER_TENDON = 8;
const PUFFS = 3;
const TICKS_PER_PUFF = 4;
/** In the art's pixels, at the start of a charge and at its end. */
const GLINT_REACH = { least: 3, most: 7 };
/** In the art's pixels from a rammer's middle. */
const RAGE_ARROWS = [16, 23];

function flyerOf({ kind, isShut }: Foe): Flyer {
  if (isPart(kind)) return PART_FLYERS[kind][isShut ? 'shut' : 'open'];
  return kind === 'bulwark' && isShut ? SHUT_BULWARK : FOE_FLYERS[kind];
}

/** The turn that points a thing which faces left along a way. */
function turnAlong({ x, y }: Point): number {
  return Math.atan2(-y, -x) / (2 * Math.PI);
}

/** A dart points where it flies, and a serpent bends with its way. */
function poseOf(foe: Foe, slabs: Body[]): Pose {
  const { kind, velocity } = foe;
  const flips = flipsOf(foe, slabs);
  const isSteering = (kind === 'dart' || kind.startsWith('serpent')) && Math.hypot(velocity.x, velocity.y) > 1;
  return isSteering ? { upsideDown: flips.mirrored, turn: turnAlong(velocity) } : flips;
}

/** A turret follows the ship, but not into its own ground. It is a step of length 1. */
function aimOf(turret: Foe, { ship }: Sortie, slabs: Body[]): Point {
  const core = coreOf(ship);
  const x = core.x - turret.x;
  const y = (isHanging(turret, slabs) ? Math.max : Math.min)(0, core.y - turret.y);
  const length = Math.hypot(x, y) || 1;
  return { x: x / length, y: y / length };
}

function toneOf(foe: Foe, { formations }: Sortie, isCalm: boolean): Filter | undefined {
  if (foe.flash && !isCalm) return TONES.hit;
  if (isAboutToRam(foe)) return TONES.angry;
  return formations[foe.formation!]?.gift && TONES.golden;
}

function drawTendon(screen: Screen, from: Foe, to: Foe): void {
  const start = screen.placeOf(from);
  const end = screen.placeOf(to);
  for (let link = 1; link < LINKS_PER_TENDON; link++) {
    const share = link / LINKS_PER_TENDON;
    const place = { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) };
    screen.solid(from.kind === 'hive-plate' ? LINKS.hive : LINKS.serpent, place);
  }
}

/** Arrows point from a rammer at the ship. */
function drawRage(screen: Screen, place: Point, target: Point): void {
  const angle = Math.atan2(target.y - place.y, target.x - place.x);
  for (const distance of RAGE_ARROWS) {
    const reach = distance + screen.frameOf([0, 1, 2, 3], 1.5);
    drawChevron(screen, screen.beside(place, reach * Math.cos(angle), reach * Math.sin(angle)), angle / (2 * Math.PI));
  }
}

/** A machine that has lost half of its health burns, and trails smoke. */
function drawDamage(screen: Screen, { kind, health, fullHealth, id }: Foe, place: Point): void {
  if (2 * health > fullHealth || kind === 'rock' || kind === 'pebble') return;
  const drift = screen.isCalm ? 0 : (screen.time / TICKS_PER_PUFF) % 1;
  for (let puff = PUFFS - 1; puff >= 0; puff--) {
    const age = (puff + drift) / PUFFS;
    const { x, y } = screen.beside(place, 4 + 15 * age, -4 - 8 * age);
    screen.bitmap.drawCentred(fireballOf(5 * screen.scale, 0.25 + 0.7 * age, id + puff), x, y);
  }
}

export function drawFoes(screen: Screen, sortie: Sortie, slabs: Body[]): void {
  for (const [from, to] of tendonsOf(sortie.foes)) drawTendon(screen, from, to);
  for (const foe of sortie.foes) {
    if (!isInArena(foe, Math.max(foe.width, foe.height))) continue;
    const place = screen.placeOf(foe);
    const tone = toneOf(foe, sortie, screen.isCalm);
    if (isAboutToRam(foe)) drawRage(screen, place, screen.pixelAt(coreOf(sortie.ship)));
    if (foe.kind === 'turret') screen.solid(BARREL, place, { turn: turnAlong(aimOf(foe, sortie, slabs)) }, tone);
    drawFlyer(screen, flyerOf(foe), place, { ...poseOf(foe, slabs), tone, salt: foe.id });
    drawDamage(screen, foe, place);
  }
}

function muzzleOf(screen: Screen, foe: Foe, sortie: Sortie, slabs: Body[]): Point {
  const { x, y } = foe.kind === 'turret' ? aimOf(foe, sortie, slabs) : { x: flipsOf(foe).mirrored ? 1 : -1, y: 0 };
  const reach = foe.kind === 'turret' ? BARREL.width / 2 : foe.width / 4 + 2;
  return screen.beside(screen.placeOf(foe), reach * x, reach * y);
}

/** A star at the muzzle, which grows until the shot. */
export function drawGlints(screen: Screen, sortie: Sortie, slabs: Body[]): void {
  const { least, most } = GLINT_REACH;
  for (const foe of sortie.foes) {
    if (!isCharging(foe)) continue;
    const muzzle = muzzleOf(screen, foe, sortie, slabs);
    const reach = Math.round(most - ((most - least) * foe.reload) / CHARGE_TICKS);
    const size = 2 * Math.round(reach * screen.scale) + 1;
    screen.halo(muzzle, reach, LIGHTS.pink);
    screen.bitmap.drawCentred(GLINT.sprite(size, size), muzzle.x, muzzle.y);
  }
}

/** What is left of a boss's parts, while they blow up. */
export function drawWreck(screen: Screen, parts: Foe[]): void {
  for (const part of parts) screen.solid(flyerOf(part).frames[0], screen.pixelAt(part), poseOf(part, []), TONES.burnt);
}
