import { sum } from '../../../../core/numbers';
import { scramble } from '../../../../core/random';
import { distanceBetween, stepTowards } from '../angles';
import { BOSSES, type Phase } from './bosses';
import { addNote, earn } from './chain';
import { addBlast, clearBullets } from './damage';
import { ARENA } from './field';
import { FOES, addFoe, moveTo } from './foes';
import { scatterGems } from './gifts';
import { coreOf } from './pilot';
import type { BossName } from './script';
import type { BossFight, Foe, Sortie } from './state';

/** It is announced, and then flies in. It can be hurt, and fires, once it has arrived. */
export const ANNOUNCED_TICKS = 50,
  ARRIVED_TICKS = 110;
const START = ARENA.width + 260;
/** Its points are doubled for a kill at once, and that bonus runs out in this time. */
const BONUS_TICKS = 1800;
const REGROWTH_SAFETY = 45;
const BROOD_SPEED = 4.5;

export function partsOf({ foes }: Sortie): Foe[] {
  return foes.filter(({ part, health }) => part !== undefined && health);
}

export function bossHealth(sortie: Sortie): number {
  const { parts } = BOSSES[sortie.boss!.name];
  return sum(partsOf(sortie).map(({ part, health }) => (parts[part!].isVital ? health : 0)));
}

/** A weak ship meets a weaker boss, so that no fight drags on. More power still pays. */
function toughnessFor({ gear }: Sortie): number {
  return (4 + Math.max(...Object.values(gear.power))) / 6;
}

function addPart(sortie: Sortie, boss: BossFight, index: number): void {
  const { parts, offset } = BOSSES[boss.name];
  const part = parts[index];
  const health = Math.round(part.health * toughnessFor(sortie));
  const { x, y } = offset(index, boss);
  const foe = addFoe(sortie, part.kind, { ...part, health }, { x: boss.x + x, y: boss.y + y });
  foe.part = index;
  foe.isShut = true;
}

export function summonBoss(sortie: Sortie, name: BossName): void {
  const boss = { name, x: START, y: ARENA.height / 2, age: 0, phase: 0, phaseAge: 0, fullHealth: 0 };
  for (const [index, { isLate }] of BOSSES[name].parts.entries()) if (!isLate) addPart(sortie, boss, index);
  sortie.boss = boss;
  boss.fullHealth = bossHealth(sortie);
  sortie.sounds.push('siren');
}

/** They earn nothing, or a boss could be milked for ever. */
export function hatchBrood(sortie: Sortie, mother: Foe): void {
  const core = coreOf(sortie.ship);
  for (const aside of [-70, 0, 70]) {
    const dart = addFoe(sortie, 'dart', { ...FOES.dart, points: 0 }, mother);
    dart.velocity = stepTowards(mother, { x: core.x, y: core.y + aside }, BROOD_SPEED);
  }
}

function arm(parts: Foe[], { guns }: Phase): void {
  parts.forEach((foe, index) => {
    foe.gun = guns[foe.part!];
    foe.reload = 36 + 19 * index;
    foe.salvos = 0;
  });
}

function burstApart(sortie: Sortie, parts: Foe[], boss: BossFight, count: number): void {
  for (let blast = 0; blast < count; blast++) {
    const { x, y, width, height } = parts[blast % parts.length];
    const bits = scramble(blast, boss.age);
    const place = { x: x + width * ((bits & 255) / 255 - 0.5), y: y + height * (((bits >> 8) & 255) / 255 - 0.5) };
    addBlast(sortie, 'explosion', place, 20 + ((bits >>> 24) % 24), 2 * blast);
  }
}

function defeat(sortie: Sortie, boss: BossFight): void {
  const { points } = BOSSES[boss.name];
  const parts = sortie.foes.filter(({ part }) => part !== undefined);
  const last = parts.find(({ health }) => !health)!;
  const bonus = 100 * Math.round((points / 100) * Math.max(0, 1 - boss.age / BONUS_TICKS));
  burstApart(sortie, parts, boss, 22);
  addBlast(sortie, 'explosion', last, 110, 44);
  clearBullets(sortie, true);
  scatterGems(sortie, last, 12);
  sortie.tally.points += points + bonus;
  addNote(sortie, 'boss', last, points + bonus);
  for (const foe of sortie.foes) addBlast(sortie, 'explosion', foe, (foe.width + foe.height) / 4);
  sortie.foes = [];
  sortie.formations = {};
  sortie.boss = undefined;
  sortie.sounds.push('bomb');
}

/** Moves on to the next phase, or to the boss's end, if its health says so. */
export function judgeBoss(sortie: Sortie, boss: BossFight): void {
  const { phases, parts } = BOSSES[boss.name];
  const health = bossHealth(sortie);
  if (!health) return defeat(sortie, boss);
  const alive = partsOf(sortie).map(({ part }) => part!);
  const { downTo, isOpen } = phases[boss.phase];
  if (health > downTo * boss.fullHealth && alive.some((part) => isOpen(part, boss, alive))) return;
  boss.phase++;
  boss.phaseAge = 0;
  if (phases[boss.phase].regrows) {
    for (const [index, { isVital }] of parts.entries())
      if (!isVital && !alive.includes(index)) addPart(sortie, boss, index);
    // What has grown may lie on the ship.
    sortie.ship.safety = Math.max(sortie.ship.safety, REGROWTH_SAFETY);
  }
  earn(sortie, 500);
  clearBullets(sortie, true);
  burstApart(sortie, partsOf(sortie), boss, 5);
  arm(partsOf(sortie), phases[boss.phase]);
  sortie.sounds.push('boom');
}

export function moveBoss(sortie: Sortie, boss: BossFight): void {
  const plan = BOSSES[boss.name];
  const phase = plan.phases[boss.phase];
  const parts = partsOf(sortie);
  const alive = parts.map(({ part }) => part!);
  const hasArrived = ++boss.age >= ARRIVED_TICKS;
  if (boss.age === ARRIVED_TICKS) arm(parts, phase);
  if (hasArrived) boss.phaseAge++;
  const goal = phase.goal(boss.phaseAge, coreOf(sortie.ship).y);
  const distance = distanceBetween(boss, goal);
  const isFiringRay = sortie.beams.some(({ owner }) => parts.some(({ id }) => id === owner));
  const speed = hasArrived ? phase.speed : distance / 16;
  const step = stepTowards(boss, goal, boss.age < ANNOUNCED_TICKS || isFiringRay ? 0 : Math.min(distance, speed));
  boss.x += step.x;
  boss.y += step.y;
  for (const foe of parts) {
    const { x, y } = plan.offset(foe.part!, boss);
    moveTo(foe, { x: boss.x + x, y: boss.y + y });
    foe.isShut = !hasArrived || !phase.isOpen(foe.part!, boss, alive);
  }
}
