import { t } from '../../text/language';
import { BLACK, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';

const COLUMNS_PER_SECOND = 10;
const LEAST_WIDTH = 20;
/** In a wide window, the keys keep so many columns. */
const KEYS_WIDTH = 80;

/** How much of the key bar the banner takes where it has no line of its own. */
export function sharedWidth(windowWidth: number): number {
  return Math.max(LEAST_WIDTH, windowWidth - KEYS_WIDTH);
}

/** Scrolls along a free line, or along the right end of the key bar. */
export function drawBanner(frame: Frame, title: string, seconds: number, line?: number): void {
  const text = `${t('Diskette presents: {title}  ***  F1 help  ***  F10 pause  ***  Esc menu  ***  F9 stops this banner  ***  Copy this disk and pass it on!', { title })}  ***  `;
  const width = line === undefined ? sharedWidth(frame.width) : frame.width;
  const start = Math.floor(seconds * COLUMNS_PER_SECOND) % text.length;
  frame.text(
    frame.width - width,
    line ?? frame.height - 1,
    text.repeat(2 + Math.ceil(width / text.length)).slice(start, start + width),
    {
      fg: YELLOW,
      bg: BLACK,
    },
  );
}
