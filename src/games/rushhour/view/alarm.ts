import type { Point } from '../../../core/geometry';
import { sum } from '../../../core/numbers';
import { isLit, type Look } from '../../../video/look';
import { pointOf, type Lane } from '../rules/network';
import { MOST_AT_ENTRY, MOST_IN_ALL, WARNING_AT_ENTRY, carsToGo, carsToJam, isNearJam } from '../rules/rules';
import type { RushState, Traffic } from '../rules/state';
import { jamCause, worstEntry } from './notices/jam-cause';

/** How near the town is to a jam, from 0 to 1, by whichever of the two limits is nearer. */
export function jamShare({ waiting }: Traffic): number {
  return Math.max(Math.max(...waiting) / (MOST_AT_ENTRY + 1), sum(waiting) / (MOST_IN_ALL + 1));
}

/** The alarm beats faster with each car, and stays on in the jam. */
export function isAlarmLit({ traffic, clock, phase }: RushState, look: Look): boolean {
  return phase === 'jammed' || isLit(look, clock, 6 + 4 * Math.max(1, carsToJam(traffic)));
}

export function isJamming(traffic: Traffic, entry: number): boolean {
  return traffic.waiting[entry] >= WARNING_AT_ENTRY || (isNearJam(traffic) && entry === worstEntry(traffic));
}

export function isLost(state: RushState): boolean {
  return state.phase === 'jammed' && carsToGo(state) > 0;
}

/** While the alarm is lit, the lane that is about to jam. In the jam, the lanes beyond it too. */
export function jammingLanes(state: RushState, look: Look): Lane[] {
  const { traffic } = state;
  if (!isNearJam(traffic) || !isAlarmLit(state, look)) return [];
  const { lanes, entries } = traffic.network;
  return isLost(state) ? jamCause(traffic).chain : [lanes[entries[worstEntry(traffic)]]];
}

/** The cells of those lanes. */
export function jammingStreet(state: RushState, look: Look): Point[] {
  return jammingLanes(state, look).flatMap(({ cells }) => cells.map(pointOf));
}
