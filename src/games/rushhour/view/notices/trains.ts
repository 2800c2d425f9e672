import { t } from '../../../../text/language';
import { isLit } from '../../../../video/look';
import type { Pane } from '../../../../video/pane';
import type { RushState } from '../../rules/state';
import { trainOn } from '../../rules/trains';
import type { Projection } from '../projection';
import { stretchOf } from '../ways/plan';
import { ALARM, ALARM_BETWEEN_BEATS, drawLabel } from './label';

export const BELL_TICKS = 20;

/** A train that is still out of sight shows at the edge that it comes from. */
export function announceTrains(pane: Pane, camera: Projection, { traffic: { network }, clock }: RushState): void {
  for (const route of network.routes) {
    const train = route.kind === 'railway' && trainOn(network, route, clock);
    if (!train) continue;
    const { first, last } = camera.viewAlong(route.axis);
    const isBack = train.direction < 0;
    if (isBack ? train.head < last : train.head > first) continue;
    const arrow = '►▼◄▲'[route.axis + 2 * Number(isBack)];
    const text = `${arrow}${t('TRAIN')}${arrow}`;
    const { x, y, width } = camera.rectOf(stretchOf(route, isBack ? last : first, 0));
    drawLabel(
      pane,
      x + ((width - text.length) >> 1),
      y,
      text,
      isLit(pane.look, clock, BELL_TICKS) ? ALARM : ALARM_BETWEEN_BEATS,
    );
  }
}
