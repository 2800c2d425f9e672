import { BROWN, DARK_GREY, GREEN, GREY, WHITE, YELLOW } from '../../../../video/colour';
import { ink } from '../../../../video/ink';
import { Art } from '../../../../video/sprite';
import { REPTILE } from './crocodiles';
import { FOAM } from './floats';

const SCALES = { z: ink(0xffd820, YELLOW), x: ink(0xe89810, YELLOW) };

export const SNAKE_ART = [
  new Art(
    SCALES,
    `............RRRR
..zzz..zzz.zRRRR
zzz.zzzz.zzz....
................`,
    `............RRR.
..zzzz..zzzzRRRR
zzz..zzzz.......`,
    `..........................zzzz..
     .......zzxzz.......zxzzzzzzkzzz.
     .....zxzzxzzxz...zzzxzzzzzzzzzRR
     z..zzzx....zxzzxzzz.............
     .zxzz........zzxzz..............
     ................................`,
  ),
  new Art(
    SCALES,
    `............RRRR
zzz..zzz..zzRRRR
..zzzz.zzzz.....
................`,
    `............RRR.
zzz..zzzz..zRRR.
..zzzz..zzzz....`,
    `..........................zzzz..
     .zzxz........zzxzz......zzzkzzz.
     zz.xzzz....zxzzxzzz...zzzzzzzzR.
     .....zxzzxzzxz...zzzxzzzz.......
     .......zzxzz.......zxzz.........
     ................................`,
  ),
];

/** As it comes out of the grass, only its humps show, and it has no tongue. */
export const HARMLESS_SNAKE_ART = [
  new Art(
    REPTILE,
    `................
............lll.
.ll..ll..ll.llll`,
  ),
  new Art(
    REPTILE,
    `................
............lll.
ll..ll..ll..llll`,
  ),
];

export const OTTER_ART = new Art(
  { ...FOAM, u: ink(0x9c7050, BROWN), v: ink(0xe8d0b0, GREY) },
  `..uu......uu
     ...uukuukuu.
     u..uuuuuuuu.
     uuuuuWuuWu..`,
  `......uu....uu..
......uuuuuuuu..
u.....uWkuuWku..
uu..uuuvvkkvvu..
.uuuuuuvWvvWvu..
BBbuuuuuWBBWBBBB`,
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
   ...pppp.ppp...
   .pppppppppppp.
   ...pppppppp...`,
  `..............
   ..............
   ...pppp.ppp...
   .pppppp.ppppp.
   .pppppppppppp.
   ...pppppppp...`,
);
