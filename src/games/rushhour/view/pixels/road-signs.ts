import { CLEAR } from '../../../../video/colour';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { digits } from '../../../../video/pixels/digits';
import { PixelArt } from '../../../../video/pixels/pixel-art';
import { rampOf, type Ramp } from '../../../../video/pixels/ramp';
import { AMBER, INK, ORANGE, PAPER, STEEL } from './palette';
import { headed, inked, isInArrow } from './sprites';

export const QUEUE_BLUE = rampOf(0x28a0f0);

/** The word is the same in every language. */
const RUSH = new PixelArt(
  { '#': PAPER },
  `###..#..#..###.#..# #..#.#..#.#....#..# ###..#..#..##..#### #..#.#..#....#.#..# #..#..##..###..#..#`,
);
/** In pixels, before the zoom. */
export const RUSH_SIGN = { width: 23, height: 19 };

/** A board on a post. Its arrow shows the way that the rush goes, beside the seconds until it comes. */
export function rushSign(zoom: number, heading: number, isLit: boolean, seconds?: number): Bitmap {
  return inked(zoom * RUSH_SIGN.width - 2, zoom * RUSH_SIGN.height - 2, (sprite) => {
    const box = (x: number, y: number, width: number, height: number, colour: number): void =>
      sprite.rect(zoom * x, zoom * y, zoom * width, zoom * height, colour);
    box(9, 15, 3, 2, STEEL[3]);
    box(0, 0, 21, 15, isLit ? AMBER[4] : ORANGE[2]);
    box(0, 0, 21, 7, ORANGE[1]);
    box(1, 7, 19, 7, INK);
    sprite.draw(RUSH.scaled(zoom), zoom, zoom);
    const size = 7 * zoom;
    const arrow = headed(size, heading, (ahead, aside) => (isInArrow(size, ahead, aside) ? AMBER[4] : CLEAR));
    sprite.drawCentred(arrow, (seconds === undefined ? 10.5 : 6.5) * zoom, 10.5 * zoom);
    if (seconds !== undefined) sprite.drawCentred(digits(String(seconds), PAPER, zoom), 15 * zoom, 10.5 * zoom);
  });
}

/** A plate with the number of cars that wait out of sight. */
export function tailbackSign(zoom: number, count: number): Bitmap {
  const number = digits(`+${count}`, PAPER, zoom);
  return inked(number.width + 2, number.height + 2, (sprite) => {
    sprite.fill(QUEUE_BLUE[2]);
    sprite.draw(number, 1, 1);
  });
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
