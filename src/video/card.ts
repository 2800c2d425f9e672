import { clamp } from '../core/numbers';
import { t } from '../text/language';
import { shortened, textWidth } from '../text/width';
import { centredRect, drawBox } from './boxes';
import { BLUE, LIGHT_CYAN, RED, WHITE, YELLOW } from './colour';
import type { Frame } from './frame';
import { Headline, SPRING, SUNSET } from './headline';
import { MEDAL_SIZE, chip, drawMedal, drawSpans, markSpans, medalName, spansWidth, type Span } from './medals';

/** An announcement over a game: a "ready", a tally or an ending. */
export interface Card {
  /** A word or two, in block letters. */
  headline?: string;
  /** In the frame of the box. */
  title?: string;
  lines?: string[];
  /** Labels and their values. */
  tally?: [label: string, value: string | number][];
  /** The marks for bronze, silver and gold. */
  marks?: (string | number)[];
  /** A medal from 0 to GOLD, and what the next one takes. */
  award?: { medal: number; next?: string };
  footer?: string;
  mood?: 'plain' | 'good' | 'bad';
}

const MOODS = {
  plain: { bg: BLUE, shading: SUNSET },
  good: { bg: BLUE, shading: SPRING },
  bad: { bg: RED, shading: [WHITE, WHITE, WHITE, YELLOW, YELLOW, YELLOW, YELLOW] },
};
const LEAST_TALLY_WIDTH = 30;

function medalLine({ marks, award }: Card): Span[] {
  if (!award) return marks ? markSpans(marks.map(String)) : [];
  const won = award.medal ? [chip(award.medal, ` ${t('{metal} medal', { metal: medalName(award.medal) })} `)] : [];
  return award.next ? [...won, [`${won.length ? '  ' : ''}${award.next}`, { fg: WHITE }]] : won;
}

function widthOfTally(tally: Card['tally'] = []): number {
  const rows = tally.map(([label, value]) => textWidth(`${label} · ${value}`));
  return tally.length ? Math.max(LEAST_TALLY_WIDTH, ...rows) : 0;
}

function drawTally(frame: Frame, top: number, tally: Card['tally'] = []): void {
  const width = widthOfTally(tally);
  const left = (frame.width - width) >> 1;
  tally.forEach(([label, value], row) => {
    frame.text(left, top + row, `${label} `.padEnd(width, '·'), { fg: LIGHT_CYAN });
    frame.text(left + width - 1 - String(value).length, top + row, ` ${value}`, { fg: YELLOW });
  });
}

/** `place` is where it stands between the status line, at 0, and the key bar, at 1. */
export function drawCard(frame: Frame, card: Card, place = 0.5): void {
  const { title, tally = [], footer, mood = 'plain', award } = card;
  const { shading } = MOODS[mood];
  // Red glows on a monochrome screen, and would fill the gaps of block letters.
  const bg = frame.look.colours === 'mono' ? BLUE : MOODS[mood].bg;
  const room = { width: Math.floor(frame.width * 0.72), height: Math.floor(frame.height / 7) };
  const headline = card.headline ? new Headline(card.headline, room, frame.look) : undefined;
  const headlineHeight = headline ? headline.size.height + 1 : 0;
  const medals = medalLine(card);
  const otherLines = 2 + headlineHeight + tally.length + Number(medals.length > 0) + (footer ? 2 : 0);
  const lines = (card.lines ?? [])
    .slice(0, frame.height - 3 - otherLines)
    .map((line) => shortened(line, frame.width - 10));
  const widths = [...lines, `  ${title ?? ''}`, footer ?? ''].map(textWidth);
  const tallyWidth = widthOfTally(tally);
  const width = Math.max(...widths, headline?.size.width ?? 0, tallyWidth, spansWidth(medals)) + 6;
  const box = centredRect(frame, Math.min(width, frame.width - 2), otherLines + lines.length);
  box.y = 1 + Math.round(place * (frame.height - 2 - box.height));
  drawBox(frame, box, title, bg);
  headline?.draw(frame, frame.width / 2, box.y + 2, shading);
  let y = box.y + 1 + headlineHeight;
  for (const line of lines) frame.centred(y++, line, { fg: WHITE });
  drawTally(frame, y, tally);
  y += tally.length;
  if (medals.length) drawSpans(frame, y++, medals);
  if (footer) frame.centred(y + 1, footer, { fg: LIGHT_CYAN });
  // It hangs from the card's lower corner, where no text is.
  const corner = { x: box.x + box.width - 2, y: Math.max(box.y, box.y + box.height - MEDAL_SIZE.height) };
  if (award?.medal && corner.x + MEDAL_SIZE.width <= frame.width) drawMedal(frame, corner, award.medal);
}

/** A tally's number runs up from 0 as `progress` goes from 0 to 1. */
export function countedUp(value: number, progress: number): number {
  return Math.round(value * clamp(progress, 0, 1));
}
