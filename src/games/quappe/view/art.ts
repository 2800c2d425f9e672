import type { Direction } from '../../../engine/controls';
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
  MAGENTA,
  PINK,
  RED,
  WHITE,
  YELLOW,
} from '../../../video/colour';
import { ink } from '../../../video/ink';
import { Art } from '../../../video/sprite';
import type { Threat } from '../rules/world';

// Whatever has a front faces right. The small pictures have two letters to a square pixel.

const SKIN = {
  G: ink(0x70f040, LIGHT_GREEN),
  g: ink(0x28a020, GREEN),
  y: ink(0xe8f8a0, YELLOW),
  k: ink(0x101014, BLACK),
};

const FROG_POSES = {
  down: new Art(
    SKIN,
    `.WkW..WkW.
     GGGGGGGGGG
     GGrrrrrrGG
     gG.yyyy.Gg`,
    `..WWW......WWW..
     ..WkWGGGGGGWkW..
     .GGGGGGGGGGGGGG.
     .GGrrrrrrrrrrGG.
     gg.GGyyyyyyGG.gg
     gggGG.yyyy.GGggg`,
    `...WWWW......WWWW...
     ..GWkkWGGGGGGWkkWG..
     ..GGGGGGGGGGGGGGGG..
     .GGrGGGGGGGGGGGGrGG.
     ..GGrrrrrrrrrrrrGG..
     .ggGGGyyyyyyyyGGGgg.
     ggg.GGyyyyyyyyGG.ggg
     gg.GGGG......GGGG.gg`,
    `...GGG......GGG...
     ..GWWWG....GWWWG..
     ..GWkkGGGGGGkkWG..
     ..GWkkGGGGGGkkWG..
     .GGGGGGGGGGGGGGGG.
     .GGGGGGgGGgGGGGGG.
     .GrGGGGGGGGGGGGrG.
     ..GrrrrrrrrrrrrG..
     ...GGGGGGGGGGGG...
     .ggGGyyyyyyyyGGgg.
     gggGGyyyyyyyyGGggg
     gggGGyyyyyyyyGGggg
     .ggGG.yyyyyy.GGgg.
     ggGGGG......GGGGgg`,
  ),
  up: new Art(
    SKIN,
    `.WkW..WkW.
     .GGGGGGGG.
     gGGgGGgGGg
     gg.GGGG.gg`,
    `..WkW......WkW..
     ..WWWGGGGGGWWW..
     ..GGGGGGGGGGGG..
     g..GGgGGGGgGG..g
     gggGGGGggGGGGggg
     .ggg.GGGGGG.ggg.`,
    `...WkkW......WkkW...
     ..GWWWWGGGGGGWWWWG..
     ..GGGGGGGGGGGGGGGG..
     ...GGGGGGggGGGGGG...
     gg..GGggGGGGggGG..gg
     ggggGGGGGGGGGGGGgggg
     .gggGGGGGggGGGGGggg.
     gggg..GGGGGGGG..gggg`,
  ),
  side: new Art(
    SKIN,
    `......WWk.
     ..GGGGGGGG
     gGggGGyyr.
     gggg..G...`,
    `..........WWk...
     ......GGGGWWWGG.
     ...GGGGGGGGGGGGG
     .GGgggGGGGGrrrr.
     .GgggggGyyyyyy..
     ggggggg...GGG...`,
    `............WWWk....
     .........GGGWWWkGG..
     .....GGGGGGGGGGGGGGG
     ...GGGGGGGGGGGrGGGGG
     ..GGggggGGGGGGGrrrr.
     .GGggggggGGyyyyyy...
     .Gggggggyyyy.GG.....
     ggggggggg....GGGG...`,
  ),
};

