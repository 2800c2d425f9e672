import type { Size } from '../../../../core/geometry';
import type { Colour } from '../../../../video/colour';
import type { Ramp } from '../../../../video/pixels/ramp';
import type { Round } from '../../rules/state';
import { materialAt } from '../../rules/terrain';
import type { Explored } from '../lamp';
import { isTunnel } from '../landscape';
import type { Overview } from '../scene';
import { Chart, HUT_MARK, MINER_MARK } from './chart';
import { BLUE, CYAN, FLAME, GOLD, GREEN, STEEL, WOOD } from './inks';

const RAMPS: Record<string, Ramp> = { Gold: GOLD, Acid: GREEN, Ice: CYAN, Snow: STEEL };

function colourOf({ terrain }: Round, x: number, y: number): Colour {
  const { name, kind, hurts, yieldsTo } = materialAt(terrain, x, y);
  if (kind === 'open') return isTunnel(terrain, x, y) ? WOOD[5] : BLUE[4];
  if (Object.hasOwn(RAMPS, name)) return RAMPS[name][3];
  if (kind === 'liquid') return hurts ? FLAME[2] : BLUE[2];
  return yieldsTo === 'spade' ? WOOD[2] : STEEL[yieldsTo ? 2 : 1];
}

/** It has its own frame and marks. */
export function chartOverview(size: Size, round: Round, explored: Explored): Overview {
  const chart = new Chart(size, round.terrain, (x, y) => (explored.has(x, y) ? colourOf(round, x, y) : undefined));
  return {
    ...size,
    draw: (frame, place) =>
      chart.draw(frame, place, [
        [round.base, HUT_MARK],
        [round.miner, MINER_MARK],
      ]),
  };
}
