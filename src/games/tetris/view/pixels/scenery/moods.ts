import type { Place, Stage } from '../../journey';

/** The weather and the light of one scene. Colours are 0xRRGGBB. */
export interface Mood {
  /** From the top down to the horizon. */
  sky: number[];
  /** From their shadow to their lit edge, and how much of the sky they cover. */
  clouds: number[];
  overcast: number;
  /** What a white thing looks like in the light, and what all things fade to in the shade. */
  light: number;
  shade: number;
  /** From its depths to its glints. */
  water: number[];
  /** By day no window is lit. */
  isDay?: boolean;
}

const NIGHT: Mood = {
  sky: [0x060828, 0x141c58, 0x34307c, 0x7c4888],
  clouds: [0x181c50, 0x3c3c80, 0x8884b8],
  overcast: 0.36,
  light: 0xe0c4b4,
  shade: 0x140c38,
  water: [0x060824, 0x1c2460, 0x7878c0],
};
const DAWN: Mood = {
  sky: [0x2c2c6c, 0x6c4888, 0xc86878, 0xf09c68, 0xf8d890],
  clouds: [0x54386c, 0xb05c78, 0xf8b888],
  overcast: 0.45,
  light: 0xf4c4ac,
  shade: 0x34204c,
  water: [0x201c48, 0x784c78, 0xf0b088],
};
const SUMMER: Mood = {
  sky: [0x1c4c9c, 0x3c7cc4, 0x78b0d8, 0xc0dcdc],
  clouds: [0x7090c0, 0xb8cce0, 0xf4f0e4],
  overcast: 0.42,
  light: 0xf0ecd4,
  shade: 0x182844,
  water: [0x0c2850, 0x28689c, 0xa8d8e0],
  isDay: true,
};
const STORM: Mood = {
  sky: [0x0c1018, 0x1c2834, 0x385058, 0x849478],
  clouds: [0x101420, 0x303c50, 0x70848c],
  overcast: 0.68,
  light: 0xa4b8bc,
  shade: 0x0c141c,
  water: [0x061014, 0x20444c, 0x98b8b4],
};
const WINTER: Mood = {
  sky: [0x040c20, 0x0c2448, 0x1c4870, 0x5080a0],
  clouds: [0x183050, 0x385880, 0x80a0c0],
  overcast: 0.2,
  light: 0xb8d0f0,
  shade: 0x101c48,
  water: [0x0c1c40, 0x305888, 0xa0c8e8],
};
const FESTIVAL: Mood = {
  sky: [0x10041c, 0x340c40, 0x701c50, 0xc04c48],
  clouds: [0x300c38, 0x681c50, 0xc05860],
  overcast: 0.3,
  light: 0xfcd0a0,
  shade: 0x280828,
  water: [0x10041c, 0x481444, 0xd07070],
};

export const MOODS: Record<Place, Record<Stage, Mood>> = {
  town: { night: NIGHT, dawn: DAWN, summer: SUMMER, storm: STORM, winter: WINTER, festival: FESTIVAL },
  strait: {
    night: {
      ...NIGHT,
      sky: [0x040c20, 0x0c2444, 0x184c68, 0x408890],
      clouds: [0x0c2440, 0x285070, 0x80a8b8],
      light: 0xb8ccd4,
      shade: 0x081830,
      water: [0x04101c, 0x104058, 0x80c0c4],
    },
    dawn: DAWN,
    summer: { ...SUMMER, water: [0x083050, 0x147c98, 0xb0e8dc] },
    storm: STORM,
    winter: WINTER,
    festival: { ...FESTIVAL, sky: [0x0c0424, 0x280c50, 0x5c1c74, 0xb04880], water: [0x0c0420, 0x381858, 0xc070b0] },
  },
};
