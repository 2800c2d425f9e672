import { sum } from '../../core/numbers';
import type { GameEntry } from '../../games/contract';
import { textWidth } from '../../text/width';
import { BLACK, GREY, WHITE } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { drawSpans, type Span } from '../../video/medals';

function labelOf({ title }: GameEntry): string {
  return `  ${title}  `;
}

/** Clears the top line, and centres these on it. */
export function drawTopLine(frame: Frame, spans: Span[]): void {
  frame.fill({ x: 0, y: 0, width: frame.width, height: 1 }, ' ', { fg: WHITE, bg: BLACK });
  drawSpans(frame, 0, spans);
}

export function drawGameTabs(frame: Frame, games: GameEntry[], open: GameEntry): void {
  const tab = (game: GameEntry): Span => [labelOf(game), game === open ? { fg: BLACK, bg: GREY } : { fg: WHITE }];
  drawTopLine(frame, games.map(tab));
}

export function gameTabAt(games: GameEntry[], frameWidth: number, column: number): GameEntry | undefined {
  const widths = games.map((game) => textWidth(labelOf(game)));
  const left = Math.floor((frameWidth - sum(widths)) / 2);
  return column < left ? undefined : games.find((_, index) => column < left + sum(widths.slice(0, index + 1)));
}
