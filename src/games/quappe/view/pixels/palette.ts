import { rgb, type Colour } from '../../../../video/colour';
import type { Filter } from '../../../../video/pixels/filter';
import { rampThrough, type Ramp } from '../../../../video/pixels/ramp';

const darker = new Map<Colour, Colour>();
const dimmer = new Map<Colour, Colour>();
const lighter = new Map<Colour, Colour>();

/** Shadow and light move a colour along its own ramp, so they add none to the picture. */
export const SHADE: Filter = (colour) => darker.get(colour) ?? colour;
export const HALF_SHADE: Filter = (colour) => dimmer.get(colour) ?? colour;
export const LIGHT: Filter = (colour) => lighter.get(colour) ?? colour;

function graded(ramp: Ramp, step: number): Ramp {
  ramp.forEach((colour, index) => {
    darker.set(colour, ramp[Math.max(0, index - step)]);
    dimmer.set(colour, ramp[Math.max(0, index - 1)]);
    lighter.set(colour, ramp[Math.min(ramp.length - 1, index + step)]);
  });
  return ramp;
}

/** The six shades of a thing, through these colours. */
export function shades(...hexes: number[]): Ramp {
  return graded(rampThrough(6, ...hexes), 1);
}

/** The ten shades of a large surface, through these colours. */
export function tones(...hexes: number[]): Ramp {
  return graded(rampThrough(10, ...hexes), 2);
}

export const INK = rgb(0x100c1c);
export const GLEAM = rgb(0xffffff);

export const LIME = shades(0x14501c, 0x2c8c20, 0x54c428, 0x84ec38, 0xb4fc64, 0xe8ffb0);
export const BELLY = shades(0x887830, 0xe8dc88, 0xfffcd0);
export const ROSE = shades(0x601848, 0xa83078, 0xe058a8, 0xfc84c8, 0xffb0e0, 0xffe4f4);
export const RED = shades(0x480c1c, 0x84141c, 0xbc2020, 0xe83828, 0xfc7050, 0xffb898);
export const BLUE = shades(0x141c58, 0x1c3898, 0x2860d8, 0x408cf8, 0x78b8ff, 0xc8e8ff);
export const GOLD = shades(0x58280c, 0xa05810, 0xdc8c14, 0xfcc020, 0xffe060, 0xfff8c0);
export const ORANGE = shades(0x581808, 0x9c3408, 0xdc5808, 0xfc8414, 0xffb048, 0xffe0a0);
export const TEAL = shades(0x043040, 0x045c6c, 0x0494a0, 0x10ccc8, 0x68f0e0, 0xd0fff4);
export const VIOLET = shades(0x30144c, 0x582484, 0x8438bc, 0xb058e8, 0xd090fc, 0xf0d0ff);
export const CHALK = shades(0x404460, 0x747c9c, 0xa8b0c8, 0xd4d8e8, 0xecf0f8, 0xfcfcff);
export const IRON = shades(0x141420, 0x242434, 0x383c4c, 0x505868, 0x747c8c, 0xa0a8b4);
export const GLASS = shades(0x10203c, 0x1c3c60, 0x2c6488, 0x4c98b8, 0x88d0e0, 0xd0f8fc);
export const WOOD = shades(0x301408, 0x5c280c, 0x8c4414, 0xb86820, 0xdc9438, 0xf8d080);
export const HIDE = shades(0x0c2810, 0x1c4c14, 0x347818, 0x58a020, 0x8cc438, 0xd4e878);
export const PAD = shades(0x08302c, 0x0c5038, 0x147444, 0x249854, 0x44b868, 0x84d890);
export const BRICK = shades(0x301420, 0x582428, 0x803830, 0xa05038, 0xbc7450, 0xd8a078);
export const PLASTER = shades(0x443838, 0x706058, 0x988870, 0xbcac8c, 0xd8cca8, 0xf0e8cc);
