import { CLEAR, rgb, type Colour } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined } from '../../../../../video/pixels/drawing';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { AMBER, INK, ORANGE, PAPER, RED, STEEL, WOOD } from '../palette';
import { PAINT_RAMPS, TAXI_PAINT, WINDOW } from './car-shapes';

// In small cells each pixel of a car counts, so these are set by hand.

/** A vehicle as it goes east, south-east, south, north and north-east. Those that go west are mirrored. */
type Views = [side: string, nearing: string, front: string, back: string, leaving: string];

const LOW_NEARING = `..tH....... .HLLH...... tLGGHH..... PPGHHHH.... kDPHHHHg... kkDGHHmmH.. .kDGGmmLLH. ..DDPgLLLLy ...kDPLLLPs ...kkDPyPs. ....kkDss..`;
const LOW_LEAVING = `.......Hy.. .....HHLLH. ....HmmLLLy ...HHHmmLPD ..HHHHHgPkk .HGHHHGPDkk HLGGHGPDD.. tLLGPPDD... sPLLPkk.... .sPtDkk.... ..ssD......`;
const TALL_NEARING = `..HHH...... .HLLLH..... HLLLLLH.... PPLLLLLH... DPPLLLLLg.. kDPPLLLmmG. kkDPPLmmGH. .kDDGGgGLLy ...DDPPLLPs ...kkDPyPs. ....kkDss..`;
const TALL_LEAVING = `......HHgy. .....HLLLgL ....HLLLLGP ...HLLLLGGD ..HLLLLPPkk .HLLLLPPDkk HLLLLPPDD.. PGLLPPDD... tGGPPkk.... sPGPDkk.... .sstD......`;
// The tyres stand out at the sides, and a car's cabin is narrower than its body.
const LOW_FRONT =
  '..tLLLt.. kPLLLLLDk kPPGGGPDk .PHHHHHD. .PHHHHHD. .PGgmGGD. .PgmGGGD. kLLHLLLPk kLLHLLLPk .yyEEEyy. ..sssss..';
const LOW_BACK =
  '..yLLLy.. kLLHLLLPk kLLHLLLPk .PmmmmmD. .PHHHHHD. .PHHHHHD. .PgGGGGD. kPGGGGGDk kLLLLLLPk .ttDDDtt. ..sssss..';
const VAN_FRONT =
  '.HHHHHHH. kHLLLLLPk kHLPLPLPk .HLPLPLP. .HLLLLLP. .PGgmGGD. .PgmGGGD. kPLLLLLDk kyyEEEyyk .sssssss. .kk...kk.';
const VAN_BACK =
  '..yLLLy.. kPmmmmmDk kHHHHHHHk .HLPLPLP. .HLPLPLP. .HLLLLLP. .PgGEgGD. kPPPEPPDk kttPEPttk .sssssss. .kk...kk.';

function low(side: string, front = LOW_FRONT, back = LOW_BACK): Views {
  return [side, LOW_NEARING, front, back, LOW_LEAVING];
}

function tall(side: string, front = VAN_FRONT, back = VAN_BACK): Views {
  return [side, TALL_NEARING, front, back, TALL_LEAVING];
}

