import type { Point } from '../../../../../core/geometry';
import type { Direction } from '../../../../../engine/controls';
import type { Mine } from '../state';
import { around, burns, indexOf, tileAt } from '../tiles';
import { tell } from './basics';
import { isInBlast } from './fire';
import { findWays, isHeld, stepFrom } from './steps';

const LEAST_FUSE_TICKS = 100;
/** With a trigger he chooses the moment, and the fuse is only the latest one. */
const TRIGGER_FUSE_TICKS = 300;
/** For a reaction, and for the wait until a held key repeats in a terminal that reports no releases. */
const HEAD_START_TICKS = 60;
const LONGEST_ESCAPE_TICKS = 200;

/** How long the quickest way out of a blast takes, or Infinity. */
function escapeTicks(mine: Mine, blast: Point & { reach: number }): number {
  const { terrain } = mine;
  const costOf = (from: Point, to: Point, way: Direction): number => {
    const step = stepFrom(mine, from, way);
    const isSafe = !burns(tileAt(terrain, to)) && (way === 'down' || isHeld(terrain, to));
    return step && isSafe ? step.ticks * step.strokes : Infinity;
  };
  const { costs } = findWays(terrain, blast, costOf, LONGEST_ESCAPE_TICKS);
  const outside = around(terrain, blast, blast.reach + 1).filter((at) => !isInBlast(blast, at));
  return Math.min(...outside.map((at) => costs[indexOf(terrain, at)]));
}

/** Lights a flint where he stands, with a fuse that lasts for the way out, or sets off the one that burns. */
export function useFlint(mine: Mine): void {
  const { miner, abilities, fuses } = mine;
  const burning = fuses.find(({ kind }) => kind === 'flint');
  if (burning) {
    if (isInBlast(burning, miner)) tell(mine, 'too-near');
    else if (abilities.hasTrigger) burning.ticks = 1;
    return;
  }
  if (!miner.flints) return tell(mine, 'no-flint');
  const blast = { x: miner.x, y: miner.y, reach: abilities.blastReach };
  const escape = escapeTicks(mine, blast);
  if (escape === Infinity) return tell(mine, 'no-escape');
  const length = Math.max(abilities.hasTrigger ? TRIGGER_FUSE_TICKS : LEAST_FUSE_TICKS, HEAD_START_TICKS + escape);
  fuses.push({ ...blast, kind: 'flint', length, ticks: length });
  miner.flints--;
  mine.sounds.push('fuse');
}
