import type { Point } from '../../../../../core/geometry';
import { isLit } from '../../../../../video/look';
import { stoneAt, wayDown } from '../../../rules/expedition/mine/stones';
import type { Mine, Stone } from '../../../rules/expedition/state';
import { GEODE, isFirm, isRound, tileAt, under } from '../../../rules/expedition/tiles';
import { placeOf } from '../../poses';
import type { Sizes } from '../../text/art';
import { isInSight, lightAt } from '../light';
import { isDangerous } from '../sights';
import { ALERT, BOULDER_ART, CRACKS, FADED, GEODE_ART, LOOSE, PATH_DOWN, PATH_RIGHT } from './art/stones';
import type { Board } from './board';

const WOBBLE_SPAN = 5;

function artAt({ terrain }: Mine, at: Point): Sizes {
  return tileAt(terrain, at) === GEODE ? GEODE_ART : BOULDER_ART;
}

export function drawRestingStone(board: Board, mine: Mine, at: Point): void {
  if (!isRound(tileAt(mine.terrain, at)) || stoneAt(mine, at)) return;
  if (lightAt(mine, at)) board.stand(artAt(mine, at), at, { tint: isInSight(mine, at) ? undefined : FADED });
}

/** Arrows mark each tile that it will pass on its way down. */
function drawPath(board: Board, mine: Mine, stone: Stone): void {
  const first = stone.isWobbling ? wayDown(mine, stone) : under(stone);
  if (!first) return;
  for (let at = first; !isFirm(tileAt(mine.terrain, at)); at = under(at))
    board.stand(at.y === stone.y ? PATH_RIGHT : PATH_DOWN, at, { facing: at.x - stone.x });
}

/** They show in the dark too, since they may fall into the light. */
export function drawLooseStones(board: Board, mine: Mine, ticks: number): void {
  const stones = mine.stones.filter((stone) => isRound(tileAt(mine.terrain, stone)));
  for (const stone of stones) if (isDangerous(mine, stone)) drawPath(board, mine, stone);
  for (const stone of stones) {
    const place = placeOf(stone);
    if (stone.isWobbling && !isLit(board.pane.look, ticks, WOBBLE_SPAN)) place.x += 1 / board.columns;
    board.stand(artAt(mine, stone), place, { tint: isDangerous(mine, stone) ? LOOSE : undefined });
    if (stone.isWobbling) board.stand(ALERT, place);
  }
}

export function drawCracks(board: Board, { miner, terrain }: Mine): void {
  const { chip } = miner;
  if (!chip || !isFirm(tileAt(terrain, chip))) return;
  board.stand(CRACKS[Math.floor((CRACKS.length * chip.strokes) / chip.needed)], chip);
}
