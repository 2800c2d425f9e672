import { below, type Random } from '../../../core/random';
import type { Setup } from '../../../engine/game';
import type { Difficulty } from './level';
import type { RushState } from './rules';
import { fastTrafficIsTamed, rushIsAnnounced, trafficRampsIn, tuningOf } from './tunings';

export const TICKS_PER_DELAY = 8;
/** A level's traffic grows to its normal amount in this many ticks, from this share of it. */
const RAMP = { ticks: 720, from: 0.4 };
export const RUSH_WARNING_TICKS = 300;
/** In cars to a tick at one entry. The template's own samples are no faster than about this. */
const BRISK = 0.0055;

export function carsPerTick({ delay, random }: Difficulty): number {
  return 4 / (4 + random) / (delay * TICKS_PER_DELAY);
}

export function isBrisk(difficulty: Difficulty): boolean {
  return carsPerTick(difficulty) > BRISK;
}

/** No street could carry the fastest legal traffic, so beyond BRISK it grows only with the fourth root. */
function tamingOf(difficulty: Difficulty): number {
  const excess = Math.max(1, carsPerTick(difficulty) / BRISK);
  return Math.sqrt(Math.sqrt(excess)) / excess;
}

/** How thick the traffic is, where 1 is the level's normal amount. */
function densityOf({ phase, phaseAge, clock, difficulty }: RushState, setup: Setup): number {
  const thickening = phase === 'bonus' ? 1 + phaseAge / tuningOf(setup).thickeningTicks : 1;
  const ramp = trafficRampsIn(setup) ? Math.min(1, RAMP.from + ((1 - RAMP.from) * clock) / RAMP.ticks) : 1;
  return thickening * ramp * (fastTrafficIsTamed(setup) ? tamingOf(difficulty) : 1);
}

function otherEntry(arrivals: Random, entry: number, count: number): number {
  return (entry + 1 + below(arrivals, count - 1)) % count;
}

function moveRush(state: RushState, setup: Setup): void {
  const { arrivals, clock, timers, nextRush } = state;
  const { firstRushTicks, rushTicks } = tuningOf(setup);
  if (!rushIsAnnounced(setup)) {
    const isDue = clock >= firstRushTicks && (clock - firstRushTicks) % rushTicks === 0;
    if (isDue) state.rushEntry = otherEntry(arrivals, state.rushEntry!, timers.length);
    return;
  }
  const { entry, at } = nextRush!;
  if (clock === at - RUSH_WARNING_TICKS) state.sounds.push('rush');
  if (clock < at) return;
  state.rushEntry = entry;
  state.nextRush = { entry: otherEntry(arrivals, entry, timers.length), at: at + rushTicks };
}

/** The entry whose rush hour is announced now, and the ticks until it begins. */
export function comingRush({ nextRush, clock }: RushState): { entry: number; ticks: number } | undefined {
  const ticks = (nextRush?.at ?? Infinity) - clock;
  return ticks <= RUSH_WARNING_TICKS ? { entry: nextRush!.entry, ticks } : undefined;
}

export function arrive(state: RushState, setup: Setup): void {
  const { timers, arrivals, traffic } = state;
  const { delay, random } = state.difficulty;
  const { rushFactor, calm } = tuningOf(setup);
  const density = densityOf(state, setup);
  // A map with many entries gets more cars in all, but fewer at each.
  const share = Math.sqrt(4 / Math.max(4, timers.length));
  moveRush(state, setup);
  const elsewhere = state.rushEntry === undefined ? share : share * calm;
  timers.forEach((_, entry) => {
    timers[entry] += density * (entry === state.rushEntry ? rushFactor : elsewhere);
    for (; timers[entry] >= delay * TICKS_PER_DELAY; timers[entry] -= delay * TICKS_PER_DELAY)
      if (below(arrivals, 4 + random) < 4) traffic.waiting[entry]++;
  });
}
