import { clamp } from '../../../../core/numbers';
import { brightnessOf, rgb, type Colour } from '../../../../video/colour';
import type { Filter } from '../../../../video/pixels/filter';
import { rampThrough, type Ramp } from '../../../../video/pixels/ramp';

// All that flies shares these ramps, which keeps a frame within 256 colours.

export const OUTLINE = rgb(0x07050f);
export const SPARK = rgb(0xffffff);

function paint(dark: number, middle: number, light: number): Ramp {
  return rampThrough(8, 0x07050f, dark, middle, light, 0xffffff);
}

export const HULL = paint(0x4c5884, 0xb0bcd8, 0xf0f6ff);
export const STEEL = paint(0x303450, 0x70789c, 0xbcc4dc);
export const IRON = rampThrough(8, 0x07050f, 0x1c1c30, 0x383a54, 0x646a8c, 0x9ca4c0);
export const BLUE = paint(0x182480, 0x2c58e8, 0x78b0ff);
export const GLASS = paint(0x0c4c88, 0x18b0f0, 0x90f4ff);
export const RED = paint(0x680c20, 0xd42828, 0xff8860);
export const ORANGE = paint(0x782410, 0xe87010, 0xffc058);
export const GOLD = paint(0x80480c, 0xf0b018, 0xfff078);
export const BRONZE = paint(0x4c2818, 0xa86830, 0xe8b470);
export const GREEN = paint(0x0c4c30, 0x30b038, 0xa8f060);
export const OLIVE = paint(0x24381c, 0x688c38, 0xc0d880);
export const TEAL = paint(0x0c4050, 0x189c90, 0x70e8c8);
export const VIOLET = paint(0x341870, 0x7c48d0, 0xc09cff);
export const STONE = paint(0x403034, 0x8c7868, 0xd0bca0);

export const FIRE = rampThrough(10, 0x481018, 0xa81c10, 0xf05810, 0xffa820, 0xffec70, 0xffffff);
export const SMOKE = rampThrough(4, 0x201c28, 0x84787c);
/** The ship's own fire. */
export const PLASMA = rampThrough(7, 0x142c90, 0x1870f0, 0x30c8ff, 0xb0f8ff, 0xffffff);
/** Nothing but a foe's shot is pink. */
export const PINK = rampThrough(6, 0x70084c, 0xe81898, 0xff68dc, 0xffffff);
export const AMBER = rgb(0xffb020);

/** Gives each colour the ramp's shade of its brightness. Unlike mixing, this adds no colours but those of the ramp. */
export function tintOf(ramp: Ramp, lift = 0, gain = 1): Filter {
  const last = ramp.length - 1;
  return (colour) => ramp[clamp(Math.round(last * (lift + gain * brightnessOf(colour))), 0, last)];
}

function lightOf(darkest: number, brightest: number): Filter {
  return tintOf(rampThrough(5, darkest, brightest), 0, 2);
}

/** What a lamp does to the things around it. */
export const LIGHTS = {
  warm: lightOf(0x48200c, 0xe0984c),
  cold: lightOf(0x102c70, 0x68b0f0),
  pink: lightOf(0x580c48, 0xc85098),
  amber: tintOf(rampThrough(6, 0x301804, 0xb07830), 0, 1.3),
  red: lightOf(0x600c14, 0xe85038),
};

const BRIGHTER = new Map(
  [HULL, STEEL, IRON, BLUE, GLASS, RED, ORANGE, GOLD, BRONZE, GREEN, OLIVE, TEAL, VIOLET, STONE].flatMap((ramp) =>
    ramp.slice(1).map((colour, below): [Colour, Colour] => [colour, ramp[below + 3] ?? SPARK]),
  ),
);

const UNPAINTED = new Set([...FIRE.slice(2, 8), ...STEEL, ...IRON]);

/** Eyes and bare metal stay as they are, so that a foe keeps its face. */
function repainted(tint: Filter): Filter {
  return (colour) => (UNPAINTED.has(colour) ? colour : tint(colour));
}

/** Changes of a whole sprite, which keep its light and shadow. */
export const TONES = {
  golden: repainted(tintOf(GOLD, 0.2, 0.8)),
  angry: tintOf(RED, 0.02, 1.05),
  hit: (colour: Colour): Colour => BRIGHTER.get(colour) ?? colour,
  faint: tintOf(HULL, 0.1, 0.4),
  burnt: tintOf(BRONZE, 0.02, 0.65),
};
