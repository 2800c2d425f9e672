import { LIGHT_BLUE, LIGHT_GREEN, LIGHT_RED, PINK, WHITE, type Colour } from '../../video/colour';
import { sprite, type Sprite } from '../../video/sprite';
import type { Threat } from './world';

/** Whatever has a front faces right, but for the frog, which faces up. */
export interface Sprites {
  vehicles: Sprite[];
  logs: Sprite[];
  crocodile: Record<Threat, Sprite>;
  turtle: Sprite[];
  sinking: Sprite;
  ripples: Sprite;
  frog: Record<'sitting' | 'leaping' | 'sideways' | 'paired', Sprite>;
  girl: Sprite;
  settled: Sprite;
  fly: Sprite[];
  lurker: Record<'warning' | 'deadly', Sprite>;
  snake: Sprite[];
  otter: Sprite;
  splat: Sprite[];
  splash: Sprite[];
}

/** `X` in a picture takes each colour in turn. */
function painted(picture: string, ...colours: Colour[]): Sprite[] {
  return colours.map((X) => sprite(picture, { X }));
}

function frames(...pictures: string[]): Sprite[] {
  return pictures.map((picture) => sprite(picture));
}

/** A log of any length, with bark marks and a sawn end. */
function log(length: number, ends: string[], bark: string[]): Sprite {
  const rows = ends.map((row, y) => {
    const [left, right] = row.split('|');
    return left + bark[y].repeat(length).slice(0, length - left.length - right.length) + right;
  });
  return sprite(rows.join(' '));
}

export const SMALL: Sprites = {
  vehicles: [
    ...painted('.XCC.. XXXXXY .e..e.', LIGHT_RED, WHITE, LIGHT_BLUE),
    sprite('YYYYYYYY.C. YYYYYYYYRRR .ee...e..e.'),
    sprite('.MC. MMMM e..e'),
  ],
  logs: [23, 12].map((length) => log(length, ['n|Y', 'n|Y', '|'], ['nnnnnnn', 'nnrrnnn', '.'])),
  crocodile: {
    none: sprite('....g.g.g.gY.... gggggggggggggggg ...g.....g......'),
    warning: sprite('....g.g.g.gYgggg ggggggggggggWgWg ...g.....g......'),
    deadly: sprite('....g.g.g.gYgWgW ggggggggggggRR.. ...g.....g.ggWgW'),
  },
  turtle: frames('.rR.. rrrrg g..g.', '.rR.. rrrrg .gg..'),
  sinking: sprite('.BB.. BBBBC .....'),
  ripples: sprite('..... .B.B. .....'),
  frog: {
    sitting: sprite('W.W GGG G.G'),
    leaping: sprite('GWG .G. G.G'),
    sideways: sprite('GGW .GG GGW'),
    paired: sprite('W.W GMG G.G'),
  },
  girl: sprite('WMW MMM M.M'),
  settled: sprite('.W.W. GGGGG G.G.G'),
  fly: frames('W.W .Y. ...', '... WYW ...'),
  lurker: { warning: sprite('....... ....... .Yggg..'), deadly: sprite('gYgWgWg ggRR... gggWgWg') },
  snake: frames('.YY..YY. Y..YY.RR ........', '...YY.RR YYY..YY. ........'),
  otter: sprite('..eW eeee ....'),
  splat: frames('R.G.R .GRG. R.G.R', 'W...W .WWW. W...W'),
  splash: frames('.W.W. ..G.. .CCC.', 'C...C .W.W. C...C', '..... C.B.C .....'),
};

const [LARGE_FROG, LARGE_GIRL] = painted('.W..W. XkXXkX .XXXX. .XYYX. XXXXXX X....X', LIGHT_GREEN, PINK);

