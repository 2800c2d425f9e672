import type { Point } from '../../../../../core/geometry';
import { COMMON_INKS } from '../../../../../video/ink';
import { drawBurst } from '../../../../../video/sparks';
import type { Art } from '../../../../../video/sprite';
import type { Mine, Miner } from '../../../rules/expedition/state';
import { isFirm, plus, tileAt, under } from '../../../rules/expedition/tiles';
import { OFFSETS } from '../../../rules/moves';
import { DIRT } from '../../art';
import { placeOf } from '../../poses';
import { isFlailing, isFlashing, isWorking } from '../poses';
import { CARRIED_RELICS } from './art/finds';
import { MINER, PICK, SWOOSH } from './art/miner';
import type { Easel } from './easel';

function bodyOf({ miner, terrain }: Mine): Art {
  const { busy, pace, doing, came } = miner;
  if (isFlailing(miner)) return MINER.flailing;
  if (busy && doing === 'pushing') return MINER.pushing;
  if (miner.swing || isWorking(miner)) return 2 * busy > pace || miner.swing ? MINER.striding : MINER.standing;
  if (busy && came.y === miner.y) return 2 * busy > pace ? MINER.striding : MINER.standing;
  return !busy && isFirm(tileAt(terrain, under(miner))) ? MINER.standing : MINER.climbing;
}

/** A stroke lands at once, and he then lifts the pick for the next. */
function drawPick(easel: Easel, miner: Miner, place: Point): void {
  const { aim, facing, busy, pace, swing } = miner;
  const beside = plus(place, { x: facing, y: 0 });
  const mirrored = facing < 0;
  if (swing) {
    easel.stamp(SWOOSH, { x: beside.x + 0.75 * facing, y: beside.y }, { mirrored });
    easel.stamp(PICK.ahead, beside, { mirrored });
  } else if (!isWorking(miner)) return;
  else if (2 * busy < pace) easel.stamp(PICK.raised, beside, { mirrored });
  else if (OFFSETS[aim].x) easel.stamp(PICK.ahead, beside, { mirrored });
  else easel.stamp(PICK.down, plus(place, OFFSETS[aim]), { upsideDown: aim === 'up' });
}

function drawDirt(easel: Easel, miner: Miner): void {
  const { busy, pace, doing, aim } = miner;
  const isChipping = doing === 'chipping';
  const from = easel.middleOf(isChipping ? plus(miner, OFFSETS[aim]) : miner);
  const colours = [easel.colourOf(isChipping ? COMMON_INKS.Y : DIRT)];
  const burst = { progress: 1 - busy / pace, reach: 1.2 * easel.tile, count: 1.5 * easel.tile, fall: 0.6 };
  drawBurst(easel.canvas, { ...from, ...burst, colours, salt: miner.x + miner.y });
}

export function drawMiner(easel: Easel, mine: Mine): void {
  const { miner, stage } = mine;
  const place = placeOf(miner);
  const body = bodyOf(mine);
  // A climber changes hands with each step.
  const mirrored = body === MINER.climbing && miner.busy ? miner.y % 2 === 0 : miner.facing < 0;
  const tint = isFlashing(miner, easel.look) ? easel.colourOf(COMMON_INKS.W) : undefined;
  if (isWorking(miner)) drawDirt(easel, miner);
  drawPick(easel, miner, place);
  easel.stamp(body, place, { mirrored, tint, rise: 1 });
  if (miner.hasRelic) easel.stamp(CARRIED_RELICS[stage.number - 1], place, { mirrored });
}
