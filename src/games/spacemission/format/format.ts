import { Findings } from '../../../levels/diagnostics';
import { reportOf, type FileReport } from '../../../levels/packs';
import { beforeEndOfFile, linesOf } from '../../../text/lines';
import { counted, quoted, suggestion } from '../../../text/phrases';
import type { TextFile } from '../../../text/text-file';
import { DEFAULT_WIDTH, byPosition, type Level, type Placement, type Save } from '../rules/level';
import { SAVE_FIELDS, UNIT_FIELDS, readNumber, readUnit, type Field, type Word } from './fields';
import { readScript, scriptLines } from './script-lines';

export const CODE_PAGE = 'windows-1252';
export const HEADER = '[1.3.6.1.4.1.37476.2.8.1.1]';
const KEYWORDS = ['Name', 'Author', 'Width', 'Enemy', 'Score', 'Lives', 'Level', 'Mode'];
/** Past this, a line is wrong whatever else it holds. */
const MAX_WORDS = 6;
/** It is a comment, so that the original passes over it. */
const RULES_LINE = /^;\s*Diskette\s+rules\s+([1-9]\d{0,8})$/i;
const WORD = /;|[^\s;]+/g;

function* filledLines(text: string): Generator<Word, undefined> {
  for (const line of linesOf(beforeEndOfFile(text))) {
    const start = line.text.search(/\S/);
    if (start >= 0) yield { text: line.text.trim(), at: line.at + start };
  }
}

function wordsOf({ text, at }: Word): Word[] {
  const words: Word[] = [];
  WORD.lastIndex = 0;
  while (words.length < MAX_WORDS) {
    const match = WORD.exec(text);
    if (!match || match[0] === ';') break;
    words.push({ text: match[0], at: at + match.index });
  }
  return words;
}

function hasNumbers(findings: Findings, [keyword, ...numbers]: Word[], fields: readonly string[]): boolean {
  if (numbers.length === fields.length) return true;
  const needs = `${keyword.text} takes ${counted(fields.length, 'number')} (${fields.join(', ')})`;
  const extra = numbers[fields.length];
  if (extra) findings.error(extra.at, `${needs}, so ${quoted(extra.text)} is too much; a comment starts with ;`);
  else findings.error(keyword.at, `${needs}, separated by spaces, but has ${numbers.length}`);
  return false;
}

/** `places` has the offset of each unit's x. The default width says nothing: most real levels keep it, and go far past it. */
function warnOfUnitsBeyond(findings: Findings, { enemies, width }: Level, places: number[]): void {
  const beyond = enemies.filter(({ x }) => x > width);
  if (!beyond.length || width === DEFAULT_WIDTH || findings.failed) return;
  const furthest = beyond.reduce((most, { x }) => Math.max(most, x), 0);
  findings.warning(
    places[enemies.indexOf(beyond[0])],
    `the level has ${counted(beyond.length, 'unit')} beyond its width of ${width}; it plays, but for an editor the width should be ${furthest} or more`,
  );
}

/** Format 1.2. */
function readKeywords(findings: Findings, lines: Iterable<Word>, level: Level, isSave: boolean): void {
  const seen = new Set<string>();
  const save: Partial<Save> = {};
  const places: number[] = [];
  for (const line of lines) {
    const rules = isSave && RULES_LINE.exec(line.text)?.[1];
    if (rules) level.rules = Number(rules);
    const words = wordsOf(line);
    if (!words.length) continue;
    const { text, at } = words[0];
    const keyword = text.toLowerCase();
    if (seen.has(keyword)) findings.warning(at, `${text} is given again, and the last one counts`);
    if (keyword === 'enemy') {
      if (!hasNumbers(findings, words, UNIT_FIELDS)) continue;
      places.push(words[2].at);
      level.enemies.push(readUnit(findings, words.slice(1), level.enemies.length + 1));
    } else if (!KEYWORDS.some((known) => known.toLowerCase() === keyword))
      findings.warning(
        at,
        () =>
          `the keyword ${quoted(text)} is unknown, so the line is ignored${suggestion(text, KEYWORDS)}${findings.hintFor(text)}`,
      );
    else {
      seen.add(keyword);
      if (keyword === 'name' || keyword === 'author') level[keyword] = line.text.slice(text.length).trim();
      else if (keyword !== 'width' && !isSave)
        findings.warning(at, `${text} belongs in a save, and is ignored in a level`);
      else if (hasNumbers(findings, words, [keyword])) {
        const value = readNumber(findings, words[1], keyword as Field);
        if (keyword === 'width') level.width = value;
        else save[keyword as keyof Save] = value;
      }
    }
  }
  const missing = isSave ? SAVE_FIELDS.filter((field) => !seen.has(field)) : [];
  if (missing.length) findings.error(0, `a save needs a line for each of these: ${missing.join(', ')}`);
  if (isSave) level.save = save as Save;
  else warnOfUnitsBeyond(findings, level, places);
  const arcade = findings.file.text.includes('@') && readScript(findings, () => filledLines(findings.file.text));
  if (arcade) level.arcade = arcade;
}

