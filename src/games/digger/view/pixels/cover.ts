import { clamp } from '../../../../core/numbers';
import { materialNamed } from '../../../../landscape/materials';
import { STANDARD_LOOK } from '../../../../video/look';
import type { PixelCover } from '../../../view';
import { MOODS } from '../moods';
import { BEETLE, REARING_TURN } from './art/beetle';
import { boulderAt } from './art/boulders';
import { NUGGET } from './art/things';
import { Easel } from './easel';
import { SPARKS, drawGlint, drawSpray } from './effects';
import { Ground } from './ground/ground';
import type { Land } from './ground/sight';
import type { Stuffs } from './ground/stuffs';
import { TALL, drawMiner, lampsOf } from './miner';
import { drawHut } from './props';

/** A dot is sky and a comma tunnel. Its edges go on for as far as the picture does. */
const MAP = `..........................
             ..........................
             ...................eeee...
             .................eeeeeeeee
             .............eeeeeeeeeeeee
             ...........eeeeeerr$$reeee
             ..........eee,,,,,$$$$$ree
             eeeeeeeeeeee,,,,,,,$$$$$re
             eeeeeeeee,,,,,,,,,,$$$$$re
             eeeeeee,,,,,,,,,,,,$$$$rre
             eerreee,,,,,,,,,,,$$$$rrre
             errrreeeeeeeeeeerr$$$rrrre
             errrrrrreeeeeeeerrrrrrrrre
             errrrrrrrrrrreeerrrrrrrrre`.split(/\s+/);
const NAMES: Record<string, string> = { e: 'earth', r: 'rock', $: 'gold' };
/** In cells: the part of the map that always shows. */
const SHOWN = { x: 1, y: 1, width: 24, height: 12 };
const MINER = { x: 14.6, y: 10 };

function landOf(stuffs: Stuffs): Land {
  return {
    stuffAt: (x, y) => {
      const sign = MAP[clamp(y, 0, MAP.length - 1)][clamp(x, 0, MAP[0].length - 1)];
      if (sign === '.') return stuffs.sky;
      return sign === ',' ? stuffs.wall : stuffs.of(materialNamed(NAMES[sign]), 0);
    },
    lightAt: (x, y) => clamp(1.5 - 0.08 * y, 0.6, 1),
  };
}

/** The miner strikes gold, and has not seen the beetle yet. */
export const cover: PixelCover = (bitmap) => {
  const { width, height } = bitmap;
  const cell = 2 * Math.max(2, Math.round(Math.min(width / SHOWN.width, height / SHOWN.height) / 2));
  const corner = {
    x: Math.round(cell * (SHOWN.x + SHOWN.width / 2) - width / 2),
    y: Math.round(cell * (SHOWN.y + SHOWN.height) - height),
  };
  const easelOf = (scale: number): Easel =>
    new Easel(bitmap, STANDARD_LOOK, cell, scale * cell, corner, { ticks: 0, since: 0 });
  const [far, scenery, near] = [1 / 11, 1 / 8, 1 / 4.4].map(easelOf);
  const ground = new Ground({ mood: MOODS[0], cell, scale: far.scale, squareness: 0.1, horizon: 7, headroom: 2 });
  ground.draw(far, landOf(ground.stuffs), lampsOf({ x: MINER.x, y: MINER.y - 2 }, 1, 8));
  drawHut(far, { x: 5.5, y: 6 });
  scenery.stamp(boulderAt({ x: 0, y: 0 }).scaled(scenery.scale), { x: 3, y: 9 });
  scenery.stamp(BEETLE.rearing[0].scaled(1.3 * scenery.scale, { turn: 0.5 * REARING_TURN }), { x: 10, y: 9.1 });
  drawMiner(near, TALL, MINER, { deed: 'right', share: 0.55, facing: 1 });
  for (const at of [
    { x: 17.6, y: 10 },
    { x: 18.8, y: 10.2 },
  ])
    scenery.stand(NUGGET.scaled(scenery.scale), at);
  drawSpray(scenery, scenery.pixelOf({ x: 19.4, y: 7.4 }), { ...SPARKS, reach: 20, count: 14 }, 0.5);
  for (const [x, y, size] of [
    [20, 7, 6],
    [22, 8.6, 4],
    [20.6, 10, 3],
  ])
    drawGlint(scenery, scenery.pixelOf({ x, y }), size);
};
