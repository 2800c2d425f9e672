import type { Bitmap } from '../../../../video/pixels/bitmap';
import { garbageFor } from '../../rules/clears';
import { cornerOf } from './shaft';
import { drawComet } from './sparkle';
import { gaugeOf } from './warnings';
import type { Side } from './well';

const COMET_TICKS = 24;

/** A clear that attacks flies over to the rival's wall. */
export function drawAttack(bitmap: Bitmap, { shaft, state }: Side, rival: Side, rivalSeat: number): void {
  const { cleared, ticks } = state;
  const progress = (ticks - cleared.tick) / COMET_TICKS;
  if (progress >= 1 || !cleared.rows.length || !garbageFor(cleared) || !rival.state.exchange!.incoming.length) return;
  const { x, y, width, height } = gaugeOf(rival.shaft, rivalSeat);
  const to = { x: x + width / 2, y: y + height - shaft.square };
  drawComet(bitmap, cornerOf(shaft, { x: 5, y: cleared.rows[0] }), to, 0.6 * shaft.square, progress);
}
