import { CLEAR, rgb, type Colour } from '../../../../../video/colour';
import { Bitmap } from '../../../../../video/pixels/bitmap';
import { outlined } from '../../../../../video/pixels/drawing';
import type { Ramp } from '../../../../../video/pixels/ramp';
import { AMBER, INK, ORANGE, PAPER, RED, STEEL, WOOD } from '../palette';
import { PAINT_RAMPS, TAXI_PAINT, WINDOW } from './car-shapes';

// In small cells each pixel of a car counts, so these are set by hand.

/** A vehicle as it goes east, south-east, south, north and north-east. Those that go west are mirrored. */
type Views = [side: string, nearing: string, front: string, back: string, leaving: string];

const LOW_NEARING = `..HHH..... .GLLLH.... tGLLLLg... PGGLLgG... DPGGgGGH.. kDPGGGLLH. skDPPLLLLy .kDDPPLLPs ...kkDPys. ...ksDDs..`;
const LOW_LEAVING = `......HHy. ...HHHgLLy ..HLLLLGPP .gLLLLGGPD .GgLLGGPkk HLGGPGPDks tLLGPPDD.. sPLLPkk... .sPtDks... ..ssD.....`;
const TALL_NEARING = `..HHH..... HHLLLH.... PLLLLLH... PPLLLLLH.. DPPLLLLgg. kDPPLLggG. skDGPgGGLy .kDGGGGLPs ...kkPPys. ...ksDDs..`;
const TALL_LEAVING = `.....HHH.. ....HLLLHg ...HLLLLGG ..HLLLLPGP HHLLLLPPkk PLLLLPPDks PGLLPPDD.. tGGPPkk... sPGPDks... .sstD.....`;
const LOW_FRONT = '.PLLLP. PGGGGGP PHHHHHD PLLLLLD PGgGGGD PGGGGGD PLHLLLD yyEEEyy ssssssd kk...kk';
const LOW_BACK = '.yLLLy. PLHLLLD PGgGGGD PHHHHHD PLLLLLD PGGGGGD PLLLLLD ttDDDtt sssWssd kk...kk';
const VAN_FRONT = '.HHHHH. PLLLLLD PLPPPLD PLLLLLD PLLLLLD PGgGGGD PGGGGGD yyEEEyy ssssssd kk...kk';
const VAN_BACK = '.HHHHH. PLLLLLD PLPPPLD PLLLLLD PHHHHHD PgGEgGD PPPEPPD ttPEPtt ssssssd kk...kk';

function low(side: string, front = LOW_FRONT, back = LOW_BACK): Views {
  return [side, LOW_NEARING, front, back, LOW_LEAVING];
}

function tall(side: string, front = VAN_FRONT, back = VAN_BACK): Views {
  return [side, TALL_NEARING, front, back, TALL_LEAVING];
}

