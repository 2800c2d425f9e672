import { CLEAR, rgb, type Colour } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined } from '../../../../../video/pixels/drawing';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { AMBER, INK, ORANGE, PAPER, RED, STEEL, WOOD } from '../palette';
import { PAINT_RAMPS, TAXI_PAINT, WINDOW } from './car-shapes';

// In small cells each pixel of a car counts, so these are set by hand.

/** A vehicle as it goes east, south-east, south, north and north-east. Those that go west are mirrored. */
type Views = [side: string, nearing: string, front: string, back: string, leaving: string];

const LOW_NEARING = `..HH........ .HLLHHH..... tLGHLLLH.... PPGHLLLLH... PPGPHLLHmm.. DkGGPHHmgGH. .wkGGPmgGLLH .skPGPGGLLLL ..DPPPLLLLLy ...DPkPLLPEs ....kwkPyEs. .....skssd..`;
const LOW_LEAVING = `.........H.. .....HHHHLHy ...HHLLLHmLL ..HLLLLLHGLP ..mHLLLHGGPP .HGmHLHPGGkD HLGgmHGPGkw. LLLGGPGGPks. tLLLLPGPPD.. sPLLLPkPD... .sPPtkwk.... ..sssks.....`;
const TALL_NEARING = `..HHHH...... .HLLLLH..... HLLLLLLH.... PHLLLLLLH... PPHLLLLLLH.. PPPHLLLHmmG. DkPPHLHmgGGH .wkPGHmgGGLL .skPGGPGLLLy ...DPkPLLPEs ....kwkPyEs. .....skssd..`;
const TALL_LEAVING = `......HHHH.. .....HLLLLH. ....HLLLLLHm ...HLLLLLHGG ..HLLLLLHPGP .HLLLLLHPPkD PHHLLLHPPkw. PGmHHHPPPks. PGGPmPPPPD.. tPPPGPkPD... .sPPtkwk.... ..sssks.....`;
// A car's cabin is narrower than its body, which parts it from the next in a queue.
const LOW_FRONT =
  '..tLLLLt.. .PLGGGGPD. .PHHHHHHD. .PHLLLLLD. .PLLLLLLD. .PGgmGGGD. PGgmGGGGGD PLHHHHHHLD PLLLLLLLLD yyPEEEEPyy swwwwwwwsd .kk....kk.';
const LOW_BACK =
  '..yLLLLy.. .PLHHHHLD. .PmmmmmmD. .PHHHHHHD. .PHLLLLLD. .PLLLLLLD. PPGgmGGGDD PGgmGGGGGD PLHHHHHHLD ttPPWWPPtt swwwwwwwsd .kk....kk.';
const VAN_FRONT =
  '.HHHHHHHH. .HLLLLLLP. .HLPLLPLP. .HLPLLPLP. .HLLLLLLP. PPGgmGGGDD .GgmGGGGG. PLHHHHHHLD PPPEEEEPPD yyPEEEEPyy swwwwwwwsd .kk....kk.';
const VAN_BACK =
  '..mmmmmm.. .HHHHHHHH. PHLPLLPLPD .HLPLLPLP. .HLLLLLLP. .HHHHHHHH. PPgGPDgGPD PPGGPDGGPD PPPPPDPPPD ttPPPDPPtt swwwwwwwsd .kk....kk.';
/** Seen from the side, all stand on the same wheels. */
const WHEELS = 'PPkkPPPPkkPP EkwskEEkwskE ..sd....sd..';

function low(side: string, front = LOW_FRONT, back = LOW_BACK): Views {
  return [side, LOW_NEARING, front, back, LOW_LEAVING];
}

function tall(side: string, front = VAN_FRONT, back = VAN_BACK): Views {
  return [side, TALL_NEARING, front, back, TALL_LEAVING];
}

