import type { Point } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/numbers';
import { isInLamplight } from '../../../rules/expedition/mine/light';
import type { Mine } from '../../../rules/expedition/state';
import { indexOf, isSky } from '../../../rules/expedition/tiles';

export type Light = 'dark' | 'dim' | 'lit';

/** Daylight reaches so many rows into the ground. */
const SUNLIT_ROWS = 2;

export function lightAt(mine: Mine, at: Point): Light {
  const { terrain, seen, curse, stage } = mine;
  // What lies around the mine is as light as the nearest tile in it.
  const x = clamp(at.x, 0, terrain.width - 1);
  const y = clamp(at.y, 0, terrain.height - 1);
  if (isInLamplight(mine, at) || at.y < 0 || isSky(terrain, { x, y })) return 'lit';
  if ((curse && stage.curse.isDark) || !seen[indexOf(terrain, { x, y })]) return 'dark';
  for (let row = Math.max(0, y - SUNLIT_ROWS); row < y; row++) if (isSky(terrain, { x, y: row })) return 'lit';
  return 'dim';
}
