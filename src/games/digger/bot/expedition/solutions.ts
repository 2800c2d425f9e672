import type { Point } from '../../../../core/geometry';
import type { Situation, SituationKind } from '../../rules/expedition/state';

/**
 * Where to start in a situation's picture, and what to do from there: `l`, `r`, `u` and `d` are steps, and
 * `.` waits until all is still.
 */
const SOLUTIONS: Partial<Record<SituationKind, [x: number, y: number, moves: string]>> = {
  lane: [-1, 1, 'r.'],
  chute: [3, 0, 'lulldrr.'],
  cistern: [6, 3, 'llrd.'],
  forge: [6, 3, 'llrd.'],
  well: [2, -1, 'dlulldr.rrdduururrdl.'],
  crucible: [-1, 4, 'rrlluu.'],
  hourglass: [-1, 2, 'rrrrrrr.'],
  cellar: [0, 1, 'rrlluu.'],
  gallery: [6, 1, 'rl.'],
  still: [0, 1, 'rrlluu.'],
};

/** A place to get to, or a wait. */
export type Move = Point | 'wait';

const STEPS: Record<string, Point> = { l: { x: -1, y: 0 }, r: { x: 1, y: 0 }, u: { x: 0, y: -1 }, d: { x: 0, y: 1 } };

/** What makes a situation's prize safe to fetch. */
export function solutionOf({ kind, x, y, width, isMirrored }: Situation): Move[] {
  if (!SOLUTIONS[kind]) return [];
  const [column, row, letters] = SOLUTIONS[kind];
  const placed = (at: Point): Point => ({ x: x + (isMirrored ? width - 1 - at.x : at.x), y: y + at.y });
  let at = { x: column, y: row };
  const moves: Move[] = [placed(at)];
  for (const letter of letters) {
    if (letter !== '.') at = { x: at.x + STEPS[letter].x, y: at.y + STEPS[letter].y };
    moves.push(letter === '.' ? 'wait' : placed(at));
  }
  return moves;
}
