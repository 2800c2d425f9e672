import { range } from '../../../../core/numbers';
import { Frame } from '../../../../video/frame';
import type { Place, Stage } from '../journey';
import { drawNight } from './night';
import { paneOf } from './well';

const UNTOUCHED = -1;

/** The night for all of a window but its key bar. The towers keep clear of whatever `drawFront` draws. */
export function textBackdrop(
  { width, height, look }: Frame,
  place: Place,
  stage: Stage,
  drawFront: (frame: Frame) => void,
): Frame {
  const front = new Frame(width, height, look);
  front.glyphs.fill(UNTOUCHED);
  drawFront(front);
  const lines = range(0, height - 1);
  const frame = new Frame(width, height, look);
  drawNight(
    paneOf(frame),
    place,
    stage,
    (x) => 1 + lines.findLastIndex((y) => front.glyphs[y * width + x] !== UNTOUCHED),
  );
  return frame;
}
