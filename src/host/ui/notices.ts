import { plural } from '../../text/language';
import { shortened, wrapped } from '../../text/width';
import { BLACK, RED, WHITE, YELLOW } from '../../video/colour';
import type { Frame } from '../../video/frame';

/** Shows the first error of a watched file across the top, over whatever goes on. */
export function drawErrorStrip(frame: Frame, errors: string[]): void {
  if (!errors.length) return;
  const [heading, ...quote] = errors[0].split('\n');
  const width = frame.width - 2;
  const lines = [
    plural(
      '{count} error. Nothing changes until the file is mended and saved.',
      '{count} errors. Nothing changes until the file is mended and saved.',
      errors.length,
    ),
    ...wrapped(heading.replace(/^[^:]*\//, ''), width).slice(0, 5),
    ...quote.map((line) => shortened(line, width)),
  ];
  frame.fill({ x: 0, y: 0, width: frame.width, height: lines.length }, ' ', { fg: WHITE, bg: RED });
  lines.forEach((line, y) => frame.text(1, y, line, { fg: y ? WHITE : YELLOW }));
}

/** A passing word, just above the key bar or, with `bottom`, that line. */
export function drawToast(frame: Frame, text: string, bottom = frame.height - 2): void {
  const lines = wrapped(text, frame.width - 2).slice(0, 3);
  const top = Math.max(0, bottom + 1 - lines.length);
  lines.forEach((line, index) => frame.centred(top + index, ` ${line} `, { fg: BLACK, bg: YELLOW }));
}
