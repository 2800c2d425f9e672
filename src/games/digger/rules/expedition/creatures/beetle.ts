import { hurt } from '../mine/basics';
import type { Creature, Mine } from '../state';
import { isFirm, tileAt, under } from '../tiles';
import { become, isFree, isTunnel, trail, walkTo, warn } from './basics';

/** In steps through open tunnels: how far it smells the miner, and a burning flint. */
const SCENT = 8;
const FLINT_SCENT = 6;
/** After a bite it lies still, and can be passed. */
const SATED_TICKS = 100;

/** To and fro, as far as there is a floor. */
function patrol(mine: Mine, beetle: Creature): void {
  const ticks = 2 * mine.stage.crawlTicks;
  const ahead = { x: beetle.x + beetle.facing, y: beetle.y };
  const below = under(beetle);
  beetle.mood = 'idle';
  if (isTunnel(mine, below) && isFree(mine, below)) return walkTo(beetle, below, ticks);
  const hasFloor = isFirm(tileAt(mine.terrain, under(ahead)));
  if (hasFloor && isTunnel(mine, ahead) && isFree(mine, ahead)) return walkTo(beetle, ahead, ticks);
  beetle.facing = -beetle.facing;
  become(beetle, 'idle', ticks);
}

/** It is slow and armoured, and cannot dig. It cannot resist a flint. */
export function tickBeetle(mine: Mine, beetle: Creature): void {
  const { miner, stage } = mine;
  const toMiner = trail(mine, beetle, miner, SCENT);
  if (beetle.mood === 'warning' && toMiner?.steps === 1) {
    hurt(mine, 'beetle');
    return become(beetle, 'stunned', SATED_TICKS);
  }
  const flint = mine.fuses.find(({ kind }) => kind === 'flint');
  const toFlint = flint && trail(mine, beetle, flint, FLINT_SCENT);
  const way = toFlint ?? toMiner;
  if (!way) return patrol(mine, beetle);
  if (!toFlint && way.steps === 1) return warn(mine, beetle);
  become(beetle, 'hunting', stage.crawlTicks);
  if (way.steps > 1 && isFree(mine, way.next)) walkTo(beetle, way.next, stage.crawlTicks);
}
