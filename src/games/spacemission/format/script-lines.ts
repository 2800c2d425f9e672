import { Findings } from '../../../levels/diagnostics';
import { quoted, suggestion } from '../../../text/phrases';
import { plainText } from '../../../text/plain';
import {
  BOSS_NAMES,
  FOE_NAMES,
  GIFT_NAMES,
  LAST_X,
  MOST_EVENTS,
  MOST_IN_WAVE,
  MOST_POWER,
  MOST_ROCK,
  MOST_SLAB_LENGTH,
  PATH_NAMES,
  type Script,
  type ScriptEvent,
} from '../rules/arcade/script';
import { LEVEL_HEIGHT } from '../rules/level';
import type { Word } from './fields';

// The arcade mode's lines are comments that begin with @, so the original passes over them.

export const SCRIPT_VERSION = 1;
export const SCRIPT_LINE = /^(\s*;\s*)@([a-z]\w*)/i;
export const MOST_TIP_LETTERS = 66;
/** A word that is further than this from all known ones gets the whole list. */
const MOST_SLIPS = 2;
const TIP = new RegExp(`^\\s*.{0,${MOST_TIP_LETTERS}}`, 'su');

/** The lowest and highest number that a field takes, or its words. */
export const VALUES = {
  x: [0, LAST_X],
  y: [0, LEVEL_HEIGHT - 1],
  count: [1, MOST_IN_WAVE],
  ceiling: [0, MOST_ROCK],
  floor: [0, MOST_ROCK],
  length: [16, MOST_SLAB_LENGTH],
  thickness: [16, MOST_ROCK],
  swing: [0, MOST_ROCK],
  power: [0, MOST_POWER],
  version: [1, 999],
  foe: FOE_NAMES,
  path: PATH_NAMES,
  gift: GIFT_NAMES,
  boss: BOSS_NAMES,
  units: ['on', 'off'],
} as const;
export type FieldName = keyof typeof VALUES;

/** The fields of each event, in the order of its line. Only a wave's gift may be left out. */
export const EVENT_FIELDS: Record<ScriptEvent['kind'], FieldName[]> = {
  wave: ['x', 'y', 'count', 'foe', 'path', 'gift'],
  gift: ['x', 'y', 'gift'],
  boss: ['x', 'boss'],
  checkpoint: ['x'],
  cave: ['x', 'ceiling', 'floor'],
  slab: ['x', 'y', 'length', 'thickness', 'swing'],
  flare: ['x', 'y'],
};
const SETTING_FIELDS: Record<string, FieldName[]> = { arcade: ['version'], units: ['units'], power: ['power'] };
const FIELDS = new Map(Object.entries({ ...EVENT_FIELDS, ...SETTING_FIELDS }));
const KEYWORDS = [...FIELDS.keys(), 'tip'];
const SETTINGS = [...Object.keys(SETTING_FIELDS), 'tip'];

/** A line such as `; @wave 480 224 5 dart line`. `rest` is what follows its keyword. */
interface ScriptLine {
  keyword: string;
  at: number;
  rest: Word;
}

function scriptLineOf({ text, at }: Word): ScriptLine | undefined {
  const match = SCRIPT_LINE.exec(text);
  if (!match) return undefined;
  const [whole, lead, keyword] = match;
  const rest = { text: text.slice(whole.length), at: at + whole.length };
  return { keyword: keyword.toLowerCase(), at: at + lead.length, rest };
}

function* scriptLinesIn(lines: Iterable<Word>): Generator<ScriptLine> {
  for (const line of lines) {
    const found = scriptLineOf(line);
    if (found) yield found;
  }
}

/** Up to a further `;`, and no more than one too many. */
function wordsIn({ text, at }: Word, most: number): Word[] {
  const words: Word[] = [];
  for (const match of text.split(';', 1)[0].matchAll(/\S+/g))
    if (words.push({ text: match[0], at: at + match.index }) > most) break;
  return words;
}

function readValue(findings: Findings, { text, at }: Word, field: FieldName): string | number | undefined {
  const values: readonly (string | number)[] = VALUES[field];
  const [lowest, highest] = values;
  if (typeof lowest === 'string') {
    if (values.includes(text.toLowerCase())) return text.toLowerCase();
    findings.error(at, () => {
      const hint = suggestion(text, values.map(String), MOST_SLIPS) || `; it takes ${values.join(', ')}`;
      return `${field}: ${quoted(text)} is unknown${hint}`;
    });
  } else if (!/^[-+]?\d+$/.test(text))
    findings.error(at, `${field}: ${quoted(text)} is not a whole number${findings.hintFor(text)}`);
  else if (Number(text) < lowest || Number(text) > Number(highest))
    findings.error(at, `${field}: ${text.slice(0, 20)} is outside ${lowest} to ${highest}`);
  else return Number(text) + 0;
  return undefined;
}

/** Nothing if the line has an error. */
function readFields(findings: Findings, { keyword, at, rest }: ScriptLine): Record<string, unknown> | undefined {
  const fields = FIELDS.get(keyword)!;
  const words = wordsIn(rest, fields.length);
  const needed = fields.length - Number(keyword === 'wave');
  const takes = (): string =>
    `@${keyword} takes ${fields.map((field, index) => (index < needed ? field : `perhaps a ${field}`)).join(', ')}`;
  const extra = words[fields.length];
  if (extra)
    return void findings.error(
      extra.at,
      () => `${takes()}, so ${quoted(extra.text)} is too much; a comment starts with ;`,
    );
  if (words.length < needed) return void findings.error(at, () => `${takes()}, but has no ${fields[words.length]}`);
  const entries = words.map((word, index) => [fields[index], readValue(findings, word, fields[index])] as const);
  return entries.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(entries);
}

