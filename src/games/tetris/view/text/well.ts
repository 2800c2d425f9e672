import type { Frame } from '../../../../video/frame';
import { Pane } from '../../../../video/pane';
import type { TetrisState } from '../../rules/state';
import { drawSquares } from '../contents';
import { areaWithHeadroom, type WellLayout } from '../layout';
import type { Streak } from '../streaks';
import { writeStreaks } from './effects';
import { SquareWriter } from './squares';
import { drawGuides, drawWalls } from './walls';

/** All of a frame but its key bar. */
export function paneOf(frame: Frame): Pane {
  return new Pane(frame, { x: 0, y: 0, width: frame.width, height: frame.height - 1 });
}

export function writeEmptyWell(frame: Frame, layout: WellLayout, isHidden?: boolean): void {
  const { well, size } = layout;
  const pane = paneOf(frame);
  drawWalls(pane, well, well.y - areaWithHeadroom(layout).y);
  if (!isHidden) drawGuides(pane, well, size);
}

export function writeSquares(frame: Frame, layout: WellLayout, state: TetrisState, streaks: Streak[]): void {
  const pane = new Pane(frame, areaWithHeadroom(layout));
  const writer = new SquareWriter(pane, layout.size);
  writeStreaks(pane, streaks);
  drawSquares(writer, layout, state);
  writer.finish();
}