const SALOON = low('...HHHH.... ..PLLLLP... ..gGPgGGG.. HLGGPGGGLHH tPPPPPPPPPy sDkDDDDDkDs .ksk...ksk.');
const BEETLE = low('...HHHH.... ..HLLLLL... .LgGPgGGL.. .LGGPGGGLH. tPPPPPPPPPy DDkDEEEDkDD .ksk...ksk.');
const ESTATE = low('.bBbBb..... HHHHHHHH... PgGPgGGPG.. PGGPGGGPGHH tPPPPPPPPPy sDkDDDDDkDs .ksk...ksk.');
const TAXI = low(
  '....WW..... ...HHHHH... ..gGPgGGG.. HLGGPGGGLHH tPPEWEWEPPy sDkDDDDDkDs .ksk...ksk.',
  LOW_FRONT.replace('PHHHHHD PLLLLLD', 'PHWWWHD PLEEELD'),
  LOW_BACK.replace('PHHHHHD PLLLLLD', 'PHWWWHD PLEEELD'),
);
const PICKUP = low(
  '.....HHH... .BB..LLLP.. .BbB.PgGGG. HbbbHPgGGLH tPPPPPPPPPy sDkDDDDDkDs .ksk...ksk.',
  'PEBBEED PEbbBBD PHHHHHD PLLLLLD PGgGGGD PGGGGGD PLHLLLD yyEEEyy ssssssd kk...kk',
  '.yLLLy. PGgGGGD PHHHHHD PLLLLLD PGGGGGD LEBBEEP LEbbBBP ttPPPtt ssssssd kk...kk',
);
const VAN = tall('HHHHHHHH... LLLLLLLLP.. PPPPPPgGGG. PWWWWPGGGG. PPPPPPPPPLH tPPPPDPPPPy sDkDDDDDkDs .ksk...ksk.');
const LORRY = tall(
  'WWWWWWW.... wwwwwww.... sssssss.HH. sPPPPPskggg sssssssPgGG dddddddPPPy tEkEEEEDkDs .ksk...ksk.',
  'WWWWWWW wwwwwws wwwwwws sssssss .HHHHH. PGgGGGD PGGGGGD yyEEEyy ssssssd kk...kk',
  '.HHHHH. .PPPPP. WWWWWWW wwwwwws wwwwwws sssdsss sPPdPPs sssdsss ttEEEtt kk...kk',
);
const BUS = tall(
  '.WWWWWWWWW. wwwwwwwwwww PPPPPPPPPPP PgGPgGPgGPG PGGPGGPGGPG tLLLLLLLLLy DDkDDDDDkDD .ksk...ksk.',
  '.WWWWW. wwssswP wwwwwwP wwssswP PPyyyPD gggPggG gGGPgGG yyPPPyy ssssssd kk...kk',
  '.WWWWW. wwssswP wwwwwwP wwssswP wwwwwwP PGgGGGD PgGGGGD ttEEEtt DDDDDDD kk...kk',
);
const AMBULANCE = tall(
  'PPPPPPPP... WWWRWWWPP.. WWRRRWgGGG. WWWRWWGGGG. WWWWWWPPPPP tPPPPPPPPPy sPkPPPPPkPs .ksk...ksk.',
  '.PPPPP. PWWRWWP PWRRRWP PWWRWWP PPPPPPP PGgGGGP PGGGGGP yyPPPyy ssssssd kk...kk',
  '.PPPPP. PPPPPPP PWWWWWP PWWRWWP PWRRRWP PWWRWWP PPPPPPP ttPPPtt ssssssd kk...kk',
);
const DRAWN_FLEET = [SALOON, VAN, BEETLE, TAXI, ESTATE, LORRY, SALOON, BUS, BEETLE, PICKUP, SALOON];

/** The cell that they are drawn for, and the largest to which they stretch. */
const DRAWN_CELL = 12;
export const LARGEST_DRAWN_CELL = 16;
/** For each eighth of a turn, clockwise from the east. */
const VIEW_OF_EIGHTH = [0, 1, 2, 1, 0, 4, 3, 4];
/** For each view, the columns and rows that are doubled in a larger cell, or left out in a smaller one, in this order. */
const SIDE_GIVE = { columns: [5, 9, 1, 5], rows: [1, 4] };
const END_GIVE = { columns: [3, 2], rows: [3, 1, 6, 4] };
const SLANT_GIVE = { columns: [4, 6, 2], rows: [3, 6, 5] };
const GIVES = [SIDE_GIVE, SLANT_GIVE, END_GIVE, END_GIVE, SLANT_GIVE];
const GLINT = rgb(0xb8e4f8);

function inksOf(paint: Ramp, isBraking: boolean): Record<string, Colour> {
  const [, E, D, P, L, H] = paint;
  const metal = { W: PAPER, w: STEEL[5], s: STEEL[4], d: STEEL[2], k: INK };
  const lamps = { y: AMBER[5], t: RED[isBraking ? 3 : 1], R: RED[2] };
  return { E, D, P, L, H, g: GLINT, G: WINDOW[2], B: WOOD[5], b: WOOD[3], ...metal, ...lamps };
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
  const art = views[view].split(' ');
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