function readEvent(findings: Findings, line: ScriptLine): ScriptEvent | undefined {
  const fields = readFields(findings, line);
  const event = fields && ({ kind: line.keyword, ...fields } as ScriptEvent);
  if (event?.kind === 'cave' && event.ceiling + event.floor > MOST_ROCK)
    findings.error(line.at, `ceiling and floor may be ${MOST_ROCK} together, or no ship would get through`);
  return event;
}

/** The event that one line of a sound level stands for, if any. */
export function eventIn(text: string): ScriptEvent | undefined {
  const line = scriptLineOf({ text, at: 0 });
  if (!line || !Object.hasOwn(EVENT_FIELDS, line.keyword)) return undefined;
  return readEvent(new Findings({ path: '', name: '', encoding: 'utf8', text }), line);
}

/** Like a name, it runs to the end of its line. */
function readTip(findings: Findings, { rest }: ScriptLine): string {
  const [kept] = TIP.exec(rest.text)!;
  if (kept.length < rest.text.length)
    findings.warning(rest.at + kept.length, `a tip is cut after ${MOST_TIP_LETTERS} letters`);
  return plainText(kept).replace(/\s/g, ' ').trim();
}

/** Returns whether the lines can be read. */
function checkVersion(findings: Findings, line: ScriptLine): boolean {
  const version = readFields(findings, line)?.version ?? SCRIPT_VERSION;
  if (version !== SCRIPT_VERSION)
    findings.error(line.at, `these arcade lines are of version ${version}, and need a newer Diskette`);
  return version === SCRIPT_VERSION;
}

function readLine(findings: Findings, line: ScriptLine, script: Script): void {
  const { keyword, at } = line;
  if (Object.hasOwn(EVENT_FIELDS, keyword)) {
    const event = readEvent(findings, line);
    if (event) script.events.push(event);
  } else if (keyword === 'tip') script.tip = readTip(findings, line);
  else if (keyword === 'units') script.hasUnits = readFields(findings, line)?.units !== 'off';
  else if (keyword === 'power') script.power = Number(readFields(findings, line)?.power ?? 0);
  else if (keyword === 'arcade') checkVersion(findings, line);
  else
    findings.warning(
      at,
      () => `@${keyword.slice(0, 20)} is unknown, so the line is ignored${suggestion(keyword, KEYWORDS)}`,
    );
}

function findOpening(findings: Findings, lines: Iterable<Word>): ScriptLine | undefined {
  let stray: ScriptLine | undefined;
  for (const line of scriptLinesIn(lines)) {
    if (line.keyword === 'arcade' && /^\s+\d+\s*(;|$)/.test(line.rest.text)) return line;
    if (KEYWORDS.includes(line.keyword)) stray ??= line;
  }
  if (stray) findings.warning(stray.at, `@${stray.keyword} is ignored without the line "; @arcade ${SCRIPT_VERSION}"`);
  return undefined;
}

/**
 * Reads a level's comments. Without the line `; @arcade 1` they are only comments, as they were before there was one.
 * The lines are gone through twice and never kept, for a file may have a million.
 */
export function readScript(findings: Findings, lines: () => Iterable<Word>): Script | undefined {
  const opening = findOpening(findings, lines());
  if (!opening || !checkVersion(findings, opening)) return undefined;
  const script: Script = { hasUnits: true, power: 0, tip: '', events: [] };
  const seen = new Set<string>();
  let caveAt = 0;
  for (const line of scriptLinesIn(lines())) {
    const { keyword, at } = line;
    if (seen.has(keyword)) findings.warning(at, `@${keyword} is given again, and the last one counts`);
    if (SETTINGS.includes(keyword)) seen.add(keyword);
    if (keyword === 'cave') caveAt = at;
    if (at !== opening.at) readLine(findings, line, script);
    if (script.events.length > MOST_EVENTS)
      return void findings.error(at, `a level may have at most ${MOST_EVENTS} arcade events`);
  }
  if (findings.failed) return undefined;
  if (script.events.filter(({ kind }) => kind === 'cave').length === 1)
    findings.warning(caveAt, 'rock lies between two @cave lines, so one alone makes none');
  if (!script.hasUnits && !script.events.length)
    findings.warning(opening.at, 'the arcade level has no events, so it is won at once');
  script.events.sort((a, b) => a.x - b.x);
  return script;
}

export function scriptLine(keyword: string, ...values: (string | number)[]): string {
  return `; @${[keyword, ...values].join(' ')}`;
}

export function eventLine(event: ScriptEvent): string {
  const values = EVENT_FIELDS[event.kind].flatMap((field) => (event as Record<string, string | number>)[field] ?? []);
  return scriptLine(event.kind, ...values);
}

export function scriptLines({ hasUnits, power, tip, events }: Script): string[] {
  return [
    scriptLine('arcade', SCRIPT_VERSION),
    ...(hasUnits ? [] : [scriptLine('units', 'off')]),
    ...(power ? [scriptLine('power', power)] : []),
    ...(tip ? [scriptLine('tip', tip)] : []),
    ...events.map(eventLine),
  ];
}
