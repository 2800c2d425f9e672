import { PixelArt } from '../../../../../video/pixels/pixel-art';
import { AMBER, INK, PAPER, RED } from '../palette';

// The faces of drivers who wait.

const INKS = { k: INK, W: PAPER, R: RED[3], r: RED[2], L: RED[4], H: AMBER[5], A: AMBER[4], a: AMBER[2] };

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
