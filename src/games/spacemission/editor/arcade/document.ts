import { splitLines } from '../../../../text/lines';
import { SCRIPT_LINE, SCRIPT_VERSION, eventIn, eventLine, scriptLine } from '../../format/script-lines';
import type { ScriptEvent } from '../../rules/arcade/script';
import { leftOver, tidied } from '../document';

// Changes to a level's arcade lines. Each touches one line, and leaves all others where they are.

/** An event, with the line of the text that lists it. */
export interface ListedEvent {
  event: ScriptEvent;
  line: number;
}

export type Setting = 'tip' | 'power' | 'units';

function keywordOf(line: string): string | undefined {
  return SCRIPT_LINE.exec(line)?.[2].toLowerCase();
}

/** With the blanks before it. */
function commentOn(line: string): string {
  return /\s*;.*/.exec(line.replace(SCRIPT_LINE, ''))?.[0] ?? '';
}

/** In the order of the text. */
export function eventsIn(text: string): ListedEvent[] {
  return splitLines(text).flatMap((content, line) => {
    const event = eventIn(content);
    return event ? [{ event, line }] : [];
  });
}

/** For a level that has no arcade lines yet. */
export function withOpening(text: string): string {
  return tidied(`${text.trimEnd()}\n${scriptLine('arcade', SCRIPT_VERSION)}`);
}

/** The line after the last setting that stands above all events. */
function endOfSettings(text: string): number {
  const lines = splitLines(text.trimEnd());
  const head = lines.slice(0, eventsIn(text)[0]?.line);
  const last = head.findLastIndex((line) => ['arcade', 'tip', 'power', 'units'].includes(keywordOf(line) ?? ''));
  return last < 0 ? head.length : last + 1;
}

/** It follows the events that come before it. A checkpoint comes first at its x, or a boss there would delay it. */
export function withEvent(text: string, event: ScriptEvent): { text: string; line: number } {
  const lastX = event.kind === 'checkpoint' ? event.x - 1 : event.x;
  const before = eventsIn(text).findLast((other) => other.event.x <= lastX);
  const line = before ? before.line + 1 : endOfSettings(text);
  return { text: tidied(splitLines(text).toSpliced(line, 0, eventLine(event)).join('\n')), line };
}

/** Changes the event of a line, or without `event` removes it. Its comment stays either way. */
export function withChangedEvent(text: string, line: number, event?: ScriptEvent): string {
  const lines = splitLines(text);
  const comment = commentOn(lines[line]);
  const kept = event ? [eventLine(event) + comment] : leftOver(comment);
  return tidied(lines.toSpliced(line, 1, ...kept).join('\n'));
}

export function withSetting(text: string, setting: Setting, value: string | number): string {
  const lines = splitLines(text);
  const at = lines.findLastIndex((line) => keywordOf(line) === setting);
  const line = scriptLine(setting, value).trimEnd();
  if (at < 0) return tidied(lines.toSpliced(endOfSettings(text), 0, line).join('\n'));
  return tidied(lines.with(at, setting === 'tip' ? line : line + commentOn(lines[at])).join('\n'));
}
