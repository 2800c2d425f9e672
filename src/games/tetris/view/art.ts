import {
  BLACK,
  BLUE,
  BROWN,
  CYAN,
  DARK_GREY,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  MAGENTA,
  PINK,
  RED,
  WHITE,
  YELLOW,
  shaded,
  type Colour,
} from '../../../video/colour';
import { darkInk, ink, type Ink } from '../../../video/ink';
import { Art } from '../../../video/sprite';
import type { Square } from '../rules/well';

/** A square's face, with the light and the shadow on its edges. */
export interface SquareArt {
  face: Ink;
  light: Ink;
  shadow: Ink;
}

function square(hex: number, bright: Colour, dark: Colour): SquareArt {
  return {
    face: ink(hex, bright),
    light: ink(shaded(hex, WHITE, 0.5), bright),
    shadow: ink(shaded(hex, BLACK, 0.42), dark),
  };
}

export const SQUARES: Record<Square, SquareArt> = {
  I: square(0x20d0e8, LIGHT_CYAN, CYAN),
  O: square(0xf8d820, YELLOW, BROWN),
  T: square(0xc050e8, PINK, MAGENTA),
  S: square(0x40d048, LIGHT_GREEN, GREEN),
  Z: square(0xf04040, LIGHT_RED, RED),
  J: square(0x4068f8, LIGHT_BLUE, BLUE),
  L: square(0xff8c18, BROWN, RED),
  G: square(0x9098a8, GREY, DARK_GREY),
};

export const NIGHT = { top: darkInk(0x080c30, BLUE), horizon: darkInk(0x583068, BLUE) };

export const MOON = new Art(
  { m: darkInk(0xe8e0c0, GREY) },
  `..mmmmmm....
   ......mmmm..
   ........mmmm
   ........mmmm
   ......mmmm..
   ..mmmmmm....`,
  `.........mmmmmm.........
   ............mmmmmmm.....
   ..............mmmmmmmm..
   ...............mmmmmmmm.
   ................mmmmmmmm
   ................mmmmmmmm
   ...............mmmmmmmmm
   m.............mmmmmmmmm.
   .mm........mmmmmmmmmmmm.
   ..mmmmmmmmmmmmmmmmmmmm..
   ....mmmmmmmmmmmmmmmm....
   ........mmmmmmmm........`,
);

const TOWN_INKS = {
  s: darkInk(0x140c28, BLACK),
  D: darkInk(0xb08838, BLACK),
  d: darkInk(0x785428, BLACK),
  w: darkInk(0xb88838, BROWN),
};

/** Onion domes against the night. It repeats sideways. */
export const SKYLINE = new Art(
  TOWN_INKS,
  `.................D..............................
   .................D..............................
   ................DDd.............................
   ...............DDDdd..................s.........
   ......D.......DDDDddd.......D.........s.........
   ......D.......DDDDddd.......D........sss........
   .....DDd.......DDddd.......DDd.......sss........
   ....DDDdd.......sss.......DDDdd.....sssss.......
   ....DDDdd.......sws.......DDDdd.....sswss.......
   .....sss........sss........sss......sssss.......
   .....sws.......sssss.......sws.....sssssss......
   .....sss.......swsws.......sss.....sswswss......
   .....sws......sssssss......sws.....sssssss..s.s.
   s.s.sssss.s.sssssssssss.s.sssss.s.sssssssss.ssss
   sssssssssssssswsssssswssssssssssssssssssssssssss
   ssswsssssswssssssssssssssssswsssssswssswssssswss
   sssssssssssssssswwwsssssssssssssssssssssssssssss
   sssssssssssssssswwwsssssssssssssssssssssssssssss`,
);
