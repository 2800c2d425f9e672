import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import type { Bot } from '../../../engine/bot';
import type { Direction } from '../../../engine/controls';
import { t } from '../../../text/language';
import { distanceBetween } from '../rules/angles';
import { ARENA, isInArena, type Body } from '../rules/arcade/field';
import { coreOf } from '../rules/arcade/pilot';
import { stageIn } from '../rules/arcade/rules';
import { WEAPONS, type Weapon } from '../rules/arcade/script';
import type { ArcadeState, Foe, Sortie } from '../rules/arcade/state';
import { gapAt, slabTouching, touchesRock, type Terrain } from '../rules/arcade/terrain';
import { isCharged } from '../rules/arcade/weapons';
import type { Level } from '../rules/level';
import { STEPS_PER_SECOND, type SpaceActionName } from '../rules/rules';
import { moveShip, steer } from '../rules/ship';
import { handlingOf, hasGuns } from '../rules/arcade/twists';
import { SLOT } from './bot';
import { crowdInSortie, marginIn } from './crowds';
import { forecast, type Outlook } from './forecast';
import { gainFor, twistedGoal } from './twists';

// It only taps, one key at a time, so what it survives can be survived in any terminal.

const STRIDE = 2;
const STRIDES = 20;
/** A hit within this many strides cannot be dodged by a later plan. */
const URGENT_STRIDES = 4;
const HIT_COST = 4000;
/** It likes this much room between itself and a danger. */
const ROOM = 14;
const HOME = { x: 120, y: ARENA.height / 2 };
/** Slots between two changes of weapon. */
const SWAP_PAUSE = 3;
const CROWD = 5;

/** A tap or none for each slot. */
type Plan = (Direction | undefined)[];

const PLANS: Plan[] = [
  [],
  ...(['up', 'down'] as const).flatMap((way): Plan[] => [
    [way],
    [way, way],
    [way, way, way],
    [way, way, way, way, way],
    [undefined, way, way],
    [way, 'left', way],
    [way, 'right'],
    ['left', way],
  ]),
  ...(['left', 'right'] as const).flatMap((way): Plan[] => [[way], [way, way], [way, way, way, way]]),
];

/** Where time passes only while the ship moves, a plan must begin with a tap that no edge stops. */
function plansFor({ twist, ship }: Sortie): Plan[] {
  if (twist?.name !== 'standstill') return PLANS;
  const { x, y, width, height } = ship;
  const room = { left: x, right: ARENA.width - width - x, up: y, down: ARENA.height - height - y };
  return PLANS.filter(([first]) => first && room[first] > 0);
}

function gapBetween(a: Body, b: Body): number {
  const across = Math.abs(a.x - b.x) - (a.width + b.width) / 2;
  const down = Math.abs(a.y - b.y) - (a.height + b.height) / 2;
  return Math.max(across, down);
}

/** 1 for a hit, and less for a near miss. */
function riskAt(core: Body, { dangers, distance }: Outlook, terrain: Terrain): number {
  let nearest = ROOM;
  for (const danger of dangers) nearest = Math.min(nearest, gapBetween(core, danger));
  if (nearest < 2 || touchesRock(terrain, distance, { ...core, height: core.height + 6 })) return 1;
  const isNearRock = touchesRock(terrain, distance, { ...core, height: core.height + 2 * ROOM });
  return 0.15 * Math.max(1 - nearest / ROOM, Number(isNearRock) / 2);
}

/** Where a foe will be when a shot gets there. */
function aimAt(foe: Foe, core: Point): number {
  return foe.y + foe.velocity.y * clamp((foe.x - core.x) / 20, 0, 14);
}

function nextTarget({ foes, ship }: Sortie): Foe | undefined {
  const core = coreOf(ship);
  const effort = (foe: Foe): number => foe.x + 2.5 * Math.abs(aimAt(foe, core) - core.y) - (foe.gun ? 120 : 0);
  const ahead = foes.filter((foe) => isInArena(foe, 8) && foe.x > ship.x + 60);
  const open = ahead.filter((foe) => !foe.isShut || foe.part === undefined);
  return open.sort((a, b) => effort(a) - effort(b))[0];
}

/** A gift if there is one, or else in line with the nearest foe. */
function goalOf(sortie: Sortie, terrain: Terrain): Point {
  const core = coreOf(sortie.ship);
  const gift = sortie.gifts.find(({ kind, x }) => kind !== 'gem' && x < 400 && x > core.x - 90);
  if (gift) return { x: Math.min(gift.x - 20, 200), y: gift.y };
  const target = nextTarget(sortie);
  const { top, bottom } = gapAt(terrain, sortie.distance, core.x + 90);
  const y = clamp(target ? aimAt(target, core) : HOME.y, top + 30, bottom - 30);
  const slab = slabTouching(terrain, sortie.distance, { x: core.x + 100, y, width: 260, height: 50 });
  return { x: HOME.x, y: slab ? slab.y + (core.y < slab.y ? -1 : 1) * (slab.height / 2 + 36) : y };
}

