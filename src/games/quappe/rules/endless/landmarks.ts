import type { Ground, Landmark } from './lanes';

/** Long stretches of one character, each with the grounds that take turns in it. */
export const LANDMARKS: Record<Landmark, Exclude<Ground, 'strip'>[]> = {
  motorway: ['road'],
  'great-river': ['river'],
  'rail-yard': ['railway'],
  maze: ['hedges', 'hedges', 'snakes'],
  harbour: ['river', 'railway'],
  'snake-pit': ['snakes'],
};

const ORDER = Object.keys(LANDMARKS) as Landmark[];
const LANDMARK_ROWS = 40;
/** A landmark has so many lanes more than the stretch whose place it takes. */
export const EXTRA_LANES = 2;

/** A stretch becomes a landmark if it reaches a fortieth row. */
export function landmarkAt(stripRow: number, lanes: number): Landmark | undefined {
  const passed = Math.floor(stripRow / LANDMARK_ROWS);
  const reached = Math.floor((stripRow + lanes + 1) / LANDMARK_ROWS);
  return reached > passed ? ORDER[passed % ORDER.length] : undefined;
}
