import type { Point } from '../../../../core/geometry';
import { Bitmap } from '../../../../video/pixels/bitmap';
import { ball, box, limb, plate } from '../../../../video/pixels/parts';
import { DEATH_TICKS } from '../poses';
import { FEET, pickParts, type Build } from './art/miner';
import { Figure, wave } from './art/sprites';
import type { Easel } from './easel';
import { drawCloud } from './effects';
import { CYAN, GLEAM, GOLD, INK, STEEL, STONE } from './inks';
import { minerSprite } from './miner';

/** He is thrown over in so many ticks, and then his ghost rises. */
const FALL_TICKS = 24;

const PICK = new Figure(14, 14, pickParts({ x: 7, y: 11 }, 0));
const GHOST = new Figure(22, 22, [
  plate(
    [
      [8, 13],
      [0, 6],
      [1, 13],
      [7, 17],
    ],
    CYAN,
    { light: 0.3 },
  ),
  plate(
    [
      [14, 13],
      [22, 6],
      [21, 13],
      [15, 17],
    ],
    CYAN,
    { light: 0.3 },
  ),
  limb(
    [
      [11, 10, 4.4],
      [11, 15, 3.8],
      [8, 21, 0.8],
    ],
    STEEL,
    { light: 0.3 },
  ),
  ball(11, 6.6, 4.6, 2.8, GOLD, { light: 0.15 }),
  box(5.4, 8, 11.4, 1, GOLD[2]),
  box(8, 10, 2, 1, INK),
  box(12, 10, 2, 1, INK),
  ball(11, 13.6, 2.6, 2, GLEAM),
  box(7, 0, 8, 1, GOLD[4]),
]);

/** Turned about a point that becomes its middle. */
function turned(sprite: Bitmap, pivot: Point, turn: number): Bitmap {
  const [sin, cos] = [wave(turn), wave(turn + 0.25)];
  return Bitmap.painted(sprite.width, sprite.height, (x, y) => {
    const [across, down] = [x - sprite.width / 2, y - sprite.height / 2];
    return sprite.at(Math.round(pivot.x + across * cos + down * sin), Math.round(pivot.y - across * sin + down * cos));
  });
}

/** He is thrown on his back, his pick spins away, and his ghost rises. `age` is in ticks. */
export function drawDeath(easel: Easel, build: Build, place: Point, facing: number, age: number): void {
  const { bitmap, scale } = easel;
  const { x, y } = easel.pixelOf(place, 0.5, 1);
  const fallen = Math.min(1, age / FALL_TICKS);
  const risen = Math.min(1, (age - FALL_TICKS) / (DEATH_TICKS - FALL_TICKS));
  const leap = 4 * fallen * (1 - fallen);
  const waist = build.legs + build.body / 2;
  const pick = PICK.scaled(scale, { turn: (facing * Math.round(11 * fallen)) / 8 });
  bitmap.drawCentred(pick, x + facing * scale * (6 + 10 * fallen), y - scale * (5 + 26 * leap));
  const upright = minerSprite(build, { deed: fallen < 1 ? 'flailing' : 'lying', share: 0, facing }, scale);
  const body = turned(upright, { x: scale * FEET.x + 1, y: scale * (FEET.y - waist) + 1 }, (-facing * fallen) / 4);
  bitmap.drawCentred(body, x, y - scale * (waist + (4 - waist) * fallen + 12 * leap));
  if (risen < 0) return;
  drawCloud(easel, { x, y }, 12 * scale, STONE, 1.6 * risen);
  bitmap.drawCentred(GHOST.scaled(scale), x + 3 * scale * wave(risen), y - scale * (10 + 20 * risen));
}