/** Format 1.0: one number to a line. */
function readNumberLines(findings: Findings, lines: Generator<Word, undefined>, level: Level, isSave: boolean): void {
  const kind = isSave ? 'SAV-File' : 'LEV-File';
  const second = lines.next().value;
  if (second?.text.replace(/^;\s*/, '').toLowerCase() !== kind.toLowerCase())
    return findings.error(second?.at ?? 0, `the second line of a 1.0 ${isSave ? 'save' : 'level'} must be "; ${kind}"`);
  let last = second;
  const numbers = (isSave ? SAVE_FIELDS : (['width'] as const)).map((field) => {
    const line = lines.next().value;
    last = line ?? last;
    if (line) return readNumber(findings, line, field);
    findings.error(last.at, `the file ends before its ${field}`);
    return 0;
  });
  if (isSave) {
    level.save = { score: numbers[0], lives: numbers[1], level: numbers[2], mode: numbers[3] };
    const extra = lines.next().value;
    return extra && findings.error(extra.at, 'a 1.0 save ends after its mode');
  }
  level.width = numbers[0];
  const words: Word[] = [];
  const places: number[] = [];
  for (const line of lines) {
    if (words.push(line) < UNIT_FIELDS.length) continue;
    places.push(words[1].at);
    level.enemies.push(readUnit(findings, words.splice(0), level.enemies.length + 1));
  }
  warnOfUnitsBeyond(findings, level, places);
  if (words.length)
    findings.error(words[0].at, `the last unit has ${words.length} of its 4 lines (${UNIT_FIELDS.join(', ')})`);
}

/** Reads a level or, if its name says so, a save. */
export function parseLevel(file: TextFile, findings = new Findings(file)): FileReport<Level> {
  const isSave = /\.sav$/i.test(file.name);
  const level: Level = { name: '', author: '', width: DEFAULT_WIDTH, enemies: [] };
  const lines = filledLines(file.text);
  const first = lines.next().value ?? { text: '', at: 0 };
  const version = /^;\s*SpaceMission\s+(\S{1,9})$/i.exec(first.text)?.[1];
  if (first.text === HEADER) readKeywords(findings, lines, level, isSave);
  else if (version === '1.0') readNumberLines(findings, lines, level, isSave);
  else if (version) findings.error(first.at, `this is format ${version}, and only formats 1.0 and 1.2 can be read`);
  else
    findings.error(
      first.at,
      `the first line must be ${HEADER}, not ${quoted(first.text)}${findings.hintFor(first.text)}`,
    );
  if (first.at > 0 && !findings.failed)
    findings.warning(0, 'the original takes nothing before the first line, not even a blank');
  if (level.save?.lives === 0) level.save.lives = 1;
  if (!isSave && !findings.failed && !level.enemies.length)
    findings.warning(
      0,
      `the level has no units, so it is won at once${level.arcade?.events.length ? ' in normal mode' : ''}`,
    );
  level.enemies.sort(byPosition);
  return reportOf(findings, [level]);
}

/** In columns, as the original writes them. */
export function keywordLine(keyword: string, ...values: (string | number)[]): string {
  return [keyword, ...values]
    .map((word) => String(word).padEnd(6))
    .join(' ')
    .trimEnd();
}

export function unitLine({ type, x, y, lives }: Placement): string {
  return keywordLine('Enemy', type, x, y, lives);
}

export function writeLevel({ name, author, width, enemies, arcade, save, rules = 1 }: Level): string {
  const fields = {
    ...(save && { Score: save.score, Lives: save.lives, Level: save.level, Mode: save.mode }),
    Name: name,
    Author: author,
    Width: width,
  };
  const lines = Object.entries(fields).flatMap(([keyword, value]) =>
    value === '' ? [] : [keywordLine(keyword, value)],
  );
  if (rules > 1) lines.push(`; Diskette rules ${rules}`);
  const script = arcade && !save ? scriptLines(arcade) : [];
  return [HEADER, ...lines, keywordLine(';', ...UNIT_FIELDS), ...enemies.map(unitLine), ...script, ''].join('\r\n');
}
