import { BLACK, BLUE, LIGHT_BLUE, LIGHT_RED, MAGENTA, PINK, RED, WHITE, GREY } from '../../../../../../video/colour';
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
  charging: new Art(
    FLESH,
    `..AAAAAAAA..
     AAmmAAAAmmAA
     AARRmmmmRRAA
     aaWWWWWWWWaa
     aaWWmmmmWWaa
     ..aaaaaaaa..`,
    `....AAAAAAAA....
     ..mmmAAAAAAmmm..
     AARRmmmAAmmmRRAA
     AARRRRAAAARRRRAA
     aaaaaaaaaaaaaaaa
     aaWWWWWWWWWWWWaa
     ..WWmmWWWWmmWW..
     ....aaaaaaaa....`,
  ),
  dazed: new Art(
    FLESH,
    `..AAAAAAAA..
     AAWWAAAAmmAA
     AAmmAAAAWWAA
     AAAAmmmmAAAA
     aaaaaaRRaaaa
     ..aaaaRRaa..`,
    `....AAAAAAAA....
     ..WWWWAAAAmmWW..
     AAWWmmAAAAWWWWAA
     AAAAAAAAAAAAAAAA
     AAAAmmmmmmmmAAAA
     aaaaaaaaRRRRaaaa
     ..aaaaaaRRRRaa..
     ....aaaaaaaa....`,
  ),
};

const PLATED_RING = new Art(
  FLESH,
  `AA.AA.AA
   AAAAAAAA
   aaWWaaWW
   aaaaaaaa`,
  `AA...AA...AA
   AAAAAAAAAAAA
   AAWWAAAAWWAA
   aaaaaaaaaaaa
   AAAAAAAAAAAA
   aaaaaaaaaaaa`,
);

function queen(inks: { A: Ink; a: Ink }, ring: Art): WormArt {
  return {
    skin: inks.a,
    ring: ring.recoloured(inks),
    hunting: WORM.hunting.recoloured(inks),
    warning: WORM.warning,
    stunned: WORM.stunned.recoloured(inks),
    charging: WORM.charging.recoloured(inks),
    dazed: WORM.dazed.recoloured(inks),
  };
}

export const QUEEN = queen({ A: ink(0xe858f0, PINK, WHITE), a: ink(0x9828b8, MAGENTA, GREY) }, WORM.ring);
export const HARDENED_QUEEN = queen({ A: ink(0x90a8f8, LIGHT_BLUE, GREY), a: ink(0x4850b0, BLUE, WHITE) }, PLATED_RING);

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

/** They go round in the place of her crown. */
export const STARS = new Art(
  {},
  `..YY............
   YYYYYY.....WW...
   ..YY.....WWWWWW.
   ...........WW...`,
  `...YY...................
   .YYYYYY..........WW.....
   ...YY..........WWWWWW...
   .........YY......WW.....
   .......YYYYYY...........
   .........YY.............`,
);
