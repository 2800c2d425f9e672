import type { Findings } from '../../../levels/diagnostics';
import { quoted, suggestion } from '../../../text/phrases';
import {
  BOSS_NAMES,
  FOE_NAMES,
  GIFT_NAMES,
  LAST_X,
  MOST_EVENTS,
  MOST_IN_WAVE,
  MOST_POWER,
  MOST_ROCK,
  PATH_NAMES,
  type Script,
  type ScriptEvent,
} from '../rules/arcade/script';
import { LEVEL_HEIGHT } from '../rules/level';
import type { Word } from './fields';

// The arcade mode's lines are comments that begin with @, so the original passes over them.

export const SCRIPT_VERSION = 1;
export const SCRIPT_LINE = /^(\s*;\s*)@([a-z]+)\b/i;
export const MOST_TIP_LETTERS = 66;

/** The lowest and highest number that a field takes, or its words. */
const VALUES = {
  x: [0, LAST_X],
  y: [0, LEVEL_HEIGHT - 1],
  count: [1, MOST_IN_WAVE],
  ceiling: [0, MOST_ROCK],
  floor: [0, MOST_ROCK],
  power: [0, MOST_POWER],
  version: [1, 999],
  foe: FOE_NAMES,
  path: PATH_NAMES,
  gift: GIFT_NAMES,
  boss: BOSS_NAMES,
  units: ['on', 'off'],
} as const;
type FieldName = keyof typeof VALUES;

/** The fields of each event, in the order of its line. Only a wave's gift may be left out. */
const EVENT_FIELDS: Record<ScriptEvent['kind'], FieldName[]> = {
  wave: ['x', 'y', 'count', 'foe', 'path', 'gift'],
  gift: ['x', 'y', 'gift'],
  boss: ['x', 'boss'],
  checkpoint: ['x'],
  cave: ['x', 'ceiling', 'floor'],
  flare: ['x', 'y'],
};
const SETTING_FIELDS: Record<string, FieldName[]> = { arcade: ['version'], units: ['units'], power: ['power'] };
const FIELDS = new Map(Object.entries({ ...EVENT_FIELDS, ...SETTING_FIELDS }));
const KEYWORDS = [...FIELDS.keys(), 'tip'];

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
      const hint = suggestion(text, values.map(String)) || `; it takes ${values.join(', ')}`;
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
  const takes = `@${keyword} takes ${fields.map((field, index) => (index < needed ? field : `perhaps a ${field}`)).join(', ')}`;
  const extra = words[fields.length];
  if (extra)
    return void findings.error(extra.at, `${takes}, so ${quoted(extra.text)} is too much; a comment starts with ;`);
  if (words.length < needed) return void findings.error(at, `${takes}, but has no ${fields[words.length]}`);
  const entries = words.map((word, index) => [fields[index], readValue(findings, word, fields[index])] as const);
  return entries.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(entries);
}

function readEvent(findings: Findings, line: ScriptLine, script: Script): void {
  const fields = readFields(findings, line);
  if (!fields) return;
  const event = { kind: line.keyword, ...fields } as ScriptEvent;
  if (event.kind === 'cave' && event.ceiling + event.floor > MOST_ROCK)
    findings.error(line.at, `ceiling and floor may be ${MOST_ROCK} together, or no ship would get through`);
  if (script.events.push(event) === MOST_EVENTS + 1)
    findings.error(line.at, `a level may have ${MOST_EVENTS} arcade events`);
}

function readTip(findings: Findings, { rest }: ScriptLine): string {
  const tip = rest.text.trim();
  if (tip.length > MOST_TIP_LETTERS) findings.warning(rest.at, `a tip is cut after ${MOST_TIP_LETTERS} letters`);
  return tip.slice(0, MOST_TIP_LETTERS).trim();
}

function readLine(findings: Findings, line: ScriptLine, script: Script): void {
  const { keyword, at } = line;
  if (Object.hasOwn(EVENT_FIELDS, keyword)) readEvent(findings, line, script);
  else if (keyword === 'tip') script.tip = readTip(findings, line);
  else if (keyword === 'units') script.hasUnits = readFields(findings, line)?.units !== 'off';
  else if (keyword === 'power') script.power = Number(readFields(findings, line)?.power ?? 0);
  else if (keyword !== 'arcade')
    findings.warning(
      at,
      () => `@${keyword.slice(0, 20)} is unknown, so the line is ignored${suggestion(keyword, KEYWORDS)}`,
    );
}

/** Reads a level's comments. Without the line `; @arcade 1` they are only comments, as they were before there was one. */
export function readScript(findings: Findings, comments: Word[]): Script | undefined {
  const lines = comments.flatMap((comment) => scriptLineOf(comment) ?? []);
  const opening = lines.find(({ keyword, rest }) => keyword === 'arcade' && /^\s+\d+\s*(;|$)/.test(rest.text));
  if (!opening) {
    const stray = lines.find(({ keyword }) => KEYWORDS.includes(keyword));
    if (stray)
      findings.warning(stray.at, `@${stray.keyword} is ignored without the line "; @arcade ${SCRIPT_VERSION}"`);
    return undefined;
  }
  const version = readFields(findings, opening)?.version;
  if (version && version !== SCRIPT_VERSION)
    return void findings.error(opening.at, `these arcade lines are of version ${version}, and need a newer Diskette`);
  const script: Script = { hasUnits: true, power: 0, tip: '', events: [] };
  for (const line of lines) if (script.events.length <= MOST_EVENTS) readLine(findings, line, script);
  script.events.sort((a, b) => a.x - b.x);
  const caves = lines.filter(({ keyword }) => keyword === 'cave');
  if (caves.length === 1) findings.warning(caves[0].at, 'rock lies between two @cave lines, so one alone makes none');
  if (!script.hasUnits && !script.events.length && !findings.failed)
    findings.warning(opening.at, 'the arcade level has no events, so it is won at once');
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
