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

const OTTER_HEAD = `
  .....33........
  .....214443....
  .....23kk4443..
  ....233wwk444kk
  ....2333333cckk
  ....2333cccccc.`;

export function smallOtter(isTailUp: boolean, isLunging: boolean): PixelArt {
  const inks = {
    ...Object.fromEntries(WOOD.entries()),
    w: GLEAM,
    k: INK,
    c: PLASTER[5],
    d: PLASTER[3],
    m: RED[2],
  };
  const [tip, tail] = isTailUp ? ['3', '32'] : ['.', '3.'];
  const jaw = isLunging
    ? `${tip}...233kmwmmwm. ${tail}.2233kmmm.... 233332ckmwmmw..`
    : `${tip}...233kkwkkwk. ${tail}.2233cmwmmw.. 233332ccccccd..`;
  return new PixelArt(inks, `${OTTER_HEAD} ${jaw} .233222ccdd.... ..12222211..... ...1111111.....`);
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
