import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { plural, t } from '../../../text/language';
import type { Playable } from '../../editing';
import type { Spot } from '../../editing-grid';
import { cornerOf, pointOf } from '../rules/network';
import { WARNING_AT_ENTRY, carsToJam } from '../rules/rules';
import type { RushState, Traffic } from '../rules/state';
import { cropped } from '../rules/streets';

const MOST_QUEUES = 3;

/** Where the traffic of a drawing is stuck: the ways in with the longest queues, and the crossing where most cars stand. */
function jamsIn(drawing: string[], { network, waiting, cars }: Traffic): Spot[] {
  const { rows, corner } = cropped(drawing);
  const inPlay = cornerOf(rows);
  // In play a small map lies in the middle, and its streets are led on to the edge.
  const inDrawing = ({ x, y }: Point): Point => ({
    x: corner.x + clamp(x - inPlay.x, 0, rows[0].length - 1),
    y: corner.y + clamp(y - inPlay.y, 0, rows.length - 1),
  });
  const queues = network.entries.map((lane, entry) => ({ lane, count: waiting[entry] }));
  const longest = queues.sort((a, b) => b.count - a.count).slice(0, MOST_QUEUES);
  const spots = longest
    .filter(({ count }) => count >= WARNING_AT_ENTRY)
    .map(({ lane, count }): Spot => {
      const cell = pointOf(network.lanes[lane].cells[0]);
      return {
        place: inDrawing({ x: cell.x >> 1, y: cell.y >> 1 }),
        text: t('{count} cars waited to get in here.', { count }),
      };
    });
  const standing = network.crossings.map(
    (_, crossing) => cars.filter(({ lane, waited }) => waited && network.lanes[lane].crossing === crossing).length,
  );
  const most = Math.max(0, ...standing);
  if (most > 1) {
    const place = inDrawing(network.crossings[standing.indexOf(most)]);
    spots.push({ place, text: t('{count} cars stood at this crossing, more than at any other.', { count: most }) });
  }
  return spots;
}

export function trafficReports(drawing: string[]): Pick<Playable, 'spotsIn' | 'describeMargin'> {
  return {
    spotsIn: (state) => jamsIn(drawing, (state as RushState).traffic),
    describeMargin: (state) =>
      plural(
        'At the worst moment, {count} more waiting car would have made a jam.',
        'At the worst moment, {count} more waiting cars would have made a jam.',
        carsToJam((state as RushState).traffic),
      ),
  };
}
