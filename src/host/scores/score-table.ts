import type { Rect } from '../../core/geometry';
import { PLACES, formatMark, samePlayer, type Entry, type ScoreList } from '../../storage/score-lists';
import { t } from '../../text/language';
import { padded, shortened } from '../../text/width';
import { centredRect, drawBox } from '../../video/boxes';
import { BLACK, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { chip, drawSpans, markSpans, medalName, spansWidth, type Span } from '../../video/medals';
import { shownScore } from './shown-score';

const WIDTH = 60;
const PLACE_COLOURS = [YELLOW, WHITE, WHITE];
const NAME_WIDTH = 22,
  SCORE_WIDTH = 11;

interface TableOptions {
  marks?: number[];
  /** The players to pick out, and the place that has the cursor. */
  names?: string[];
  selected?: number;
  hasReplay?(entry: Entry): boolean;
}

/** Where a table was drawn, for the mouse. */
export interface DrawnTable {
  box: Rect;
  placeOnLine: Map<number, number | undefined>;
}

interface Row {
  place?: number;
  score: number;
  spans: Span[];
}

function entryRow(entry: Entry, place: number, timed: boolean, { names, selected, hasReplay }: TableOptions): Row {
  const { name, score, date } = entry;
  const isNew = names?.some((each) => samePlayer(each, name));
  const who = padded(shortened(name, NAME_WIDTH), NAME_WIDTH);
  const points = shownScore(score, timed).padStart(SCORE_WIDTH);
  const text = `${place === selected ? '►' : ' '}${String(place + 1).padStart(2)}.  ${who} ${points}   ${date.slice(0, 10)} ${hasReplay?.(entry) ? 'R' : ' '} `;
  return {
    place,
    score,
    spans: [[text, isNew ? { fg: BLACK, bg: GREY } : { fg: PLACE_COLOURS[place] ?? LIGHT_CYAN }]],
  };
}

function markRow(score: number, medal: number, timed: boolean): Row {
  const name = chip(medal, ` ${medalName(medal).padEnd(7)}`);
  const rest = ` ${shownScore(score, timed)}`.padStart(NAME_WIDTH + SCORE_WIDTH - spansWidth([name]), '·');
  const style = { fg: GREY };
  return { score, spans: [[' '.repeat(6), style], name, [` ${rest}`, style], [' '.repeat(16), style]] };
}

/** The top line is kept free for the screen's own use. */
export function tableBox(frame: Frame, width: number, height: number): Rect {
  const box = centredRect(frame, width, height);
  return { ...box, y: Math.max(1, box.y) };
}

/** The marks stand among the entries as long as there are empty places, and after that in the frame below. */
export function drawScoreTable(frame: Frame, title: string, list: ScoreList, options: TableOptions): DrawnTable {
  const { entries, timed } = list;
  const { marks = [] } = options;
  const hasRoom = entries.length + marks.length <= PLACES;
  const rows = [
    ...entries.map((entry, place) => entryRow(entry, place, timed, options)),
    ...(hasRoom ? marks.map((mark, index) => markRow(mark, index + 1, timed)) : []),
  ].sort((a, b) => (timed ? a.score - b.score : b.score - a.score));
  const lines = rows.map(({ spans }) => spans);
  if (!entries.length) lines.push([[t('No score yet'), { fg: WHITE }]]);
  const spacing = 2 * lines.length < PLACES ? 2 : 1;
  const box = tableBox(frame, WIDTH, spacing * (lines.length + 1) + 1);
  drawBox(frame, box, title);
  lines.forEach((spans, line) => drawSpans(frame, box.y + spacing * (line + 1), spans));
  if (!hasRoom) drawSpans(frame, box.y + box.height - 1, markSpans(marks.map((mark) => `${formatMark(mark, timed)} `)));
  return { box, placeOnLine: new Map(rows.map(({ place }, line) => [box.y + spacing * (line + 1), place])) };
}
