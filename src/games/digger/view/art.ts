import {
  BLACK,
  BLUE,
  BROWN,
  DARK_GREY,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_GREEN,
  LIGHT_RED,
  PINK,
  RED,
  WHITE,
  YELLOW,
} from '../../../video/colour';
import { ink } from '../../../video/ink';
import { Art } from '../../../video/sprite';

// The miner faces right. His pictures have two letters to a square pixel, and are a little wider than his cell.

const CLOTHES = {
  H: ink(0xffd820, YELLOW),
  f: ink(0xffc090, LIGHT_RED),
  S: ink(0xf03830, RED),
  T: ink(0x3870f8, LIGHT_BLUE),
  b: ink(0xd8d8e0, GREY),
};

const HEADS = [
  `.HHHHHHW
   ..fffk..`,
  `...HHHHHH...
   ..HHHHHHHHWW
   ...ffffkff..`,
  `...HHHHHHH...
   ..HHHHHHHHHWW
   ...fffffkff..
   ....fffffff..`,
];

/** A head on each of three bodies, from the smallest to the largest. */
function miner(...bodies: string[]): Art {
  return new Art(CLOTHES, ...bodies.map((body, size) => `${HEADS[size]} ${body}`));
}

export const MINER = {
  standing: miner(
    `.SSSSSS.
     .fTTTTf.
     ..TTTT..
     .bb..bb.`,
    `..SSSSSSSS..
     .SSTSSSSTSS.
     .ffTTTTTTff.
     ...TT..TT...
     ..bbb..bbbb.`,
    `..SSSSSSSSS..
     .SSSTSSSTSSS.
     .ffTTTTTTTff.
     ...TTTTTTT...
     ...TTT.TTT...
     ..bbbb.bbbbb.`,
  ),
  striding: miner(
    `.SSSSSSf
     f.TTTT..
     .TT..TT.
     bb....bb`,
    `..SSSSSSSS..
     SSSTSSSSTSff
     ff.TTTTTT...
     ..TTT..TTT..
     bbb......bbb`,
    `..SSSSSSSSS..
     SSSSTSSSTSSff
     ff.TTTTTTT...
     ...TTTTTTTT..
     .TTTT...TTT..
     bbb......bbbb`,
  ),
  climbing: miner(
    `fSSSSSSf
     ..TTTT..
     ..TT.TTb
     ..bb....`,
    `ffSSSSSSSSff
     SSSTSSSSTSSS
     ...TTTTTTTT.
     ...TT...bbb.
     ..bbb.......`,
    `ffSSSSSSSSSff
     SSSSTSSSTSSSS
     ...TTTTTTT...
     ...TTTTTTTTT.
     ...TTT...bbb.
     ..bbbb.......`,
  ),
};

const TOOL = { i: ink(0xe0e8f0, WHITE), w: ink(0xd09048, BROWN) };

/** Raised, and at the moment that it strikes. */
export const PICK = {
  raised: new Art(
    TOOL,
    `iiiiii
     ..ww..
     ..ww..`,
    `..iiii..
     ii.ww.ii
     ...ww...
     ...ww...`,
  ),
  striking: new Art(
    TOOL,
    `....ii
     wwwwii
     ....ii`,
    `.....ii.
     wwwwwwii
     ......ii
     .....ii.`,
  ),
};

export const HUT = new Art(
  { N: ink(0x684828, BROWN), n: ink(0x503418, BROWN), D: ink(0x281408, BLACK) },
  `.......YYY..........
   .......e............
   .....RRRRRRRRRR.....
   ...RRRRRRRRRRRRRR...
   .rrrrrrrrrrrrrrrrrr.
   ...NNNNNNNNNNNNNN...
   ...NNCCNNNNDDDNNN...
   ...nnCCnnnnDDDnnn...
   ...NNNNNNNNDDDNNN...`,
  `..........eYYYY...........
   ..........eYYY............
   ..........e.......dd......
   ........RRRRRRRRRRdd......
   .....RRRRRRRRRRRRRRRR.....
   ..RRRRRRRRRRRRRRRRRRRRRR..
   rrrrrrrrrrrrrrrrrrrrrrrrrr
   ...NNNNNNNNNNNNNNNNNNNN...
   ...nnCCnCCnnnnnDDDDDnnn...
   ...NNCCNCCNNNNNDDDDDNNN...
   ...nnnnnnnnnnnnDDDYDnnn...
   ...NNNNNNNNNNNNDDDDDNNN...`,
);

export const NUGGET_ART = new Art(
  { o: ink(0xc88800, BROWN) },
  `..WY..
   .YYYY.
   YYYooo`,
  `........
   ..WWYY..
   .YYYYYYo
   YYYYoooo`,
);

export const SCENERY = {
  /** From the top of the map downwards. */
  sky: [0x4c88e0, 0x5c94e4, 0x6ca0e8, 0x80b0ec, 0x94c0f0].map((hex) => ink(hex, BLUE)),
  cloud: ink(0xd0e4f8, BLUE),
  tunnel: ink(0x301c10, BLACK),
  /** Ground that no light has reached, and the specks in it. */
  dark: ink(0x0a0812, BLACK),
  gloom: ink(0x201c30, BLUE),
  grass: ink(0x50b838, GREEN),
};

export const DIRT = ink(0xc89860, BROWN);

export const BOULDER_ART = new Art(
  { e: ink(0xb0b4bc, GREY), d: ink(0x686c78, DARK_GREY) },
  `.WWee.
   eeeeed
   .eddd.`,
  `..WWee..
   eWeeeeed
   eeeeeedd
   ..eddd..`,
);
export const GOLD_LUMP = BOULDER_ART.recoloured({ e: ink(0xffc818, YELLOW), d: ink(0xc88800, BROWN) });

export const FLINT_ART = new Art(
  {},
  `..WW..
   RRRRRR
   rrrrrr`,
  `....WW..
   ..RRRR..
   RRRRRRRR
   ..rrrr..`,
);

const CHITIN = { G: ink(0x48d838, LIGHT_GREEN), g: ink(0x208828, GREEN), P: ink(0xffb0c8, PINK) };

/** It faces right. */
export const BEETLE = {
  crawling: [
    new Art(
      CHITIN,
      `..GGGGG....W
       .GGGGGGGggR.
       .gggggggggWW
       .W..W..W....`,
      `...GGGGGG.....WW
       .GGWGGGGGGG.gg..
       GGGGGGGGGGGggRR.
       .gggggggggg.ggWW
       .W...W...W......`,
    ),
    new Art(
      CHITIN,
      `..GGGGG...W.
       .GGGGGGGggR.
       .gggggggggWW
       ..W..W..W...`,
      `...GGGGGG....WW.
       .GGWGGGGGGG.gg..
       GGGGGGGGGGGggRR.
       .gggggggggg.ggWW
       ...W...W...W....`,
    ),
  ],
  rearing: new Art(
    CHITIN,
    `..WW...WW
     ...gRgRg.
     .GGGPPP.W
     GGGGPPPW.
     GGGGPPP.W
     .W..W....`,
    `..WW......WW
     ...WW....WW.
     ....gRRgRR..
     ..GGGggggg..
     .GGGGPPPP.WW
     GGGGGPPPPW..
     GGGGGPPPP.WW
     .WW..WW.....`,
  ),
};
