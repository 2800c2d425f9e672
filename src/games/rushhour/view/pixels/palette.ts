import { clamp } from '../../../../core/numbers';
import { rgb, type Colour } from '../../../../video/colour';
import { rampOf, rampThrough, type Ramp } from '../../../../video/pixels/ramp';

// Every ramp has six shades. Pure red, green and yellow are left to the lights and the cursor.

export function ramp(...hexes: number[]): Ramp {
  return rampThrough(6, ...hexes);
}

export function shade(shades: Ramp, step: number): Colour {
  return shades[clamp(Math.round(step), 0, shades.length - 1)];
}

export const INK = rgb(0x14121e);
export const PAPER = rgb(0xffffff);

/** Light enough for the tyres and outlines of cars to show. */
export const ASPHALT = ramp(0x2e3042, 0x4c5062, 0x525668, 0x585c6e, 0x8c909c, 0xc8c8c4);
export const PAVING = ramp(0x46424c, 0x787070, 0x968e86, 0x9e968c, 0xa69e92, 0xc4bdac);
export const STONE = ramp(0x34323e, 0x5c5a62, 0x848078, 0xa8a292, 0xccc4ae);
export const STEEL = ramp(0x222634, 0x465062, 0x6c7888, 0x98a4ae, 0xd0d8da);
export const WOOD = ramp(0x2c1c1c, 0x543826, 0x7c5834, 0xa07c4c, 0xc4a470);
export const SOIL = ramp(0x30221e, 0x54392a, 0x745436, 0x94784e, 0xb09868);
export const WATER = ramp(0x14284c, 0x1c4470, 0x235884, 0x2c6a94, 0x4888ac, 0x94c4d4);
export const GLASS = ramp(0x18203c, 0x2c4468, 0x4c7498, 0x9cc0d4);
export const STRAW = ramp(0x44301c, 0x7c5c2c, 0xa8863c, 0xccb060);
export const CANVAS = ramp(0x585468, 0x9894a0, 0xc4c0bc, 0xe4e0d0);

export const TILE = ramp(0x3c1c24, 0x74342c, 0xa05038, 0xbc7048, 0xd89c68);
export const SLATE = ramp(0x1e2234, 0x384460, 0x546482, 0x8494ac);
export const SHINGLE = ramp(0x2c1e22, 0x543a34, 0x7c5844, 0xac8860);
export const COPPER = ramp(0x182c34, 0x2c5858, 0x4c8478, 0x8cb8a0);
export const PLUM = ramp(0x281a2e, 0x543450, 0x7c506c, 0xb08494);

export const CREAM = ramp(0x504038, 0x948064, 0xc4b088, 0xe4d8b4);
export const BRICK = ramp(0x341c20, 0x68382e, 0x905440, 0xb88060);
export const ROSE = ramp(0x4c3038, 0x906460, 0xbc9080, 0xdcbca4);

export const GRASS = ramp(0x1e3c2a, 0x345c30, 0x446e34, 0x4e7a38, 0x5c883e, 0x80a450);
export const LEAVES = ramp(0x10281e, 0x1e482a, 0x346c32, 0x58903c, 0x94b858);
export const NEEDLES = ramp(0x0e2024, 0x1a4038, 0x2c6048, 0x5c9064);
export const BLOSSOM = ramp(0x40243c, 0x84486c, 0xb87894, 0xe4bcc4);
export const RUST = ramp(0x381a1c, 0x742e20, 0xa85024, 0xd48c40);
export const GOLD = ramp(0x3c2c18, 0x785420, 0xac8028, 0xd8b858);
export const SNOW = ramp(0x6c7ca8, 0x9cb0d8, 0xc8d8f4, 0xdae6fc, 0xe8f0ff, 0xfcfeff);

export const FLOWERS = [CANVAS[5], BLOSSOM[4], GOLD[5], BLOSSOM[3]];

/** These shine by themselves, so dusk does not dim them. */
export const LAMPLIGHT = [rgb(0xc88c48), rgb(0xecc070), rgb(0xfff0c0)];
export const NEON = [rgb(0xe060b8), rgb(0x50c0e0), rgb(0xa080f0)];

export const RED = ramp(0x400810, 0x901018, 0xe01820, 0xff3830, 0xff8870, 0xffe0d0);
export const AMBER = ramp(0x402408, 0x905008, 0xe08810, 0xffb020, 0xffd860, 0xfff8d0);
export const GREEN = ramp(0x083018, 0x0c7030, 0x18c040, 0x38f858, 0x98ff90, 0xe8ffe0);
export const ORANGE = rampOf(0xff8818);
