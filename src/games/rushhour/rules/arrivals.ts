import { below, type Random } from '../../../core/random';
import type { Setup } from '../../../engine/game';
import type { Difficulty } from './level';
import type { Network } from './network';
import type { RushState } from './state';
import { fastTrafficIsTamed, rushIsAnnounced, trafficRampsIn, tuningOf } from './tunings';
import { hasRushHours } from './twists';

export const TICKS_PER_DELAY = 8;
/** A level's traffic grows to its normal amount in this many ticks, from this share of it. */
const RAMP = { ticks: 720, from: 0.7 };
/** Until the first rush hour, every entry has this much of the normal traffic. */
const BEFORE_RUSH = 1.25;
const DURING_WAVE = 0.3;
export const RUSH_WARNING_TICKS = 300;
/** In cars to a tick at one entry. The template's own samples are no faster. */
const BRISK = 0.0063;

export function carsPerTick({ delay, random }: Difficulty): number {
  return 4 / (4 + random) / (delay * TICKS_PER_DELAY);
}

export function isBrisk(difficulty: Difficulty): boolean {
  return carsPerTick(difficulty) > BRISK;
}

/** How many times faster than brisk it is, and at least 1. */
function excessOf(difficulty: Difficulty): number {
  return Math.max(1, carsPerTick(difficulty) / BRISK);
}

/** No street could carry the fastest legal traffic, so beyond BRISK it grows only with the fourth root. */
function tamingOf(difficulty: Difficulty): number {
  const excess = excessOf(difficulty);
  return Math.sqrt(Math.sqrt(excess)) / excess;
}

/** Faster traffic takes longer to build up. */
function rampOf({ clock, difficulty }: RushState): number {
  const progress = Math.min(1, clock / (RAMP.ticks * excessOf(difficulty)));
  return RAMP.from + (1 - RAMP.from) * progress;
}

/** How thick the traffic is, where 1 is the level's normal amount. */
function densityOf(state: RushState, setup: Setup): number {
  const { phase, phaseAge, difficulty } = state;
  const thickening = phase === 'bonus' ? 1 + phaseAge / tuningOf(setup).thickeningTicks : 1;
  const ramp = trafficRampsIn(setup) ? rampOf(state) : 1;
  return thickening * ramp * (fastTrafficIsTamed(setup) ? tamingOf(difficulty) : 1);
}

/** No rush hour comes in at a roundabout, where nobody could help it, unless there is no other way in. */
export function rushEntriesOf({ entries, lanes, crossings }: Network): number[] {
  const all = [...entries.keys()];
  const steerable = all.filter((entry) => crossings[lanes[entries[entry]].crossing!]?.kind !== 'roundabout');
  return steerable.length ? steerable : all;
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
  const choice = rushEntriesOf(state.traffic.network);
  state.nextRush = { entry: choice[otherEntry(arrivals, choice.indexOf(entry), choice.length)], at: at + rushTicks };
}

/** The entry whose rush hour is announced now, and the ticks until it begins. */
export function comingRush({ nextRush, clock, traffic }: RushState): { entry: number; ticks: number } | undefined {
  if (!hasRushHours(traffic)) return undefined;
  const ticks = (nextRush?.at ?? Infinity) - clock;
  return ticks <= RUSH_WARNING_TICKS ? { entry: nextRush!.entry, ticks } : undefined;
}

export function arrive(state: RushState, setup: Setup): void {
  const { timers, arrivals, traffic } = state;
  const { delay, random } = state.difficulty;
  const { rushFactor, calm } = tuningOf(setup);
  const density = densityOf(state, setup) * (state.wave?.beatsLeft ? DURING_WAVE : 1);
  // A map with many entries gets more cars in all, but fewer at each.
  const share = Math.sqrt(4 / Math.max(4, timers.length));
  if (hasRushHours(traffic)) moveRush(state, setup);
  const elsewhere = state.rushEntry === undefined ? share * BEFORE_RUSH : share * calm;
  timers.forEach((_, entry) => {
    timers[entry] += density * (entry === state.rushEntry ? rushFactor : elsewhere);
    for (; timers[entry] >= delay * TICKS_PER_DELAY; timers[entry] -= delay * TICKS_PER_DELAY)
      if (below(arrivals, 4 + random) < 4) traffic.waiting[entry]++;
  });
}
