import type { Point } from '../../../core/geometry';
import type { Direction } from '../../../engine/controls';
import { goldCells, goldIn } from '../rules/gold';
import { isInLamplight } from './lamp';
import type { Round } from '../rules/state';
import type { Terrain } from '../rules/terrain';

/** The rod's steps, by the most cells to the nearest gold. */
const DISTANCES = [60, 40, 26, 17, 12, 8];
export const ROD_STEPS = DISTANCES.length;
/** So many cells of a map's gold are kept to look through. */
const SAMPLES = 2000;

/** What the divining rod tells: how near gold is, from 0 to ROD_STEPS, and from afar roughly which way. */
export interface Hint {
  strength: number;
  way?: Direction;
}

function isGold(terrain: Terrain, cell: Point): boolean {
  return goldIn(terrain, [cell]) > 0;
}

export function sampleGold(terrain: Terrain): Point[] {
  const all = goldCells(terrain);
  const stride = Math.ceil(all.length / SAMPLES);
  return all.filter((_, count) => count % stride === 0);
}

/** It leads to the gold that is in sight or that the survey could reach, and once that is gone to any. */
export function hintFor({ terrain, miner, lodes }: Round, samples: Point[]): Hint {
  const known = lodes.filter((lode) => isGold(terrain, lode));
  const others = samples.filter((cell) => (!known.length || isInLamplight(miner, cell)) && isGold(terrain, cell));
  const candidates = [...known, ...others];
  const distanceTo = ({ x, y }: Point): number => Math.sqrt((x - miner.x) ** 2 + (y - miner.y) ** 2);
  if (!candidates.length) return { strength: 0 };
  const nearest = candidates.reduce((best, each) => (distanceTo(each) < distanceTo(best) ? each : best));
  const strength = DISTANCES.filter((most) => distanceTo(nearest) <= most).length;
  const [right, down] = [nearest.x - miner.x, nearest.y - miner.y];
  if (strength >= ROD_STEPS - 1) return { strength };
  if (Math.abs(right) > Math.abs(down)) return { strength, way: right < 0 ? 'left' : 'right' };
  return { strength, way: down < 0 ? 'up' : 'down' };
}
