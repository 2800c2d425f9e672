import {
  BROWN,
  CYAN,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
} from '../../../../../../video/colour';
import { RED, YELLOW } from '../../../../../../video/colour';
import { ink } from '../../../../../../video/ink';
import { Art } from '../../../../../../video/sprite';

// All face right. One that is stunned lies on its back.

export interface Poses {
  resting: Art;
  /** It takes turns with `resting`. */
  moving: Art;
  warning: Art;
}

const CHITIN = { A: ink(0x50e040, LIGHT_GREEN), a: ink(0x209830, GREEN) };

/** What flies from one that is squashed. */
export const GORE = CHITIN.A;

export const BEETLE: Poses = {
  resting: new Art(
    CHITIN,
    `.AAAA...
     AAAAAAWW
     aaaaaaRR
     a.a.a...`,
    `..AAAAA....W
     .AWWAAAA..W.
     AAAAAAAAaaRR
     aaaaaaaaaaaa
     .a..a..a..WW
     a..a..a.....`,
  ),
  moving: new Art(
    CHITIN,
    `.AAAA...
     AAAAAAWW
     aaaaaaRR
     .a.a.a..`,
    `..AAAAA...W.
     .AWWAAAA..W.
     AAAAAAAAaaRR
     aaaaaaaaaaaa
     .a..a..a..WW
     ..a..a..a...`,
  ),
  warning: new Art(
    CHITIN,
    `....RRWW
     ..AARR..
     AAAAaaWW
     A.A.....`,
    `......aaWWWW
     ....AARRRR.W
     ..AAAARRRR..
     .AAAAAaaaa.W
     AAAAaa..WWWW
     a..a........`,
  ),
};

const FUR = { A: ink(0x9890ff, LIGHT_BLUE), a: ink(0x6860d8, LIGHT_BLUE) };

export const BAT: Poses = {
  resting: new Art(
    FUR,
    `A......A
     AA.AA.AA
     .AYAAYA.
     ...AA...`,
    `A..........A
     AA..a..a..AA
     AAAAaaaaAAAA
     .AAAYaaYAAA.
     ....aaaa....
     .....aa.....`,
  ),
  moving: new Art(
    FUR,
    `..A..A..
     .AAAAAA.
     AAYAAYAA
     A.AAAA.A`,
    `....a..a....
     ....aaaa....
     ..AAYaaYAA..
     AAAAaaaaAAAA
     AAA..aa..AAA
     A..........A`,
  ),
  warning: new Art(
    FUR,
    `RRR..RRR
     RRYRRYRR
     RRRRRRRR
     R.W..W.R`,
    `RR..R..R..RR
     RRR.RRRR.RRR
     RRRRYRRYRRRR
     RRRRRRRRRRRR
     RR..W..W..RR
     R..........R`,
  ),
};

export const SLEEPING_BAT = new Art(
  FUR,
  `..A..A..
   .AAAAAA.
   .aaaaaa.
   ...aa...`,
  `.....aa.....
   ...AAAAAA...
   ..AAAaaAAA..
   ..AAAaaAAA..
   ...AaaaaA...
   ....a..a....`,
);

const SCALES = { A: ink(0xff7818, LIGHT_RED), a: ink(0xd83810, RED) };

export const SALAMANDER: Poses = {
  resting: new Art(
    SCALES,
    `.Y.YAAA.
     YYYYAkAA
     AAAAAA..
     A...A...`,
    `..Y...Y.....
     ..YY.YY.AAA.
     ..YYYYYYAkAA
     AAAAAAAAAAAA
     A.aaaaaaa...
     ..aa...aa...`,
  ),
  moving: new Art(
    SCALES,
    `Y.Y.AAA.
     YYYYAkAA
     AAAAAA..
     A...A...`,
    `...Y.Y......
     ..YY.YY.AAA.
     ..YYYYYYAkAA
     AAAAAAAAAAAA
     A.aaaaaaa...
     ..aa...aa...`,
  ),
  warning: new Art(
    SCALES,
    `Y...AAAA
     Y.AAYYWW
     AAAAYYWW
     .A..AAAA`,
    `YY....AAAAAA
     YY..AAAkAA..
     AA.AAAYYWWWW
     AAAAAAYYWWWW
     ..aaaaAAAA..
     .aa...AAAAAA`,
  ),
};

const KOBOLD = { A: ink(0x38e0b8, LIGHT_CYAN), a: ink(0x18a088, CYAN), s: ink(0xf0d8a0, YELLOW) };

/** He runs with his sack on his back. */
export const THIEF = [
  new Art(
    KOBOLD,
    `....A..A
     ssssAAAA
     ssssAkAk
     ..aaAAAA`,
    `..s...A....A
     .sss..AAAAAA
     ssssssAAkAkA
     ssssssAAAAAA
     .sss..aaaa..
     ....aa...aa.`,
  ),
  new Art(
    KOBOLD,
    `ssssA..A
     ssssAAAA
     .ss.AkAk
     ....AAAA`,
    `.sss..A....A
     ssssssAAAAAA
     ssssssAAkAkA
     .sss..AAAAAA
     ......aaaa..
     .......aa...`,
  ),
];

export const MOUND = new Art(
  { ...KOBOLD, m: ink(0xd8b078, GREY), n: ink(0x402410, BROWN) },
  `..A..A..
   .mmmmmm.
   mmkmmkmm
   mmmmmmmm`,
  `...A....A...
   ...AA..AA...
   ..mmmmmmmm..
   .mmmkmmkmmm.
   mmmmmmmmmmmm
   nnmmnnnnmmnn`,
);

export const EYES = new Art(
  {},
  `........
   .RR..RR.
   ........
   ........`,
  `............
   ............
   ..RR....RR..
   ............
   ............
   ............`,
);
