import { PixelArt } from '../../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { BLUE, BRICK, CHALK, GLASS, GOLD, INK, IRON, RED } from '../palette';

// The figures 0 to 5 are the paint from dark to light, and g to i the glass.

export const SMALL_CARS = {
  roadster: `
    ........yyy...........
    .......yyyyy.i........
    455....yyfkk.ih.......
    .2......yfff..ih......
    .45554tBBBBkk.hh554...
    3444443BBBfk344444554.
    r4444444444444444443ll
    r3333332333332333333ll
    2333333wwwwwww33333332
    c2222222222222222222cc
    ..111111111111111111..
    ......................`,
  patrol: `
    ........RRBB..........
    ......55RRBB555.......
    .....55555555554......
    .....33333333332h.....
    ....3ggih2gggih2ih....
    .4443gihg2ggihg2gih44.
    45553gggg2ggggg2gg5554
    r5555555555555555554ll
    r333333BBBBBBB333333ll
    3333333BBByBBB33333333
    c222222BByyyBB222222cc
    c222222bbbbbbb222222cc
    ..111111111111111111..
    ......................`,
  beetle: `
    .......445554.........
    .....4455554443.......
    ....343333333333......
    ...34ggi2gggih23i.....
    ..34ggih2ggihg2gih....
    ..3ggihg2gihgg2ggh44..
    .34444444444444444554.
    .33333332333c3333333ll
    r3444333233333344432ll
    3322232222222232223222
    c2222211111111222221cc
    ..111..uuuuuuu.1111...
    ......................`,
  bubble: `
    ....wwwww.....
    ...wwwwwwwc...
    ..3ggi2ggih3..
    .34gih2gihgi3.
    .3gihg2ihgg3h.
    34444444444454
    r3333323c333ll
    233333233333ll
    22222222222222
    c111111111111c
    ..............
    ..............`,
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
