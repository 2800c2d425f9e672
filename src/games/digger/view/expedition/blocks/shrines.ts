import { COMMON_INKS } from '../../../../../video/ink';
import type { Mine } from '../../../rules/expedition/state';
import { bubblesIn, hintIn } from '../shrines';
import { HINTS } from './art/arrows';
import type { Easel } from './easel';

export function drawBubbles(easel: Easel, mine: Mine, ticks: number): void {
  const { tile, look } = easel;
  const origin = easel.dotOf({ x: 0, y: 0 });
  for (const { x, y, sign } of bubblesIn(mine, look, ticks))
    easel.mark({ x: origin.x + tile * x, y: origin.y + tile * y }, sign, COMMON_INKS.W);
}

export function drawHint(easel: Easel, mine: Mine, ticks: number): void {
  const hint = hintIn(mine, easel.look, ticks);
  if (!hint) return;
  const { art, ...flips } = HINTS[hint.way];
  easel.stamp(art, hint, flips);
}
