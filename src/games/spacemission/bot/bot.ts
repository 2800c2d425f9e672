import type { Sliced } from '../../../core/progress';
import type { Action } from '../../../engine/actions';
import type { Bot } from '../../../engine/bot';
import { t } from '../../../text/language';
import { fight, unitsLeft, type Battle } from '../rules/battle';
import { FIELD, KINDS, type Level } from '../rules/level';
import { STEPS_PER_SECOND, type SpaceActionName, type SpaceState } from '../rules/rules';
import { steer, type ShipControl } from '../rules/ship';
import { crowdInBattle, marginIn } from './crowds';

/** Steps from one action to the next, which is six keys a second. */
export const SLOT = 5;
const SLOTS_AHEAD = 12;
const MOVE_LENGTHS = [1, 2, 3, 5, 8, 11];
const LIFE_WORTH = 100_000;
/** A plan that stays safe is followed for this many slots, which saves most of the search. */
const SLOTS_KEPT = 4;
/** Only a lost life makes a plan worth less than this. */
const SAFE_WORTH = -1000;

/** An action or none for each slot. */
type Plan = (Action<ShipControl> | undefined)[];

/** Units that have not come in yet are left out, because a player cannot see them. */
export function copyOf(battle: Battle): Battle {
  const copies = <T>(items: T[]): T[] => items.map((item) => ({ ...item }));
  const { ship, random, units, shots, enemyShots } = battle;
  return {
    ...battle,
    listed: battle.entered,
    blasts: [],
    random: { ...random },
    ship: { ...ship, glide: { ...ship.glide } },
    units: copies(units),
    shots: copies(shots),
    enemyShots: copies(enemyShots),
  };
}

/** Stop, or go up or down for a while. */
function plansFrom(held?: ShipControl): Plan[] {
  const stop: Plan = held ? [{ seat: 0, name: held, hold: 'end' }] : [];
  const plans = [stop];
  for (const name of ['up', 'down'] as const) {
    const begin: Plan = name === held ? [undefined] : [...stop, { seat: 0, name, hold: 'start' }];
    for (const slots of MOVE_LENGTHS) plans.push([...begin, ...Array(slots - 1), { seat: 0, name, hold: 'end' }]);
  }
  return plans;
}

function worthOf(plan: Plan, now: Battle): number {
  const battle = copyOf(now);
  const { ship } = battle;
  let worth = 0;
  for (let slot = 0; slot < SLOTS_AHEAD && battle.lives > 0; slot++) {
    const { lives, score } = battle;
    const action = plan[slot];
    if (action) steer(ship, action);
    for (let step = 0; step < SLOT; step++) fight(battle, [], []);
    // What is further off may still be changed by a later plan.
    worth += (LIFE_WORTH * (battle.lives - lives) + Math.min(1000, battle.score - score)) / (2 + slot);
  }
  const target = battle.units.find(({ type }) => KINDS[type].station) ?? { y: 0, height: FIELD.height };
  return worth - Math.abs(target.y + target.height / 2 - ship.y - ship.height / 2) / 8 - 3 * Number(Boolean(plan[0]));
}

function* bestPlan(battle: Battle): Sliced<Plan> {
  const plans = plansFrom(battle.ship.held[0]);
  if (!battle.units.length && !battle.enemyShots.length) return plans[0];
  const worths: number[] = [];
  for (const plan of plans) {
    worths.push(worthOf(plan, battle));
    yield;
  }
  return plans[worths.indexOf(Math.max(...worths))];
}

/** Plays each plan two seconds ahead through the rules, and begins the best. */
export const bot: Bot<SpaceState, Level, SpaceActionName> = {
  actionsPerSecond: STEPS_PER_SECOND / SLOT,

  create() {
    let plan: Plan = [];
    let slotsLeft = 0;
    return function* ({ battle, phase, phaseAge }) {
      if (phase === 'wrecked') return { seat: 0, name: 'give-up' };
      if (!battle.ship.autoFire) return { seat: 0, name: 'auto-fire' };
      if (phaseAge % SLOT) return undefined;
      if (--slotsLeft <= 0 || worthOf(plan, battle) < SAFE_WORTH) {
        plan = yield* bestPlan(battle);
        slotsLeft = SLOTS_KEPT;
      }
      return plan.shift();
    };
  },

  standing: ({ battle, phase }) => ({
    solved: phase === 'cleared',
    failed: phase === 'wrecked',
    livesLost: battle.livesLost,
    margin: marginIn(crowdInBattle(battle)),
    reached: t('{done} of {all} units behind it', { done: battle.listed - unitsLeft(battle), all: battle.listed }),
  }),
};
