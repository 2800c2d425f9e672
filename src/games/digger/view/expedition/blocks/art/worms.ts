import { BLACK, LIGHT_RED, MAGENTA, PINK, RED, WHITE, GREY } from '../../../../../../video/colour';
import { ink, type Ink } from '../../../../../../video/ink';
import { Art } from '../../../../../../video/sprite';
import type { Worm } from '../../../../rules/expedition/state';

// A worm looks out of the picture, whichever way it crawls. The queen is one size larger.

const FLESH = { A: ink(0xf898a0, LIGHT_RED), a: ink(0xc85870, RED), m: ink(0x400818, BLACK) };

export type WormArt = Record<Worm['mood'] | 'ring', Art> & { skin: Ink };

export const WORM: WormArt = {
  skin: FLESH.a,
  ring: new Art(
    FLESH,
    `.AAAAAA.
     AAAAAAAA
     aaAAAAaa
     .aaaaaa.`,
    `..AAAAAAAA..
     AAAAWWAAAAAA
     AAAAAAAAAAAA
     aaAAAAAAAAaa
     aaaaaaaaaaaa
     ..aaaaaaaa..`,
  ),
  hunting: new Art(
    FLESH,
    `.AAAAAA.
     AAmAAmAA
     AAmmmmAA
     .AWmmWA.`,
    `..AAAAAAAA..
     AAYYAAAAYYAA
     AAAAAAAAAAAA
     AAWWmmmmWWAA
     aammWWWWmmaa
     ..aaaaaaaa..`,
    `....AAAAAAAA....
     ..AAAAAAAAAAAA..
     AAYYmmAAAAmmYYAA
     AAAAAAAAAAAAAAAA
     AAmmWWmmmmWWmmAA
     aammmmWWWWmmmmaa
     ..aammmmmmmmaa..
     ....aaaaaaaa....`,
  ),
  warning: new Art(
    FLESH,
    `RRWWWWRR
     RRmmmmRR
     RRmmmmRR
     RRWWWWRR`,
    `..RRRRRRRR..
     RRWWmmmmWWRR
     RRmmmmmmmmRR
     RRmmmmmmmmRR
     RRWWmmmmWWRR
     ..RRWWWWRR..`,
    `..RRRRRRRRRRRR..
     RRWWmmWWWWmmWWRR
     RRWWmmmmmmmmWWRR
     RRmmmmmmmmmmmmRR
     RRmmmmmmmmmmmmRR
     RRWWmmmmmmmmWWRR
     RRWWmmWWWWmmWWRR
     ..RRRRRRRRRRRR..`,
  ),
  stunned: new Art(
    FLESH,
    `.aaaaaa.
     ammaamma
     aaaaaaaa
     .aaRRaa.`,
    `..aaaaaaaa..
     aaaaaaaaaaaa
     aammmaammmaa
     aaaaaaaaaaaa
     aaaammmmaaaa
     ..aaaaRRaa..`,
  ),
};

const ROYAL = { A: ink(0xe858f0, PINK, WHITE), a: ink(0x9828b8, MAGENTA, GREY) };

export const QUEEN: WormArt = {
  skin: ROYAL.a,
  ring: WORM.ring.recoloured(ROYAL),
  hunting: WORM.hunting.recoloured(ROYAL),
  warning: WORM.warning,
  stunned: WORM.stunned.recoloured(ROYAL),
};

export const CROWN = new Art(
  {},
  `........
   Y..YY..Y
   YYYYYYYY
   ........`,
  `............
   ............
   YY...YY...YY
   YYY.YYYY.YYY
   YYYYYYYYYYYY
   ............`,
);
