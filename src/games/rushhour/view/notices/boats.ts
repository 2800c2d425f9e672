import { t } from '../../../../text/language';
import { attribute } from '../../../../video/attributes';
import { BLACK, YELLOW } from '../../../../video/colour';
import type { Pane } from '../../../../video/pane';
import { BOAT_CELLS, BOAT_PATIENCE, BOAT_POINTS, nextStopOf } from '../../rules/boats';
import type { Boat, RushState } from '../../rules/state';
import type { Projection } from '../projection';
import { boatCells } from '../ways/vehicles';
import { ALARM, ALARM_BETWEEN_BEATS, REWARD, drawLabel } from './label';

const GAUGE_WIDTH = 6;
/** Its points show for this many cells beyond a bridge. */
const REWARD_CELLS = 4;
const PATIENT = attribute(YELLOW, BLACK);

/** Beside each boat, the patience that it has left, or what it has earned. */
export class BoatNotices {
  /** By bridge, whether its latest boat came too late for points. The state forgets that once the boat is through. */
  private readonly wasLate = new Map<number, boolean>();

  draw(pane: Pane, camera: Projection, state: RushState): void {
    for (const boat of state.traffic.boats) {
      const { x, y, width } = camera.rectOf(boatCells(state, boat));
      const news = this.newsOf(state, boat);
      if (news === 'late') drawLabel(pane, x + width, y, t('Too late'), ALARM_BETWEEN_BEATS);
      else if (news === 'waiting') this.drawPatience(pane, x + width, y, boat);
      else if (news === 'earned') drawLabel(pane, x + width, y, `+${BOAT_POINTS}`, REWARD);
    }
  }

  /** It must be asked about each boat in each picture. */
  newsOf(state: RushState, boat: Boat): 'late' | 'waiting' | 'earned' | undefined {
    const stop = nextStopOf(state.traffic, boat);
    const isLate = boat.waited >= BOAT_PATIENCE;
    if (stop && boat.bow >= stop.cell) this.wasLate.set(stop.crossing, isLate);
    if (isLate) return 'late';
    if (boat.waited && stop && boat.bow < stop.cell) return 'waiting';
    return this.hasJustEarned(state, boat) ? 'earned' : undefined;
  }

  private drawPatience(pane: Pane, x: number, y: number, { waited }: Boat): void {
    const left = Math.ceil(GAUGE_WIDTH * (1 - waited / BOAT_PATIENCE));
    const gauge = '■'.repeat(left).padEnd(GAUGE_WIDTH, '·');
    drawLabel(pane, x, y, `${t('Boat')} ${gauge}`, left > GAUGE_WIDTH / 3 ? PATIENT : ALARM);
  }

  private hasJustEarned({ traffic }: RushState, { route, bow }: Boat): boolean {
    return traffic.network.routes[route].stops.some(({ cell, crossing }) => {
      const beyond = bow - BOAT_CELLS - cell;
      return beyond > 0 && beyond <= REWARD_CELLS && !this.wasLate.get(crossing);
    });
  }
}
