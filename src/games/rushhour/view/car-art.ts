import { BLACK, BLUE, BROWN, CYAN, GREY, LIGHT_BLUE, LIGHT_CYAN, PINK, WHITE, mixed, rgb } from '../../../video/colour';
import { ink } from '../../../video/ink';
import { Art } from '../../../video/sprite';

// X is a car's paint, and x its shadow side. Cars face right or up. The smallest are seen from the side, which
// gives them a shape.

/** By GFX: rectangles, small cars, circles, triangles and squares. First for going across, from the smallest, and then up. */
const CARS: { across: string[]; up: string[]; isAsWideAsLong?: boolean }[] = [
  {
    across: [
      `RXXXXXXXXXXY
       XXxxxxxXkkXX
       RXXXXXXXXXXY`,
      `RXXXXXXXXXkkXXY
       XXxxxxxxxXkkXXX
       XXxxxxxxxXkkXXX
       RXXXXXXXXXkkXXY`,
    ],
    up: [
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
    isAsWideAsLong: true,
    across: [
      `.XXXX.
       XXXXkY
       .XXXX.`,
      `..XXXX..
       XXXXXkXY
       XXXXXkXY
       ..XXXX..`,
    ],
    up: [
      `.XYYX.
       XXXXXX
       .XXXX.`,
      `..XYYX..
       XXXkkXXX
       XXXXXXXX
       ..XXXX..`,
    ],
  },
  {
    across: [
      `XXX......
       XXXXXXXXX
       XXX......`,
      `XXXXX.......
       XXXXXXXXXXXX
       XXXXXXXXXXXX
       XXXXX.......`,
    ],
    up: [
      `..XX..
       ..XX..
       .XXXX.
       XXXXXX`,
      `...XX...
       ...XX...
       ..XXXX..
       .XXXXXX.
       .XXXXXX.
       XXXXXXXX`,
    ],
  },
  {
    isAsWideAsLong: true,
    across: [
      `XXXXXY
       XXXkkX
       XXXXXY`,
      `XXXXXXXY
       XXXXkkXX
       XXXXkkXX
       XXXXXXXY`,
    ],
    up: [
      `YXXXXY
       XXkkXX
       XXXXXX`,
      `YYXXXXYY
       XXkkkkXX
       XXXXXXXX
       XXXXXXXX`,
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
  isAsWideAsLong?: boolean;
}

export const SMALL_CARS = 1;

const made = new Map<string, CarArt>();

/** `paint` is any whole number. Without one, the car is an urgent one. */
export function carArt(gfx: number, paint?: number): CarArt {
  const X = paint === undefined ? URGENT_PAINT : PAINTS[paint % PAINTS.length];
  const key = `${gfx} ${X.rgb}`;
  const inks = {
    X,
    x: { ...X, rgb: mixed(X.rgb, BLACK, 0.22) },
    k: { ...ink(0, BLUE), rgb: mixed(X.rgb, GLASS, 0.8) },
  };
  const { across, up, isAsWideAsLong } = CARS[gfx];
  if (!made.has(key)) made.set(key, { across: new Art(inks, ...across), up: new Art(inks, ...up), isAsWideAsLong });
  return made.get(key)!;
}
