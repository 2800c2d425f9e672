import { rgb, type Colour } from '../../../../video/colour';
import type { Bitmap } from '../../../../video/pixels/bitmap';
import { recoloured } from '../../../../video/pixels/drawing';
import type { Filter } from '../../../../video/pixels/filter';
import { rampOf, rampThrough, type Ramp } from '../../../../video/pixels/ramp';

// All figures share these few ramps, which keeps a picture within 256 colours.

export const INK = rgb(0x140c1c);
export const GLEAM = rgb(0xffffff);

const shades = (...hexes: number[]): Ramp => [INK, ...hexes.map(rgb)];

export const GOLD = shades(0x8c4c10, 0xd88c10, 0xffc820, 0xffe860, 0xfffcc8);
export const RED = shades(0x701424, 0xb02028, 0xe83c30, 0xff7850, 0xffc0a0);
export const BLUE = shades(0x1c2878, 0x2848b8, 0x3874e8, 0x68a8ff, 0xc0e0ff);
export const GREEN = shades(0x14502c, 0x208434, 0x40bc38, 0x90e450, 0xe0ffa0);
export const WOOD = shades(0x402418, 0x6c4020, 0x9c6430, 0xc89050, 0xecc484);
export const STEEL = shades(0x3c4058, 0x68708c, 0x9ca4bc, 0xd0d8e8, 0xffffff);
export const SKIN = shades(0x8c4438, 0xd07858, 0xf8ac80, 0xffd0a8, 0xfff0d8);
export const VIOLET = shades(0x3c1c64, 0x6830a0, 0x9850d8, 0xc888f8, 0xf0d0ff);
export const PINK = shades(0x781c50, 0xb83878, 0xf060a0, 0xff98c0, 0xffd8e8);
export const CYAN = shades(0x10506c, 0x1890a8, 0x38d0e0, 0x90f4f8, 0xffffff);
export const STONE = shades(0x40303c, 0x68545c, 0x907874, 0xb89c8c, 0xe4ccac);
export const FUR = shades(0x282038, 0x443858, 0x645478, 0x8c7ca0, 0xb8acc8);
export const FLAME: Ramp = [RED[1], RED[2], RED[3], rgb(0xff8c18), GOLD[3], GOLD[5]];

const RAMPS = [GOLD, RED, BLUE, GREEN, WOOD, STEEL, SKIN, VIOLET, PINK, CYAN, STONE, FUR];
const DARKER = new Map<Colour, Colour>(
  RAMPS.flatMap((ramp) => ramp.slice(2).map((colour, below): [Colour, Colour] => [colour, ramp[below + 1]])),
);
const darkerSprites = new WeakMap<Bitmap, Bitmap>();

/** The sprite with each colour so many shades down its ramp. */
export function dimmed(sprite: Bitmap, steps: number): Bitmap {
  if (steps <= 0) return sprite;
  let darker = darkerSprites.get(sprite);
  if (!darker) {
    darker = recoloured(sprite, (colour) => DARKER.get(colour) ?? colour);
    darkerSprites.set(sprite, darker);
  }
  return dimmed(darker, steps - 1);
}

/** Keeps the light and shade of what it covers, and adds no colours but its own. */
function washOf(ramp: Ramp): Filter {
  return (colour) => {
    const brightness = ((colour >> 16) & 255) + 2 * ((colour >> 8) & 255) + (colour & 255);
    return ramp[Math.min(ramp.length - 1, brightness >> 6)];
  };
}

export const DANGER_WASH = washOf(rampThrough(8, 0x580c1c, 0xa81c24, 0xf05038));
export const LAMP_WASH = washOf(rampThrough(7, 0x20141c, 0x74481c, 0xe8b060));
export const HOT_WASH = washOf([RED[3], RED[4], RED[4], RED[5], RED[5], GOLD[5]]);

/** For a colour that only a few things have. */
export function ownRamp(hex: number): Ramp {
  return [INK, ...rampOf(hex).slice(1)];
}
