import { range, wrap } from '../../../core/numbers';
import { Findings } from '../../../levels/diagnostics';
import { reportOf, type FileReport } from '../../../levels/packs';
import { inEnglish } from '../../../text/language';
import { beforeEndOfFile, splitLines } from '../../../text/lines';
import { counted } from '../../../text/phrases';
import type { TextFile } from '../../../text/text-file';
import type { Level } from '../rules/level';
import { inspect, type Problem } from './inspect';
import { RECORDS_PER_LANE, RECORD_LENGTH, SPEED_FIELD, divide, type NumberLayout } from './number-layout';

export interface Numbers {
  values: number[];
  offsets: number[];
  lines: number[];
  count: number;
}

/** Twice what a level has. More are counted, but not kept. */
const MAX_KEPT = 1144;

export function scan(findings: Findings): Numbers {
  const numbers: Numbers = { values: [], offsets: [], lines: [], count: 0 };
  const text = beforeEndOfFile(findings.file.text);
  let line = 0;
  for (const { 0: token, index } of text.matchAll(/#[^\r\n]*|[\r\n]+|-?\d+/g)) {
    if (/^[#\r\n]/.test(token)) line++;
    else if (numbers.count++ < MAX_KEPT) {
      numbers.values.push(Number(token) + 0);
      numbers.offsets.push(index);
      numbers.lines.push(line);
      if (/-[ \t]+$/.test(text.slice(Math.max(0, index - 4), index)))
        findings.warning(
          index,
          `a - with a blank after it only separates numbers, so this is ${token}; write -${token} if you mean that`,
        );
      // A word processor's dash would turn an object round without a word.
      if (numbers.count > 1 && text[index - 1] > '~' && !/\s/.test(text[index - 1]))
        findings.warning(
          index - 1,
          `the character before ${token} only separates numbers; a minus sign must be a plain -`,
        );
    }
  }
  return numbers;
}

/** The first problem of the run that leads up to an error, since a shift often shows as warnings at first. */
function firstNonsense(values: number[], layout: NumberLayout, problems: Problem[]): Problem | undefined {
  const oddEnders = layout.enders
    .filter((start) => values.slice(start + 1, start + RECORD_LENGTH).some(Boolean) && values[start + 3] !== 0)
    .map((index): Problem => ({
      severity: 'warning',
      index,
      message: 'a speed of 0 ends the lane, but the record is not empty',
    }));
  const signs = [...problems, ...oddEnders].sort((a, b) => a.index - b.index);
  const limit = signs.find(({ severity }) => severity === 'error')?.index ?? Infinity;
  const lastSound = layout.records
    .flat()
    .findLast((start) => start < limit && !signs.some(({ index }) => index >= start && index < start + RECORD_LENGTH));
  return signs.find(({ index }) => index > (lastSound ?? -1));
}

/** Line layout means nothing to the game. But where a file has one record to a line, the odd line is the culprit. */
function oddLine({ lines }: Numbers, limit: number): { index: number; length: number } | undefined {
  const starts = lines.flatMap((line, index) => (line === lines[index - 1] ? [] : [index]));
  const rows = starts.map((index, row) => ({ index, length: (starts[row + 1] ?? lines.length) - index }));
  const isUsual = rows.filter(({ length }) => length === RECORD_LENGTH).length > 10;
  return isUsual ? rows.find(({ index, length }) => index <= limit && length % RECORD_LENGTH) : undefined;
}

/** A record too few or too many shifts the lanes that follow, so that an object comes to stand after a lane's end. */
function explainRecords({ values, count }: Numbers, padded: NumberLayout): Problem | undefined {
  const laneLength = RECORDS_PER_LANE * RECORD_LENGTH;
  const afterEnders = padded.enders.flatMap((ender) =>
    range(1, RECORDS_PER_LANE - 1 - (ender % laneLength) / RECORD_LENGTH).map((place) => ender + place * RECORD_LENGTH),
  );
  const index = afterEnders.find((start) => values[start + SPEED_FIELD]);
  const excess = (count - padded.length) / RECORD_LENGTH;
  if (index === undefined || !Number.isInteger(excess) || Math.abs(excess) >= RECORDS_PER_LANE) return undefined;
  const message =
    `too ${excess > 0 ? 'many' : 'few'} numbers: the file has ${count} and needs ${padded.length}, ` +
    `which is ${counted(Math.abs(excess), 'record')} too ${excess > 0 ? 'many' : 'few'}. ` +
    `Look at the lane before this place: each has ${RECORDS_PER_LANE} records, the empty ones included`;
  return { severity: 'error', index, message };
}

/** Returns the problems that come before the shift, and one for the shift itself. */
function explainCount(numbers: Numbers, layouts: NumberLayout[], hint: string): Problem[] {
  const { values, count } = numbers;
  const ofRecords = explainRecords(numbers, layouts[0]);
  if (ofRecords) return [ofRecords];
  // A shift can make any length of unpadded lanes, but the padded length is fixed. So only that one can be far off.
  const candidates = Math.abs(layouts[0].length - count) < RECORD_LENGTH ? [layouts[0]] : layouts;
  const [{ layout, problems, nonsense, reach }] = candidates
    .map((layout) => {
      const { problems } = inspect(values, layout);
      const nonsense = firstNonsense(values, layout, problems);
      return { layout, problems, nonsense, reach: nonsense?.index ?? Math.min(layout.length, count - 1) };
    })
    // Where both get equally far, the one that is nearer to the right count is meant.
    .sort((a, b) => b.reach - a.reach || Math.abs(a.layout.length - count) - Math.abs(b.layout.length - count));
  const odd = oddLine(numbers, layout.settingsAt - RECORD_LENGTH);
  const index = odd?.index ?? reach;
  const excess = odd ? wrap(odd.length + RECORD_LENGTH / 2, RECORD_LENGTH) - RECORD_LENGTH / 2 : count - layout.length;
  let where = excess > 0 ? 'All is well up to here, where it should end' : 'It ends here';
  if (odd) where = `This line has ${odd.length}, but an object has ${RECORD_LENGTH}`;
  else if (nonsense) where = `It stops making sense here, so look at or just before this (${nonsense.message})`;
  const totals =
    layout.length === count - excess ? `: the file has ${counted(count, 'number')} and needs ${layout.length}` : '';
  const message = `too ${excess > 0 ? 'many' : 'few'} numbers${totals}. ${where}${hint}`;
  return [...problems.filter((problem) => problem.index < index), { severity: 'error', index, message }];
}

/** A first comment of a few words that is no sentence. */
export function titleCommentOf(text: string): string | undefined {
  const [firstLine] = splitLines(text.slice(0, 200).trimStart());
  return /^#+\s*(\p{L}[^.,#]{0,38}?)[\s#]*$/u.exec(firstLine)?.[1];
}

/** The comment that is a title, or else the file's name without its number, as in `07ADDER`. */
export function titleOf(name: string, text: string): string {
  const words = name.replace(/^\d+[-_ ]*(?=\p{L})/u, '').replaceAll('_', ' ');
  const tidied = words === words.toUpperCase() ? words.toLowerCase() : words;
  return titleCommentOf(text) ?? tidied.charAt(0).toUpperCase() + tidied.slice(1);
}

function reportOn(file: TextFile): FileReport<Level> {
  const findings = new Findings(file);
  const numbers = scan(findings);
  const layouts = [divide(numbers.values, true), divide(numbers.values, false)];
  const fitting = layouts.find(({ length }) => length === numbers.count);
  const { movers, settings, problems } = inspect(numbers.values, fitting ?? layouts[0]);
  const hint = file.text.includes('\0') ? findings.encodingHint : '';
  for (const { severity, index, message } of fitting ? problems : explainCount(numbers, layouts, hint))
    findings[severity](numbers.offsets[index] ?? 0, message);
  const name = file.name.replace(/\.lvl$/i, '');
  return reportOf(findings, [
    { name, title: titleOf(name, file.text), lanes: movers.slice(0, 5), rivers: movers.slice(5), settings },
  ]);
}

/** A file's report may go to the shell, so it is English even while a screen is open. */
export function parseLevel(file: TextFile): FileReport<Level> {
  return inEnglish(() => reportOn(file));
}
