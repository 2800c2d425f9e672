// What the pictures in blocks and in text agree on.

import { HERON_WARNING_TICKS, ticksLeftIn } from '../../rules/endless/creep';
import { thingAt } from '../../rules/endless/hazards';
import { COLUMN_WIDTH, WIDTHS, leftAt, type Lane, type Thing } from '../../rules/endless/lanes';
import { laneAt, type EndlessState } from '../../rules/endless/state';
import { DYING_TICKS } from '../../rules/rules';
import { FIELD, FROG_WIDTH, PIXEL } from '../../rules/world';

export const HERON_WIDTH = 72 * PIXEL;
/** The signals of a railway stand at its ends, where nobody takes them for obstacles. */
export const SIGNALS = [0.04, 0.96].map((share) => share * FIELD);

/** Those of a lane's things that are on the screen, with their left edges. */
export function thingsInSight(lane: Lane, tick: number): [Thing, number][] {
  const all = lane.things.map((thing): [Thing, number] => [thing, leftAt(lane, thing, tick)]);
  return all.filter(([{ kind }, left]) => left < FIELD && left + WIDTHS[kind] > 0);
}

/** A fly must not cover what kills, so traffic passes in front of it. */
export function isFlyHidden(lane: Lane, tick: number): boolean {
  const { fly, ground } = lane;
  if (fly === undefined || ground === 'river') return false;
  return [-FROG_WIDTH / 2, FROG_WIDTH / 2].some((side) => thingAt(lane, fly + side, tick));
}

/** Neighbouring columns of hedge make one bush. */
export function bushesOf({ hedges }: Lane): { left: number; right: number }[] {
  const lasts = hedges.filter((column) => !hedges.includes(column + 1));
  const firsts = hedges.filter((column) => !hedges.includes(column - 1));
  return firsts.map((first, index) => ({ left: first * COLUMN_WIDTH, right: (lasts[index] + 1) * COLUMN_WIDTH }));
}

/** Karl's middle. On a float it is counted from there, so that the rounding of `across` does not make him slide about. */
export function karlAt(state: EndlessState, across: (x: number) => number): number {
  const { frog, tick } = state;
  const lane = laneAt(state, frog.row);
  const float = lane.ground === 'river' && thingAt(lane, frog.x, tick);
  const edge = float ? leftAt(lane, float, tick) : 0;
  return across(edge) + across(frog.x - edge);
}

export function isHeronNear({ creep, frog, furthestRow }: EndlessState): boolean {
  return furthestRow > 0 && !frog.death && ticksLeftIn(creep, frog.row) <= HERON_WARNING_TICKS;
}

/** It flies in along his row from the further side, and its beak reaches him as his time runs out. */
export function heronOf(state: EndlessState): { left: number; heading: number; beat: number } | undefined {
  const { creep, frog, tick } = state;
  if (frog.death !== 'heron' && !isHeronNear(state)) return undefined;
  const heading = frog.x > FIELD / 2 ? 1 : -1;
  const share = Math.max(0, ticksLeftIn(creep, frog.row)) / HERON_WARNING_TICKS;
  const beak = frog.x - heading * (4 * PIXEL + share * 0.4 * FIELD);
  return { left: heading > 0 ? beak - HERON_WIDTH : beak, heading, beat: (tick >> 4) % 2 };
}

export function hasDrowned({ frog }: EndlessState): boolean {
  return frog.death === 'water' || frog.death === 'turtle' || frog.death === 'edge';
}

/** From 0 to 1, while a death is shown. */
export function deathProgress({ dying }: EndlessState): number {
  return 1 - dying / DYING_TICKS;
}

/** Which of its two pictures something shows that would flicker. A calm look stills it. */
export function flicker(tick: number, isCalm: boolean): number {
  return isCalm ? 0 : (tick >> 4) % 2;
}
