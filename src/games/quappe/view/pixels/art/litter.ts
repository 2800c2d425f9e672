// The small things on a lawn. They lie flat and have no outline, so that none is taken for an obstacle.

import type { Colour } from '../../../../../video/colour';
import { PixelArt } from '../../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { BRICK, GOLD, IRON, PLASTER, WOOD } from '../palette';

export function flowers(leaves: Ramp, petal: Colour): PixelArt[] {
  const inks = { p: petal, h: GOLD[2], l: leaves[4], m: leaves[3], d: leaves[1] };
  const kinds = [
    '.p. php .p. lm. .dd',
    '.pp. phhp .pp. .ml. ddd.',
    '.p. pp. .pp .m. lml .dd',
    '..p... p.m..p m.ml.m lmdmml .dddd.',
  ];
  return kinds.map((rows) => new PixelArt(inks, rows));
}

export function tussock(leaves: Ramp): PixelArt {
  return new PixelArt({ l: leaves[4], m: leaves[3], d: leaves[1] }, '..l..l. l.m.m.. .mm.m.l ..mmmm. .ddddd.');
}

export function pebbles(stone: Ramp): PixelArt[] {
  const inks = { l: stone[5], m: stone[3], d: stone[2], s: stone[1] };
  return ['.llm. lmmmd .ddss', 'lm.... ds.lm. ...dds'].map((rows) => new PixelArt(inks, rows));
}

export function reeds(leaves: Ramp): PixelArt[] {
  const inks = { b: WOOD[2], t: WOOD[4], l: leaves[4], m: leaves[3], d: leaves[1] };
  return [
    '..t.... ..b..t. ..b..b. l.m..b. l.m.lm. .mm.m.l .mdmd.m ..dmdm. ..dddd.',
    '...t. l..b. l..b. .m.m. .m.ml .dmd. .ddd.',
  ].map((rows) => new PixelArt(inks, rows));
}

const INKS = {
  r: BRICK[3],
  o: BRICK[4],
  d: BRICK[1],
  w: PLASTER[5],
  p: PLASTER[3],
  s: PLASTER[1],
  k: IRON[1],
  i: IRON[3],
  j: IRON[4],
};
const drawn = (rows: string): PixelArt => new PixelArt(INKS, rows);

export const TOADSTOOL = drawn('.owr. orrrw ddddd ..w.. .sp..');
export const STARFISH = drawn('..o.. ooorr .orr. .r.rd');
export const SEASHELL = drawn('.www. wpwpw .pwp. ..ss.');
export const SKULL = drawn('w.....w .wwwwp. .wkwkp. ..wwp.. ..wps..');
export const BONE = drawn('w....w wwwwwp ps..sp');
export const DRAIN = drawn('iiiiiii ikjkjkj ikjkjkj .jjjjjj');
export const FALLEN_LEAF = drawn('.oo orr d..');
export const BOLLARD = drawn('.jji. jjiik .jik. .jik. jiikk');
export const ROPE = drawn('.wwpp.. wsssspp wswps.. .ppps..');
