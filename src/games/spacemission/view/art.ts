import {
  BROWN,
  DARK_GREY,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  MAGENTA,
  PINK,
  WHITE,
} from '../../../video/colour';
import { ink } from '../../../video/ink';
import { Art } from '../../../video/sprite';
import {
  BLUE_ATTACKER,
  BOSS,
  BROWN_ATTACKER,
  GREEN_UFO,
  MEDIKIT,
  METEOR,
  ORANGE_UFO,
  RED_ATTACKER,
} from '../rules/level';

// The ship faces right, and its foes left. Pictures of four and six rows have two letters to a square pixel.

const HULL = { H: ink(0xf0f4ff, WHITE), h: ink(0x8c98b8, GREY), B: ink(0x30c8ff, LIGHT_CYAN) };

export const SHIP_ART = new Art(
  HULL,
  `HHH.........
   .HHHHHBBB...
   HHHHHHHHHHHH
   .hhhhh......`,
  `RRH...................
   .RHHH....BBBB.........
   .hHHHHHHBBBBBBHH......
   hhHHHHHHHHHHHHHHHHHHHH
   ..hhRRRRRRhhhhhh......
   .RRRRRR...............`,
  `RRH.................
   RRHH................
   .RHHH.....BBB.......
   .hHHHH..BBWBBBB.....
   dhHHHHHHBBBBBBBHH...
   dhHHHHHHHHHHHHHHHHHH
   dhhhRRRRRRRhhhhhhh..
   ..RRRRRRRhhhh.......
   .RRRRRR.............
   RRRR................`,
);

export const FLAMES = [new Art({}, `...OOYY  .OOYYWW`), new Art({}, `.OOOYYW  ....OYY`)];

