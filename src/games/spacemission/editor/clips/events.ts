import { contains, type Point, type Rect, type Size } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import { plural, t } from '../../../../text/language';
import { splitLines } from '../../../../text/lines';
import type { Axis, Pasted } from '../../../editing-grid';
import { parseLevel } from '../../format/format';
import { LAST_X, MOST_EVENTS, type PathName, type ScriptEvent } from '../../rules/arcade/script';
import { GRID, LEVEL_HEIGHT } from '../../rules/level';
import { commentOn, eventsIn, hasOpening, withEvents, withOpening, type ListedEvent } from '../arcade/document';
import { handlesOf } from '../arcade/handles';
import { tidied } from '../document';
import { withoutLeftOvers, withoutLines, type Origin } from './comments';

/** The other paths are the same upside down, or turn towards the middle by themselves. */
const UPSIDE_DOWN: Partial<Record<PathName, PathName>> = { floor: 'ceiling', ceiling: 'floor' };

export interface CopiedEvent extends Origin {
  /** Its x and y count from the clip's corner. */
  event: ScriptEvent;
}

/** A cave point counts if both of its edges do. */
function eventsWithin(text: string, area: Rect): ListedEvent[] {
  const listed = hasOpening(text) ? eventsIn(text) : [];
  return listed.filter((each) => handlesOf(each).every(({ place }) => contains(area, place)));
}

function without(lines: string[], events: ListedEvent[]): string[] {
  return withoutLines(lines, new Map(events.map(({ line }) => [line, commentOn(lines[line])])));
}

export function copyEvents(text: string, area: Rect): CopiedEvent[] {
  const lines = splitLines(text);
  return eventsWithin(text, area).map(({ event, line }) => {
    const x = event.x - area.x * GRID.width;
    return {
      event: 'y' in event ? { ...event, x, y: event.y - area.y * GRID.height } : { ...event, x },
      source: lines[line],
      comment: commentOn(lines[line]),
    };
  });
}

export function eraseEvents(text: string, area: Rect): string {
  return tidied(without(splitLines(text), eventsWithin(text, area)).join('\n'));
}

/** A slab that reaches out of the clip comes to lie at its edge. */
function backwards(event: ScriptEvent, { width }: Size): ScriptEvent {
  const x = (width - 1) * GRID.width - event.x;
  return { ...event, x: event.kind === 'slab' ? Math.max(Math.min(0, x), x - event.length) : x };
}

function upsideDown(event: ScriptEvent, { height }: Size): ScriptEvent {
  if (event.kind === 'cave') return { ...event, ceiling: event.floor, floor: event.ceiling };
  if (!('y' in event)) return event;
  const y = (height - 1) * GRID.height - event.y;
  return event.kind === 'wave' ? { ...event, y, path: UPSIDE_DOWN[event.path] ?? event.path } : { ...event, y };
}

/** The order turns round too, since two cave points at one x are a step in the rock. */
export function mirroredEvents(events: CopiedEvent[], clip: Size, axis: Axis): CopiedEvent[] {
  if (axis === 'y') return events.map((copied) => ({ ...copied, event: upsideDown(copied.event, clip) }));
  return events.map((copied) => ({ ...copied, event: backwards(copied.event, clip) })).reverse();
}

function placed(event: ScriptEvent, corner: Point): ScriptEvent {
  const x = Math.max(0, event.x + corner.x * GRID.width);
  if (!('y' in event)) return { ...event, x };
  return { ...event, x, y: clamp(event.y + corner.y * GRID.height, 0, LEVEL_HEIGHT - 1) };
}

/** It is the same for two events if one replaces the other. */
function seatOf(event: ScriptEvent): string {
  const [{ place }] = handlesOf({ event, line: -1 });
  return `${event.kind} ${place.x} ${'y' in event ? place.y : ''}`;
}

/** The opening line may bring faulty comments to life. */
function opened(text: string): Pasted {
  if (hasOpening(text)) return { text };
  const file = { path: '', name: '', encoding: 'utf8', text: withOpening(text) };
  const error = parseLevel(file).diagnostics.find(({ severity }) => severity === 'error');
  return error ? { problem: t('Mend this first: {message}', { message: error.message }) } : { text: file.text };
}

export function pasteEvents(text: string, copied: CopiedEvent[], corners: Point[]): Pasted {
  const added = corners.flatMap((corner) =>
    copied.map(({ event, comment }) => ({ event: placed(event, corner), comment })),
  );
  if (added.some(({ event }) => event.x > LAST_X)) return { problem: t('An arcade level ends at {x}.', { x: LAST_X }) };
  const level = opened(text);
  if ('problem' in level) return level;
  const seats = new Set(added.map(({ event }) => seatOf(event)));
  const present = eventsIn(level.text);
  const replaced = present.filter(({ event }) => seats.has(seatOf(event)));
  if (present.length - replaced.length + added.length > MOST_EVENTS)
    return { problem: t('An arcade level may have {count} events.', { count: MOST_EVENTS }) };
  const lines = splitLines(level.text);
  const kept = withoutLeftOvers(without(lines, replaced), copied, lines);
  const note = plural('This replaces {count} event.', 'This replaces {count} events.', replaced.length);
  return { text: withEvents(kept.join('\n'), added).text, note: replaced.length ? note : undefined };
}
