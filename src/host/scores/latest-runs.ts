import { basename } from 'node:path';
import { clamp } from '../../core/numbers';
import { runBehind, type LibraryContents, type StoredRun } from '../../storage/runs/replay-library';
import { PLACES, type ScoreList } from '../../storage/score-lists';
import { listTitle, plural, t } from '../../text/language';
import { padded, shortened, wrapped } from '../../text/width';
import { drawBox } from '../../video/boxes';
import { BLACK, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { localTime } from '../ui/local-time';
import { tableBox, type DrawnTable } from './score-table';
import { shownScore } from './shown-score';

const WIDTH = 76;
const NOTE_LINES = 4;

/** The runs that no entry leads to. */
export function unlistedRuns(runs: StoredRun[], lists: ScoreList[]): StoredRun[] {
  const listed = new Set(lists.flatMap(({ name, entries }) => entries.map((entry) => runBehind(runs, name, entry))));
  return runs.filter((run) => !listed.has(run));
}

export function passedOverText([first, ...others]: LibraryContents['passedOver']): string {
  if (!first) return '';
  const text = t('{name} is passed over: {cause}.', { name: basename(first.path), cause: first.cause });
  if (!others.length) return text;
  return `${text} ${plural('So is {count} more file.', 'So are {count} more files.', others.length)}`;
}

/** What was played, and then by whom, how well and when. */
function describe({ date, results: [main], unranked }: StoredRun): string {
  const what = padded(shortened(main ? listTitle(main.list) : '', 24), 24);
  const who = padded(shortened(unranked ? t('unranked') : (main?.name ?? ''), 14), 14);
  const score = main?.score ? shownScore(main.score, main.timed) : '-';
  return `${what} ${who} ${score.padStart(10)}  ${localTime(date)}`;
}

/** The note stands above the runs, which are shown a page at a time. */
export function drawLatestRuns(
  frame: Frame,
  title: string,
  runs: StoredRun[],
  selected: number,
  note: string,
): DrawnTable {
  const notes = note ? wrapped(note, WIDTH - 6).slice(0, NOTE_LINES) : [];
  const room = PLACES - notes.length;
  const first = selected - (selected % room);
  const shown = runs.slice(first, first + room);
  const contents = notes.length + Math.min(runs.length, room);
  const margin = clamp(PLACES - contents - 1, 0, 1);
  const box = tableBox(frame, WIDTH, contents + 2 * margin + 2);
  const top = box.y + 1 + margin + notes.length;
  drawBox(frame, box, title);
  notes.forEach((line, index) => frame.centred(top - notes.length + index, line, { fg: WHITE }));
  shown.forEach((run, row) => {
    const isSelected = first + row === selected;
    const text = padded(`${isSelected ? '►' : ' '} ${describe(run)}`, WIDTH - 4);
    frame.text(box.x + 2, top + row, text, isSelected ? { fg: BLACK, bg: GREY } : { fg: LIGHT_CYAN });
  });
  if (first) frame.text(box.x + WIDTH - 1, top, '▲', { fg: YELLOW });
  if (first + room < runs.length) frame.text(box.x + WIDTH - 1, top + room - 1, '▼', { fg: YELLOW });
  return { box, placeOnLine: new Map(shown.map((_, row) => [top + row, first + row])) };
}
