import { t } from '../../text/language';
import { BLACK, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';

const COLUMNS_PER_SECOND = 10;
const SHARED_WIDTH = 28;

/** Scrolls along a free line, or along the right end of the key bar. */
export function drawBanner(frame: Frame, title: string, seconds: number, line?: number): void {
  const text = `${t('Diskette presents: {title}  ***  F1 help  ***  F10 pause  ***  Esc menu  ***  F9 stops this banner  ***  Copy this disk and pass it on!', { title })}  ***  `;
  const width = line === undefined ? Math.max(SHARED_WIDTH, frame.width - 80) : frame.width;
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
