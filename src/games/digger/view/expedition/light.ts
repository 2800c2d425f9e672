import type { Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { isInLamplight, isInShrineLight, lampReach } from '../../rules/expedition/mine/light';
import type { Mine } from '../../rules/expedition/state';
import { burns, isSky, tileAt } from '../../rules/expedition/tiles';

/** Shares of full light: for what is only remembered, at the lamp's edge, and for each row under the sky. */
export const DIM = 0.5;
const EDGE = 0.8;
const DAYLIGHT = [1, 1, 0.85, 0.7];

function daylightAt({ terrain }: Mine, { x, y }: Point): number {
  for (let depth = 0; depth < DAYLIGHT.length && depth <= y; depth++)
    if (isSky(terrain, { x, y: y - depth })) return DAYLIGHT[depth];
  return 0;
}

/** From 0, where nothing shows, to 1. The bedrock around the mine is as bright as the tile beside it. */
export function lightAt(mine: Mine, place: Point): number {
  const { terrain, miner, seen, curse, stage } = mine;
  const at = { x: clamp(place.x, 0, terrain.width - 1), y: clamp(place.y, 0, terrain.height - 1) };
  if (Math.abs(place.x - at.x) > 1 || place.y > terrain.height) return 0;
  if (place.y < 0 || isSky(terrain, at)) return 1;
  const isLit = isInLamplight(mine, at);
  if (!isLit && (!seen[at.y * terrain.width + at.x] || (curse && stage.curse.isDark))) return 0;
  if (burns(tileAt(terrain, at)) || isInShrineLight(mine, at)) return 1;
  const isNear = (at.x - miner.x) ** 2 + (at.y - miner.y) ** 2 <= (lampReach(mine) - 0.7) ** 2;
  return Math.max(daylightAt(mine, at), isLit ? (isNear ? 1 : EDGE) : DIM);
}

/** Whether what moves there can be seen now. */
export function isInSight(mine: Mine, at: Point): boolean {
  return lightAt(mine, at) > DIM;
}
