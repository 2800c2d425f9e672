import { BLACK, BROWN, DARK_GREY, GREY, LIGHT_CYAN, MAGENTA, PINK, WHITE } from '../../../../../../video/colour';
import { ink } from '../../../../../../video/ink';
import { Art } from '../../../../../../video/sprite';

export const BOULDER_ART = new Art(
  { A: ink(0xe0dcd4, WHITE), a: ink(0xb0aca4, GREY), b: ink(0x787470, DARK_GREY, GREY) },
  `..AAaa..
   aaAAaaaa
   aaaaaabb
   ..bbbb..`,
  `...aaaaaa...
   .aAAAAaaaaa.
   aaAAaaaaaabb
   aaaaaaaaabbb
   .aaaaabbbbb.
   ...bbbbbb...`,
);

export const GEODE_ART = new Art(
  { a: ink(0x9850e0, MAGENTA), b: ink(0x6830b0, MAGENTA), A: ink(0xff98f0, PINK, BLACK), c: ink(0xb0ffff, LIGHT_CYAN) },
  `..aaaa..
   aaWWAAaa
   bbAAccbb
   ..bbbb..`,
  `...aaaaaa...
   .aaaWWAAaaa.
   aaAAWWAAccbb
   aaAAccAAAAbb
   .bbbAAWWbbb.
   ...bbbbbb...`,
);

/** From the first stroke to the last. */
export const CRACKS = [
  new Art(
    {},
    `....k...
     ...kk...
     ....k...
     ........`,
    `......k.....
     .....kk.....
     ......kk....
     ......k.....
     ............
     ............`,
  ),
  new Art(
    {},
    `....k...
     .k.kk...
     ..kkkk..
     ..k...k.`,
    `......k.....
     ..k..kk.....
     ...kkkkk....
     .....kk.kk..
     ....kk....k.
     ....k.......`,
  ),
  new Art(
    {},
    `k...k..k
     .kkkkkk.
     ..kkkk..
     kkk..kkk`,
    `k.....k....k
     .kk..kk..kk.
     ...kkkkkk...
     kkkkkkk.kk..
     ...kkk...kkk
     ..kk..k....k`,
  ),
];

/** It flies to the right. */
export const FIREBALL = new Art(
  {},
  `R...OOO.
   ..OOYYYY
   RROOYYYY
   ....OOO.`,
  `............
   RR...OOOOO..
   ..RROOYYWWYY
   RRRROOYYWWYY
   ..R..OOOOO..
   ............`,
);

/** Three tiles wide and high, with one letter to a dot. The board on the roof is for the shop's sign. */
export const HUT_ART = new Art(
  {
    N: ink(0xc08848, BROWN),
    n: ink(0x986430, BROWN),
    D: ink(0x381c0c, BLACK),
    L: ink(0xffe890, WHITE),
    b: ink(0x583018, DARK_GREY, GREY),
  },
  `............
   ............
   ...bbbbbb...
   ...bbbbbb...
   ..RRRRRRRR..
   .RRRRRRRRRR.
   RRWWRRRRWWRR
   rrWWrrrrWWrr
   NNNNDDDDNNNN
   nLLnDDDDnLLn
   NLLNDDDDNLLN
   nnnnDDDDnnnn`,
  `..................
   ..................
   ..................
   ..................
   .....bbbbbbbb.dd..
   .....bbbbbbbb.dd..
   ....RRRRRRRRRRdd..
   ...RRRRRRRRRRRRR..
   .RRRRRRRRRRRRRRRR.
   rrrrrrrrrrrrrrrrrr
   RRWWRRWWRRWWRRWWRR
   .NNNNNbbbbbbNNNNN.
   .nnnnnDDDDDDnnnnn.
   .NLLLNDDDDDDNLLLN.
   .nLLLnDDDDDDnLLLn.
   .NbbbNDDDDDDNbbbN.
   .nnnnnDDDDDDnnnnn.
   .NNNNNDDDDDDNNNNN.`,
);
