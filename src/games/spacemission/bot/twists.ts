import type { Point } from '../../../core/geometry';
import { distanceBetween } from '../rules/angles';
import { ARENA, isInArena, touch } from '../rules/arcade/field';
import { mirrorOf } from '../rules/arcade/mirror';
import { coreOf } from '../rules/arcade/pilot';
import type { Sortie } from '../rules/arcade/state';
import { swing } from '../rules/arcade/wrecking-ball';
import type { Ship } from '../rules/ship';
import type { Outlook } from './forecast';

// What the arcade mode's bot does differently in a daily task.

/** With so many gems it sets out for the ring. */
const FULL_LOAD = 10;
/** Here the ball has room to swing. */
const SWINGING_PLACE = { x: 260, y: ARENA.height / 2 };
const FOE_WORTH = 110;
const LANCE_REACH = 16;

/** Where to fly, if not where it usually would. */
export function twistedGoal({ twist, ship, gifts }: Sortie): Point | undefined {
  if (twist?.name === 'wrecking-ball') return SWINGING_PLACE;
  if (twist?.name !== 'courier') return undefined;
  if (twist.cargo >= FULL_LOAD) return twist.dock;
  const core = coreOf(ship);
  const gems = gifts.filter((gift) => gift.kind === 'gem' && isInArena(gift) && gift.x < twist.dock.x);
  return gems.sort((a, b) => distanceBetween(a, core) - distanceBetween(b, core))[0];
}

/** Is called for each outlook of one plan in turn, and tells what the ship gains there. */
type Gain = (ship: Ship, outlook: Outlook) => number;

/** Without guns, it is the way that a ship flies which destroys foes. `stride` is the ticks between outlooks. */
export function gainFor({ twist }: Sortie, stride: number): Gain | undefined {
  const struck = new Set<number>();
  const worthOf = (foes: Outlook['foes']): number => {
    const before = struck.size;
    for (const { id } of foes) struck.add(id);
    return FOE_WORTH * (struck.size - before);
  };
  if (twist?.name === 'mirror')
    return (ship, { bullets, foes }) => {
      const mirror = mirrorOf(ship);
      if (!bullets.some((bullet) => touch(mirror, bullet))) return 0;
      return worthOf(foes.filter(({ x, y }) => x > mirror.x && Math.abs(y - mirror.y) < LANCE_REACH));
    };
  if (twist?.name !== 'wrecking-ball') return undefined;
  const ball = { ...twist.ball, velocity: { ...twist.ball.velocity } };
  return (ship, { foes }) => {
    for (let tick = 0; tick < stride; tick++) swing(ball, coreOf(ship));
    return worthOf(foes.filter((foe) => touch(ball, foe)));
  };
}