const LEAPS = {
  upright: new Art(
    SKIN,
    `G.WkWWkW.G
     .GGGGGGGG.
     ...GGGG...
     ..gg..gg..
     .gg....gg.`,
    `GG..WkW..WkW..GG
     .GG.WWWGGWWW.GG.
     ..GGGGGGGGGGGG..
     ....GGgGGgGG....
     .....GGGGGG.....
     ....ggg..ggg....
     ...gg......gg...
     .ggg........ggg.`,
  ),
  side: new Art(
    SKIN,
    `.......WWk..
     ....GGGGGGGG
     .gggGGyyyG..
     gg........GG`,
    `..............WWk...
     .........GGGGGWWWGG.
     ......GGGGGGGGGGGGGG
     ...ggggGGyyyyyyrrr..
     .gggg..........GG...
     gg...............GG.`,
  ),
};

const GIRL_SKIN = { G: ink(0xff90d8, PINK), g: ink(0xc04898, MAGENTA), y: ink(0xffe0f0, WHITE) };

export const FROG = { ...FROG_POSES, leaps: LEAPS, skin: SKIN.G };
export const GIRL = { art: FROG_POSES.down.recoloured(GIRL_SKIN), skin: GIRL_SKIN.G };

const CAR = new Art(
  { X: ink(0xf03830, LIGHT_RED), t: ink(0x808490, DARK_GREY) },
  `..XXCCXCC...
   XXXXXXXXXXXY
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
const WHEELS = { t: ink(0x808490, DARK_GREY) };

/** By the `item` of a vehicle. */
export const VEHICLE_ART = [
  CAR,
  CAR.recoloured({ X: ink(0xf0f0f0, WHITE), C: ink(0x3878c8, LIGHT_BLUE) }),
  CAR.recoloured({ X: ink(0x4878ff, LIGHT_BLUE) }),
  new Art(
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
  ),
  new Art(
    { ...WHEELS, X: ink(0xe860e8, PINK) },
    `.XXCC...
     XXXXXXXY
     .tt..tt.`,
    `...XXXXX....
     ..XCCXCCC...
     rXXXXXXXXXXY
     ..tt....tt..`,
    `..............
     ...XXXXXXX....
     ..XCCCXCCCX...
     rXXXXXXXXXXXXY
     XXtttXXXXtttXX
     ..ttt....ttt..`,
  ),
];

const WOOD = {
  n: ink(0x985828, BROWN),
  N: ink(0xc08048, BROWN),
  m: ink(0x603410, RED),
  o: ink(0xf0c890, YELLOW),
};

/** By the `item` of a log: the big one, and the small one. */
export const LOG_ART = [
  new Art(
    WOOD,
    `.NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNoo.
     nnnnmmmmnnnnnnnnnnmmmmmmnnnnnnnnmmmmnnnnnnoooo
     .nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnoo.
     ..............................................`,
    `.NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNoo.
     nnnnmmmmnnnnnnnnnnnnnnnnnnnnnnnnmmmmnnnnnnomoo
     nnnnnnnnnnnnnnnmmmmmmnnnnnnnnnnnnnnnnnnnnnomoo
     nnnnnnnnmmmnnnnnnnnnnnnnnnmmmnnnnnnnnmmnnnoooo
     .mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmoo.
     ..............................................`,
  ),
  new Art(
    WOOD,
    `.NNNNNNNNNNNNNNNNNNNNoo.
     nnnnmmmmnnnnnnmmmmnnoooo
     .nnnnnnnnnnnnnnnnnnnnoo.
     ........................`,
    `.NNNNNNNNNNNNNNNNNNNNoo.
     nnnnmmmmnnnnnnnnnnnnomoo
     nnnnnnnnnnnnmmmmmnnnomoo
     nnnnnnmmmnnnnnnnnnnnoooo
     .mmmmmmmmmmmmmmmmmmmmoo.
     ........................`,
  ),
];

const REPTILE = { c: ink(0x40a850, GREEN), l: ink(0xa8c060, LIGHT_GREEN) };

export const CROCODILE_ART: Record<Threat, Art> = {
  none: new Art(
    REPTILE,
    `........c...c...c...ccYY........
     ....cccccccccccccccccccccccccccc
     ccccccccccccccccccccccccllllllll
     ........cc........cc............`,
    `.....................ccc........
     ........c..c..c..c..ccYkc.....cc
     ....cccccccccccccccccccccccccccc
     cccccccccccccccccccccccckkkkkkkk
     ......llllllllllllllllllcccccccc
     ........ccc.......ccc...........`,
  ),
  warning: new Art(
    REPTILE,
    `........c...c...c...ccYYcccccccc
     ....ccccccccccccccccccccWWWWWWWW
     cccccccccccccccccccccccccccccccc
     ........cc........cc............`,
    `.....................ccc......cc
     ........c..c..c..c..ccYkcccccccc
     ....ccccccccccccccccccccWkWkWkWk
     cccccccccccccccccccccccckWkWkWkW
     ......llllllllllllllllllcccccccc
     ........ccc.......ccc...........`,
  ),
  deadly: new Art(
    REPTILE,
    `....................ccYYcccccccc
     ....ccccccccccccccccccccRR.W.W.W
     ccccccccccccccccccccccccRRW.W.W.
     ........cc........cc..cccccccccc`,
    `.....................ccc...ccccc
     ........c..c..c..c..ccYkcccW.W.W
     ....ccccccccccccccccccccRRR.....
     ccccccccccccccccccccccccRRRR....
     ......llllllllllllllllllRRRW.W.W
     ........ccc.......ccc...cccccccc`,
  ),
};

export const LURKER_ART = {
  warning: new Art(
    REPTILE,
    `..............
     ..............
     ..ccYk......c.
     cccccccccccccc`,
  ),
  deadly: new Art(
    REPTILE,
    `.ccYYccccccccc
     ccccRR..WW..WW
     ccccRRWW..WW..
     cccccccccccccc`,
    `..ccc....ccccc
     .ccYkccccW.W.W
     cccccRRR......
     cccccRRRR.....
     cccccRRRRW.W.W
     cccccccccccccc`,
  ),
};

const SHELL = { S: ink(0xe06028, LIGHT_RED), s: ink(0x903010, RED), h: ink(0xb8d860, LIGHT_GREEN) };
const TURTLES = [
  new Art(
    SHELL,
    `..SSSS....
     .SSSSSS.hh
     .hhhhhhhh.
     .hh..hh...`,
    `....SSSSSS........
     ..SSsSSSsSSS..hhh.
     .SSSSsssSSSSS.hkhh
     ssssssssssssshhhh.
     ..hhh....hhh......
     .hh.....hh........`,
    `....SSSS.....
     ..SSsSSsS....
     .SSSsSSsSS.hh
     .SssSssSsShkh
     SSSSsSSsSShhh
     ssssssssssh..
     .hh....hh....
     hh....hh.....`,
  ),
  new Art(
    SHELL,
    `..SSSS....
     .SSSSSS.hh
     .hhhhhhhh.
     hh..hh....`,
    `....SSSSSS........
     ..SSsSSSsSSS..hhh.
     .SSSSsssSSSSS.hkhh
     ssssssssssssshhhh.
     ..hhh....hhh......
     ....hh.....hh.....`,
    `....SSSS.....
     ..SSsSSsS....
     .SSSsSSsSS.hh
     .SssSssSsShkh
     SSSSsSSsSShhh
     ssssssssssh..
     .hh....hh....
     ..hh....hh...`,
  ),
];
const FOAM = { B: ink(0x78a8f8, LIGHT_BLUE), b: ink(0x4070d8, LIGHT_BLUE) };

export const TURTLE_ART = {
  swimming: TURTLES,
  sinking: TURTLES[0].recoloured({ S: FOAM.B, s: FOAM.b, h: FOAM.b }),
  under: new Art(
    FOAM,
    `..........
     ....B.....
     .b......b.
     ..bb..bb..`,
    `..................
     ..........B.......
     ......B...........
     .bb............bb.
     ...bbbb....bbbb...
     ..................`,
  ),
};

const SCALES = { z: ink(0xffd820, YELLOW), x: ink(0xe89810, BROWN) };

export const SNAKE_ART = [
  new Art(
    SCALES,
    `............zzz.
     ..zzzzz...zzzzzR
     zzz...zzzzz.....`,
    `..........................zzzz..
     .......zzxzz.......zxzzzzzzkzzz.
     .....zxzzxzzxz...zzzxzzzzzzzzzRR
     z..zzzx....zxzzxzzz.............
     .zxzz........zzxzz..............
     ................................`,
  ),
  new Art(
    SCALES,
    `............zzz.
     zz...zzzzz..zzz.
     .zzzzz...zzzz...`,
    `..........................zzzz..
     .zzxz........zzxzz......zzzkzzz.
     zz.xzzz....zxzzxzzz...zzzzzzzzR.
     .....zxzzxzzxz...zzzxzzzz.......
     .......zzxzz.......zxzz.........
     ................................`,
  ),
];

export const OTTER_ART = new Art(
  { ...FOAM, u: ink(0x84542c, BROWN), v: ink(0xe8d0b0, GREY) },
  `........
   .....uu.
   u.uuuuvv
   BuuuuuWB`,
  `................
   .........u.uu...
   u.......uuuRkuu.
   uu..uuuuuuuvvvvk
   .uuuuuuuuuvvW.W.
   BBbuuuuuuuBBbBBB`,
);

const WINGS = { w: ink(0xd8f0ff, WHITE), F: ink(0x383840, DARK_GREY) };
export const FLY_ART = [
  new Art(
    WINGS,
    `ww....ww
     .wwRRww.
     ...FF...
     ..F..F..`,
    `www......www
     .wwwRFFRwww.
     ...wFFFFw...
     ....FFFF....
     ...F.FF.F...
     ............`,
  ),
  new Art(
    WINGS,
    `........
     wwwRRwww
     ...FF...
     ..F..F..`,
    `............
     ....RFFR....
     wwwwFFFFwwww
     ww..FFFF..ww
     ...F.FF.F...
     ............`,
  ),
];

export const LILY_PAD = new Art(
  { p: ink(0x38b060, GREEN) },
  `..............
   ..............
   ..pppppppppp..
   ....pppppp....`,
  `..............
   ..............
   ...pppp.ppp...
   .pppppp.ppppp.
   .pppppppppppp.
   ...pppppppp...`,
);

export const SQUASHED = new Art(
  SKIN,
  `............
   G..WkGGkW..G
   .GGGGrrGGGG.
   gg.gGGGGg.gg`,
  `....................
   GG................GG
   .GG..WkWGGGGWkW..GG.
   ..GGGGGGGrrGGGGGGG..
   ...ggGGGGGGGGGGgg...
   gggg...gggggg...gggg`,
);

export const GROUND = {
  water: ink(0x1848b8, BLUE),
  ripple: ink(0x3068d8, BLUE),
  hedge: ink(0x185820, GREEN),
  leaves: ink(0x287830, GREEN),
  lawn: ink(0x246828, GREEN),
  tuft: ink(0x1c5820, GREEN),
  road: ink(0x282830, BLACK),
  laneLine: ink(0x484850, DARK_GREY),
};

/** As it comes out of the grass. */
export const HARMLESS_SNAKE_ART = SNAKE_ART.map((art) => art.recoloured({ z: REPTILE.l, x: REPTILE.c }));

/** Where a row is only two lines high, characters show more of a frog than pixels could: his pupils, and his mouth. */
export const FACES: Record<Direction, { pupil: string; mouth: string }> = {
  down: { pupil: '•', mouth: '╰──╯' },
  up: { pupil: '°', mouth: '╰──╯' },
  left: { pupil: '◄', mouth: '──╯ ' },
  right: { pupil: '►', mouth: ' ╰──' },
};
