import type { Rect } from '../../../core/geometry';
import { range, wrap } from '../../../core/numbers';
import type { Axis, Clip } from '../../editing-grid';
import { widthIn } from '../format/kinds';
import { FIRST_RIVER } from '../format/number-layout';
import type { Thing } from '../format/sheet';
import { removeThings } from './comments';
import { STEP, flipped, type Moment } from './moment';
import { ridersOn, type Rider } from './riders';

export interface Piece {
  thing: Thing;
  /** In pixels from the clip's left edge to its own. It may stick out. */
  offset: number;
  riders: Rider[];
}

/** What a clip has of one lane. */
export interface Strip {
  /** The lane that it was taken from. */
  lane: number;
  pieces: Piece[];
}

/** From the top down. */
function lanesIn({ y, height }: Rect): number[] {
  return range(y, y + height - 1).map(flipped);
}

/** An area takes the things whose middle it has, and the one that its own middle is on. */
function piecesIn(moment: Moment, lane: number, area: Rect): Piece[] {
  const length = moment.lengthOf(lane);
  const half = Math.min(length, STEP * area.width) / 2;
  return moment.thingsIn(lane).flatMap((thing): Piece[] => {
    const halfThing = widthIn(lane, thing) / 2;
    const apart = moment.edgeOf(lane, thing) + halfThing - (STEP * area.x + half);
    const nearest = wrap(apart + length / 2, length) - length / 2;
    const isTaken = 2 * half === length || Math.abs(nearest) < Math.max(half, halfThing);
    return isTaken ? [{ thing, offset: half + nearest - halfThing, riders: ridersOn(moment.sheet, lane, thing) }] : [];
  });
}

export function stripsIn(moment: Moment, area: Rect): Strip[] {
  return lanesIn(area).map((lane) => ({ lane, pieces: piecesIn(moment, lane, area) }));
}

export function eraseArea(moment: Moment, area: Rect): void {
  for (const { lane, pieces } of stripsIn(moment, area)) {
    const things = pieces.map(({ thing }) => thing);
    removeThings(moment.sheet, lane, things);
  }
}

/** Rivers change places only with rivers, and lanes of the road with each other. */
export function mirroredStrips({ contents, width }: Clip<Strip[]>, axis: Axis): Strip[] {
  if (axis === 'y') {
    const rivers = contents.filter(({ lane }) => lane >= FIRST_RIVER);
    const road = contents.filter(({ lane }) => lane < FIRST_RIVER);
    return [...rivers.reverse(), ...road.reverse()];
  }
  return contents.map(({ lane, pieces }) => ({
    lane,
    pieces: pieces.map(({ thing, offset, riders }) => ({
      thing: { ...thing, speed: -thing.speed },
      offset: STEP * width - offset - widthIn(lane, thing),
      riders,
    })),
  }));
}
