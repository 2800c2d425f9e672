// What a well carries on its roof: the hearts of Duplix, the next wave, or a star.

import type { Point, Rect } from '../../../../core/geometry';
import { clamp } from '../../../../core/numbers';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import { STORM } from '../../rules/modes';
import { TICKS_PER_SECOND, type TetrisState } from '../../rules/state';
import { DUETS_FOR_UNISON } from '../../rules/teamwork';
import { hasHarmony } from '../../rules/unison';
import { nextWave } from '../waves';
import { BRASS, INK } from './frames';
import { GEMS, SIDE_GEMS } from './gems';
import { signOf } from './lettering';
import { hasRoof, scaleOf, type Shaft } from './shaft';
import { drawWater } from './warnings';

/** The gauge of a wave begins to fill so long before it is due. */
const GAUGE_TICKS = 30 * TICKS_PER_SECOND;

const [AMBER, ICE] = SIDE_GEMS.map(({ falling }) => falling);
const HEART = new PixelArt(
  { k: INK, w: AMBER[6], a: AMBER[4], b: AMBER[2], c: ICE[4], d: ICE[2], r: GEMS.Z[4] },
  `..kkk...kkk.. .krrrk.krrrk. krwwarkrcccrk krwaaarccccrk kraaaaaccddrk .kraaabccdrk.
   ..krabbcdrk.. ...krbbdrk... ....krbrk.... .....krk..... ......k......`,
);
const EMPTY_HEART = HEART.withInks({
  w: GEMS.G[4],
  a: GEMS.G[2],
  b: GEMS.G[1],
  c: GEMS.G[2],
  d: GEMS.G[1],
  r: GEMS.G[5],
});
const STAR = new PixelArt(
  { k: INK, g: BRASS[4], l: GEMS.Z[4], m: GEMS.Z[3], d: GEMS.Z[1] },
  `.......k....... ......kgk...... ......kgk...... .....kglgk..... kkkkkgldmgkkkkk kgggglldmmggggk .kglllldmmmmgk.
   ..kgdddlmddgk.. ...kgmldlmgk... ...kgldddmgk... ..kglddgdmmgk.. ..kgdggkggmgk.. .kgggkk.kkgggk. .kkkk.....kkkk.`,
);

function crestOf(shaft: Shaft): Point {
  return { x: shaft.x + shaft.width / 2, y: shaft.y - shaft.headroom - 9.5 * scaleOf(shaft) };
}

/** The inside of the wave's gauge. It stays within the window, however low the roof is. */
export function waveGaugeOf(shaft: Shaft): Rect {
  const scale = scaleOf(shaft);
  // Without a roof, it is fixed to the right wall.
  const beside = { x: shaft.x + shaft.width + shaft.wall + 24 * scale, y: shaft.y + shaft.height - 8 * scale };
  const { x, y } = hasRoof(shaft) ? crestOf(shaft) : beside;
  const top = Math.max(2, Math.round(y - 3 * scale));
  return { x: Math.round(x - 22 * scale), y: top, width: 44 * scale, height: 9 * scale };
}

/** Water runs along a tube towards the count of the wave's rows. */
function drawWaveGauge(bitmap: Bitmap, shaft: Shaft, state: TetrisState): void {
  const scale = scaleOf(shaft);
  const { rows, ticksLeft, isInSight } = nextWave(state);
  const tube = waveGaugeOf(shaft);
  [INK, BRASS[3], INK].forEach((colour, ring) =>
    bitmap.rect(tube.x - 2 + ring, tube.y - 2 + ring, tube.width + 4 - 2 * ring, tube.height + 4 - 2 * ring, colour),
  );
  const width = tube.width * clamp(1 - ticksLeft / GAUGE_TICKS, 0.05, 1);
  drawWater(bitmap, { ...tube, width }, GEMS.J, 0);
  const count = signOf(`+${rows}`, isInSight ? GEMS.Z : GEMS.G, Math.floor(scale));
  bitmap.draw(count, tube.x + tube.width - count.width, tube.y);
}

export function drawCrest(bitmap: Bitmap, shaft: Shaft, state: TetrisState): void {
  if (!shaft.headroom) return;
  const { x, y } = crestOf(shaft);
  const scale = scaleOf(shaft);
  if (state.mode === STORM) return drawWaveGauge(bitmap, shaft, state);
  if (!hasRoof(shaft)) return;
  if (!hasHarmony(state)) return bitmap.drawCentred(STAR.scaled(scale), x, y);
  for (let heart = 0; heart < DUETS_FOR_UNISON; heart++) {
    const sprite = (heart < state.harmony ? HEART : EMPTY_HEART).scaled(scale);
    bitmap.drawCentred(sprite, x + sprite.width * (heart - (DUETS_FOR_UNISON - 1) / 2), y + scale);
  }
}
