import {
  BLACK,
  BLUE,
  BROWN,
  CYAN,
  DARK_GREY,
  GREEN,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  PINK,
  RED,
  WHITE,
  mixed,
  rgb,
  shaded,
  type Colour,
} from '../../../video/colour';
import { darkInk, ink, type Ink } from '../../../video/ink';
import { Art } from '../../../video/sprite';

// X is a car's paint, and x its shadow side. Cars face right or up. The smallest are seen from the side, which
// gives them a shape.

/** By GFX: vans, small cars, round cars, wedges and boxy cars. First for going across, from the smallest, and then up. */
const CARS: { across: string[]; up: string[] }[] = [
  {
    across: [
      `XXXk.
       XXXXX`,
      `RXXXXXXXXXXY
       XXxxxxxXkkXX
       RXXXXXXXXXXY`,
      `RXXXXXXXXXkkXXY
       XXxxxxxxxXkkXXX
       XXxxxxxxxXkkXXX
       RXXXXXXXXXkkXXY`,
    ],
    up: [
      `kkkk
       XXXX`,
      `kkkk
       XXXX
       XXXX`,
      `YXXXXY
       XkkkkX
       XXXXXX
       XxxxxX
       RXXXXR`,
      `YYXXXXYY
       XkkkkkkX
       XXXXXXXX
       XXxxxxXX
       XXxxxxXX
       XXxxxxXX
       RRXXXXRR`,
    ],
  },
  {
    across: [
      `.XXk.
       XXXXX`,
      `RXXXXXXXXXXY
       XXkXXXkkXXXX
       RXXXXXXXXXXY`,
      `RXXXXXXXXXXXXY.
       XXkkXXXXkkXXXXX
       XXkkXXXXkkXXXXX
       RXXXXXXXXXXXXY.`,
    ],
    up: [
      `XkkX
       XXXX`,
      `XXXX
       XkkX
       XXXX`,
      `YXXXXY
       XkkkkX
       XXXXXX
       XkkkkX
       RXXXXR`,
      `YYXXXXYY
       XXXXXXXX
       XkkkkkkX
       XXXXXXXX
       XXXXXXXX
       XxkkkkxX
       RRXXXXRR`,
    ],
  },
  {
    across: [
      `.XXX.
       XXXXX`,
      `.XXXXXXXXXY.
       RXXkXXXkkXXX
       .XXXXXXXXXY.`,
      `...XXXXXXXXY...
       .RXXkXXXXkkXXX.
       .RXXkXXXXkkXXX.
       ...XXXXXXXXY...`,
    ],
    up: [
      `XkkX
       xXXx`,
      `xXXx
       XkkX
       XXXX`,
      `.YXXY.
       XXkkXX
       XXXXXX
       XXkkXX
       .RXXR.`,
      `..YXXY..
       .XXXXXX.
       XXkkkkXX
       XXXXXXXX
       XXXkkXXX
       .XXXXXX.
       ..RXXR..`,
    ],
  },
  {
    across: [
      `XXk..
       XXXXX`,
      `RxXXXXXXXXY.
       .xXkkkXXXXXX
       RxXXXXXXXXY.`,
      `RxXXXXXXXXXXY..
       .xXXXkkkXXXXXXX
       .xXXXkkkXXXXXXX
       RxXXXXXXXXXXY..`,
    ],
    up: [
      `xkkx
       XXXX`,
      `xXXx
       XkkX
       xXXx`,
      `.YXXY.
       XXXXXX
       XkkkkX
       XXXXXX
       RxxxxR`,
      `.YXXXXY.
       .XXXXXX.
       XXXXXXXX
       XkkkkkkX
       XXXkkXXX
       XXXXXXXX
       RRxxxxRR`,
    ],
  },
  {
    across: [
      `.Xkk.
       XXXXX`,
      `.RXXXXXXXXY.
       .XXkkkkXXXX.
       .RXXXXXXXXY.`,
      `.RXXXXXXXXXXY..
       dXXkkkkkXXXXX..
       dXXkkkkkXXXXX..
       .RXXXXXXXXXXY..`,
    ],
    up: [
      `XXXX
       XkkX`,
      `XXXX
       kkkk
       XXXX`,
      `YXXXXY
       XXXXXX
       XkkkkX
       XkkkkX
       RXXXXR`,
      `YYXXXXYY
       XXXXXXXX
       XXkkkkXX
       XXkkkkXX
       XXkkkkXX
       RRXXXXRR
       ...dd...`,
    ],
  },
];

/** Red, green and yellow are left to the lights and the cursor. */
const PAINTS = [
  ink(0xf4f4f8, WHITE),
  ink(0x48b8ff, LIGHT_CYAN),
  ink(0xf078e0, PINK),
  ink(0x8890ff, LIGHT_BLUE),
  ink(0x68e8e0, CYAN),
  ink(0xffc098, GREY),
];
/** Windows keep some of the paint, or they would look like gaps with the street showing through. */
const GLASS = rgb(0x183870);
const URGENT_PAINT = ink(0xff8818, BROWN);

