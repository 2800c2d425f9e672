import { scramble } from '../core/random';
import { LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, PINK, WHITE, YELLOW } from './colour';
import { dotsIn } from './dots';
import type { Frame } from './frame';
import { Pane } from './pane';
import { Bitmap } from './pixels/bitmap';
import { paintFirework } from './pixels/sparks';
import { drawBurst, writeBurst, type Burst } from './sparks';

const ROCKET_MS = 1400;
const ROCKET_COLOURS = [LIGHT_RED, LIGHT_GREEN, LIGHT_CYAN, PINK, YELLOW];

/** Over all of the frame but the key bar. */
export function drawFireworks(frame: Frame, ms: number): void {
  const area = { x: 0, y: 0, width: frame.width, height: frame.height - 1 };
  const { width, height } = dotsIn(area);
  const bursts = ROCKET_COLOURS.map((colour, rocket): Burst => {
    const time = ms / ROCKET_MS + rocket / ROCKET_COLOURS.length;
    const salt = scramble(Math.floor(time), rocket);
    const centre = { x: (salt / 2) % width, y: (salt >>> 12) % (height >> 1) };
    const reach = height / 4;
    return {
      ...centre,
      progress: time % 1,
      reach,
      count: 5 * reach,
      colours: [WHITE, colour, colour],
      fall: 0.5,
      salt,
    };
  });
  if (frame.look.kind === 'text') return bursts.forEach((burst) => writeBurst(new Pane(frame, area), burst));
  const canvas = frame.canvasFor(area);
  for (const burst of bursts) {
    if (frame.look.kind === 'pixels') paintFirework(Bitmap.of(canvas), burst);
    else drawBurst(canvas, burst);
  }
  frame.addLayer(canvas, 0, 0);
}
