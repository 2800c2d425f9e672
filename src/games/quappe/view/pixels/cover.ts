import type { Bitmap } from '../../../../video/pixels/bitmap';
import type { PixelCover } from '../../../view';
import { FLY } from './art/animals';
import { GIRL } from './art/frogs';
import { REED_BED } from './art/plants';
import { PORTRAIT } from './art/portrait';
import { HEART } from './art/signs';
import { plant, spriteOf, stand, type Easel } from './easel';
import { paintHorizon } from './ground/horizon';
import { paintLand } from './ground/land';
import { drawWater, paintWater } from './ground/water';
import { PAD, SHADE } from './palette';
import type { Theme } from './theme';
import { themeNamed } from './themes';
import { drawFloat, drawVehicle } from './things';

/** The size that the scene is laid out for. A larger picture shows it larger, and more of the country around it. */
const [WIDTH, HEIGHT] = [200, 100];
/** Where the road begins, as a share of the height. */
const ROAD = 0.36;

function drawRiver(easel: Easel, theme: Theme, top: number): void {
  const height = Math.round(14 * easel.down);
  for (let row = 0; top + row * height < easel.bitmap.height; row++)
    drawWater(easel, paintWater(easel, height, theme.water, -row), theme.water, top + row * height, row, 0);
}

/** The road runs along the far bank. */
function drawFarBank(easel: Easel, theme: Theme): void {
  const { bitmap, across, down } = easel;
  const { width } = bitmap;
  const [verge, lane] = [Math.round(8 * down), Math.round(12 * down)];
  const top = Math.round(ROAD * bitmap.height);
  const stage = { across, down, width };
  paintHorizon(bitmap, easel, theme, top - verge);
  drawRiver(easel, theme, top + lane);
  paintLand(stage, { surface: 'road', row: 1, height: lane, theme }).layOn(bitmap, top);
  paintLand(stage, { surface: 'grass', below: 'road', row: 2, height: verge, theme }).layOn(bitmap, top - verge);
  paintLand(stage, { surface: 'grass', below: 'water', row: 3, height: verge, theme }).layOn(bitmap, top + lane);
  for (const [index, share] of [0.03, 0.13, 0.26, 0.76, 0.88, 0.99].entries())
    plant(bitmap, easel, theme.landmarks[index], share * width, top - (4 + (index % 2)) * down);
  const placing = { middle: top + lane / 2 - down, heading: 1, number: 0 };
  drawVehicle(easel, theme, 'lorry', { ...placing, left: 0.03 * width });
  drawVehicle(easel, theme, 'blue-car', { ...placing, left: 0.7 * width });
  drawVehicle(easel, theme, 'red-car', { ...placing, left: 0.86 * width });
}

function drawLilyPad({ bitmap, across, down }: Easel, { water }: Theme, x: number, y: number): void {
  bitmap.ellipse(x, y + down, 47 * across, 11 * down, water[7], 1);
  bitmap.ellipse(x, y + 2 * down, 41 * across, 9 * down, SHADE);
  for (const [step, shade] of [0, 4, 3].entries())
    bitmap.ellipse(x, y - (step ? 0.8 : 0) * down, (40 - step) * across, (8.6 - 0.9 * step) * down, PAD[shade]);
  for (let vein = 0; vein < 14; vein++)
    bitmap.line(
      { x, y },
      { x: x + 36 * across * Math.cos(0.45 * vein), y: y + 6 * down * Math.sin(0.45 * vein) - down },
      PAD[2],
    );
  bitmap.ellipse(x + 2 * across, y, 31 * across, 4 * down, SHADE);
}

export const pixelCover: PixelCover = (bitmap: Bitmap) => {
  const { width, height } = bitmap;
  const scale = Math.min(width / WIDTH, height / HEIGHT);
  const easel: Easel = { bitmap, across: scale, down: scale, tick: 20, isCalm: false };
  const near: Easel = { ...easel, across: 1.5 * scale, down: 1.5 * scale };
  const theme = themeNamed('meadow');
  const [x, foot] = [0.46 * width, height - 9 * scale];
  drawFarBank(easel, theme);

  const log = { left: x - 84 * scale, middle: foot - 22 * scale, heading: 1, number: 1 };
  drawFloat(easel, theme, 'small-log', 'none', log);
  stand(bitmap, GIRL.front.at(easel), log.left + 24 * scale, log.middle + 2 * scale);
  stand(bitmap, HEART.at(easel), log.left + 24 * scale, log.middle - 13 * scale);
  drawFloat(easel, theme, 'turtle', 'none', { ...log, left: x - 72 * scale, middle: foot - 4 * scale });

  const jaws = { left: x + 43 * scale, middle: foot - 13 * scale, heading: -1, number: 0 };
  drawFloat(near, theme, 'crocodile', 'deadly', jaws);

  drawLilyPad(easel, theme, x, foot - scale);
  stand(bitmap, PORTRAIT.at({ across: 1.12 * scale, down: 1.12 * scale }), x + 2 * scale, foot + 2 * scale);
  stand(bitmap, FLY[0].at(easel), x + 41 * scale, foot - 74 * scale);
  for (const side of [-1, 1])
    stand(
      bitmap,
      spriteOf(easel, REED_BED, side),
      width / 2 - side * (width / 2 - 7 * scale),
      height + (side > 0 ? 2 : 16) * scale,
    );
};
