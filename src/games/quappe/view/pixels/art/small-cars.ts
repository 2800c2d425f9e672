import { PixelArt } from '../../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { BLUE, BRICK, CHALK, GLASS, GOLD, INK, IRON, RED } from '../palette';

// The figures 0 to 5 are the paint from dark to light, and g to i the glass.

export const SMALL_CARS = {
  roadster: `
    ........yyy..i........
    455....yyfkk.ih.......
    .2.....yyfff..ih......
    345554tBBBfk44445554..
    r4444444444444444444ll
    r333333wwwwwww333333ll
    c2222222222222222222cc
    ..111111111111111111..
    ......................`,
  patrol: `
    ........RRBB..........
    .....55555555554......
    ....3ggih2gggih2ih....
    .4443gihg2ggihg2gih44.
    4555555555555555555554
    r333333BBByBBB333333ll
    3333333BByyyBB333333ll
    c222222bbbbbbb222222cc
    ..111111111111111111..
    ......................`,
  beetle: `
    ......44555544........
    ....34333333333i......
    ...34ggi2gggih23i.....
    ..34ggih2ggihg2gih44..
    .34444444444444444554.
    r3444333233c33344432ll
    33222322222222322232ll
    c2222211111111222221cc
    ..111..uuuuuuu.1111...
    ......................`,
  bubble: `
    ...wwwwwwwc...
    ..3ggi2ggih3..
    .34gih2gihgi3.
    34444444444454
    r3333323c333ll
    233333233333ll
    c222222222222c
    .111111111111.
    ..............`,
  camper: `
    .wwwwwwwwwwwwwwwwwww..
    wwccccccccccccccccccw.
    wggihwggihwggihwwggih.
    wgihgwgihgwgihgwwgihgw
    4444444444444444444444
    r3333333323c33332333ll
    33333333323333332333ll
    c2222222222222222222cc
    ..111111111111111111..
    ......................`,
  van: `
    .....yyyyww...........
    5555555yyww55555......
    5RRwwRRwwRRww55555i...
    4RRwwRRwwRRww44gih5i..
    44gggffggggg444ihg5554
    r4444444444444444444ll
    RRRRRRRRRRRRRRRRRRRRll
    c2222222222222222222cc
    ..111111111111111111..
    ......................`,
  pickup: `
    .........4555554......
    .yylyyl..3ggih23i.....
    .yfyyfy..3gihg2gih....
    455555554344444444554.
    r333333323c333333333ll
    33333333233333333333ll
    c2222222222222222222cc
    ..111111111111111111..
    ......................`,
  jeep: `
    ........fff..i........
    ....u..fffff.ih.......
    tt..u...ffk...ih......
    ut.4u44tBBBk44455554..
    ut444443BBf34444444ull
    tt3333333www3333333ull
    .c2222222222222222222c
    ..111111111111111111..
    ......................`,
  plough: `
    .........yl...........
    .wwww...455554........
    wwwwwc..3gih23i...cw..
    4555554.3ihg2gih...cw.
    3434343244444444554cw.
    r333333233c33333llucww
    ykykykyk2222222222ucww
    c22222222222222222.ccw
    ..111111111111111.ccww
    ......................`,
  tractor: `
    .4555554.......u......
    .3.yy..3.......u......
    .3.ffk.3.......t......
    .3BBBf.345555555554...
    455554434444444444ll..
    r333333323u3u3u333ll..
    c22222222222222222222c
    ..111111uuuuuu111111..
    ......................`,
};

/** A dark spoke goes round through A, E, C and D. */
const WHEEL = ['.ttt.', 'tuAut', 'tDcEt', 'tuCut', '.ttt.'];
const SPOKES = 'AECD';

const INKS = {
  ...{ g: GLASS[1], h: GLASS[3], i: GLASS[4], k: INK, t: IRON[1], u: IRON[4], c: CHALK[2], w: CHALK[5] },
  ...{ l: GOLD[5], y: GOLD[3], r: RED[4], R: RED[3], B: BLUE[2], b: BLUE[1], f: BRICK[5] },
};

/** A body in this paint, on wheels at these places that have turned by so many quarters. */
export function smallCar(body: string, paint: Ramp, axles: number[], quarters: number): PixelArt {
  const rows = body
    .trim()
    .split(/\s+/)
    .map((row) => [...row]);
  WHEEL.forEach((line, y) => {
    const row = rows[rows.length - WHEEL.length + y];
    for (const axle of axles)
      for (let x = 0; x < line.length; x++) if (line[x] !== '.') row[axle - line.length / 2 + x] = line[x];
  });
  const spokes = [...SPOKES].map((spoke, index) => [spoke, index === quarters ? IRON[2] : CHALK[4]]);
  const inks = { ...INKS, ...Object.fromEntries([...spokes, ...paint.entries()]) };
  return new PixelArt(inks, rows.map((row) => row.join('')).join(' '));
}
