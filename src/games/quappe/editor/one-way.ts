import { mayGoBothWays } from '../format/inspect';
import { FIRST_RIVER } from '../format/number-layout';
import type { Workbench } from './workbench';

/** Another lane in which the chosen kind runs against the cursor's lane, so that placing it would be an error. */
export function opposingLane({ sheet, lane, speed, chosen }: Workbench): number | undefined {
  const isRiver = lane >= FIRST_RIVER;
  if (mayGoBothWays(isRiver, chosen.item)) return undefined;
  const found = sheet.lanes.findIndex(({ things }, other) => {
    const isRival = other !== lane && other >= FIRST_RIVER === isRiver;
    return isRival && things.some((thing) => thing.item === chosen.item && thing.speed * speed < 0);
  });
  return found < 0 ? undefined : found;
}
