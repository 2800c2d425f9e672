import { range } from '../../../core/numbers';
import { scramble } from '../../../core/random';
import type { PixelCover } from '../../../games/view';
import { CLEAR, rgb } from '../../../video/colour';
import { Bitmap } from '../../../video/pixels/bitmap';
import { SHADOW } from '../../../video/pixels/filter';
import { Model } from '../../../video/pixels/model';
import { box, limb, plate } from '../../../video/pixels/parts';
import { rampOf, rampThrough, shadeAt } from '../../../video/pixels/ramp';

const NIGHT = rampThrough(8, 0x04061c, 0x0c1044, 0x242c88);
const STARS = rampThrough(3, 0x404880, 0xb0b8e8);
const PIXELS_PER_STAR = 260;

/** The sky behind a logo. The stars keep clear of its last `clearRows`, where words go. */
export function paintHeader(bitmap: Bitmap, clearRows: number): void {
  const { width, height } = bitmap;
  bitmap.tile(Bitmap.painted(4, height, (x, y) => shadeAt(NIGHT, y / height, x, y, 1)));
  for (let star = 0; star < (width * height) / PIXELS_PER_STAR; star++)
    bitmap.plot(scramble(star, 1) % width, scramble(star, 2) % (height - clearRows), STARS[star % STARS.length]);
}

const STEEL = rampOf(0xb0b8c4);
const PAPER = rampOf(0xf0ecd8);
const WOOD = rampThrough(7, 0x1c1014, 0x50301c, 0x8c5c30);
const FLAT = { bevel: 0, isFlush: true };

function disk(plasticHex: number, stripeHex: number): Model {
  const plastic = rampOf(plasticHex);
  const sheen = (x: number, y: number): number => 0.22 * Math.sin((x + y / 2) / 3);
  return new Model(60, 62, [
    plate(
      [
        [0, 0],
        [55, 0],
        [60, 5],
        [60, 62],
        [0, 62],
      ],
      plastic,
    ),
    box(10, 0, 39, 22, plastic, { ...FLAT, light: -0.22 }),
    box(17, 0, 31, 21, STEEL, { corner: 1.5, light: sheen }),
    box(36, 3, 7, 15, plastic[0], { corner: 1 }),
    box(7, 27, 46, 35, PAPER, { corner: 2, bevel: 1 }),
    box(7, 29, 46, 6, rgb(stripeHex)),
    [43, 50, 57].map((y) => box(10, y, 40, 0.9, rgb(0x98a8c8))),
    [41, 48].map((y, line) => {
      const strokes = range(0, 15 - 5 * line).map((at): [number, number, number] => [
        12 + 2.2 * at,
        y - (scramble(at, y) % 4),
        0.5,
      ]);
      return limb(strokes, rgb(0x283078));
    }),
    [2, 55].map((x) => box(x, 55, 3, 3, CLEAR)),
  ]);
}

/** Each with its offset from the middle, in its own widths, and its turn. */
const DISKS: [Model, number, number][] = [
  [disk(0xc03038, 0x30a058), -0.68, -0.06],
  [disk(0x484c58, 0xe8b020), 0.68, 0.06],
  [disk(0x3858d8, 0xe84030), 0, 0],
];

/** Three disks on a desk, under a lamp. */
export const paintDisks: PixelCover = (bitmap) => {
  const { width, height } = bitmap;
  const desk = Bitmap.painted(width, height, (x, y) => {
    const lamp = 0.95 - 1.1 * Math.hypot(x / width - 0.45, y / height - 0.4);
    const grain = 0.08 * Math.sin(y * 0.9 + 3 * Math.sin(x / 37 + y / 11));
    return shadeAt(WOOD, lamp + grain, x, y);
  });
  bitmap.tile(desk);
  const scale = Math.min(height / 88, width / 176);
  for (const [model, offset, turn] of DISKS) {
    const sprite = model.scaled(scale, { turn });
    const x = width / 2 + offset * scale * model.width;
    bitmap.drawCentred(sprite, x + 3 * scale, height / 2 + 3 * scale, SHADOW);
    bitmap.drawCentred(sprite, x, height / 2);
  }
};
