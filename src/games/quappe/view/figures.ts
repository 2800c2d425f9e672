// What the pictures in pixels, in blocks and in text agree on.

import type { Direction } from '../../../engine/controls';
import { LIGHT_BLUE, LIGHT_CYAN, WHITE } from '../../../video/colour';
import type { Death } from '../rules/hazards';
import type { Mover } from '../rules/level';
import type { Frog } from '../rules/rules';
import { HOME_ROW, PIXEL, leftEdge, riverWidth, type World } from '../rules/world';

/** A frog's feet reach a little past the body that can be hit. */
export const FROG_SPAN = 16 * PIXEL;
export const DROWNINGS: Death[] = ['water', 'turtle', 'edge'];
export const SPRAY = [WHITE, LIGHT_CYAN, LIGHT_BLUE];

/** A rider's place is counted from its float's, so that the rounding of `across` does not make it slide about. */
export function ridingAt(across: (x: number) => number, { level, tick }: World, x: number, float?: Mover): number {
  const edge = float ? leftEdge(float, tick, riverWidth(level)) : 0;
  return across(edge) + across(x - edge);
}

/** A frog who has come home is drawn as one who lives there. In a rescue, he only visits. */
export function hasSettled({ row }: Frog, { twist }: World): boolean {
  return row === HOME_ROW && twist !== 'rescue';
}

/** Until he sets out, he looks at the player. */
export function shownFacing({ furthestRow, facing }: Frog): Direction {
  return furthestRow || facing !== 'up' ? facing : 'down';
}

/** Which of its two pictures the fly shows. Its wings are quick enough to flicker, so a calm look stills them. */
export function flyBeat({ tick }: Pick<World, 'tick'>, isCalm: boolean): number {
  return isCalm ? 0 : (tick >> 3) % 2;
}
