import { rgb, type Colour } from '../../../video/colour';
import type { Scenery } from './picture';

// Landmarks have the letters of the lots in art.ts. L is a scenery's own accent, such as snow or a lit window, and
// h is a wall. A letter is a whole dot, so no character gets more than its two colours.

const COTTAGE = '..AAA.. .AAAAA. aaaaaaa .hdhdh. .hhhdh.';
const CHURCH = '.A........ AAA....... hdh....... hhhAAAAAA. hhhaaaaaaa hdhhwhwhwh hdhhhhhhhh';
const STATION = '....AAA.... .AAAhdhAAA. aaaahhhaaaa .hwhhdhhwh. .hhhhdhhhh.';
const OAK = '.TTT. TTTTT TTTTt .ttt. ..b..';
const MAPLE = '.LLL. LLLLL LLLLa .aaa. ..b..';
const LAKE = '..wwwww.. wwwwwwwww wwwwwwww. ..wwww...';
const FIR = '..L.. .TTT. .LTt. TTTtt ..b..';
const PALM = '.TT.TT. T.TTT.T ...b... ...b... ..b....';
const PARASOL = '.ALA. AALAA ..h.. ..h..';
const FACTORY = '.......hh A..A...aa AA.AA..hh AAAAAAAAA aLaLaLaLa aaaaaaaaa';
const CONTAINERS = '..AAAA... ..aaaa... wwww.LLLL wwww.LLLL';
const TOWER = 'AAAAAAA aLaLaLa aaaaaaa aLaLaLa aaaaaaa aLaLaLa aaadaaa';
const OFFICE = 'AAAAAAA aLaLaLa aaaaaaa aLadaLa';

export interface SceneryArt {
  ground: Colour;
  roofs: number[];
  /** The sunny side of a tree. */
  leaves: number;
  accent: number;
  landmarks: string[];
}

export const SCENERY_ART: Record<Scenery, SceneryArt> = {
  village: {
    ground: rgb(0x4c6c34),
    roofs: [0xc05838, 0xa86848],
    leaves: 0x589c40,
    accent: 0xb8a050,
    landmarks: [COTTAGE, COTTAGE, OAK, OAK, CHURCH],
  },
  park: {
    ground: rgb(0x286848),
    roofs: [0x98907c, 0x7c8c90],
    leaves: 0x50ac60,
    accent: 0xd088a8,
    landmarks: [OAK, OAK, LAKE, COTTAGE, CHURCH],
  },
  autumn: {
    ground: rgb(0x6c4c28),
    roofs: [0x984030, 0x885040],
    leaves: 0xc09030,
    accent: 0xc86028,
    landmarks: [MAPLE, MAPLE, OAK, COTTAGE, CHURCH],
  },
  winter: {
    ground: rgb(0x74849c),
    roofs: [0xe8f0fc, 0xb05040],
    leaves: 0x306858,
    accent: 0xd0dcec,
    landmarks: [FIR, FIR, COTTAGE, STATION],
  },
  beach: {
    ground: rgb(0x9c8454),
    roofs: [0xc87060, 0x58a0a8],
    leaves: 0x409858,
    accent: 0xd8d0b8,
    landmarks: [PALM, PALM, PARASOL, COTTAGE],
  },
  industry: {
    ground: rgb(0x4c4844),
    roofs: [0x985c3c, 0x687880],
    leaves: 0x586840,
    accent: 0xb09040,
    landmarks: [FACTORY, CONTAINERS, STATION, OAK],
  },
  downtown: {
    ground: rgb(0x3c5458),
    roofs: [0x7888a8, 0x887c98],
    leaves: 0x488868,
    accent: 0x88b8d0,
    landmarks: [TOWER, TOWER, OFFICE, OAK, STATION],
  },
  night: {
    ground: rgb(0x141438),
    roofs: [0x585898, 0x705090],
    leaves: 0x286058,
    accent: 0xc8a850,
    landmarks: [TOWER, OFFICE, COTTAGE, OAK],
  },
};
