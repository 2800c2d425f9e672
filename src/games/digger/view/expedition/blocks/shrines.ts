import { COMMON_INKS } from '../../../../../video/ink';
import type { Mine } from '../../../rules/expedition/state';
import { bubblesIn, hintIn } from '../sights';
import type { Easel } from './easel';
import { lightAt } from './light';

const ARROWS = { left: '◄◄', right: '►►', up: '▲▲', down: '▼▼' };

export function drawSprings(easel: Easel, mine: Mine, ticks: number): void {
  for (const at of bubblesIn(mine, easel.look.isCalm ? 0 : ticks))
    if (lightAt(mine, at)) easel.mark(easel.middleOf(at), '°o', COMMON_INKS.C);
}

export function drawHint(easel: Easel, mine: Mine): void {
  const hint = hintIn(mine);
  if (hint) easel.mark(easel.middleOf(hint), ARROWS[hint.way], COMMON_INKS.k, COMMON_INKS.Y);
}
