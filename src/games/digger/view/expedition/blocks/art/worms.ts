import { BLACK, DARK_GREY, LIGHT_RED, MAGENTA, PINK, RED, WHITE, GREY } from '../../../../../../video/colour';
import { ink, type Ink } from '../../../../../../video/ink';
import { Art } from '../../../../../../video/sprite';
import type { WormPose } from '../../sights';

// A worm looks out of the picture, whichever way it crawls. The queen is one size larger.

const FLESH = { A: ink(0xf898a0, LIGHT_RED), a: ink(0xc85870, RED), m: ink(0x400818, BLACK) };

export type WormArt = Record<WormPose | 'ring', Art> & { skin: Ink };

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

function queen(inks: { A: Ink; a: Ink }): WormArt {
  return {
    skin: inks.a,
    ring: WORM.ring.recoloured(inks),
    hunting: WORM.hunting.recoloured(inks),
    warning: WORM.warning,
    stunned: WORM.stunned.recoloured(inks),
  };
}

export const QUEEN = queen({ A: ink(0xe858f0, PINK, WHITE), a: ink(0x9828b8, MAGENTA, GREY) });
export const HARDENED_QUEEN = queen({ A: ink(0xc8c0f0, GREY, WHITE), a: ink(0x7060b0, DARK_GREY, GREY) });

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
