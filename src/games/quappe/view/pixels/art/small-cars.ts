import { PixelArt } from '../../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { BLUE, BRICK, CHALK, GLASS, GOLD, INK, IRON, RED, ROSE } from '../palette';

// The figures 0 to 5 are the paint from dark to light, and g to i the glass. Roofs and bonnets are seen from above.

export const SMALL_CARS = {
  roadster: `
    ........wwww..........
    .......wwBBww.i.......
    4554...wwwfkk.ii......
    3333...wwwfff.hii.....
    .11.444kBBBBkk4hi554..
    3455544kkkkkk44445554.
    r3333333333333333333ll
    r333333wwwwwww333333ll
    2333333333333333333332
    cc222222222222222222cc
    ......................`,
  patrol: `
    .......RRRwBBB........
    .....55RRRwBBB55......
    ....4555555555554i....
    ....4ggggg4ggggg4ii...
    .5554hhhhh4hhhhh4ii55.
    4555555555555555555555
    r444444BBBBBBB444444ll
    rBBBBBBBBByBBBBBBBBBll
    3444444BBBBBBB44444443
    cc333333333333333333cc
    ......................`,
  beetle: `
    .......445554.........
    .....4455444444.......
    ....343333333333i.....
    ...33gggg3ggggg3ii....
    ..433hhhh3hhhhh3ii44..
    .44333333333333344554.
    r3444433333ww3344443ll
    r3333333323333333333ll
    2333333332333333333332
    cc222222222222222222cc
    ......................`,
  bubble: `
    ...wwwwww.....
    ..wwwwwwww....
    ..3333333ii...
    .33ggggg3iii..
    .33hhhhh3ii54.
    34444444444554
    r33333ww3333ll
    233333333333ll
    23333333333332
    c222222222222c
    ..............`,
  camper: `
    ..wwwwwwwwwwwwwwww....
    .wwwwwwwwwwwwwwwwww...
    wccccccccccccccccccii.
    wggggwggggwggggwgggwii
    whhhhwhhhhwhhhhwhhhwii
    4444444444444444444444
    r3333333323333233333ll
    r333333332ww33233333ll
    3333333332333323333333
    cc222222222222222222cc
    ......................`,
  van: `
    .555555555555555......
    55555555555555555554..
    PPPPPPPPPPPPPPP44444i.
    444444444444444ggggiii
    44ggggggggggg44hhhhiii
    44hhhhhhhhhhh444444555
    r4555555555555444444ll
    rPPPPPPPPPPPPPPPPPPPll
    pppppppppppppppppppppp
    cc333333333333333333cc
    ......................`,
  pickup: `
    .........455554.......
    .YYYYYY..4444444......
    .yyoyyo..3333333i.....
    .yyoyyo..3ggggg3ii....
    .oooooo..3hhhhh3ii554.
    4555555543333333445554
    r33333332ww333333333ll
    r3333333233333333333ll
    2333333323333333333332
    cc222222222222222222cc
    ......................`,
  jeep: `
    ...wwwwwwwwwwww.......
    ..wwwwwwwwwwwwww......
    ..33333333333333i.....
    uu3gggg3kkhhhhh3ii....
    ut3hhhh3hhhhhhh3ii554.
    ut44444444444444445554
    utr333k33k33k33k3333ll
    uur333k33k33k33k3333ll
    .233333k33k33k33333332
    .cc22222222222222222cc
    ......................`,
  plough: `
    ..........RR..........
    ..www...455554........
    .wwwwww.3333334.......
    wwwwwcc.3gggg3ii..RR..
    4555555.3hhhh3ii..wwR.
    3333333244444445l.wwR.
    r33333323ww33333l.RRR.
    3kk33kk2333333333uRRR.
    kk33kk32333333333uwwRR
    c2222222222222222.wwww
    ..................RRRR`,
  tractor: `
    .wwwwwwww......u......
    .cccccccc......u......
    .3.yyy..3......u......
    .3.ffk..3.45555u5554..
    .3BBBBf.344444444444l.
    45555554333333333333ll
    r33333332YYYYYYYY333ll
    r33333332k3k3k3k333333
    2333333323333333333332
    cc222222uuuuuuu22222cc
    ......................`,
};

/** A dark spoke goes round through A, E, C and D. The outline closes the tyre below. */
const WHEEL = ['.kkk.', 'kuAuk', 'kDcEk', '.uCu.'];
const SPOKES = 'AECD';

const INKS = {
  ...{ g: GLASS[0], h: GLASS[2], i: GLASS[4], k: INK, t: IRON[1], u: IRON[4], c: CHALK[2], w: CHALK[5] },
  ...{ l: GOLD[5], Y: GOLD[4], y: GOLD[3], o: GOLD[2], n: GOLD[1], f: BRICK[5], d: CHALK[3], e: CHALK[1] },
  ...{ r: RED[4], R: RED[3], q: RED[2], B: BLUE[2], P: ROSE[3], p: ROSE[2] },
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
  const spokes = [...SPOKES].map((spoke, index) => [spoke, index === quarters ? IRON[4] : CHALK[4]]);
  const inks = { ...INKS, ...Object.fromEntries([...spokes, ...paint.entries()]) };
  return new PixelArt(inks, rows.map((row) => row.join('')).join(' '));
}
