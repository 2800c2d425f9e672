import { BLACK, BLUE, BROWN, CYAN, DARK_GREY, GREEN, GREY, shaded, type Colour } from '../../../../video/colour';
import { darkInk, type Ink } from '../../../../video/ink';
import type { Place, Stage } from '../journey';

/** The colours of one scene. All are duller than any piece. */
export interface Palette {
  top: Ink;
  horizon: Ink;
  /** Of hills and mountains. */
  distance: Ink;
  /** By the letters of a building's picture. */
  building: Record<'s' | 'D' | 'd' | 'w', Ink>;
}

type Hexes = [top: number, horizon: number, distance: number, stone: number, roof: number, window: number];

/** With sixteen colours, there is only one for the sky and one for the roofs. */
function palette([top, horizon, distance, stone, roof, window]: Hexes, sky: Colour, roofs: Colour): Palette {
  return {
    top: darkInk(top, sky),
    horizon: darkInk(horizon, sky),
    distance: darkInk(distance, sky),
    building: {
      s: darkInk(stone, BLACK),
      D: darkInk(roof, roofs),
      d: darkInk(shaded(roof, BLACK, 0.33), roofs),
      w: darkInk(window, BROWN),
    },
  };
}

export const PALETTES: Record<Place, Record<Stage, Palette>> = {
  town: {
    night: palette([0x080c30, 0x583068, 0x382050, 0x140c28, 0xb08838, 0xb88838], BLUE, BLACK),
    dawn: palette([0x383068, 0xd08058, 0x885060, 0x301c38, 0xb87060, 0x684050], BLUE, BLACK),
    summer: palette([0x285890, 0x78a8c0, 0x487858, 0x784038, 0xc0a040, 0x382028], BLUE, BROWN),
    storm: palette([0x181c24, 0x485458, 0x584028, 0x141418, 0x487060, 0xa88038], DARK_GREY, BLACK),
    winter: palette([0x081828, 0x305070, 0x7088a8, 0x182038, 0xc0d0e0, 0xc09048], BLUE, GREY),
    festival: palette([0x180418, 0x782028, 0x481020, 0x200814, 0xd0a030, 0xe0b050], BLUE, BROWN),
  },
  strait: {
    night: palette([0x041018, 0x185058, 0x103840, 0x081418, 0x688888, 0xd0c078], BLUE, GREY),
    dawn: palette([0x302858, 0xb86878, 0x684068, 0x281830, 0xb09098, 0xd0b080], BLUE, GREY),
    summer: palette([0x286878, 0x88b8a8, 0x508868, 0x783838, 0xc8c0b0, 0x303840], BLUE, GREY),
    storm: palette([0x141c18, 0x485848, 0x28342c, 0x0c1410, 0x788070, 0xd0c078], DARK_GREY, GREEN),
    winter: palette([0x100c28, 0x384068, 0x8890b0, 0x181830, 0xb8c0d8, 0xd0c078], BLUE, CYAN),
    festival: palette([0x140420, 0x682068, 0x401448, 0x18081c, 0xb890a8, 0xe0c060], BLUE, GREY),
  },
};
