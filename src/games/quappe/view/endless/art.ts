import {
  BLACK,
  BROWN,
  DARK_GREY,
  GREY,
  LIGHT_BLUE,
  LIGHT_GREEN,
  LIGHT_RED,
  WHITE,
  YELLOW,
} from '../../../../video/colour';
import { ink } from '../../../../video/ink';
import { Art } from '../../../../video/sprite';
import { FLY_ART } from '../art';

// Whatever has a front faces right.

const COACH = { X: ink(0xe8e8e0, WHITE), I: ink(0x2858d0, LIGHT_BLUE), C: ink(0x182848, BLACK) };

export const ENGINE_ART = new Art(
  COACH,
  `.XXXXXXXXXXXXXXXXXXXXXXXXX......
   .XXddXXddXXddXXXXXCCXXCCCCCC....
   dIIIIIIIIIIIIIIIIIIIIIIIIIIIIIYY
   ...dddddd............dddddd.....`,
  `..eeeeeeeeeeeeeeeeeeeeee........
   .XXXXXXXXXXXXXXXXXXXXXCCCC......
   .XXddXXddXXddXXXXXCCXXCCCCCC....
   .XXXXXXXXXXXXXXXXXXXXXXXXXXXXXYY
   dIIIIIIIIIIIIIIIIIIIIIIIIIIIIIII
   ...dd..dd............dd..dd.....`,
);

export const WAGON_ART = new Art(
  COACH,
  `.XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.
   .XXXCCCCXXCCCCXXXXCCCCXXCCCCXXX.
   dIIIIIIIIIIIIIIIIIIIIIIIIIIIIIId
   ...dddddd..............dddddd...`,
  `..eeeeeeeeeeeeeeeeeeeeeeeeeeee..
   .XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.
   .XXXCCCCXXCCCCXXXXCCCCXXCCCCXXX.
   .XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.
   dIIIIIIIIIIIIIIIIIIIIIIIIIIIIIId
   ...dd..dd..............dd..dd...`,
);

const SIGNAL = new Art(
  { L: ink(0x402020, BLACK), M: ink(0x402020, BLACK) },
  `LLLLkkMMMM
   LLLLkkMMMM
   ....WW....
   ....RR....`,
);
const LAMP = ink(0xff2818, LIGHT_RED);

/** Dark, and with either of its lamps on. */
export const SIGNAL_ART = { off: SIGNAL, on: [SIGNAL.recoloured({ L: LAMP }), SIGNAL.recoloured({ M: LAMP })] };

const PLUMES = { g: ink(0xb0b8c8, GREY), b: ink(0x687890, DARK_GREY) };

/** Two beats of its wings. It is a row and a half high. */
export const HERON_ART = [
  new Art(
    PLUMES,
    `......bbbbbb........................
     ........bbgggg........bbbbWWWW......
     ..........gggggg........WWWWkWOOOOOO
     ........gggggggggggg..WWWW..........
     bbbbbbgggggggggggWWWWWWW............
     ..........ggggggWWWW................`,
  ),
  new Art(
    PLUMES,
    `....................................
     ......................bbbbWWWW......
     ..........gggggggg......WWWWkWOOOOOO
     bbbbbbgggggggggggggg..WWWW..........
     ........bbggggggWWWWWWWW............
     ......bbbbbb........................`,
  ),
];

export const BUSH_ART = new Art(
  { h: ink(0x041c0c, BLACK), H: ink(0x083010, BLACK), l: ink(0xa8e070, LIGHT_GREEN), n: ink(0x603410, BROWN) },
  `..llll..
   llHHllHH
   HHHHHHhh
   hhhnnhhh`,
  `...llll...
   .llHHlllH.
   llHHHHHHHH
   HHHHllHHhh
   hHHHHHHhhh
   .hhhnnhhh.`,
);

/** Its dark body would be lost over a road. */
export const BRIGHT_FLY_ART = FLY_ART.map((art) => art.recoloured({ F: ink(0xffd820, YELLOW) }));

export const TRACK = {
  ballast: ink(0x38322c, BLACK),
  sleeper: ink(0x986838, BROWN),
  rail: ink(0x9098a8, GREY),
  warned: ink(0xf04830, LIGHT_RED),
};
