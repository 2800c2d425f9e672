import type { Progress } from '../../core/progress';
import { shortened } from '../../text/width';
import { centredRect, drawBox } from '../../video/boxes';
import { LIGHT_GREEN, WHITE } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { drawGauge } from '../../video/status';

const BOX_WIDTH = 56;

export function drawProgress(frame: Frame, title: string, { step, share }: Progress): void {
  const box = centredRect(frame, BOX_WIDTH, 6);
  drawBox(frame, box, title);
  frame.text(box.x + 3, box.y + 2, shortened(step, BOX_WIDTH - 6), { fg: WHITE });
  if (share === undefined) return;
  drawGauge(frame, box.x + 3, box.y + 3, BOX_WIDTH - 11, share, LIGHT_GREEN);
  frame.text(box.x + BOX_WIDTH - 7, box.y + 3, `${Math.floor(100 * share)}%`.padStart(4), { fg: WHITE });
}
