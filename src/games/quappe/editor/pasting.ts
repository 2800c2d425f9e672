import type { Point } from '../../../core/geometry';
import { t } from '../../../text/language';
import type { Pasted } from '../../editing-grid';
import { laneName, motionIn, widthIn } from '../format/kinds';
import { FIRST_RIVER, RECORDS_PER_LANE } from '../format/number-layout';
import { rearrange, writeSheet, type Sheet, type Thing } from '../format/sheet';
import { findingsOf } from './checks';
import type { Strip } from './clips';
import { commentsFor, commentsInUse } from './comments';
import { STEP, flipped, type Moment } from './moment';
import { seat } from './riders';

export function fullLaneText(lane: number): string {
  return t('{lane} is full: it holds {count} things.', { lane: laneName(lane), count: RECORDS_PER_LANE });
}

export function inTheWayText(lane: number): string {
  return t('{lane}: something is in the way.', { lane: laneName(lane) });
}

/** An empty lane takes any speed. One that has several gives the one that is most like it. */
function speedAmong(present: Thing[], { speed }: Thing): number {
  const speeds = present.map((thing) => thing.speed);
  return [speed, -speed].find((each) => speeds.includes(each)) ?? speeds[0] ?? speed;
}

/** A strip's things as they would be in a lane, with the strip's left edge at `left`. */
function arrivalsIn(moment: Moment, lane: number, { pieces }: Strip, left: number): Thing[] {
  return pieces.map(({ thing, offset }) => {
    const speed = speedAmong(moment.thingsIn(lane), thing);
    return { ...thing, ...motionIn(lane, speed), x: moment.startFor(lane, left + offset, speed) };
  });
}

function obstacleTo(moment: Moment, lane: number, strip: Strip, arrivals: Thing[]): string | undefined {
  const present = moment.thingsIn(lane);
  const middles = strip.pieces.map(({ thing, offset }) => offset + widthIn(lane, thing) / 2);
  const isRiver = lane >= FIRST_RIVER;
  if (isRiver && strip.lane < FIRST_RIVER) return t('Vehicles cannot go into the river.');
  if (!isRiver && strip.lane >= FIRST_RIVER) return t('What floats cannot go onto the road.');
  if (present.length + arrivals.length > RECORDS_PER_LANE) return fullLaneText(lane);
  if (Math.max(...middles) - Math.min(...middles) >= moment.lengthOf(lane))
    return t('{lane} is too short for this. The settings can make it longer.', { lane: laneName(lane) });
  if (arrivals.some((thing) => present.some((other) => moment.overlap(lane, thing, other)))) return inTheWayText(lane);
  return undefined;
}

function errorsOf(sheet: Sheet): string[] {
  return findingsOf(sheet).flatMap(({ severity, message }) => (severity === 'error' ? [message] : []));
}

/** Changes the moment's sheet, which is of no use after a problem. */
export function pasteStrips(moment: Moment, strips: Strip[], corner: Point): Pasted {
  const { sheet } = moment;
  const inUse = commentsInUse(sheet);
  const wasSound = !errorsOf(sheet).length;
  let note: string | undefined;
  for (const [line, strip] of strips.entries()) {
    const lane = flipped(corner.y + line);
    const arrivals = arrivalsIn(moment, lane, strip, STEP * corner.x);
    if (!arrivals.length) continue;
    const problem = obstacleTo(moment, lane, strip, arrivals);
    if (problem) return { problem };
    rearrange(sheet, lane, (things) => [...things, ...arrivals]);
    strip.pieces.forEach(({ thing, riders }, index) => {
      const arrival = Object.assign(arrivals[index], commentsFor(sheet, lane, thing, inUse));
      if (arrival.speed !== thing.speed) note ??= t('{lane} keeps its speed and direction.', { lane: laneName(lane) });
      if (seat(sheet, lane, arrival, riders)) note = t('The girl rides only in river 1, and a snake only in river 3.');
    });
  }
  const [newError] = wasSound ? errorsOf(sheet) : [];
  return { text: writeSheet(sheet), note: newError ?? note };
}
