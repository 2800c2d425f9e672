import { rgb, shaded } from '../../../../../video/colour';
import { rampThrough, type Ramp } from '../../../../../video/pixels/ramp';
import { MOODS, type Mood } from '../../moods';

/** A dark, a middle and a light colour, as 0xRRGGBB. */
export type Hues = [number, number, number];

/** The colours of one climate's underground. */
export interface Tones {
  /** What all ground sinks into, away from the light. */
  dusk: number;
  earth: Hues;
  /** The middle colour that the earth turns to, stratum by stratum. */
  depths: number;
  stone: Hues;
}

/** In the order of the moods. */
const TONES: Tones[] = [
  { dusk: 0x342044, earth: [0x582c34, 0x94502c, 0xd88c38], depths: 0x8c3430, stone: [0x443858, 0x74647c, 0xb89c8c] },
  { dusk: 0x143044, earth: [0x44303c, 0x84502c, 0xc88438], depths: 0x684c48, stone: [0x28485c, 0x507478, 0xa4ac8c] },
  { dusk: 0x3c1c40, earth: [0x60302c, 0xa05c24, 0xe4a038], depths: 0x8c3c38, stone: [0x4c3454, 0x806074, 0xc49c88] },
  { dusk: 0x1c2454, earth: [0x442c54, 0x7c4848, 0xcc8450], depths: 0x64406c, stone: [0x40406c, 0x747090, 0xb8a8a8] },
  { dusk: 0x3c1c48, earth: [0x642440, 0xa04830, 0xe48840], depths: 0x803048, stone: [0x4c305c, 0x805c7c, 0xc8988c] },
  { dusk: 0x14343c, earth: [0x3c3828, 0x744c20, 0xbc7c2c], depths: 0x70442c, stone: [0x28444c, 0x546860, 0x9c9c78] },
  { dusk: 0x381c38, earth: [0x542030, 0x8c3828, 0xd47430], depths: 0x702c3c, stone: [0x402c48, 0x6c5060, 0xb88870] },
  { dusk: 0x281c50, earth: [0x4c2058, 0x843858, 0xd47458], depths: 0x602c70, stone: [0x383068, 0x645890, 0xb498ac] },
];

const NIGHT = 0x100818;
const LAMPLIGHT = 0xffc868;

export function tonesOf(mood: Mood): Tones {
  return TONES[MOODS.indexOf(mood)];
}

/** All ground shares its ends, so that it is cool in the dark and warm under the lamp. */
export function litRamp(steps: number, hues: Hues): Ramp {
  return rampThrough(steps, NIGHT, ...hues, shaded(LAMPLIGHT, rgb(hues[2]), 0.4));
}

/** A material's own hues, drawn towards those of the climate. */
export function harmonised([dark, middle, light]: Hues, { dusk, earth }: Tones): Hues {
  return [shaded(dark, rgb(dusk), 0.45), shaded(middle, rgb(earth[1]), 0.25), shaded(light, rgb(earth[2]), 0.25)];
}

export function earthAt({ earth, depths }: Tones, stratum: number): Hues {
  const deeper = (hex: number, share: number): number => shaded(hex, rgb(depths), share * stratum);
  return [earth[0], deeper(earth[1], 0.25), deeper(earth[2], 0.08)];
}

/** For ground that has not been seen. */
export function gloomOf({ dusk, earth }: Tones): Ramp {
  return rampThrough(5, shaded(dusk, rgb(NIGHT), 0.3), dusk, shaded(dusk, rgb(earth[0]), 0.55));
}

/** Open space is near black in every climate. Only close to a lamp does the wall behind it glow. */
export const BACK_WALL: Ramp = [
  0x020208, 0x04040c, 0x060612, 0x080818, 0x0a0c1e, 0x0e0e22, 0x140e20, 0x28141e, 0x40201c, 0x58301c, 0x744420,
].map(rgb);
