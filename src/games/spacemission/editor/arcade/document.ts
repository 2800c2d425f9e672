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

const OPENING = /^\s*;\s*@arcade\s+\d+\s*(;|$)/i;

function keywordOf(line: string): string | undefined {
  return SCRIPT_LINE.exec(line)?.[2].toLowerCase();
}

/** With the blanks before it. */
export function commentOn(line: string): string {
  return /\s*;.*/.exec(line.replace(SCRIPT_LINE, ''))?.[0] ?? '';
}

/** In the order of the text. */
export function eventsIn(text: string): ListedEvent[] {
  return splitLines(text).flatMap((content, line) => {
    const event = eventIn(content);
    return event ? [{ event, line }] : [];
  });
}

/** Without it, the arcade lines are only comments. */
export function hasOpening(text: string): boolean {
  return splitLines(text).some((line) => OPENING.test(line));
}

/** For a level that has no arcade lines yet. */
export function withOpening(text: string): string {
  return tidied(`${text.trimEnd()}\n${scriptLine('arcade', SCRIPT_VERSION)}`);
}

/** The line after the last setting that stands above all events. */
function endOfSettings(lines: string[]): number {
  const firstEvent = lines.findIndex(eventIn);
  const head = firstEvent < 0 ? lines : lines.slice(0, firstEvent);
  const last = head.findLastIndex((line) => ['arcade', 'tip', 'power', 'units'].includes(keywordOf(line) ?? ''));
  return last < 0 ? head.length : last + 1;
}

/**
 * Each follows the events that come before it. A checkpoint comes first at its x, or a boss there would delay it.
 * `line` is that of the one that was added last.
 */
export function withEvents(
  text: string,
  added: { event: ScriptEvent; comment?: string }[],
): { text: string; line: number } {
  const lines = splitLines(text.trimEnd());
  const xs = lines.map((content) => eventIn(content)?.x ?? Infinity);
  let line = -1;
  for (const { event, comment = '' } of added) {
    const lastX = event.kind === 'checkpoint' ? event.x - 1 : event.x;
    const before = xs.findLastIndex((x) => x <= lastX);
    line = before < 0 ? endOfSettings(lines) : before + 1;
    lines.splice(line, 0, eventLine(event) + comment);
    xs.splice(line, 0, event.x);
  }
  return { text: tidied(lines.join('\n')), line };
}

/** Changes the event of a line, or without `event` removes it. Its comment stays either way. */
export function withChangedEvent(text: string, line: number, event?: ScriptEvent): string {
  const lines = splitLines(text);
  const comment = commentOn(lines[line]);
  const kept = event ? [eventLine(event) + comment] : leftOver(comment);
  return tidied(lines.toSpliced(line, 1, ...kept).join('\n'));
}

export function withSetting(text: string, setting: Setting, value: string | number): string {
  const lines = splitLines(text.trimEnd());
  const at = lines.findLastIndex((line) => keywordOf(line) === setting);
  const line = scriptLine(setting, value).trimEnd();
  if (at < 0) return tidied(lines.toSpliced(endOfSettings(lines), 0, line).join('\n'));
  return tidied(lines.with(at, setting === 'tip' ? line : line + commentOn(lines[at])).join('\n'));
}
