import { BLACK, BROWN, LIGHT_BLUE, LIGHT_RED, WHITE, YELLOW } from '../../../../../../video/colour';
import { ink } from '../../../../../../video/ink';
import { Art } from '../../../../../../video/sprite';

// He faces right. His helmet stands out above his tile by one row, so the cells begin with the second.

const CLOTHES = {
  H: ink(0xffe020, YELLOW),
  f: ink(0xffd0a8, WHITE),
  S: ink(0xff3028, LIGHT_RED),
  T: ink(0x4888ff, LIGHT_BLUE),
  k: ink(0x101030, BLACK),
};

const HEADS = {
  calm: [
    `.HHHHHWW
     .ffkfkf.
     .ffffff.`,
    `...HHHHHH...
     .HHHHHHHHHWW
     ..fffkffkf..
     ..ffffffff..`,
  ],
  crying: [
    `HHHHHH..
     .fkffkf.
     .ffkkff.`,
    `..HHHHHH....
     WWHHHHHHHH..
     ..fkffffkf..
     ..fffkkfff..`,
  ],
};

/** A head on a small and on a large body. */
function miner(head: keyof typeof HEADS, ...bodies: string[]): Art {
  return new Art(CLOTHES, ...bodies.map((body, size) => `${HEADS[head][size]} ${body}`));
}

export const MINER = {
  standing: miner(
    'calm',
    `SSSSSSSS
     ..TTTT..`,
    `SSSSSSSSSSSS
     ffTTTTTTTTff
     ..TTT..TTT..`,
  ),
  striding: miner(
    'calm',
    `SSSSSSff
     TT..TT..`,
    `SSSSSSSSSSff
     ff.TTTTTTT..
     TTTT....TTTT`,
  ),
  climbing: miner(
    'calm',
    `ffSSSSSS
     ..TT..TT`,
    `ffSSSSSSSSSS
     ..TTTTTTTTff
     ..TTT.......`,
  ),
  pushing: miner(
    'calm',
    `..SSSSff
     TTTT..ff`,
    `....SSSSSSff
     ..TTTTTTSSff
     TTTT..TT....`,
  ),
  flailing: miner(
    'crying',
    `ffSSSSff
     TT....TT`,
    `ffSSSSSSSSff
     ...TTTTTT...
     TTTT....TTTT`,
  ),
};

const TOOL = { i: ink(0xe8f4ff, WHITE), w: ink(0xe0a050, BROWN) };

/** Each fills the tile beside, below or above him. */
export const PICK = {
  raised: new Art(
    TOOL,
    `iiii....
     ww..i...
     w.......
     ........`,
    `iiiiii......
     ..ww..ii....
     .ww....i....
     ww..........
     ............
     ............`,
  ),
  ahead: new Art(
    TOOL,
    `..ii....
     ....ii..
     wwwwii..
     ...ii...`,
    `....ii......
     ......ii....
     ......ii....
     wwwwwwii....
     ......ii....
     ....ii......`,
  ),
  down: new Art(
    TOOL,
    `ii.ww.ii
     ..iiii..
     ........
     ........`,
    `.....ww.....
     ii...ww...ii
     ..iiiiiiii..
     ............
     ............
     ............`,
  ),
};

/** The arc that a swing leaves in the air. */
export const SWOOSH = new Art(
  {},
  `..WWWW..
   ......WW
   ......WW
   ..WWWW..`,
  `...WWWWW....
   ........WW..
   ..........WW
   ..........WW
   ........WW..
   ...WWWWW....`,
);
