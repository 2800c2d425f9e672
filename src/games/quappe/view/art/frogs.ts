import type { Direction } from '../../../../engine/controls';
import { BLACK, GREEN, LIGHT_GREEN, MAGENTA, PINK, WHITE, YELLOW } from '../../../../video/colour';
import { ink } from '../../../../video/ink';
import { Art } from '../../../../video/sprite';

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

/** Slighter than Karl, with a bow between her eyes. */
const GIRL_POSE = new Art(
  GIRL_SKIN,
  `..yy..yy..
     .GkGyyGkG.
     .GGGggGGG.
     ..GG..GG..`,
  `.....gg..gg.....
     ..WW.gggggg.WW..
   ..WkGGGGGGGGkW..
   ..GGGrGGGGrGGG..
   ...GGGrrrrGGG...
   ..ggg.yyyy.ggg..`,
);

export const FROG = { ...FROG_POSES, leaps: LEAPS, skin: SKIN.G };
export const GIRL = { art: GIRL_POSE, skin: GIRL_SKIN.G };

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

/** Where a row is only two lines high, characters show more of a frog than pixels could: his pupils, and his mouth. */
export const FACES: Record<Direction, { pupil: string; mouth: string }> = {
  down: { pupil: '•', mouth: '╰──╯' },
  up: { pupil: '°', mouth: '╰──╯' },
  left: { pupil: '•', mouth: '──╯ ' },
  right: { pupil: '•', mouth: ' ╰──' },
};