const SALOON = low(
  `...HHHHH.... ..HLLLLLH... ..GgGPGgGG.. HHGGGPGGGGHH LLGGGPGGGGLL HHHHHHHHHHHy tPPPPDPPPPPy ${WHEELS}`,
);
const TWO_TONE = low(
  `.WWWWWW..... .WwwwwwW.... .GgGwGgGG... HGGGwGGGGHH. LGGGwGGGGLLH HHHHHHHHHHHy tPwwwwwwwPPy ${WHEELS}`,
  LOW_FRONT.replace('.PHHHHHHD. .PHLLLLLD. .PLLLLLLD.', '.PWWWWWWD. .PWwwwwwD. .PwwwwwsD.'),
  LOW_BACK.replace('.PHHHHHHD. .PHLLLLLD. .PLLLLLLD.', '.PWWWWWWD. .PWwwwwwD. .PwwwwwsD.'),
);
const ESTATE = low(
  `..BBbB...... HHbbbbHH.... LLLLLLLLH... PGgPGgPGgG.. PGGPGGPGGGHH PGGPGGPGGGLL HHHHHHHHHHHy tPPPPPDPPPPy ${WHEELS}`,
  LOW_FRONT.replace('.PHHHHHHD. .PHLLLLLD.', '.PHBBBBHD. .PHbbbbLD.'),
  LOW_BACK.replace('.PHHHHHHD. .PHLLLLLD.', '.PHBBBBHD. .PHbbbbLD.'),
);
const TAXI = low(
  `....WWW..... ...HsssH.... ..HLLLLLH... ..GgGPGgGG.. HHGGGPGGGGHH LLGGGPGGGGLL HHHHHHHHHHHy tPPEPEPEPPPy ${WHEELS}`,
  LOW_FRONT.replace('.PHHHHHHD. .PHLLLLLD.', '.PHWWWWHD. .PHDDDDLD.'),
  LOW_BACK.replace('.PHHHHHHD. .PHLLLLLD.', '.PHWWWWHD. .PHDDDDLD.'),
);
const PICKUP = low(
  `......HHH... .....HLLLH.. BBBb.PPPPm.. BbbbkPGgGGH. BbbbEPGGGGLH HHHHHLLLLLLy tPPPPDPPPPPy ${WHEELS}`,
  LOW_FRONT.replace('..tLLLLt.. .PLGGGGPD. .PHHHHHHD. .PHLLLLLD.', '.LBBBBEEP. .LbbbbBBP. .LEEEEbbP. .PHHHHHHD.'),
  '..yLLLLy.. .PmmmmmmD. .PHHHHHHD. .PLLLLLLD. .PGgGGGGD. LEBBBBEEEP LEbbbbBBEP LEbbbbbbEP HHHHHHHHHP ttPPWWPPtt swwwwwwwsd .kk....kk.',
);
const VAN = tall(
  `.HHHHHHH.... HLLLLLLLH... HLLLLLLLLm.. PPPPPPPPPGm. PWWWWPPgGGG. PwPPwPPGGGLH PWWWWPLLLLLy tPPPPPDPPPPy ${WHEELS}`,
);
const LORRY = tall(
  `WWWWWWW..... WwwwwwW..... WWWWWWWkHHH. ssssssskLLLH sPPPPPskPPPm sLLLLLskPgGG ssssssskPGGG dddddddkLLLL tEEEEEEEPPPy ${WHEELS}`,
  'WWWWWWWWWW Wwwwwwwwws Wwwwwwwwws Wwwwwwwwws ssssssssss .kHHHHHHk. .PLLLLLLD. .PGgmGGGD. .PgmGGGGD. yyPEEEEPyy swwwwwwwsd .kk....kk.',
  '..HHHHHH.. .PLLLLLLD. WWWWWWWWWW Wwwwwwwwws Wwwwwwwwws WWWWWWWWWs sssssdssss sPPPPdPPPs sssssdssss ttsssdsstt EEEEEEEEEE .kk....kk.',
);
/** It has two decks, since it can be no longer than a car. */
const BUS = tall(
  `.WWWWWWWWWW. WwsswwwsswwW LLLLLLLLLLLL PgGPgGPgGPgG PGGPGGPGGPGG LyyyyyyyyyLL PPPPPPPPPPPP PgGPgGPgGPgG tGGPGGPGGPGy ${WHEELS}`,
  '.WWWWWWWW. LWwssssswD LWwwwwwwwD LLLLLLLLLD PgGGPgGGGD PGGGPGGGGD PLyyyyyyLD PGgmGGGGGD PgmGGGGGGD yyPPPPPPyy swwwwwwwsd .kk....kk.',
  '.WWWWWWWW. LWwssssswD LWwwwwwwwD LWwwwwwwwD LLLLLLLLLD PGgmGGGGGD PLyyyyyyLD PPgGGGGGPD PPPPPPPPPD ttPEEEEPtt swwwwwwwsd .kk....kk.',
);
const AMBULANCE = tall(
  `.WWWWWWW.... WwwwwwwwW... WWWWWWWWWm.. WWWRWWWgGGm. WWRRRWWGGGG. WWWRWWWGGGWW WWWWWWWWWWWy twwwwwwwwwwy ${WHEELS}`,
  '.WWWWWWWw. .WWWRRWWw. .WRRRRRRw. .WWWRRWWw. .WWWWWWWw. PWGgmGGGwP .GgmGGGGG. WWWWWWWWWw PPPPPPPPPD yyWddddWyy swwwwwwwsd .kk....kk.',
  '..yWWWWy.. .WmmmmmmW. PWWWWWWWwP .WWWRRWWw. .WRRRRRRw. .WWWRRWWw. wwwwwwwwws wwgGwsgGws PPPPPDPPPD ttwwwswwtt swwwwwwwsd .kk....kk.',
);
const DRAWN_FLEET = [SALOON, VAN, TWO_TONE, TAXI, ESTATE, LORRY, SALOON, BUS, TWO_TONE, PICKUP, SALOON];

