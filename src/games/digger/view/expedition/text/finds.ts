import { isLit } from '../../../../../video/look';
import { isCageOpen } from '../../../rules/expedition/mine/finds';
import type { Mine } from '../../../rules/expedition/state';
import { TREASURES, bubblesIn, hintIn } from '../sights';
import { BUBBLES, CAGE, FIND_ART, GLINTS, HINTS } from './art/finds';
import type { Board } from './board';
import { lightAt } from './light';

const GLINT_SPAN = 32;

export function drawFinds(board: Board, mine: Mine, ticks: number): void {
  for (const find of mine.finds) {
    if (find.isHidden || !board.isInView(find)) continue;
    if (lightAt(mine, find) !== 'dark') {
      board.stand(FIND_ART[find.kind], find);
      if (find.kind === 'relic' && !isCageOpen(mine)) board.stand(CAGE, find);
    } else if (mine.abilities.showsTreasure && TREASURES.includes(find.kind)) {
      const isStrong = isLit(board.pane.look, ticks + GLINT_SPAN * find.x, GLINT_SPAN);
      board.stand(GLINTS[isStrong ? 0 : 1], find);
    }
  }
}

export function drawSprings(board: Board, mine: Mine, ticks: number): void {
  for (const at of bubblesIn(mine, board.pane.look.isCalm ? 0 : ticks))
    if (lightAt(mine, at) !== 'dark') board.stand(BUBBLES, at);
}

export function drawHint(board: Board, mine: Mine): void {
  const hint = hintIn(mine);
  if (hint) board.stand(HINTS[hint.way], hint);
}