export const LARGE: Sprites = {
  vehicles: [
    ...painted(
      '............ ..XXXXXX.... .XCCXCCCX... XXXXXXXXXXXY rXeeXXXXeeXX ..ee....ee..',
      LIGHT_RED,
      WHITE,
      LIGHT_BLUE,
    ),
    sprite(
      '...................... YYYYYYYYYYYYYYYY.RRR.. YnnnnnnnnnnnnnnY.RCCR. YYYYYYYYYYYYYYYY.RRRRY ddeedeedddddeeddRReeRR ..ee.ee.....ee....ee..',
    ),
    sprite('........ ..MMM... .MCCCM.. MMMMMMMY MeeMMeeM .ee..ee.'),
  ],
  logs: [46, 24].map((length) =>
    log(
      length,
      ['.|nY.', 'n|YnY', 'n|YnY', 'n|YnY', '.|nY.', '|'],
      ['n', 'nnrrrnnnnnn', 'n', 'nnnnnnrrrrnnn', 'n', '.'],
    ),
  ),
  crocodile: {
    none: sprite(`......................gg........ ........G..G..G..G..ggYkg.....g. ....gggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg ......gggggggggggggggggg........ .......gg........gg.............`),
    warning: sprite(`......................gg......g. ........G..G..G..G..ggYkgggggggg ....ggggggggggggggggggggWgWgWgWg
      gggggggggggggggggggggggggggggggg ......gggggggggggggggggg........ .......gg........gg.............`),
    deadly: sprite(`......................gg...ggggg ........G..G..G..G..ggYkgggW.W.W ....ggggggggggggggggggggRRR.....
      ggggggggggggggggggggggggRRRW.W.W ......gggggggggggggggggggggggggg .......gg........gg.............`),
  },
  turtle: frames(
    '.g....g... ..rrrr.... grRrRrrggW .rrRrRrgg. ..rrrr.... .g....g...',
    '..g..g.... ..rrrr.... grRrRrrggW .rrRrRrgg. ..rrrr.... ..g..g....',
  ),
  sinking: sprite('.......... ..BBBB.... .BCBCBBCC. .BBCBCBCC. ..BBBB.... ..........'),
  ripples: sprite('.......... ...BBB.... .B.....B.. .B.....B.. ...BBB.... ..........'),
  frog: {
    sitting: LARGE_FROG,
    leaping: sprite('GW..WG GkGGkG .GGGG. ..YY.. .G..G. .G..G.'),
    sideways: sprite('GG..G. .GGGkW .GYGG. .GYGG. .GGGkW GG..G.'),
    paired: sprite('.W..W. GkGGkG .MMMM. .MMMM. GGMMGG G....G'),
  },
  girl: LARGE_GIRL,
  settled: sprite('.WW....WW. .WkGGGGkW. GGGGGGGGGG GGrGGGGrGG .GGrrrrGG. GGG....GGG'),
  fly: frames('WW..WW .WYYW. ..YY.. ..ee.. .e..e. ......', '...... ..YY.. WWYYWW W.ee.W .e..e. ......'),
  lurker: {
    warning: sprite('.............. .............. .............. ..gg.......... .gYkg.....g... gggggggggggg..'),
    deadly: sprite('..gg....ggggg. .gYkggggW.W.W. ggggRRR....... ggggRRR....... gggggggW.W.W.. ggggggggggggg.'),
  },
  snake: frames(
    '................ ..YYY.....YY.RR. .YnYnY...YnYRRkR YY...YnYnY...RR. Y.....YYY....... ................',
    '................ Y.....YYY....RR. YY...YnYnY..RRkR .YnYnY...YnYYRR. ..YYY.....YY.... ................',
  ),
  otter: sprite('....e... ....eee. e..eekek eeeeeeWW .C.C.C.. ........'),
  splat: frames(
    'G...R...G. .GG.RR.G.. ..GRGGRG.. RRGGRRGGRR ..GRGGRG.. .G..R...G.',
    '...WWWW... ..WkWWkW.. ..WWWWWW.. W..WkkW..W .WW....WW. W..WWWW..W',
  ),
  splash: frames(
    '..W....W.. ...W..W... .C.GWWG.C. ..CGGGGC.. ...CCCC... ..........',
    '.C..WW..C. C........C ..W.CC.W.. C..C..C..C .C..CC..C. ..........',
    '.......... ..B.BB.B.. .B......B. .B..CC..B. ..B.BB.B.. ..........',
  ),
};
