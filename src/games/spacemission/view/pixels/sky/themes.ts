import { rampThrough, type Ramp } from '../../../../../video/pixels/ramp';

// The sky of each level. All of it is dimmer than anything that can be hit.

export interface World {
  kind: 'earth' | 'gas' | 'moon' | 'sun' | 'hole';
  ramp: Ramp;
  /** Where its middle starts, in widths and heights of the sky, and its radius in heights. */
  x: number;
  y: number;
  radius: number;
  hasRing?: boolean;
}

export type Passing = 'nothing' | 'belt' | 'peaks' | 'mesas' | 'towers' | 'fleet' | 'stations' | 'hall';
export type LandmarkName = 'refinery' | 'fungi' | 'hulk';
export type StoneName = 'regolith' | 'sandstone' | 'ice' | 'moss' | 'basalt' | 'crystal' | 'fortress';

export interface Theme {
  /** As 0xRRGGBB: empty space, and the middle and the brightest shade of two kinds of gas. */
  space: number;
  gases: [first: [number, number], second: [number, number]];
  worlds: World[];
  /** What passes between the planets and the fight, and its shades. */
  passing: Passing;
  haze: Ramp;
  /** What stands on the ground, in the middle distance. */
  landmark?: LandmarkName;
  /** What its caves are made of. */
  stone: StoneName;
}

function shades(...hexes: number[]): Ramp {
  return rampThrough(10, ...hexes);
}

function world(kind: World['kind'], ramp: Ramp, x: number, y: number, radius: number, hasRing = false): World {
  return { kind, ramp, x, y, radius, hasRing };
}

const GREY_MOON = shades(0x080a18, 0x383c58, 0x8c90a8);
const SEA = shades(0x040a24, 0x0c2c68, 0x1c58a0, 0x4c90c8);

