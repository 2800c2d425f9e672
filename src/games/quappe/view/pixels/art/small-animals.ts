import { PixelArt } from '../../../../../video/pixels/pixel-art';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { GLASS, GLEAM, INK, IRON, PLASTER, RED, WOOD } from '../palette';

const TURTLE_STROKES = [
  `.....34443..ff.....
   .ff.4554443fe......
   ..e455224432.......
   ..34425523332..fff.
   ..32244442221.ffwkf
   f.34324323321eeeeee
   .e23332233211ddddd.
   ..55454545444......
   ...dd33333dee......
   ..fee......eff.....
   ..ff........ff.....`,
  `.....34443ff.......
   ..ff4554443e.......
   ...455224432.......
   ..34425523332..fff.
   ..32244442221.ffwkf
   ..34324323321eeeeee
   fe23332233211ddddd.
   ..55454545444......
   ..edd33333eed......
   .ffe.....ffe.......
   .........ff........`,
];

export function smallTurtle(shell: Ramp, skin: Ramp, isReaching: boolean): PixelArt {
  const inks = { ...Object.fromEntries(shell.entries()), d: skin[2], e: skin[3], f: skin[4], w: GLEAM, k: INK };
  return new PixelArt(inks, TURTLE_STROKES[isReaching ? 0 : 1]);
}

const OTTER_HEAD = `
  .....33.....33.
  .....234444432.
  .....1144441132
  .....3wk33kw322
  .....3ww33ww222
  ....ccccknkccc.
  .....ccccccccd.`;

export function smallOtter(isTailUp: boolean, isLunging: boolean): PixelArt {
  const inks = {
    ...Object.fromEntries(WOOD.entries()),
    w: GLEAM,
    k: INK,
    n: IRON[3],
    c: PLASTER[5],
    d: PLASTER[3],
    m: RED[2],
  };
  const jaw = isLunging
    ? '3...22mwmmmwm.. 32.232mwmmmwm.. .333332mmmmm23.'
    : '....222wmmmw2.. ...2332wcccw2.. 3333332cccd232.';
  const tail = isTailUp ? '..22322ccd2233.' : '3222322ccd2233.';
  return new PixelArt(inks, `${OTTER_HEAD} ${jaw} ${tail} ...1122222211..`);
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
