import { rgb, shaded } from '../../../video/colour';
import type { Stage } from '../rules/expedition/stages';

/** The colours of one stage, as 0xRRGGBB. All other materials look the same everywhere, so that they can be learnt. */
export interface Mood {
  zenith: number;
  horizon: number;
  /** The sun or the moon, and the clouds. */
  sun: number;
  hills: number;
  grass: number;
  earth: number;
  /** What all colours fade to, away from the lamp. */
  shadow: number;
}

/** By map: hills, islands, caves, mountains, desert, ruins, volcano, and the queen's own. */
export const MOODS: Mood[] = [
  {
    zenith: 0x3880e8,
    horizon: 0xb8e0f8,
    sun: 0xfff8c0,
    hills: 0x388858,
    grass: 0x58c838,
    earth: 0x94602c,
    shadow: 0x0c0a1c,
  },
  {
    zenith: 0x2878a0,
    horizon: 0xb0e8d8,
    sun: 0xf0fff0,
    hills: 0x206868,
    grass: 0x30b878,
    earth: 0x74643c,
    shadow: 0x04141c,
  },
  {
    zenith: 0x5890c8,
    horizon: 0xf8e0a0,
    sun: 0xffffff,
    hills: 0x786898,
    grass: 0xb8b838,
    earth: 0xa06c34,
    shadow: 0x180c10,
  },
  {
    zenith: 0x203868,
    horizon: 0x98b8e0,
    sun: 0xf0f8ff,
    hills: 0x486890,
    grass: 0xd8f0f8,
    earth: 0x7c6058,
    shadow: 0x061028,
  },
  {
    zenith: 0x604898,
    horizon: 0xffa058,
    sun: 0xffe870,
    hills: 0x683850,
    grass: 0xd88828,
    earth: 0x8c5438,
    shadow: 0x180818,
  },
  {
    zenith: 0x102830,
    horizon: 0x78a858,
    sun: 0xe0f8a8,
    hills: 0x204030,
    grass: 0x88c020,
    earth: 0x68642c,
    shadow: 0x04140c,
  },
  {
    zenith: 0x281020,
    horizon: 0xe05020,
    sun: 0xffb040,
    hills: 0x401820,
    grass: 0x988078,
    earth: 0x744028,
    shadow: 0x200606,
  },
  {
    zenith: 0x0c0828,
    horizon: 0x902868,
    sun: 0xff7868,
    hills: 0x281440,
    grass: 0xa858c8,
    earth: 0x704858,
    shadow: 0x140420,
  },
];

export function moodOf({ number }: Pick<Stage, 'number'>): Mood {
  return MOODS[number - 1];
}

/** The earth of each deeper stratum has more of this in it. */
const DEPTHS = rgb(0x683058);
const SHARE_PER_STRATUM = 0.25;

export function deepened(mood: Mood, stratum: number): Mood {
  return { ...mood, earth: shaded(mood.earth, DEPTHS, SHARE_PER_STRATUM * stratum) };
}
