import {
  BLACK,
  BLUE,
  BROWN,
  CYAN,
  DARK_GREY,
  GREEN,
  GREY,
  LIGHT_BLUE,
  RED,
  mixed,
  rgb,
  shaded,
  type Colour,
} from '../../../video/colour';
import { darkInk, ink, type Ink } from '../../../video/ink';
import { Art } from '../../../video/sprite';
import { landmark, type Landmark } from './landmarks';
import type { Scenery } from './picture';
import { SCENERY_ART, type SceneryArt } from './sceneries';

// Lots, each one block of the map. A and a are a roof's sunny and shady side, s is shadow, T and t are trees, p is a
// path and w is water. The lawn shows through.

const HOUSE = [
  `AAAAAA..
   aaaaaa..
   .ssssss.
   ........`,
  `............
   .AAAAAAAA...
   .AAAAAdAAs..
   .aaaaaaaas..
   ..ssssssss..
   ............`,
  `................
   ..AAAAAAAAAA....
   ..AAAAAAddAAss..
   ..AAAAAAAAAAss..
   ..aaaaaaaaaass..
   ..aaaaaaaaaass..
   ....ssssssssss..
   ................`,
];
const TREES = [
  `........
   .TTTT...
   .tttts..
   ...sss..`,
  `..TTTT......
   .TTTTTt.....
   .tttttts....
   ...sss..TT..
   .......TTtt.
   ........tss.`,
  `...TTTT.........
   .TTTTTTtt.......
   .TTTTtttts......
   ...ttttsss..TT..
   .....sss..TTTTt.
   ..........TTttts
   ...........ttss.
   ................`,
];
const COURTYARD = [
  `AAAAAAA.
   AA...aas
   aaaaaaas
   .sssssss`,
  `AAAAAAAAAA..
   AAaaaaaaAas.
   AAss.TT.Aas.
   AAAAAAAAAas.
   aaaaaaaaaas.
   .ssssssssss.`,
  `AAAAAAAAAAAAAA..
   AAaaaaaaaaaaAas.
   AAssssssssssAas.
   AAss..TTTT..Aas.
   AAss..tttt..Aas.
   AAAAAAAAAAAAAas.
   aaaaaaaaaaaaaas.
   .ssssssssssssss.`,
];
const CROSSED_GARDEN = [
  `.p.p..
   ppppp.
   .p.p..
   ppppp.
   .p.p..`,
  `.p.p..
   ppppp.
   .p.p..
   ppppp.
   .p.p..
   ......`,
  `.p.p..
   ppppp.
   .p.p..
   ppppp.
   .p.p..
   ......
   ......`,
  `..p.p...
   ..p.p...
   ppppppp.
   ..p.p...
   ppppppp.
   ..p.p...
   ..p.p...
   ........`,
  `T..p...p....
   ...p...p....
   ...p...p....
   ppppppppppp.
   ...p...p....
   ...p.w.p....
   ...p...p....
   ppppppppppp.
   ...p...p....
   ...p...p..T.
   ...p...p..t.
   ............`,
];
const HALL = [
  `AAAAAAA.
   AAAAAAAs
   aaaaaaas
   .sssssss`,
  `AAAAAAAAAA..
   AAAAAAAddAs.
   AAAAAAAAAAs.
   AAAAAAAAAAs.
   aaaaaaaaaas.
   .ssssssssss.`,
  `AAAAAAAAAAAAAA..
   AAAAAAAAAAddAAs.
   AAAAAAAAAAAAAAs.
   AAwwAAwwAAAAAAs.
   AAAAAAAAAAAAAAs.
   AAAAAAAAAAAAAAs.
   aaaaaaaaaaaaaas.
   .ssssssssssssss.`,
];
const POND = [
  `........
   ..wwww..
   .wwwwww.
   ........`,
  `................
   ....wwwwww......
   ..wwwwwwwwwww...
   .wwwwwwwwwwwww..
   ..wwwwwwwwwww...
   .....wwwwww..TT.
   ............TTtt
   .............tt.`,
];

