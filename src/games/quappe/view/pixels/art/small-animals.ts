import { PixelArt } from '../../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { GLASS, GLEAM, INK, PLASTER, RED, WOOD } from '../palette';

const TURTLE_STROKES = [
  `.....344443........
   ...3455244432......
   ..345522244332.fff.
   ..344255523332ffwkf
   .3322444442221effff
   .3432233322321eeed.
   e2333222223211ddd..
   .5454545454544d....
   ..edd33333deee.....
   .fee.......efff....
   fff..........fff...`,
  `.....344443........
   ...3455244432..fff.
   ..345522244332ffwkf
   ..344255523332effff
   .3322444442221eeed.
   .3432233322321edd..
   e2333222223211dd...
   .5454545454544d....
   ..edd33333eed......
   ...fee..ffee.......
   ....ff.fff.........`,
];

export function smallTurtle(shell: Ramp, skin: Ramp, isReaching: boolean): PixelArt {
  const inks = { ...Object.fromEntries(shell.entries()), d: skin[2], e: skin[3], f: skin[4], w: GLEAM, k: INK };
  return new PixelArt(inks, TURTLE_STROKES[isReaching ? 0 : 1]);
}

const OTTER_TAILS = {
  up: '......... ......... 4........ 43....... .43...... .343..... ..3433344 ...233333 ....22222 ......111 .........',
  down: '......... ......... ......... ......... ......... ......... 44....344 .34443333 ..2222222 ......111 .........',
};

const OTTER_BACK = `
  ...........
  ...........
  ...........
  ...........
  ..45554...3
  44444444333
  43333333333
  33333333333
  22332222233
  11221111122
  ...........`;

const OTTER_HEADS = {
  shut: '.43....... .34554.... .344wk44.. .334kk44kk 3333cccckk 333cckkkk. 33cccwcw.. 3ccccd.... 2ccd44.... 1dd122.... ..........',
  open: '.434554... .344wk44kk .334kkcckk .333ccccc. 333cmwmmw. 333cmmm... 33ccmwmmw. 3cccccccd. 2ccd44.... 1dd122.... ..........',
};

export function smallOtter(isTailUp: boolean, isLunging: boolean): PixelArt {
  const inks = { ...Object.fromEntries(WOOD.entries()), w: GLEAM, k: INK, c: PLASTER[5], d: PLASTER[3], m: RED[2] };
  const pieces = [OTTER_TAILS[isTailUp ? 'up' : 'down'], OTTER_BACK, OTTER_HEADS[isLunging ? 'open' : 'shut']];
  const [tail, back, head] = pieces.map((piece) => piece.trim().split(/\s+/));
  return new PixelArt(inks, tail.map((row, y) => row + back[y] + head[y]).join(' '));
}

const FLY_INKS = { w: GLEAM, i: GLASS[4], r: RED[3], s: RED[5], a: GLASS[1], b: GLASS[2], c: GLASS[3], k: INK };

export const SMALL_FLY = [
  `.ww.......ww.
   wwiw.....wiww
   .wiiw...wiiw.
   ..wirrkrriw..
   ...rsrkrsr...
   ...rrrkrrr...
   ....abbba....
   ...kbcicbk...
   ....abcba....
   ...k.aaa.k...`,
  `.............
   .............
   .............
   ....rrkrr....
   .wwrsrkrsrww.
   wwirrrkrrriww
   wwiwabbbawiww
   .wwkbcicbkww.
   ....abcba....
   ...k.aaa.k...`,
].map((rows) => new PixelArt(FLY_INKS, rows));
