import {
  BLACK,
  BLUE,
  CYAN,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
} from '../../../../../../video/colour';
import { MAGENTA, PINK, RED, WHITE, YELLOW } from '../../../../../../video/colour';
import { ink } from '../../../../../../video/ink';
import { Art } from '../../../../../../video/sprite';
import type { Find } from '../../../../rules/expedition/state';
import { RELIC_INKS } from '../../sights';

// Two letters side by side and the two below them are one cell, which keeps only two colours. The ground counts as one.

const GOLD = { G: ink(0xffd020, YELLOW, WHITE), g: ink(0xe09808, YELLOW) };

export const FINDS: Record<Find['kind'], Art> = {
  nugget: new Art(
    GOLD,
    `........
     ..WWGG..
     .GGGGGG.
     .GggggG.`,
    `............
     ....GGG.....
     ..GGWWGGGG..
     .GGGGGGGgg..
     .GGGGGggggg.
     ..gggggggg..`,
  ),
  ore: new Art(
    { A: ink(0xffc098, WHITE), a: ink(0xf08050, LIGHT_RED) },
    `........
     ..AAAA..
     .aaaaaa.
     aaaaaaaa`,
    `............
     ............
     ...AAAAAA...
     ..AAAAAAAA..
     .aaaaaaaaaa.
     aaaaaaaaaaaa`,
  ),
  obsidian: new Art(
    { A: ink(0xc0a0ff, LIGHT_BLUE), a: ink(0x6038d0, BLUE, GREY) },
    `.....AA.
     ...AAAA.
     ..AAaa..
     .Aaaaa..`,
    `........AA..
     ......AAaa..
     ....AAAaaa..
     ...AAaaaaa..
     ..AAaaaaa...
     ..Aaaaaa....`,
  ),
  gem: new Art(
    { A: ink(0xff70d0, PINK), a: ink(0xe828a0, MAGENTA) },
    `.AWWAAA.
     AAAAAAAA
     .aaaaaa.
     ...aa...`,
    `..AAWWAAAA..
     .AAWWAAAAAA.
     aaaaAAAAaaaa
     ..aaAAAAaa..
     ...aaAAaa...
     .....aa.....`,
  ),
  crystal: new Art(
    { A: ink(0xb0fff8, LIGHT_CYAN), a: ink(0x30d0e0, CYAN) },
    `...AA...
     a..AA..a
     aaAAAAaa
     .aAAaaa.`,
    `.....AA.....
     ....AAaa....
     AA..AAaa..aa
     AAa.AAaa.Aaa
     .AaaAAaaAAa.
     ..aaAAaaAA..`,
  ),
  fossil: new Art(
    { A: ink(0xfff8e0, WHITE) },
    `AA....AA
     .AAAAAA.
     AA....AA
     ........`,
    `............
     AAA......AAA
     .AAAAAAAAAA.
     .AAAAAAAAAA.
     AAA......AAA
     ............`,
  ),
  chest: new Art(
    { ...GOLD, A: ink(0xd82848, RED), a: ink(0xa01838, RED, BLACK) },
    `GAAAAAAG
     GGGGGGGG
     GaaGGaaG
     GaaaaaaG`,
    `..GGAAAAGG..
     AAGGAAAAGGAA
     GGGGGGGGGGGG
     aaGGaGGaGGaa
     aaGGaaaaGGaa
     aaGGaaaaGGaa`,
  ),
  coins: new Art(
    { G: ink(0xfff088, YELLOW, WHITE), g: ink(0xc88000, GREY, BLACK) },
    `....GGGG
     ....gggg
     GG..GGGG
     gg..gggg`,
    `......GGGGGG
     ......gggggg
     ......GGGGGG
     GGGG..gggggg
     gggg..GGGGGG
     GGGG..gggggg`,
  ),
  air: new Art(
    { A: ink(0xc8ecff, LIGHT_CYAN) },
    `..AAAA..
     AA.A..AA
     AA....AA
     ..AAAA..`,
    `...AAAAAA...
     .AA......AA.
     AA..WW....AA
     AA........AA
     .AA......AA.
     ...AAAAAA...`,
  ),
  herb: new Art(
    { A: ink(0x60f048, LIGHT_GREEN), a: ink(0x30b030, GREEN) },
    `..RRRR..
     AA....AA
     .AAAAAA.
     ...AA...`,
    `...RR..RR...
     ...RRRRRR...
     AA...RR...AA
     AAAA....AAAA
     ..AAAaaAAA..
     .....aa.....`,
  ),
  flint: new Art(
    {},
    `....WWYY
     ..RRrr..
     ..RRrr..
     ..RRrr..`,
    `......WWYY..
     .....W......
     ..RrRRRrRR..
     ..RrRRRrRR..
     ..kkkkkkkk..
     ..RrRRRrRR..`,
  ),
  // A star, so that it is not taken for anything that can be sold.
  charm: new Art(
    { ...GOLD, A: ink(0x40e060, LIGHT_GREEN, WHITE) },
    `GG....GG
     .GGGGGG.
     .AAWWAA.
     ..AAAA..`,
    `GG........GG
     .GG......GG.
     ...GGGGGG...
     ..AAWWAAAA..
     ..AAAAAAAA..
     ....AAAA....`,
  ),
  shard: new Art(
    { A: ink(0x70ff90, LIGHT_GREEN) },
    `...AA...
     AAAWWAAA
     ..AAAA..
     .AA..AA.`,
    `.....AA.....
     ....AAAA....
     AAAAAWWAAAAA
     ..AAAWWAAA..
     ..AAAAAAAA..
     .AAA....AAA.`,
  ),
  // It stands out of its tile by a dot on every side.
  key: new Art(
    {},
    `............
     .YYYY.......
     YY..YYYYYYYY
     .YYYY...YYYY
     ..........YY
     ............`,
    `................
     ..YYYY..........
     YY....YY........
     YY....YYYYYYYYYY
     YY....YY...YY.YY
     ..YYYY.....YY.YY
     ................
     ................`,
  ),
  relic: new Art(
    { ...GOLD, A: ink(0x20f0c0, LIGHT_GREEN, BLACK) },
    `GGGGGGGG
     .GAAAAG.
     ...GG...
     .GGGGGG.`,
    `GGWWGGGGGGgg
     GGGGAAAAGGgg
     .GGGGAAGGgg.
     ...GGGGgg...
     .....GG.....
     ..GGGGGGgg..`,
  ),
};

/** By stage. */
export const RELICS = RELIC_INKS.map((metal) => FINDS.relic.recoloured({ G: metal, g: metal }));

const CARRIED_RELIC = new Art(
  GOLD,
  `........
   ........
   kkGGGGkk
   ..kGGk..`,
  `............
   ............
   ............
   ..kkGGGGGGkk
   ....kkGGkk..
   ....kGGGGk..`,
);

/** By stage. He holds it to his chest, so that it hides no other tile. */
export const CARRIED_RELICS = RELIC_INKS.map((metal) => CARRIED_RELIC.recoloured({ G: metal }));

/** It stands out of its tile by a dot on every side. */
export const CAGE = new Art(
  { A: ink(0xa0b0c8, GREY) },
  `..AAAAAAAA..
   A..A....A..A
   A..A....A..A
   A..A....A..A
   A..A....A..A
   AAAAAAAAAAAA`,
  `..AAAAAAAAAAAA..
   AA...A....A...AA
   AA...A....A...AA
   AA...A....A...AA
   AA...A....A...AA
   AA...A....A...AA
   AA...A....A...AA
   AAAAAAAAAAAAAAAA`,
);