/** By BACKITEM: border boxes, double crosses, small boxes and big boxes. Only trees and ponds stand between them. */
const LOTS = [
  [COURTYARD, COURTYARD, COURTYARD, TREES],
  [CROSSED_GARDEN, CROSSED_GARDEN, CROSSED_GARDEN, CROSSED_GARDEN, TREES, POND],
  [HOUSE, HOUSE, HOUSE, HOUSE, TREES, TREES],
  [HALL, HALL, HALL, TREES],
];

/** By PALETTE: blue-green, green, blue and grey-green. The last is for bonus mode. */
const LAWNS = [
  darkInk(0x245850, CYAN),
  darkInk(0x30602c, GREEN),
  darkInk(0x2c4c70, BLUE),
  darkInk(0x485848, GREEN),
  darkInk(0x1c34a0, BLUE),
];
/** It is warm, so that nobody takes it for a street. */
const PAVING = rgb(0xc8b490);
const ROOFS = [0xb04c38, 0x985840, 0x606c88, 0x947048];
export const BONUS_PALETTE = 4;

export interface TownArt {
  lawn: Ink;
  pavement: Ink;
  asphalt: Ink;
  marking: Ink;
  /** What may stand on a block, each as often as it should come up. */
  lots: Art[];
  /** A scenery has these in place of lots. */
  landmarks?: Landmark[];
  /** Its lots take more blocks, where there is room. */
  hasBigLots: boolean;
}

/** A scenery's ground takes on some of the palette. Bonus mode is blue in any town. */
function lawnOf(palette: number, scenery?: SceneryArt): Ink {
  if (!scenery || palette === BONUS_PALETTE) return LAWNS[palette];
  return { ...LAWNS[palette], rgb: mixed(scenery.ground, LAWNS[palette].rgb, 0.25) };
}

export function townArt(palette: number, backItem: number, name?: Scenery): TownArt {
  const scenery = name && SCENERY_ART[name];
  const lawn = lawnOf(palette, scenery);
  const tinge = scenery ? 0.2 : 0.7;
  // Everything takes on some of the ground's colour, which keeps the town quieter than its cars.
  const tinged = (hex: number, sixteen: Colour): Ink => ({
    rgb: mixed(rgb(hex), lawn.rgb, palette === BONUS_PALETTE ? 0.8 : tinge),
    sixteen,
    mono: BLACK,
  });
  const inksFor = (roof: number): Record<string, Ink> => ({
    A: tinged(roof, BROWN),
    a: tinged(shaded(roof, BLACK, 0.3), RED),
    d: tinged(0x40444c, DARK_GREY),
    s: { rgb: mixed(lawn.rgb, BLACK, 0.4), sixteen: lawn.sixteen, mono: BLACK },
    T: tinged(scenery?.leaves ?? 0x4c9038, DARK_GREY),
    t: tinged(scenery ? shaded(scenery.leaves, BLACK, 0.4) : 0x205428, DARK_GREY),
    L: tinged(scenery?.accent ?? 0, DARK_GREY),
    h: tinged(0xb8ac94, GREY),
    b: tinged(0x402818, BROWN),
    p: tinged(0x98906c, BROWN),
    w: tinged(0x4888c8, LIGHT_BLUE),
  });
  return {
    lawn,
    pavement: { ...tinged(0, DARK_GREY), rgb: mixed(lawn.rgb, PAVING, 0.45) },
    asphalt: palette === BONUS_PALETTE ? ink(0x101848, BLACK) : ink(0x24262c, BLACK),
    marking: ink(0x505050, DARK_GREY),
    lots: ROOFS.flatMap((roof) => LOTS[backItem].map((sizes) => new Art(inksFor(roof), ...sizes))),
    landmarks: scenery?.roofs.flatMap((roof) => scenery.landmarks.map((each) => landmark(each, inksFor(roof)))),
    hasBigLots: LOTS[backItem][0] === HALL,
  };
}
