import { isLit } from '../../../../../video/look';
import { isCageOpen } from '../../../rules/expedition/mine/finds';
import type { Find, Mine } from '../../../rules/expedition/state';
import { lightAt } from '../light';
import { isHeld } from '../shrines';
import { TREASURES } from '../sights';
import { CAGE, FIND_ART, GLINTS, RELIC_TINTS } from './art/finds';
import type { Board } from './board';
import { drawHeldKey } from './shrines';

const GLINT_SPAN = 32;

function drawFind(board: Board, mine: Mine, find: Find): void {
  if (isHeld(mine, find)) return drawHeldKey(board, find);
  if (find.kind !== 'relic') return board.stand(FIND_ART[find.kind], find);
  board.stand(FIND_ART.relic, find, { tint: RELIC_TINTS[mine.stage.number - 1] });
  if (!isCageOpen(mine)) board.stand(CAGE, find);
}

export function drawFinds(board: Board, mine: Mine, ticks: number): void {
  for (const find of mine.finds) {
    if (find.isHidden || !board.isInView(find)) continue;
    if (lightAt(mine, find)) drawFind(board, mine, find);
    else if (mine.abilities.showsTreasure && TREASURES.includes(find.kind)) {
      const isStrong = isLit(board.pane.look, ticks + GLINT_SPAN * find.x, GLINT_SPAN);
      board.stand(GLINTS[isStrong ? 0 : 1], find);
    }
  }
}
