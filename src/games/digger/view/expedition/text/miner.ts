import type { Mine, Miner } from '../../../rules/expedition/state';
import { isFirm, tileAt, under } from '../../../rules/expedition/tiles';
import { placeOf } from '../../poses';
import { RELIC_TINTS } from './art/finds';
import { CARRIED_RELIC, MINER, PICK } from './art/miner';
import type { Board } from './board';

function poseOf({ miner, terrain }: Mine): keyof typeof MINER {
  const { doing, busy, pace, spared, exposure, hearts } = miner;
  if (spared || exposure || !hearts) return 'hurt';
  if (busy && (doing === 'falling' || doing === 'pushing')) return doing;
  if (!isFirm(tileAt(terrain, under(miner)))) return 'climbing';
  return doing !== 'chipping' && 2 * busy > pace ? 'striding' : 'standing';
}

function isAtWork({ busy, doing }: Miner): boolean {
  return busy > 0 && (doing === 'digging' || doing === 'chipping');
}

/** At rest he keeps it out of the walls, whose tiles it would hide. */
export function drawPick(board: Board, { miner, terrain }: Mine): void {
  const place = placeOf(miner);
  const { aim, facing, swing, busy, pace } = miner;
  const isStroke = isAtWork(miner) && 2 * busy > pace;
  if (swing) board.standBeside(PICK.side, place, facing);
  else if (isStroke && aim === 'up') board.standOver(PICK.up, place);
  else if (isStroke && aim === 'down') board.stand(PICK.down, { x: place.x, y: place.y + 1 / board.lines });
  else if (isAtWork(miner)) board.standBeside(isStroke ? PICK.side : PICK.raised, place, facing);
  else if (!isFirm(tileAt(terrain, { x: miner.x + facing, y: miner.y })))
    board.standBeside(PICK.carried, place, facing);
}

export function drawMiner(board: Board, mine: Mine): void {
  const { miner, stage } = mine;
  const place = placeOf(miner);
  board.stand(MINER[poseOf(mine)], place, miner);
  if (miner.hasRelic) board.stand(CARRIED_RELIC, place, { tint: RELIC_TINTS[stage.number - 1] });
}
