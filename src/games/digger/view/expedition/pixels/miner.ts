import { SWING_TICKS } from '../../../rules/expedition/creatures/strikes';
import type { Mine } from '../../../rules/expedition/state';
import { isFirm, isLiquid, tileAt, under } from '../../../rules/expedition/tiles';
import { OFFSETS } from '../../../rules/moves';
import { drawDeath } from '../../pixels/death';
import type { Easel } from '../../pixels/easel';
import { STOCKY, drawBreath, drawChips, drawMiner, drawSwoosh, shareOf, type Deed } from '../../pixels/miner';
import { isFlailing, isFlashing, isWorking } from '../poses';
import { relicSprite } from './things';

function deedOf({ miner, terrain }: Mine): Deed {
  const { busy, doing, came, swing, aim } = miner;
  if (isFlailing(miner)) return 'flailing';
  if (busy && doing === 'pushing') return 'pushing';
  if (swing) return 'right';
  if (isWorking(miner)) return aim;
  if (isLiquid(tileAt(terrain, miner))) return 'swimming';
  if (busy && came.y === miner.y) return 'walking';
  return !busy && isFirm(tileAt(terrain, under(miner))) ? 'standing' : 'climbing';
}

export function drawExplorer(easel: Easel, mine: Mine, phaseAge: number): void {
  const { miner, terrain } = mine;
  const { facing, swing, doing, aim } = miner;
  const place = easel.placeOf(miner);
  if (!miner.hearts) return drawDeath(easel, STOCKY, place, facing, phaseAge);
  const deed = deedOf(mine);
  const share = swing ? 0 : shareOf(easel, deed, miner);
  if (miner.hasRelic)
    easel.stamp(relicSprite(mine, 0.8 * easel.cell), { x: place.x - 0.55 * facing, y: place.y - 0.2 });
  if (swing && swing <= SWING_TICKS) drawSwoosh(easel, easel.pixelOf(place, 0.5, 0.6), facing);
  drawMiner(easel, STOCKY, place, { deed, share, facing, isFlashing: isFlashing(miner, easel.look) });
  if (isLiquid(tileAt(terrain, miner))) drawBreath(easel, easel.pixelOf(place, 0.5 + 0.4 * facing, 0.2));
  if (!isWorking(miner)) return;
  const { x, y } = OFFSETS[aim];
  const reach = doing === 'chipping' ? 0.7 : 0.2;
  drawChips(easel, easel.pixelOf(miner, 0.5 + reach * x, 0.5 + reach * y), miner, doing === 'chipping');
}
