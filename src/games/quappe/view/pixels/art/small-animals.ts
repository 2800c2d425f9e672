import { PixelArt } from '../../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { GLASS, GLEAM, INK, PLASTER, RED, WOOD } from '../palette';

const TURTLE = `
  ...................
  .....344443........
  ...3415544132......
  ..344154441332.fff.
  .3444144441332kffkf
  .1111411114111kfffe
  .3441444433122keeed
  e2331333333122kddd.
  .4444444444443k....`;

const FLIPPERS = {
  reaching: '..ffekkkkkkeeff.... .ffe........deeff..',
  pushing: 'ffekkkkkkffeek..... .......ffeed.......',
};

export function smallTurtle(shell: Ramp, skin: Ramp, isReaching: boolean): PixelArt {
  const inks = { ...Object.fromEntries(shell.entries()), d: skin[2], e: skin[3], f: skin[4], k: INK };
  return new PixelArt(inks, `${TURTLE} ${FLIPPERS[isReaching ? 'reaching' : 'pushing']}`);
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
  shut: '.......... ..4554.... 2344wk44.. .334kk44kk 3333cccckk 333cckkkk. 33cccwcw.. 3ccccd.... 2ccd44.... 1dd122.... ..........',
  open: '..34554... 2344wk44kk .334kkcckk .333ccccc. 333cmwmmw. 333cmmm... 33ccmwmmw. 3cccccccd. 2ccd44.... 1dd122.... ..........',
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
