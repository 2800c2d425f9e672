import { isLit } from '../../../../../video/look';
import { isCageOpen } from '../../../rules/expedition/mine/finds';
import type { Find, Mine } from '../../../rules/expedition/state';
import { CAGE, FIND_ART, GLINTS } from './art/finds';
import type { Board } from './board';
import { lightAt } from './light';

const TREASURE: Find['kind'][] = ['chest', 'gem', 'fossil', 'key'];
const GLINT_SPAN = 32;

export function drawFinds(board: Board, mine: Mine, ticks: number): void {
  for (const find of mine.finds) {
    if (find.isHidden || !board.isInView(find)) continue;
    if (lightAt(mine, find) !== 'dark') {
      board.stand(FIND_ART[find.kind], find);
      if (find.kind === 'relic' && !isCageOpen(mine)) board.stand(CAGE, find);
    } else if (mine.abilities.showsTreasure && TREASURE.includes(find.kind)) {
      const isStrong = isLit(board.pane.look, ticks + GLINT_SPAN * find.x, GLINT_SPAN);
      board.stand(GLINTS[isStrong ? 0 : 1], find);
    }
  }
}