/** The cell that they are drawn for, and the largest to which they stretch. */
const DRAWN_CELL = 13;
export const LARGEST_DRAWN_CELL = 16;
/** For each eighth of a turn, clockwise from the east. */
const VIEW_OF_EIGHTH = [0, 1, 2, 1, 0, 4, 3, 4];
/** For each view, the columns and rows that are doubled in a larger cell, or left out in a smaller one, in this order. */
const SIDE_GIVE = { columns: [6, 5, 11, 1], rows: [1, 4] };
const END_GIVE = { columns: [2, 7], rows: [3, 8, 1, 5] };
const SLANT_GIVE = { columns: [3, 8, 5], rows: [3, 8, 5] };
const GIVES = [SIDE_GIVE, SLANT_GIVE, END_GIVE, END_GIVE, SLANT_GIVE];
const GLINT = rgb(0xb8e4f8);

function inksOf(paint: Ramp, isBraking: boolean): Record<string, Colour> {
  const [, E, D, P, L, H] = paint;
  const metal = { W: PAPER, w: STEEL[5], s: STEEL[4], d: STEEL[2], k: INK };
  const lamps = { y: AMBER[5], t: RED[isBraking ? 3 : 1], R: RED[2] };
  return { E, D, P, L, H, g: GLINT, m: WINDOW[5], G: WINDOW[2], B: WOOD[5], b: WOOD[3], ...metal, ...lamps };
}

/** The lines to copy. So many of the `give` are doubled, or below 0 left out. */
function stretched(count: number, give: number[], growth: number): number[] {
  const lines = [...Array(count).keys()];
  const changed = give.slice(0, Math.abs(growth));
  return growth < 0 ? lines.filter((line) => !changed.includes(line)) : [...lines, ...changed].sort((a, b) => a - b);
}

/** Without a `look`, it is the ambulance. */
export function drawnCar(look: number | undefined, eighth: number, cell: number, isBraking: boolean): Bitmap {
  const views = look === undefined ? AMBULANCE : DRAWN_FLEET[look % DRAWN_FLEET.length];
  const paint = look === undefined ? ORANGE : PAINT_RAMPS[look % PAINT_RAMPS.length];
  const inks = inksOf(views === TAXI ? TAXI_PAINT : paint, isBraking);
  const view = VIEW_OF_EIGHTH[eighth];
  // The ambulance stays white in the slanted views, which it shares with the vans.
  const art = (views === AMBULANCE ? views[view].replace(/[HL]/g, 'W') : views[view]).split(' ');
  const change = cell - DRAWN_CELL;
  // Only its length must follow the cell exactly, and the rest would lose its shape.
  const gentle = Math.trunc(0.7 * change);
  const columns = stretched(art[0].length, GIVES[view].columns, view === 0 ? change : gentle);
  const rows = stretched(art.length, GIVES[view].rows, GIVES[view] === END_GIVE ? change : gentle);
  const isWestward = eighth > 2 && eighth < 6;
  if (isWestward) columns.reverse();
  return outlined(
    Bitmap.painted(columns.length, rows.length, (x, y) => inks[art[rows[y]][columns[x]]] ?? CLEAR),
    INK,
  );
}
