import { clamp } from '../core/numbers';
import { shortened, textWidth } from '../text/width';
import { centredRect, drawBox } from './boxes';
import { BLUE, LIGHT_CYAN, RED, WHITE, YELLOW } from './colour';
import type { Frame } from './frame';
import { Headline, SPRING, SUNSET } from './headline';

/** An announcement over a game: a "ready", a tally or an ending. */
export interface Card {
  /** A word or two, in block letters. */
  headline?: string;
  /** In the frame of the box. */
  title?: string;
  lines?: string[];
  /** Labels and their values. */
  tally?: [label: string, value: string | number][];
  footer?: string;
  mood?: 'plain' | 'good' | 'bad';
}

const MOODS = {
  plain: { bg: BLUE, shading: SUNSET },
  good: { bg: BLUE, shading: SPRING },
  bad: { bg: RED, shading: [WHITE, WHITE, WHITE, YELLOW, YELLOW, YELLOW, YELLOW] },
};
const TALLY_WIDTH = 30;

/** `place` is where it stands between the status line, at 0, and the key bar, at 1. */
export function drawCard(frame: Frame, card: Card, place = 0.5): void {
  const { title, tally = [], footer, mood = 'plain' } = card;
  const { bg, shading } = MOODS[mood];
  const room = { width: Math.floor(frame.width * 0.72), height: Math.floor(frame.height / 7) };
  const headline = card.headline ? new Headline(card.headline, room) : undefined;
  const headlineHeight = headline ? headline.size.height + 1 : 0;
  const otherLines = 2 + headlineHeight + tally.length + (footer ? 2 : 0);
  const lines = (card.lines ?? [])
    .slice(0, frame.height - 3 - otherLines)
    .map((line) => shortened(line, frame.width - 10));
  const widths = [...lines, `  ${title ?? ''}`, footer ?? ''].map(textWidth);
  const width = Math.max(...widths, headline?.size.width ?? 0, tally.length ? TALLY_WIDTH : 0) + 6;
  const box = centredRect(frame, Math.min(width, frame.width - 2), otherLines + lines.length);
  box.y = 1 + Math.round(place * (frame.height - 2 - box.height));
  drawBox(frame, box, title, bg);
  headline?.draw(frame, frame.width / 2, box.y + 2, shading);
  let y = box.y + 1 + headlineHeight;
  for (const line of lines) frame.centred(y++, line, { fg: WHITE });
  const left = (frame.width - TALLY_WIDTH) >> 1;
  for (const [label, value] of tally) {
    frame.text(left, y, `${label} `.padEnd(TALLY_WIDTH, '·'), { fg: LIGHT_CYAN });
    frame.text(left + TALLY_WIDTH - 1 - String(value).length, y++, ` ${value}`, { fg: YELLOW });
  }
  if (footer) frame.centred(y + 1, footer, { fg: LIGHT_CYAN });
}

/** A tally's number runs up from 0 as `progress` goes from 0 to 1. */
export function countedUp(value: number, progress: number): number {
  return Math.round(value * clamp(progress, 0, 1));
}
