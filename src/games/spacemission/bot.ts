import type { Bot } from '../../core/pilot';
import { fight, unitsLeft, type Battle } from './battle';
import { FIELD, KINDS } from './level';
import { STEPS_PER_SECOND, type SpaceState } from './rules';
import { steer } from './ship';

/** Steps from one action to the next, which is six keys a second. */
const SLOT = 5;
const SLOTS_AHEAD = 12;
const MOVE_LENGTHS = [1, 2, 3, 5, 8, 11];
const LIFE_WORTH = 100_000;

/** An action or none for each slot. */
type Plan = (string | undefined)[];

/** Units that have not come in yet are left out, because a player cannot see them. */
function copyOf(battle: Battle): Battle {
  const copies = <T>(items: T[]): T[] => items.map((item) => ({ ...item }));
  const { ship, random, units, shots, enemyShots } = battle;
  return {
    ...battle,
    roster: [],
    blasts: [],
    random: { ...random },
    ship: { ...ship, glide: { ...ship.glide } },
    units: copies(units),
    shots: copies(shots),
    enemyShots: copies(enemyShots),
  };
}

/** Stop, or go up or down for a while. */
function plansFrom(held?: string): Plan[] {
  const stop = held ? [`release ${held}`] : [];
  const moves = ['up', 'down'].flatMap((way) =>
    MOVE_LENGTHS.map((slots) => [
      ...(way === held ? [undefined] : [...stop, `hold ${way}`]),
      ...Array(slots - 1),
      `release ${way}`,
    ]),
  );
  return [stop, ...moves];
}

function worthOf(plan: Plan, now: Battle): number {
  const battle = copyOf(now);
  const { ship } = battle;
  let worth = 0;
  for (let slot = 0; slot < SLOTS_AHEAD && battle.lives > 0; slot++) {
    const { lives, score } = battle;
    if (plan[slot]) steer(ship, plan[slot]!);
    for (let step = 0; step < SLOT; step++) fight(battle, []);
    // What is further off may still be changed by a later plan.
    worth += (LIFE_WORTH * (battle.lives - lives) + Math.min(1000, battle.score - score)) / (2 + slot);
  }
  const target = battle.units.find(({ type }) => KINDS[type].station) ?? { y: 0, height: FIELD.height };
  return worth - Math.abs(target.y + target.height / 2 - ship.y - ship.height / 2) / 8 - 3 * Number(Boolean(plan[0]));
}

/** Plays each plan two seconds ahead through the rules, and begins the best. */
export const bot: Bot<SpaceState> = {
  actionsPerSecond: STEPS_PER_SECOND / SLOT,

  create: () =>
    function* ({ battle, phase, phaseAge }) {
      if (phase === 'wrecked') return 'give-up';
      if (!battle.ship.autoFire) return 'auto-fire';
      if (phaseAge % SLOT) return undefined;
      const plans = plansFrom(battle.ship.held[0]);
      if (!battle.units.length && !battle.enemyShots.length) return plans[0][0];
      const worths: number[] = [];
      for (const plan of plans) {
        worths.push(worthOf(plan, battle));
        yield;
      }
      return plans[worths.indexOf(Math.max(...worths))][0];
    },

  progress: ({ battle, phase }) => ({
    solved: phase === 'cleared',
    failed: phase === 'wrecked',
    livesLost: battle.livesLost,
    reached: `${battle.roster.length - unitsLeft(battle)} of ${battle.roster.length} units behind it`,
  }),
};
