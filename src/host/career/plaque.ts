import type { Rect } from '../../core/geometry';
import { listTitle, t } from '../../text/language';
import { shortened } from '../../text/width';
import { drawBox } from '../../video/boxes';
import { BLACK, BLUE, GREY, LIGHT_CYAN, LIGHT_GREEN, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { GAP, MEDAL_SIZE, chip, drawMedal, drawSpans, spansWidth, type Span } from '../../video/medals';
import { drawTitle } from '../ui/title';
import { shareOf, type Goal } from './goals';
import { goalInWords } from './words';

const LONGEST_BAR = 30;
/** From this many lines on, a page has room for a medal on its plaque. */
const TALL_PAGE = 26;
const WIDE_PLAQUE = 104;

export interface Plaque {
  title: string;
  goal?: Goal;
  /** In place of a goal. */
  note: string;
  isChosen: boolean;
}

/** Draws the head of a page, and returns where its body and its plaque go. The line below them is left free. */
export function drawPage(frame: Frame, title: string, facts: string[]): { body: Rect; plaque: Rect } {
  const { list } = drawTitle(frame, title, shortened(facts.join('  ·  '), frame.width), 0);
  const page = { x: list.x, y: list.y - 1, width: frame.width - 2 * list.x, height: list.height + 1 };
  const [height, gap] = page.height >= TALL_PAGE ? [MEDAL_SIZE.height + 2, 1] : [4, 0];
  return {
    body: { ...page, y: page.y + gap, height: page.height - height - 3 * gap },
    plaque: { ...page, y: page.y + page.height - height - gap, height },
  };
}

export function drawFootnote(frame: Frame, text: string): void {
  frame.fill({ x: 0, y: frame.height - 2, width: frame.width, height: 1 }, ' ', { fg: WHITE, bg: BLUE });
  frame.centred(frame.height - 2, text, { fg: LIGHT_CYAN });
}

export function noGoalNote(isLoading: boolean, hasMarks: boolean): string {
  if (isLoading) return t('Looking for your nearest medal…');
  return hasMarks ? t('All gold. There is nothing left to win here!') : t('The scores for these medals are not known.');
}

function progressBar(goal: Goal, room: number): Span[] {
  const share = shareOf(goal) ?? 1;
  const length = Math.min(room, LONGEST_BAR);
  if (share >= 1 || length < 5) return [];
  const filled = Math.floor(share * length);
  return [GAP, GAP, ['█'.repeat(filled), { fg: LIGHT_GREEN }], ['░'.repeat(length - filled), { fg: GREY }]];
}

export function drawPlaque(frame: Frame, box: Rect, { title, goal, note, isChosen }: Plaque): void {
  const isTall = box.height > MEDAL_SIZE.height;
  const middle = box.x + box.width / 2;
  const top = box.y + (isTall ? 2 : 1);
  drawBox(frame, box, '', BLACK, false);
  const style = isChosen ? { fg: BLACK, bg: WHITE } : { fg: YELLOW };
  frame.centred(box.y, isChosen ? ` ► ${title} ◄ ` : ` ${title} `, style, middle);
  if (!goal) return frame.centred(top, note, { fg: GREY }, middle);
  const name: Span[] = [chip(goal.medal), [` ${goal.game.title}: ${listTitle(goal.list)}`, { fg: YELLOW }]];
  const room = box.width - 4;
  drawSpans(frame, top, [...name, ...progressBar(goal, room - 2 - spansWidth(name))], middle);
  frame.centred(top + (isTall ? 2 : 1), shortened(goalInWords(goal), room), { fg: WHITE }, middle);
  if (!isTall || box.width < WIDE_PLAQUE) return;
  for (const x of [box.x + 3, box.x + box.width - 3 - MEDAL_SIZE.width])
    drawMedal(frame, { x, y: box.y + 1 }, goal.medal);
}
