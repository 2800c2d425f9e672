import { BROWN, DARK_GREY, LIGHT_BLUE, LIGHT_RED, PINK, WHITE, YELLOW } from '../../../../video/colour';
import { ink } from '../../../../video/ink';
import { Art } from '../../../../video/sprite';

const WHEELS = { t: ink(0x808490, DARK_GREY) };

/** Low and open, with a wing at the back. */
const RACER = new Art(
  { ...WHEELS, X: ink(0xf03830, LIGHT_RED) },
  `XX...WW.....
.XXXXXXXXXXX
.ttt....ttt.`,
  `XXX....WW.........
.XX..XXWWXC.......
.XXXXXXXXXXXXXXX..
..tttXXXXXXtttXXXX`,
  `......................
XXXX....WWW...........
.XX...XXWkk.CC........
.XXXXXXXXXXXXXXXXX....
.XttttXXWWXXXXttttXXXY
..tttt........tttt....`,
);

/** Tall and square, right to the back. */
const VAN = new Art(
  { ...WHEELS, X: ink(0xf0f0f0, WHITE), C: ink(0x3878c8, LIGHT_BLUE) },
  `XXXXXXXCC...
XXXXXXXXXXXX
..tt....tt..`,
  `XXXXXXXXXXXXX.....
XXXXXXXXXCCCCC....
XXXXXXXXXXXXXXXXXY
...ttt......ttt...`,
  `XXXXXXXXXXXXXXXX......
XXXXXXXXXXXCCCCCC.....
XXXXXXXXXXXCCCCCCX....
rXXXXXXXXXXXXXXXXXXXXY
XXXttttXXXXXXXXttttXXX
...tttt........tttt...`,
);

const SALOON = new Art(
  { ...WHEELS, X: ink(0x4878ff, LIGHT_BLUE) },
  `...XCCCCX...
XXXXXXXXXXXX
..tt....tt..`,
  `....XXXXXXX.......
   ..XXCCCXCCCC......
   rXXXXXXXXXXXXXXXXY
   ...ttt......ttt...`,
  `......................
   .....XXXXXXXXXX.......
   ...XXCCCCXCCCCCXX.....
   rXXXXXXXXXXXXXXXXXXXXY
   XXXttttXXXXXXXXttttXXX
   ...tttt........tttt...`,
  `................
   ....XXXXXXX.....
   ...XCCCXCCCX....
   .XXXCCCXCCCCXXX.
   rXXXXXXXXXXXXXXY
   XXXttXXXXXXttXXX
   eeteeteeeeteetee
   ...tt......tt...`,
);

const LORRY = new Art(
  { ...WHEELS, B: ink(0xf0c030, YELLOW), b: ink(0xb88018, BROWN) },
  `BBBBBBBBBBBBBBBB.RRCC.
     BBBBBBBBBBBBBBBBRRRRRY
     ..tttt......tt....tt..`,
  `BBBBBBBBBBBBBBBB.RRR..
     BBbbbbbbbbbbbbBB.RCCC.
     BBBBBBBBBBBBBBBBRRRRRY
     ..tt.tt.....tt....tt..`,
  `BBBBBBBBBBBBBBB......
     BBBBBBBBBBBBBBB.RRRR.
     BBbbbbbbbbbbbBB.RRCCC
     BBBBBBBBBBBBBBB.RRRRR
     ddttdttddddttdddRttRY
     ..tt.tt....tt....tt..`,
  `BBBBBBBBBBBBBBBBBBBBB........
     BBBBBBBBBBBBBBBBBBBBB.RRRRR..
     BBbbbbbbbbbbbbbbbbbBB.RRCCCC.
     BBbbbbbbbbbbbbbbbbbBB.RRCCCC.
     BBBBBBBBBBBBBBBBBBBBB.RRRRRRR
     dddttddttddddddddttdddRRttRRY
     ..teetteet......teet...teetee
     ...tt..tt........tt.....tt...`,
);

/** A dome on wheels. */
const BUBBLE_CAR = new Art(
  { ...WHEELS, X: ink(0xe860e8, PINK) },
  `..XCCX..
XXXXXXXX
.tt..tt.`,
  `...XXXXXX...
.XXCCXCCCXX.
XXXXXXXXXXXY
..tt....tt..`,
  `..............
....XXXXXX....
..XXCCXCCCXX..
.XXXXXXXXXXXXY
XXtttXXXXtttXX
..ttt....ttt..`,
);

/** By the `item` of a vehicle. */
export const VEHICLE_ART = [RACER, VAN, SALOON, LORRY, BUBBLE_CAR];
