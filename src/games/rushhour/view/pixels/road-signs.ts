import { Bitmap } from '../../../../video/pixels/bitmap';
import { digits } from '../../../../video/pixels/digits';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../video/pixels/ramp';
import { AMBER, INK, ORANGE, PAPER, RED, STEEL } from './palette';
import { inked } from './sprites';

/** The word is the same in every language. */
const RUSH = new PixelArt(
  { '#': PAPER },
  `####..##.##..####.##.## ##.##.##.##.##....##.## ####..##.##..###..##### ##.##.##.##....##.##.## ##.##..###..####..##.##`,
);
const WARNING = new PixelArt(
  { k: INK, R: RED[2], W: PAPER },
  `......k...... .....kRk..... ....kRRRk.... ....kRWRk.... ...kRWkWRk... ...kRWkWRk... ..kRWWkWWRk..
   ..kRWWWWWRk.. .kRWWWkWWWRk. .kRRRRRRRRRk. .kkkkkkkkkkk.`,
);
/** In pixels, before the zoom. */
export const RUSH_SIGN = { width: 31, height: 25 };

/** A board on two posts. On top is a warning triangle, or the seconds until the rush. */
export function rushSign(zoom: number, isLit: boolean, seconds?: number): Bitmap {
  const sign = new Bitmap(zoom * RUSH_SIGN.width, zoom * RUSH_SIGN.height);
  const board = inked(29 * zoom, 13 * zoom, (sprite) => {
    const box = (x: number, y: number, width: number, height: number, colour: number): void =>
      sprite.rect(zoom * x, zoom * y, zoom * width, zoom * height, colour);
    for (const x of [4, 23]) box(x, 10, 2, 3, STEEL[4]);
    box(0, 0, 29, 10, ORANGE[3]);
    box(0, 0, 29, 1, AMBER[4]);
    box(1, 1, 27, 8, ORANGE[1]);
    sprite.draw(RUSH.scaled(zoom), 3 * zoom, 3 * zoom, INK);
    sprite.draw(RUSH.scaled(zoom), 3 * zoom, 2 * zoom);
  });
  sign.draw(board, 0, 10 * zoom);
  for (const x of [4.5, 26.5]) {
    sign.ellipse(zoom * x, zoom * 8, zoom * 3.5, zoom * 3, INK);
    sign.ellipse(zoom * x, zoom * 8, zoom * 2.5, zoom * 2, AMBER[isLit ? 4 : 1]);
    sign.rect(zoom * (x - 1.5), zoom * 7, 2 * zoom, zoom, AMBER[isLit ? 5 : 2]);
  }
  const top = seconds === undefined ? WARNING.scaled(zoom) : digits(String(seconds), AMBER[4], 2 * zoom);
  sign.draw(top, (sign.width - top.width) / 2, 0);
  return sign;
}

/** A round sign with the length of a queue. */
export function countSign(zoom: number, text: string, shades: Ramp): Bitmap {
  const radius = 6.5 * zoom;
  return inked(2 * radius, 2 * radius, (sprite) => {
    sprite.ellipse(radius, radius, radius, radius, shades[3]);
    sprite.ellipse(radius, radius, radius - 2 * zoom, radius - 2 * zoom, PAPER);
    const number = digits(text, INK, zoom);
    for (let y = 0; y < number.height; y++)
      for (let x = 0; x < number.width; x++)
        if (number.at(x, y) === INK) sprite.plot(radius - number.width / 2 + x, radius - number.height / 2 + y, INK);
  });
}