/** By the type of a unit. */
export const UNIT_ART: Record<number, Art> = {
  // A dart with swept wings.
  [BLUE_ATTACKER]: new Art(
    { B: ink(0x4878ff, LIGHT_BLUE), b: ink(0x2840b0, LIGHT_BLUE) },
    `........BBBB
     ..BBWWBBBb..
     BBBBBBBBBb..
     ........BBBB`,
    `.................BBBBB
     ............BBBBBBb...
     ....BBBWWWBBBBBbbOY...
     BBBBBBBBBBBBBBBbbOY...
     ............bbbbbbb...
     .................bbbbb`,
  ),
  // A claw with two guns.
  [BROWN_ATTACKER]: new Art(
    { N: ink(0xc88440, BROWN), n: ink(0x885020, BROWN) },
    `eeeNNNNNNN..
     ......YYNNNN
     ......YYnnnn
     eeennnnnnn..`,
    `eeeeeNNNNNNNNNNNN.....
     .......nnnNNNNNNNNN...
     ..........YYYYNNNNNNdd
     ..........YRRYnnnnnndd
     .......NNNnnnnnnnnn...
     eeeeennnnnnnnnnnn.....`,
  ),
  // A hammerhead with one long gun.
  [RED_ATTACKER]: new Art(
    {},
    `....RRR...RR
     eeeeRYRRRRRR
     ....RRRrrrrr
     ....rrr...rr`,
    `.......RRRRR.......RRR
     ......RRRRRR.....RRRR.
     eeeeeeRYYRRRRRRRRRRROY
     ddddddRYYRrrrrrrrrrrOY
     ......rrrrrr.....rrrr.
     .......rrrrr.......rrr`,
  ),
  [METEOR]: new Art(
    { S: ink(0xb0a498, GREY), s: ink(0x70645c, DARK_GREY), c: ink(0x484040, DARK_GREY) },
    `...SSSS..
     .SSSSSSSs
     SSSSSSsss
     ..sssss..`,
    `.....SSSSSS......
     ..SSSSSSSSSSSss..
     SSSSccSSSSSSssss.
     SSSSSSSSSsccsssss
     .sSSSsssssssssss.
     ...sssssssss.....`,
    `....SSSS...
     ..SSSSSSSs.
     .SSccSSSSss
     SSScsSSSsss
     SSSSSSSccss
     .SSSSsscsss
     .ssssssssc.
     ...sssss...`,
  ),
  // A saucer with a dome.
  [GREEN_UFO]: new Art(
    { G: ink(0x58f058, LIGHT_GREEN), g: ink(0x209838, GREEN), C: ink(0xa8f0ff, LIGHT_CYAN) },
    `........
     ..CCCC..
     GGGGGGGG
     .gggggg.`,
    `......CCCC......
     ....CCWCCCCC....
     ..GGGGGGGGGGGG..
     GGYYGGGYYGGGYYGG
     ..gggggggggggg..
     ...g........g...`,
  ),
  // A ring with an eye.
  [ORANGE_UFO]: new Art(
    { o: ink(0xc05810, BROWN) },
    `..OOOO..
     OO.WW.OO
     OO.RR.OO
     ..oooo..`,
    `....OOOOOOOO....
     ..OOO......OOO..
     OOO...WWWW...OOO
     eOo...RRWW...oOo
     ..ooo......ooo..
     ....oooooooo....`,
  ),
  [BOSS]: new Art(
    { M: ink(0xc858e0, PINK), m: ink(0x782c98, MAGENTA) },
    `................MMMMMMMMMM..........MMMMMMM..
     ......MMMMMMMMMMMMCCCCCCMMMMMMMMMMMMMMMmmddOY
     eeeeMMMRRMMMMMMMMMMMMMMMMMMYYMMYYMMYYMMMMM...
     ....WmWmWmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmddOY
     ......mmmmmm..eeeemmm....eeeemmm....mmmmmmm..
     .............................................`,
    `....................MMMMMMM...........MMMMM..
     ...............MMMMMCCWCCCMMMM.....MMMMMMmdOY
     .......MMMMMMMMMMMMCCCCCCCCMMMMMMMMMMMMmm....
     ...MMMMRRYMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMdOY
     eeeeeMMMMMMMMMmmYmmYmmYmmYmmMMMMkkMMkkMMMMdOY
     ....WkWkWkWmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm....
     .....mmmmmmmm..eeeemmm....eeeemmm..mmmmmmmdOY
     .................mmm........mmm.......mmmmm..`,
    `...............................MMMMMMMM....................MMMMMM...
     ...........................MMMMCCWWCCCCMMM..............MMMMMMMmddOY
     ..................MMMMMMMMMMMMCCCCCCCCCCCMMMMM.......MMMMMMMmmm.....
     ..........MMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMmm........
     .....MMMMMRRRYMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMddOYY
     eeeeeeeMMMMMMMMMMMMMmmYYmmYYmmYYmmYYmmYYmmMMMMMkkMMkkMMkkMMMMMMddOYY
     ......WkWkWkWkWmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmddOYY
     .......kWkWkWkmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm........
     ........mmmmmmmmmm....eeeeeemmmm......eeeeeemmmm.....mmmmmmmmmm.....
     .........................mmmmm...........mmmmm..........mmmmmmmmddOY
     ...........................................................mmmmmm...`,
  ),
  [MEDIKIT]: new Art(
    { X: ink(0xf02828, LIGHT_RED) },
    `WWWWWXXWWWWW
     WWWXXXXXXWWW
     WWWWWXXWWWWW
     .eeeeeeeeee.`,
    `........eeeeee........
     WWWWWWWWWWWWWWWWWWWWWW
     WWWWWWWWWXXXXWWWWWWWWW
     WWWWWWXXXXXXXXXXWWWWWW
     WWWWWWWWWXXXXWWWWWWWWW
     eeeeeeeeeeeeeeeeeeeeee`,
  ),
};

export const OWN_SHOT = new Art({ B: ink(0x30c8ff, LIGHT_CYAN) }, `BBWW`);
/** Nothing harmless is pink. */
export const ENEMY_SHOT = new Art({ P: ink(0xff40c0, PINK) }, `PPPP`);
