import type { Point } from '../../../../../core/geometry';
import { attribute } from '../../../../../video/attributes';
import { BLACK, LIGHT_CYAN } from '../../../../../video/colour';
import type { Mine } from '../../../rules/expedition/state';
import { bubblesIn, hintIn } from '../shrines';
import { HELD_KEY, HINTS } from './art/buildings';
import type { Board } from './board';

const BUBBLE = attribute(LIGHT_CYAN, BLACK);

export function drawHeldKey(board: Board, { x, y }: Point): void {
  board.stand(HELD_KEY, { x: x + 0.5, y });
}

export function drawBubbles(board: Board, mine: Mine, ticks: number): void {
  const { pane, columns, lines } = board;
  const origin = board.characterOf({ x: 0, y: 0 });
  for (const { x, y, sign } of bubblesIn(mine, pane.look, ticks))
    pane.put(origin.x + Math.floor(columns * x), origin.y + Math.floor(lines * y), sign, BUBBLE);
}

export function drawHint(board: Board, mine: Mine, ticks: number): void {
  const hint = hintIn(mine, board.pane.look, ticks);
  if (hint) board.stand(HINTS[hint.way], hint);
}
