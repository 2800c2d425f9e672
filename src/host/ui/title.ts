import { drawDesktop } from '../../video/boxes';
import { BLUE, LIGHT_CYAN } from '../../video/colour';
import type { Frame } from '../../video/frame';
import { drawLogo } from '../../video/logo';

/** The desktop with a logo and a line beneath it. */
export function drawTitle(frame: Frame, title: string, subtitle: string): void {
  drawDesktop(frame);
  frame.fill({ x: 0, y: 0, width: frame.width, height: 7 }, ' ', { fg: BLUE });
  drawLogo(frame, 1, title);
  frame.centred(5, subtitle, { fg: LIGHT_CYAN });
}
