import { PixelArt } from '../../../../../video/pixels/pixel-art';
import { AMBER, INK, PAPER, RED, STEEL } from '../palette';

// What shows that a driver has waited too long.

const INKS = { k: INK, W: PAPER, R: RED[3], r: RED[2], L: RED[4], H: AMBER[5], A: AMBER[4], a: AMBER[2], w: STEEL[4] };

export const FURIOUS = new PixelArt(
  INKS,
  `...kkkkkkk... ..kLLLRRRRk.. .kLRRRRRRRrk. kLkkRRRRRkkrk kRRWkkRkkWRrk kRRWWkRkWWRrk kRRRRRRRRRRrk
   kRRRkkkkkRRrk kRRkWWWWWkrrk .kRkkkkkkkrk. ..krrrrrrrk.. ...kkkkkkk...`,
);

export const IMPATIENT = new PixelArt(
  INKS,
  `...kkkkk... ..kHHAAAk.. .kHAAAAAak. kAkkAAAkkak kAWWkAkWWak kAWkAAAkWak kAAAAAAAAak kAAAkkkAaak
   .kAkAAAkak. ..kaaaaak.. ...kkkkk...`,
);

/** Its outline shows it against snow. */
export const STEAM = [
  `......... ......... ...kk.... ..kWWk... .kWWWwk.. .kWwwwk.. ..kwwk... ...kk....`,
  `......... ...kkk... ..kWWWk.. .kWWWWwk. .kWWwwwk. ..kwwwk.. ...kkwk.. .....k...`,
  `..kk.kk.. .kWWkWWk. kWWWWWwwk kWwwkwwk. .kwkkkk.. ..kkWk... ..kWwk... ...kk....`,
].map((rows) => new PixelArt(INKS, rows));
