/** One of the 16 text-mode colours, or an `rgb` value. */
export type Colour = number;

export const BLACK = 0,
  BLUE = 1,
  GREEN = 2,
  CYAN = 3,
  RED = 4,
  MAGENTA = 5,
  BROWN = 6,
  GREY = 7;
export const DARK_GREY = 8,
  LIGHT_BLUE = 9,
  LIGHT_GREEN = 10,
  LIGHT_CYAN = 11,
  LIGHT_RED = 12,
  PINK = 13,
  YELLOW = 14,
  WHITE = 15;

/** In place of a background: keep the one that is there. In a sprite: see-through. */
export const CLEAR = -1;

const RGB_MARK = 0x1000000;

const RGBI = [
  0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa, 0x555555, 0x5555ff, 0x55ff55,
  0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
];

export function rgb(hex: number): Colour {
  return RGB_MARK | hex;
}

export function hexOf(colour: Colour): number {
  return colour < 16 ? RGBI[colour] : colour & 0xffffff;
}

export function channels(colour: Colour): [red: number, green: number, blue: number] {
  const hex = hexOf(colour);
  return [hex >> 16, (hex >> 8) & 255, hex & 255];
}

/** From 0 to 1. */
export function brightnessOf(colour: Colour): number {
  const hex = hexOf(colour);
  return (3 * (hex >> 16) + 5 * ((hex >> 8) & 255) + 2 * (hex & 255)) / 2550;
}

export function distance(first: Colour, second: Colour): number {
  const a = hexOf(first),
    b = hexOf(second);
  const red = (a >> 16) - (b >> 16),
    green = ((a >> 8) & 255) - ((b >> 8) & 255),
    blue = (a & 255) - (b & 255);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/** The nearest of the 16. */
export function nearest(colour: Colour): Colour {
  if (colour < 16) return colour;
  let best = BLACK;
  for (let other = 1; other < 16; other++) if (distance(colour, other) < distance(colour, best)) best = other;
  return best;
}

/** `share` is how much of the second goes in, from 0 to 1. */
export function mixed(first: Colour, second: Colour, share: number): Colour {
  const target = channels(second);
  const [red, green, blue] = channels(first).map((value, index) => Math.round(value + (target[index] - value) * share));
  return rgb((red << 16) | (green << 8) | blue);
}

/** A lighter or darker form of a colour, both as 0xRRGGBB. */
export function shaded(hex: number, towards: Colour, share: number): number {
  return hexOf(mixed(rgb(hex), towards, share));
}

/** Whether a pixel of this colour glows on a monochrome screen. */
export function glows(colour: Colour): boolean {
  return colour !== BLACK && colour !== BLUE && colour !== DARK_GREY;
}
