import { chance } from '../../../../../core/random';
import { PixelArt } from '../../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { WOOD } from '../palette';

// The figures 1 to 5 are the bark from dark to light, u to w the sawn wood, and a to c moss or snow.

const PIECES = {
  butt: `
    ..33
    .344
    3444
    3332
    2333
    2233
    1222
    1222
    1122
    .111
    ..11`,
  face: `
    3332...
    4442ww.
    442wvvw
    32wvwwv
    32wvuwv
    32wvuwv
    21wvuwv
    21wvwwv
    221wvvw
    1111ww.
    111....`,
  plain: `
    3333333333333333
    4455555544444444
    4444444444222244
    3222222333333333
    3333333222333443
    2333333333333333
    2111111222222222
    2222222211111122
    2222222222222222
    1111111111111111
    1111111111111111`,
  cracked: `
    333333333333333
    444444555555544
    422224444444444
    333332222222333
    344433333333222
    333333333333333
    222222111111122
    211111222222222
    222222222222222
    111111111111111
    111111111111111`,
  knot: `
    3333333333
    4555444444
    4442222444
    3324554233
    2214114122
    3324444233
    2221111222
    2222222112
    2222222222
    1111111111
    1111111111`,
  topped: `
    3bccccccccb333
    45bcccbbcccb54
    444bbbbbbbba44
    3222aabbaaa333
    333322aa333333
    33333333322223
    21111122222222
    22222221111122
    22222222222222
    11111111111111
    11111111111111`,
};

type Piece = keyof typeof PIECES;

const BARE: Piece[] = ['plain', 'cracked', 'knot', 'cracked', 'plain'];

function rowsOf(piece: Piece): string[] {
  return PIECES[piece].trim().split(/\s+/);
}

/** Stretches of bark between two ends. About `share` of them are topped. */
export function smallLog(bark: Ramp, topping: Ramp, share: number, length: number, salt: number): PixelArt {
  let trunk = rowsOf('butt');
  for (let index = 0; trunk[0].length < length; index++) {
    const stretch = rowsOf(chance(index, salt) < share ? 'topped' : BARE[(index + salt) % BARE.length]);
    trunk = trunk.map((row, y) => row + stretch[y]);
  }
  const rows = rowsOf('face').map((end, y) => trunk[y].slice(0, length - end.length) + end);
  const inks = { u: WOOD[2], v: WOOD[4], w: WOOD[5], a: topping[2], b: topping[3], c: topping[4] };
  return new PixelArt({ ...Object.fromEntries(bark.entries()), ...inks }, rows.join(' '));
}