interface Verdict {
  cost: number;
  isDoomed: boolean;
}

function judge(plan: Plan, sortie: Sortie, outlooks: Outlook[], terrain: Terrain, goal: Point): Verdict {
  const ship = { ...sortie.ship, glide: { ...sortie.ship.glide } };
  const verdict = { cost: plan[0] ? 6 : 0, isDoomed: false };
  const handling = handlingOf(sortie);
  const gainAt = gainFor(sortie, STRIDE);
  outlooks.forEach((outlook, stride) => {
    for (let tick = stride * STRIDE; tick < (stride + 1) * STRIDE; tick++) {
      const name = tick % SLOT ? undefined : plan[tick / SLOT];
      if (name) steer(ship, { name });
      moveShip(ship, handling);
    }
    const core = coreOf(ship);
    const risk = STRIDE * (stride + 1) < ship.safety + sortie.absence ? 0 : riskAt(core, outlook, terrain);
    verdict.isDoomed ||= risk === 1 && stride < URGENT_STRIDES;
    verdict.cost += (HIT_COST * risk) / (3 + stride);
    verdict.cost += (Math.abs(core.y - goal.y) + Math.abs(core.x - goal.x) / 2) / STRIDES;
    verdict.cost -= gainAt?.(ship, outlook) ?? 0;
  });
  return verdict;
}

/** The lance for armour and for what is tough, the seeker for what is out of line, and else the fan. */
function weaponFor(sortie: Sortie): Weapon {
  const { foes, gear, ship } = sortie;
  const seen = foes.filter((foe) => isInArena(foe));
  const isAwkward = ({ kind, course }: Foe): boolean =>
    kind === 'turret' || kind === 'serpent-body' || course?.path === 'rear';
  const isTough = (foe: Foe): boolean =>
    foe.kind === 'bulwark' || (foe.health > 25 && distanceBetween(foe, ship) > 200);
  if (gear.power.seeker && seen.some(isAwkward)) return 'seeker';
  return gear.power.lance && seen.some(isTough) ? 'lance' : 'fan';
}

/** In a crowd, a weapon that is charged comes first. */
function wantedWeapon(sortie: Sortie): Weapon {
  if (!hasGuns(sortie)) return sortie.gear.weapon;
  if (sortie.twist?.name === 'locks') return nextTarget(sortie)?.lock ?? sortie.gear.weapon;
  const isCrowded = sortie.boss !== undefined || sortie.foes.filter((foe) => isInArena(foe)).length > CROWD;
  const charged = [sortie.gear.weapon, ...WEAPONS].find((weapon) => isCharged(sortie, weapon));
  return (isCrowded && charged) || weaponFor(sortie);
}

export const bot: Bot<ArcadeState, Level, SpaceActionName> = {
  actionsPerSecond: STEPS_PER_SECOND / SLOT,

  create(setup) {
    let swapPause = 0;
    return function* ({ sortie, phase, steps, level }) {
      if (phase === 'wrecked') return { seat: 0, name: 'give-up' };
      if (!sortie.ship.autoFire) return { seat: 0, name: 'auto-fire' };
      if (steps % SLOT || phase !== 'battle') return undefined;
      const { terrain } = stageIn(setup, level);
      const outlooks = forecast(sortie, terrain, STRIDES, STRIDE);
      const goal = twistedGoal(sortie) ?? goalOf(sortie, terrain);
      const plans = plansFor(sortie);
      const verdicts = plans.map((plan) => judge(plan, sortie, outlooks, terrain, goal));
      const best = verdicts.reduce((least, each) => (each.cost < least.cost ? each : least));
      if (best.isDoomed && sortie.gear.bombs && !sortie.bombTicks) return { seat: 0, name: 'bomb' };
      const [tap] = plans[verdicts.indexOf(best)];
      const wantsSwap = --swapPause <= 0 && wantedWeapon(sortie) !== sortie.gear.weapon;
      const isCalm = verdicts[0].cost < best.cost + 40;
      if (!wantsSwap || (tap && !isCalm)) return tap && { seat: 0, name: tap };
      swapPause = SWAP_PAUSE;
      return { seat: 0, name: wantedWeapon(sortie) };
    };
  },

  standing({ sortie, phase, level, shipsLost }, setup) {
    const { length } = stageIn(setup, level).events;
    return {
      solved: phase === 'cleared',
      failed: phase === 'wrecked',
      livesLost: shipsLost,
      shields: Number(sortie.gear.hasShield),
      margin: marginIn(crowdInSortie(sortie)),
      reached: t('{percent}% of the way', { percent: Math.floor((100 * sortie.nextEvent) / (length + 1)) }),
    };
  },
};
