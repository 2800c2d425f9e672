import { range } from '../../../core/numbers';
import { Findings } from '../../../levels/diagnostics';
import { beforeEndOfFile, splitLines } from '../../../text/lines';
import type { TextFile } from '../../../text/text-file';
import { SETTING_NAMES, SNAKES, type Mover, type SettingName } from '../rules/level';
import { scan } from './format';
import { FIRST_RIVER, RECORDS_PER_LANE, RECORD_LENGTH, divide } from './number-layout';

const COLUMN_WIDTHS = [4, 5, 6, 9, 5, 7];
const COLUMN_TITLES = /loeschen\W+item\W+zusatz/i;
const EMPTY_RECORD = Array<number>(RECORD_LENGTH).fill(0);
/** The settings that name an object by its place in a river, and that river's lane. */
export const RIDERS: [SettingName, number][] = [
  ['frog_girl', FIRST_RIVER],
  ...SNAKES.map((snake): [SettingName, number] => [`${snake}_art`, FIRST_RIVER + 2]),
];

/** What stands around some numbers: whole lines above them, and a comment after them. */
interface Remarks {
  above: string[];
  after: string;
}

export interface Thing extends Mover, Remarks {
  erase: number;
}

export interface SheetLane {
  /** The lines above its first record, and those that belong to none of its things. */
  heading: string[];
  things: Thing[];
  footer: string[];
}

/** A level file as the editor changes it: its numbers, each with its comments. */
export interface Sheet {
  lanes: SheetLane[];
  settings: Record<SettingName, Remarks & { value: number }>;
  footer: string[];
}

/** By the index of a number, the lines above it and the comment after it. Words between numbers become comments. */
function remarksIn(text: string): { byNumber: Remarks[]; footer: string[] } {
  const byNumber: Remarks[] = [];
  let above: string[] = [];
  for (const line of splitLines(beforeEndOfFile(text).trimEnd())) {
    const [, code, comment] = /^([^#]*)([^]*)$/.exec(line)!;
    const count = code.match(/\d+/g)?.length ?? 0;
    const words = /\p{L}/u.test(code) ? `# ${code.replace(/-?\d+[\s,]*/g, '').trim()}` : '';
    const remark = [words, comment.trimEnd()].filter(Boolean).join(' ');
    if (!count) above.push(remark);
    for (let index = 0; index < count; index++) {
      byNumber.push({ above, after: index === count - 1 ? remark : '' });
      above = [];
    }
  }
  return { byNumber, footer: above };
}

function joined(all: Remarks[]): Remarks {
  return { above: all.flatMap(({ above }) => above), after: all.flatMap(({ after }) => after || []).join(' ') };
}

function recordLine(numbers: number[]): string {
  return numbers.map((value, column) => ` ${value}`.padStart(COLUMN_WIDTHS[column])).join(',');
}

/** Nothing if the count of its numbers is wrong. */
export function readSheet(file: TextFile): Sheet | undefined {
  const { values, count } = scan(new Findings(file));
  const padded = divide(values, true);
  const layout = [padded, divide(values, false)].find(({ length }) => length === count);
  if (!layout) return undefined;
  const { byNumber, footer } = remarksIn(file.text);
  let at = 0;
  const lanes = layout.records.map((starts): SheetLane => {
    const length = layout === padded ? RECORDS_PER_LANE : Math.min(RECORDS_PER_LANE, starts.length + 1);
    const { above: lines } = byNumber[at];
    // What stands below the columns' titles is about the first thing, and not about the lane.
    const titles = starts.length ? lines.findLastIndex((line) => COLUMN_TITLES.test(line)) : -1;
    const heading = lines.splice(0, titles < 0 ? lines.length : titles + 1);
    const records = range(1, length).map(() => {
      at += RECORD_LENGTH;
      return { numbers: values.slice(at - RECORD_LENGTH, at), ...joined(byNumber.slice(at - RECORD_LENGTH, at)) };
    });
    const things = records.slice(0, starts.length).map(({ numbers, above, after }): Thing => {
      const [x, y, speed, erase, item, extra] = numbers;
      return { x, y, speed, erase, item, extra, above, after };
    });
    // The game passes over what follows a lane's end, but an author may have put something by there.
    const spare = records.slice(starts.length).flatMap(({ numbers, above, after }) => {
      const kept = numbers.some(Boolean) ? `#${recordLine(numbers)} ${after}`.trimEnd() : after;
      return kept ? [...above, kept] : above;
    });
    return { heading, things, footer: spare };
  });
  const settings = SETTING_NAMES.map((name, index) => [name, { value: values[at + index], ...byNumber[at + index] }]);
  return { lanes, settings: Object.fromEntries(settings), footer };
}

function withRemarks(line: string, { above, after }: Remarks): string[] {
  return [...above, after ? `${line}   ${after}` : line];
}

/** In the documented form, with nine records to each lane. */
export function writeSheet({ lanes, settings, footer }: Sheet): string {
  const laneLines = lanes.flatMap(({ heading, things, footer: below }) => [
    ...heading,
    ...things.flatMap((thing) =>
      withRemarks(recordLine([thing.x, thing.y, thing.speed, thing.erase, thing.item, thing.extra]), thing),
    ),
    ...range(things.length + 1, RECORDS_PER_LANE).map(() => recordLine(EMPTY_RECORD)),
    ...below,
  ]);
  const settingLines = SETTING_NAMES.flatMap((name) =>
    withRemarks(String(settings[name].value).padStart(4), settings[name]),
  );
  return [...laneLines, ...settingLines, ...footer, ''].join('\r\n');
}

/** Changes a lane's things. A river stays in ascending order, and the girl and the snakes stay on their logs. */
export function rearrange(sheet: Sheet, lane: number, change: (things: Thing[]) => Thing[]): void {
  const before = sheet.lanes[lane].things;
  const changed = change(before);
  const things = lane >= FIRST_RIVER ? changed.toSorted((a, b) => a.x - b.x) : changed;
  for (const [name, river] of RIDERS) {
    const carrier = river === lane && before[sheet.settings[name].value - 1];
    if (carrier) sheet.settings[name].value = things.indexOf(carrier) + 1;
  }
  sheet.lanes[lane].things = things;
}