// prettier-ignore
const THEMES: Theme[] = [
  {
    space: 0x030514, gases: [[0x122860, 0x3c70b0], [0x241c58, 0x6450a0]],
    worlds: [world('moon', GREY_MOON, 0.84, 0.22, 0.09), world('earth', SEA, 0.74, 1.6, 0.95)],
    passing: 'stations', haze: shades(0x060a1c, 0x1a2850, 0x587cb0), stone: 'fortress',
  },
  {
    space: 0x08060e, gases: [[0x40281c, 0x986834], [0x142c40, 0x38708c]],
    worlds: [world('gas', shades(0x0c0810, 0x4c2c24, 0x8c5c38, 0xb89868), 0.92, 0.82, 0.46)],
    passing: 'belt', haze: shades(0x0a0810, 0x282028, 0x5c4840), stone: 'regolith',
  },
  {
    space: 0x0e0408, gases: [[0x4c1414, 0xa84c24], [0x30142c, 0x7c3c3c]],
    worlds: [world('moon', shades(0x1c0a10, 0x5c3030, 0xb08068), 0.28, 0.08, 0.3), world('moon', GREY_MOON, 0.8, 0.2, 0.05)],
    passing: 'peaks', landmark: 'refinery', haze: shades(0x0e0612, 0x30142c, 0x7c4058), stone: 'sandstone',
  },
  {
    space: 0x020a12, gases: [[0x083c48, 0x2c9098], [0x102454, 0x3860a8]],
    worlds: [world('gas', shades(0x040c18, 0x1c4058, 0x4c8490, 0x98b8a8), 0.84, 0.3, 0.22, true)],
    passing: 'stations', haze: shades(0x040c14, 0x143040, 0x407080), stone: 'ice',
  },
  {
    space: 0x080820, gases: [[0x2c2458, 0x74589c], [0x502c38, 0xb8703c]],
    worlds: [world('gas', shades(0x141030, 0x403868, 0x9088a8), 0.85, 0.24, 0.2, true), world('moon', GREY_MOON, 0.24, 0.2, 0.06)],
    passing: 'mesas', landmark: 'refinery', haze: shades(0x0c081c, 0x302040, 0x784850), stone: 'sandstone',
  },
  {
    space: 0x030610, gases: [[0x1c1c48, 0x504888], [0x082c40, 0x20707c]],
    worlds: [world('gas', shades(0x060814, 0x242848, 0x585078, 0xa08c90), 0.95, 0.2, 0.25, true)],
    passing: 'peaks', landmark: 'fungi', haze: shades(0x030814, 0x0c2c3c, 0x3c8c84), stone: 'moss',
  },
  {
    space: 0x050418, gases: [[0x1c1c68, 0x5058b8], [0x0c3450, 0x2c84a0]],
    worlds: [world('moon', shades(0x080820, 0x283468, 0x7890b8), 0.3, 0.2, 0.26)],
    passing: 'towers', haze: shades(0x050616, 0x161c40, 0x3c4c84), stone: 'fortress',
  },
  {
    space: 0x060612, gases: [[0x3c3018, 0x94783c], [0x102858, 0x3868b0]],
    worlds: [
      world('gas', shades(0x0c0a10, 0x503c1c, 0xb09050), 0.48, 0.3, 0.17),
      world('gas', shades(0x060a1c, 0x203c74, 0x6890c0), 0.8, 0.66, 0.21),
    ],
    passing: 'belt', haze: shades(0x080812, 0x202438, 0x4c5068), stone: 'crystal',
  },
  {
    space: 0x06040e, gases: [[0x30101c, 0x742c24], [0x181430, 0x40305c]],
    worlds: [world('sun', shades(0x140814, 0x401018, 0x701c18, 0xa03c1c), 1, 0.04, 0.36)],
    passing: 'mesas', landmark: 'hulk', haze: shades(0x06040c, 0x241424, 0x70404c), stone: 'basalt',
  },
  {
    space: 0x04080e, gases: [[0x1c3040, 0x587c90], [0x203428, 0x5c8060]],
    worlds: [world('gas', shades(0x060c14, 0x1c3848, 0x487078, 0x88a098), 0.6, 1.2, 0.72), world('moon', GREY_MOON, 0.8, 0.2, 0.07)],
    passing: 'fleet', haze: shades(0x05080e, 0x18242e, 0x44586c), stone: 'ice',
  },
  {
    space: 0x06030f, gases: [[0x28145c, 0x6444b0], [0x10204c, 0x305c9c]],
    worlds: [world('hole', shades(0x140a30, 0x402880, 0x7c60b0, 0xc8b0b8), 0.66, 0.44, 0.17)],
    passing: 'belt', haze: shades(0x07040f, 0x1c1434, 0x443868), stone: 'crystal',
  },
  {
    space: 0x08030a, gases: [[0x40101c, 0x903428], [0x20143c, 0x54407c]],
    worlds: [world('moon', shades(0x0c040c, 0x401820, 0x985040), 0.85, 0.42, 0.24, true)],
    passing: 'hall', haze: shades(0x04040c, 0x14182c, 0x303c60, 0x8094bc), stone: 'fortress',
  },
];

export const EARTH = world('earth', SEA, 0.5, 0.5, 1);
export const MOON = world('moon', GREY_MOON, 0.5, 0.5, 1);

export const HOME_THEME: Theme = { ...THEMES[0], worlds: [], passing: 'nothing' };
export const EDITOR_THEME: Theme = {
  ...HOME_THEME,
  gases: [
    [0x0c1838, 0x1c3460],
    [0x14102c, 0x302858],
  ],
};
export const COVER_THEME: Theme = {
  ...HOME_THEME,
  gases: [
    [0x1c3888, 0x58a0e0],
    [0x4c2478, 0xc068a8],
  ],
  worlds: [world('moon', GREY_MOON, 0.07, 0.2, 0.12), world('earth', SEA, 0.7, 1.84, 1.15)],
};

export function themeFor(level: number): Theme {
  return THEMES[(level - 1) % THEMES.length];
}