export interface CarArt {
  across: Art;
  up: Art;
}

const made = new Map<string, CarArt>();

/** `paint` is any whole number. Without one, the car is an urgent one. */
export function carArt(gfx: number, paint?: number): CarArt {
  const X = paint === undefined ? URGENT_PAINT : PAINTS[paint % PAINTS.length];
  const key = `${gfx} ${X.rgb}`;
  const inks = {
    X,
    x: { ...X, rgb: mixed(X.rgb, BLACK, 0.22) },
    k: { ...ink(0, BLUE), rgb: mixed(X.rgb, GLASS, 0.6) },
  };
  if (!made.has(key)) made.set(key, { across: new Art(inks, ...CARS[gfx].across), up: new Art(inks, ...CARS[gfx].up) });
  return made.get(key)!;
}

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
  `..p..p..
   pppppppp
   TTp..pTT
   ttp..ptt`,
  `TT.p....p.TT
   tt.p....p.tt
   pppppppppppp
   ...p.ww.p...
   pppppppppppp
   ...p....p...`,
  `TTT.pp....pp.TTT
   ttt.pp....pp.ttt
   pppppppppppppppp
   ....pp.ww.pp....
   ....pp.ww.pp....
   pppppppppppppppp
   TTT.pp....pp.TTT
   ttt.pp....pp.ttt`,
];
const HALL = [
  `FFFFFFF.
   FFffFFFs
   FFFFFFFs
   .sssssss`,
  `FFFFFFFFFF..
   FffffffffFs.
   FffddfFffFs.
   FffffffffFs.
   FFFFFFFFFFs.
   .ssssssssss.`,
  `FFFFFFFFFFFFFF..
   FFffffffffffFFs.
   FFffddffffffFFs.
   FFffffffwwffFFs.
   FFffffffwwffFFs.
   FFffffffffffFFs.
   FFFFFFFFFFFFFFs.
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

/** By BACKITEM: border boxes, double crosses, small boxes and big boxes. The level's own pattern is the commonest. */
const LOTS = [
  [COURTYARD, COURTYARD, HOUSE, TREES],
  [CROSSED_GARDEN, CROSSED_GARDEN, HOUSE, HOUSE, TREES, POND],
  [HOUSE, HOUSE, HOUSE, HOUSE, TREES, TREES],
  [HALL, HALL, HOUSE, TREES],
];

/** By PALETTE: blue-green, green, blue and grey-green. The last is for bonus mode. */
const LAWNS = [
  darkInk(0x245850, CYAN),
  darkInk(0x30602c, GREEN),
  darkInk(0x2c4c70, BLUE),
  darkInk(0x485848, GREEN),
  darkInk(0x1c34a0, BLUE),
];
const ROOFS = [0xb04c38, 0x985840, 0x606c88, 0x947048];
export const BONUS_PALETTE = 4;

export interface TownArt {
  lawn: Ink;
  pavement: Ink;
  asphalt: Ink;
  marking: Ink;
  /** What may stand on a block, each as often as it should come up. */
  lots: Art[];
}

export function townArt(palette: number, backItem: number): TownArt {
  const lawn = LAWNS[palette];
  // Everything takes on some of the ground's colour, which keeps the town quieter than its cars.
  const tinged = (hex: number, sixteen: Colour, mono = BLACK): Ink => ({
    rgb: mixed(rgb(hex), lawn.rgb, palette === BONUS_PALETTE ? 0.6 : 0.35),
    sixteen,
    mono,
  });
  const inksFor = (roof: number): Record<string, Ink> => ({
    A: tinged(roof, BROWN),
    a: tinged(shaded(roof, BLACK, 0.3), RED),
    F: tinged(roof, BROWN),
    f: tinged(shaded(roof, rgb(0x505058), 0.6), DARK_GREY),
    d: tinged(0x40444c, DARK_GREY),
    s: { rgb: mixed(lawn.rgb, BLACK, 0.4), sixteen: lawn.sixteen, mono: BLACK },
    T: tinged(0x4c9038, DARK_GREY),
    t: tinged(0x205428, DARK_GREY),
    p: tinged(0x98906c, BROWN),
    w: tinged(0x4888c8, LIGHT_BLUE),
  });
  return {
    lawn,
    pavement: tinged(0xacaca8, DARK_GREY),
    asphalt: palette === BONUS_PALETTE ? ink(0x101848, BLACK) : ink(0x24262c, BLACK),
    marking: ink(0x787868, DARK_GREY),
    lots: ROOFS.flatMap((roof) => LOTS[backItem].map((pictures) => new Art(inksFor(roof), ...pictures))),
  };
}
