import type { Rect } from '../../core/geometry';
import { listTitle, t } from '../../text/language';
import { padded, shortened, textWidth } from '../../text/width';
import { BLACK, GREY, LIGHT_CYAN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { chip, medalName, type Span } from '../../video/medals';
import type { Contest } from '../../work/contests';
import { shownScore } from '../scores/shown-score';
import { bestIn, levelMedals, mainBests, type Standing } from './standing';

const MEDAL_WIDTH = 10,
  BEST_WIDTH = 10,
  LEVELS_WIDTH = 15;
const OPEN: Span = ['○', { fg: GREY }];

/** A list. That for a player's own levels has no contest. */
export interface Row {
  list: string;
  contest?: Contest;
}

/** The variants of a mode follow it. */
function byMode(contests: Contest[]): Contest[] {
  const modeOf = ({ choices, pack }: Contest): string => `${pack}/${choices.mode}`;
  const modes = contests.map(modeOf);
  return contests.toSorted((a, b) => modes.indexOf(modeOf(a)) - modes.indexOf(modeOf(b)));
}

export function rowsOf(standing: Standing): Row[] {
  const ours = byMode(standing.contests ?? []).map((contest) => ({ list: contest.list, contest }));
  const others = mainBests(standing).filter(({ list }) => !ours.some((row) => row.list === list));
  return [...ours, ...others.map(({ list }) => ({ list }))];
}

/** Where the columns begin, and for the bests where they end. */
function columnsIn({ x, width }: Rect): { medal: number; best: number; levels: number } {
  const levels = x + Math.min(width, 90) - LEVELS_WIDTH;
  return { medal: levels - 3 - BEST_WIDTH - MEDAL_WIDTH, best: levels - 3, levels };
}

export function drawHeadings(frame: Frame, line: Rect, rows: Row[]): void {
  const columns = columnsIn(line);
  const write = (x: number, text: string): number => frame.text(x, line.y, text, { fg: LIGHT_CYAN });
  write(line.x + 3, t('Mode'));
  write(columns.medal, t('Medal'));
  write(columns.best - textWidth(t('Best')), t('Best'));
  if (rows.some(({ contest }) => contest?.levels.length)) write(columns.levels, t('Levels|#short'));
}

export function drawRow(frame: Frame, line: Rect, standing: Standing, { list, contest }: Row, isChosen: boolean): void {
  const columns = columnsIn(line);
  const room = columns.medal - line.x - 1;
  const name = padded(shortened(` ${isChosen ? '►' : ' '} ${listTitle(list)}`, room), room);
  frame.text(line.x, line.y, name, isChosen ? { fg: BLACK, bg: GREY } : { fg: WHITE });
  const medal = standing.medals.medalIn(list);
  const [text, style] = medal ? chip(medal, padded(` ${medalName(medal)}`, MEDAL_WIDTH - 2)) : OPEN;
  frame.text(columns.medal + (medal ? 0 : 1), line.y, text, style);
  const best = bestIn(standing, list);
  const score = best ? shownScore(best.score, best.timed) : '';
  frame.text(columns.best - score.length, line.y, score, { fg: YELLOW });
  (contest ? levelMedals(standing, contest) : []).forEach((won, index) =>
    frame.text(columns.levels + index, line.y, ...(won ? chip(won, medalName(won)[0]) : OPEN)),
  );
}
