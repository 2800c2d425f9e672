import { rgb, type Colour } from '../../../video/colour';
import type { Scenery } from './picture';

// Landmarks have the letters of the lots in art.ts. L is a scenery's own accent, such as snow or a lit window.

const FIELD = '........ .LLLLLL. .tttttt. .LLLLLL. .tttttt. .LLLLLL. ........ ........';
const COTTAGE = '........ ...AA... ..AAAA.. .aaaaaa. ..pLpps. ..pppps. ...ssss. ........';
const OAK = '........ ..TTTT.. .TTTTTt. .TTTttt. ..ttttss ...psss. ........ ........';
const MAPLE = '........ ..LLLL.. .LLLLLa. .LLLaaa. ..aaaass ...psss. .L....L. ........';
const FLOWERS = '........ ........ ..L..L.. ..t..t.. ....L... ....t... ........ ........';
const LAKE = '........ ..wwww.. .wwwwww. .wwwwww. ..wwwww. ...www.. ........ ........';
const FIR = '...LL... ...TT... ..LLLL.. ..TTtt.. .LLLLLL. .TTTttts ...ppss. ........';
const SNOWMAN = '........ ...dd... ...LL... ..LLLL.. ..LLLLs. ...sss.. ........ ........';
const PALM = '........ .TT..TT. T.TTTT.T ..tppt.. ...p.... ...p.ss. ...pss.. ........';
const PARASOL = '........ ..ALLA.. .AALLAA. ...p.... ...p.ss. .www.... ........ ........';
const TANK = '........ ..pppp.. .ppLLpp. .ppLLpps .pppppps ..ppppss ...ssss. ........';
const FACTORY = '.....pp. .....d.. A.A..d.. AAAAAAA. aLaLaLas aaaaaaas .sssssss ........';
const CONTAINERS = '........ .AAA.ww. .AAAswws ........ .LL.aaa. .LLsaaas ........ ........';
const TOWER = '.AAAAA.. .aLaLas. .aaaaass .aLaLass .aaaaass .aLaLass .aaaaass ..ssssss';
const LAMP = '........ ........ ...p.... ..pLp... ...p.... ........ ........ ........';
const OPEN_GROUND = '.';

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
    landmarks: [COTTAGE, FIELD, OAK, OPEN_GROUND, OPEN_GROUND],
  },
  park: {
    ground: rgb(0x286848),
    roofs: [0x98907c, 0x7c8c90],
    leaves: 0x50ac60,
    accent: 0xd088a8,
    landmarks: [OAK, OAK, FLOWERS, LAKE, OPEN_GROUND, OPEN_GROUND],
  },
  autumn: {
    ground: rgb(0x6c4c28),
    roofs: [0x984030, 0x885040],
    leaves: 0xc09030,
    accent: 0xc86028,
    landmarks: [MAPLE, MAPLE, OAK, OPEN_GROUND, OPEN_GROUND],
  },
  winter: {
    ground: rgb(0x74849c),
    roofs: [0xc0ccdc, 0xa8b8d0],
    leaves: 0x306858,
    accent: 0xd0dcec,
    landmarks: [FIR, FIR, FIR, SNOWMAN, OPEN_GROUND, OPEN_GROUND, OPEN_GROUND],
  },
  beach: {
    ground: rgb(0x9c8454),
    roofs: [0xc87060, 0x58a0a8],
    leaves: 0x409858,
    accent: 0xd8d0b8,
    landmarks: [PALM, PALM, PARASOL, LAKE, OPEN_GROUND, OPEN_GROUND, OPEN_GROUND],
  },
  industry: {
    ground: rgb(0x4c4844),
    roofs: [0x985c3c, 0x687880],
    leaves: 0x586840,
    accent: 0xb09040,
    landmarks: [FACTORY, TANK, CONTAINERS, OPEN_GROUND, OPEN_GROUND],
  },
  downtown: {
    ground: rgb(0x444c64),
    roofs: [0x7888a8, 0x887c98],
    leaves: 0x488868,
    accent: 0x88b8d0,
    landmarks: [TOWER, TOWER, TOWER, OPEN_GROUND, OPEN_GROUND],
  },
  night: {
    ground: rgb(0x141438),
    roofs: [0x404070, 0x4c3864],
    leaves: 0x204850,
    accent: 0xc8a850,
    landmarks: [TOWER, COTTAGE, LAMP, OPEN_GROUND, OPEN_GROUND],
  },
};
