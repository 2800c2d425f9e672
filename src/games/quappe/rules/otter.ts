import { wrap } from '../../../core/numbers';
import { scramble } from '../../../core/random';
import { FLOAT_WIDTHS, type Mover } from './level';
import { FIELD, FIRST_RIVER_ROW, PIXEL, leftEdge, riverWidth, type OtterTrip, type World } from './world';

export const OTTER_WIDTH = 16 * PIXEL;
/** How far, and how long, it reaches onto the float that it has caught up with. */
const LUNGE = 8 * PIXEL,
  LUNGE_TICKS = 24;
/** It gives up on a float that is too fast for it. */
const LONGEST_SWIM = 900;

function tripsFrom(world: World, from: number): OtterTrip[] {
  const period = riverWidth(world.level);
  const end = (mover: Mover, side: number): number =>
    leftEdge(mover, from, period) + (side > 0 ? FLOAT_WIDTHS[mover.item] * PIXEL : 0);
  return world.level.rivers.flatMap((river, index) =>
    river.flatMap((mover) => {
      const heading = Math.sign(mover.speed);
      const gapTo = (other: Mover): number => wrap((end(other, -heading) - end(mover, heading)) * heading, period);
      const next = river.reduce((best, other) => (gapTo(other) < gapTo(best) ? other : best));
      const water = gapTo(next) - OTTER_WIDTH;
      if (water < LUNGE) return [];
      const speed = mover.speed + heading;
      const swim = Math.ceil(water / Math.max(0, (speed - next.speed) * heading));
      const arrives = from + Math.min(swim, LONGEST_SWIM);
      const nose = wrap(end(mover, heading) + heading * OTTER_WIDTH, period);
      return [
        {
          from,
          arrives,
          until: arrives + (swim > LONGEST_SWIM ? 0 : LUNGE_TICKS),
          row: FIRST_RIVER_ROW + index,
          nose,
          speed,
          floatSpeed: next.speed,
        },
      ];
    }),
  );
}

/** Moves the world on by a tick. The otter is all that has to be planned. */
export function advance(world: World): void {
  const { otter_allow, otter_wann } = world.level.settings;
  world.tick++;
  if (!otter_allow || world.tick < (world.otter?.until ?? 0) + otter_wann) return;
  const inSight = tripsFrom(world, world.tick).filter(({ nose }) => nose < FIELD);
  if (inSight.length) world.otter = inSight[scramble(world.seed + world.tick) % inSight.length];
}

export function otterOf({
  otter,
  tick,
}: World): { row: number; left: number; heading: number; lunging: boolean } | undefined {
  if (!otter || tick >= otter.until) return undefined;
  const heading = Math.sign(otter.speed);
  const lunged = Math.max(0, tick - otter.arrives);
  const nose =
    otter.nose +
    otter.speed * (tick - lunged - otter.from) +
    otter.floatSpeed * lunged +
    heading * Math.min(LUNGE, 3 * lunged);
  return { row: otter.row, left: heading > 0 ? nose - OTTER_WIDTH : nose, heading, lunging: lunged > 0 };
}
