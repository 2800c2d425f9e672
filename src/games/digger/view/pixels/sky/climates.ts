import { rgb, shaded } from '../../../../../video/colour';
import { MOODS, type Mood } from '../../moods';
import type { Species } from '../art/plants';

/** What a map's mood adds in pixels. */
export interface Climate {
  /** The first grows most often. */
  trees: Species[];
  leaves: number;
  /** The share of the sky's width at which the sun or the moon stands. */
  sunAt: number;
  /** The far mountains' height in units, and the share of it from which they are white, or glow. */
  peaks: number;
  caps: number;
  capColour: number;
  isNight?: boolean;
  hasSea?: boolean;
}

const SNOW = 0xf4f8ff;

/** In the order of the moods. */
const CLIMATES: Climate[] = [
  { trees: ['oak', 'fir'], leaves: 0x48a030, sunAt: 0.2, peaks: 56, caps: 0.66, capColour: SNOW },
  {
    trees: ['palm'],
    leaves: 0x30a058,
    sunAt: 0.68,
    peaks: 36,
    caps: 2,
    capColour: SNOW,
    hasSea: true,
  },
  {
    trees: ['oak', 'oak', 'snag'],
    leaves: 0xd08028,
    sunAt: 0.32,
    peaks: 50,
    caps: 0.8,
    capColour: 0xfff0d0,
  },
  {
    trees: ['fir'],
    leaves: 0x488888,
    sunAt: 0.14,
    peaks: 70,
    caps: 0.42,
    capColour: SNOW,
    isNight: true,
  },
  {
    trees: ['cactus', 'cactus', 'snag'],
    leaves: 0x608840,
    sunAt: 0.26,
    peaks: 40,
    caps: 2,
    capColour: SNOW,
  },
  {
    trees: ['column', 'snag', 'oak'],
    leaves: 0x487828,
    sunAt: 0.72,
    peaks: 46,
    caps: 2,
    capColour: SNOW,
    isNight: true,
  },
  { trees: ['snag'], leaves: 0x685050, sunAt: 0.2, peaks: 64, caps: 0.76, capColour: 0xff8020 },
  {
    trees: ['toadstool', 'snag'],
    leaves: 0x9048b0,
    sunAt: 0.66,
    peaks: 62,
    caps: 0.8,
    capColour: 0xe090c8,
    isNight: true,
  },
];

export function climateOf(mood: Mood): Climate {
  return CLIMATES[MOODS.indexOf(mood)];
}

/** A colour of the hills, with this share of the air in front of it. */
export function hazed({ hills, horizon, zenith }: Mood, share: number): number {
  return shaded(hills, rgb(shaded(horizon, rgb(zenith), 0.35)), share);
}