const SALOON = low('...HHHH.... ..LHHHHg... HHGgPgGgHHH LLGGPGGGLLy tPPPPPPPPPP DDkDDDDDkDD .ksk...ksk.');
const TWO_TONE = low('...WWWW.... ..LwwwLg... .HGgPgGgHH. HLGGPGGGLLy tPPPPPPPPPP DDkDEEEDkDD .ksk...ksk.');
const ESTATE = low('HHBBbHH.... HHbbbHHg... PgGPgGPGgHH PGGPGGPGGLy tPPPPPPPPPP DDkDDDDDkDD .ksk...ksk.');
const TAXI = low(
  '...HWWH.... ..LHHHHg... HHGgPgGgHHH LLGGPGGGLLy tPPPPPPPPPP DDkDDDDDkDD .ksk...ksk.',
  LOW_FRONT.replace('.PHHHHHD. .PHHHHHD.', '.PHWWWHD. .PHPPPHD.'),
  LOW_BACK.replace('.PHHHHHD. .PHHHHHD.', '.PHWWWHD. .PHPPPHD.'),
);
const PICKUP = low(
  '.....HHH... .BBb.HHHg.. HBbbHPgGgHH LLLLLPGGGLy tPPPPPPPPPP DDkDDDDDkDD .ksk...ksk.',
  '.tLLLLLt. kLBBBEEPk kLbbbBBPk .PHHHHHD. .PHHHHHD. .PGgmGGD. .PgmGGGD. kLLHLLLPk kLLHLLLPk .yyEEEyy. ..sssss..',
  '..yLLLy.. kLLHLLLPk kPmmmmmDk .PHHHHHD. .PHHHHHD. .PGGGGGD. .LBBBEEP. kLbbbBBPk kLLLLLLPk .ttDDDtt. ..sssss..',
);
const VAN = tall('HHHHHHHH... HLLLLLLLg.. PPPPPPgGgH. PWWWWPGGGLH PPPPPPPPPPy tPPPPPPPPPP DDkDDDDDkDD .ksk...ksk.');
const LORRY = tall(
  'WWWWWWW.... WwwwwwwkHH. WwwwwwwkHHg ssssssskgGg sPPPPPskGGP ssssssskPPy tEkEEEEDkDD .ksk...ksk.',
  '.WWWWWWW. kWwwwwwsk kWwwwwwsk .Wwwwwws. .sssssss. ..HHHHH.. .PmmmmmD. kPmmmGGDk kyyEEEyyk .sssssss. .kk...kk.',
  '..HHHHH.. k.PPPPP.k kWWWWWWWk .Wwwwwws. .Wwwwwws. .Wwwwwws. .sssdsss. ksPPdPPsk kttsdsttk .EEEEEEE. .kk...kk.',
);
const BUS = tall(
  '.WWWWWWWWW. WwsswwwsswW wwwwwwwwwww PgGPgGPgGPg PGGPGGPGGPG tLLLLLLLLLy DDkDDDDDkDD .ksk...ksk.',
  '.LWWWWWP. kLwssswPk kLwwwwwPk .LwssswP. .LwwwwwP. .PPyyyPD. .mmmPmmm. kmmGPmmGk kyyPPPyyk .sssssss. .kk...kk.',
  '.LWWWWWP. kLwssswPk kLwwwwwPk .LwssswP. .LwwwwwP. .LwwwwwP. .PmmmmmD. kPPPPPPDk kttEEEttk .DDDDDDD. .kk...kk.',
);
const AMBULANCE = tall(
  'WWWWWWWW... WWWRWWWWg.. WWRRRWgGgW. WWWRWWGGGWW wwwwwwwwwwy tPPPPPPPPPy sskssssskss .ksk...ksk.',
  '.WWWWWWW. kWWWRWWwk kWWRRRWwk .WWWRWWw. .WWWWWWw. .PmmmmmP. .PmmmGGP. kWWWWWWwk kyyPPPyyk .sssssss. .kk...kk.',
  '..yWWWy.. kPmmmmmPk kWWWWWWwk .WWWRWWw. .WWRRRWw. .WWWRWWw. .wGGsGGw. kPPPPPPPk kttwswttk .sssssss. .kk...kk.',
);
const DRAWN_FLEET = [SALOON, VAN, TWO_TONE, TAXI, ESTATE, LORRY, SALOON, BUS, TWO_TONE, PICKUP, SALOON];

/** The cell that they are drawn for, and the largest to which they stretch. */
const DRAWN_CELL = 12;
export const LARGEST_DRAWN_CELL = 16;
/** For each eighth of a turn, clockwise from the east. */
const VIEW_OF_EIGHTH = [0, 1, 2, 1, 0, 4, 3, 4];
/** For each view, the columns and rows that are doubled in a larger cell, or left out in a smaller one, in this order. */
const SIDE_GIVE = { columns: [5, 9, 1, 8], rows: [3, 4] };
const END_GIVE = { columns: [4], rows: [3, 7, 1, 5] };
const SLANT_GIVE = { columns: [2, 8, 5], rows: [2, 8, 5] };
const GIVES = [SIDE_GIVE, SLANT_GIVE, END_GIVE, END_GIVE, SLANT_GIVE];
const GLINT = rgb(0xb8e4f8);

function inksOf(paint: Ramp, isBraking: boolean): Record<string, Colour> {
  const [, E, D, P, L, H] = paint;
  const metal = { W: PAPER, w: STEEL[5], s: STEEL[4], d: STEEL[2], k: INK };
  const lamps = { y: AMBER[5], t: RED[isBraking ? 3 : 1], R: RED[2] };
  return { E, D, P, L, H, g: GLINT, m: WINDOW[5], G: WINDOW[2], B: WOOD[5], b: WOOD[3], ...metal, ...lamps };
}

/** The lines to copy. `growth` is the share of the `give` that is doubled, or below 0 left out. */
function stretched(count: number, give: number[], growth: number): number[] {
  const lines = [...Array(count).keys()];
  const changed = give.slice(0, Math.round(Math.abs(growth) * give.length));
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
  const change = (cell - DRAWN_CELL) / (LARGEST_DRAWN_CELL - DRAWN_CELL);
  // Only its length must fit a small cell, and the rest would lose its shape.
  const gentle = change < 0 ? change / 3 : change;
  const columns = stretched(art[0].length, GIVES[view].columns, view === 0 ? change : gentle);
  const rows = stretched(art.length, GIVES[view].rows, GIVES[view] === END_GIVE ? change : gentle);
  const isWestward = eighth > 2 && eighth < 6;
  if (isWestward) columns.reverse();
  return outlined(
    Bitmap.painted(columns.length, rows.length, (x, y) => inks[art[rows[y]][columns[x]]] ?? CLEAR),
    INK,
  );
}
