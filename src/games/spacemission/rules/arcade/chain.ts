import type { Point } from '../../../../core/geometry';
import { coreOf } from './pilot';
import type { Chain, Note, Sortie } from './state';

export const LINKS_PER_STEP = 8;
export const TOP_MULTIPLIER = 8;
/** From this multiplier on, the guns fire faster. */
export const OVERDRIVE = 5;

export function multiplierOf({ links }: Chain): number {
  return 1 + Math.floor(links / LINKS_PER_STEP);
}

/** The time to the next kill. A higher chain leaves less. */
export function chainTicks(chain: Chain): number {
  return 70 - 6 * multiplierOf(chain);
}

export function isInOverdrive(chain: Chain): boolean {
  return multiplierOf(chain) >= OVERDRIVE;
}

export function addNote({ notes }: Sortie, kind: Note['kind'], { x, y }: Point, value = 0): void {
  notes.push({ kind, x, y, value, age: 0 });
}

/** Returns the points as they have counted. */
export function earn({ chain, tally }: Sortie, points: number): number {
  const earned = points * multiplierOf(chain);
  tally.points += earned;
  return earned;
}

export function addLinks(sortie: Sortie, links: number): void {
  const { chain, tally, sounds } = sortie;
  const before = multiplierOf(chain);
  chain.links = Math.min(chain.links + links, TOP_MULTIPLIER * LINKS_PER_STEP - 1);
  chain.ticksLeft = chainTicks(chain);
  const multiplier = multiplierOf(chain);
  tally.bestMultiplier = Math.max(tally.bestMultiplier, multiplier);
  if (multiplier > before) sounds.push('chain');
  if (before < OVERDRIVE && multiplier >= OVERDRIVE) addNote(sortie, 'overdrive', coreOf(sortie.ship));
}

/** A hit that does not destroy buys a little time. */
export function holdChain({ chain }: Sortie): void {
  chain.ticksLeft = Math.min(chainTicks(chain), chain.ticksLeft + 6);
}

/** When its time is up, it falls by one step. */
export function runChain(chain: Chain): void {
  if (!chain.links || --chain.ticksLeft > 0) return;
  chain.links = Math.max(0, multiplierOf(chain) - 2) * LINKS_PER_STEP;
  chain.ticksLeft = chain.links && chainTicks(chain);
}
