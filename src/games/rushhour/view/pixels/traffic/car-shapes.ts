import { mixed, rgb } from '../../../../../video/colour';
import { rampThrough, type Ramp } from '../../../../../video/pixels/ramp';
import { AMBER, INK, PAPER, RED, STEEL, WOOD } from '../palette';
import { slab, type Slab } from './solid';

export const WINDOW = rampThrough(6, 0x101830, 0x101830, 0x182850, 0x182850, 0x1c3060, 0x3c68a8);
const CARGO = [STEEL[1], STEEL[2], STEEL[3], STEEL[4], STEEL[5], PAPER];
const SKIN = rgb(0xf0b890);
const PAINT_SHADOW = rgb(0x181060);
const ROUNDED: [number, number] = [0.1, 0.12];

const PAINTS = [0x38a0ff, 0xf03048, 0x18d0b0, 0xc070ff, 0xf8c018, 0x90d8ff];

/** Six shades of each paint. They keep their colour in the shade. Orange is left to the ambulance. */
export const PAINT_RAMPS: Ramp[] = PAINTS.map((paint) => [
  ...[0.8, 0.58, 0.32, 0].map((share) => mixed(rgb(paint), PAINT_SHADOW, share)),
  ...[0.14, 0.42].map((share) => mixed(rgb(paint), PAPER, share)),
]);
export const TAXI_PAINT = PAINT_RAMPS[4];

/** What stands on a car's body. */
type Shape = (paint: Ramp) => Slab[];

function cabin(paint: Ramp, from: number, to: number, roof = paint): Slab[] {
  const back = from < 0.1 ? from + 0.04 : from + 0.14;
  return [slab([from, to], 0.82, [2, 3], WINDOW), slab([back, to - 0.16], 0.74, [3, 4], roof)];
}

const SALOON: Shape = (paint) => cabin(paint, 0.14, 0.76);
const TWO_TONE: Shape = (paint) => cabin(paint, 0.14, 0.76, CARGO);
const ESTATE: Shape = (paint) => [...cabin(paint, 0.02, 0.76), slab([0.3, 0.36], 0.82, [2, 3], paint)];
const VAN: Shape = (paint) => [
  slab([0.5, 0.86], 0.85, [2, 3], WINDOW),
  slab([0, 0.52], 1, [1, 3], paint),
  slab([0, 0.7], 0.85, [2.6, 4], paint),
  ...[0.12, 0.3].map((at) => slab([at, at + 0.07], 0.6, [3, 4], paint[2])),
];
const PICKUP: Shape = (paint) => [
  slab([0.08, 0.42], 0.7, [1, 2], STEEL[1]),
  slab([0.1, 0.32], 0.4, [2, 3], WOOD),
  slab([0.42, 0.82], 0.75, [2, 3], WINDOW),
  slab([0.42, 0.68], 0.75, [3, 4], paint),
];
const LORRY: Shape = (paint) => [
  slab([0.66, 0.96], 0.8, [2, 3], WINDOW),
  slab([0.66, 0.86], 0.8, [3, 4], paint),
  slab([0, 0.62], 1, [1, 4], CARGO),
  slab([0, 0.62], 1, [2, 3], paint[2]),
];
const BUS: Shape = (paint) => [
  slab([0, 1], 1, [2, 3], WINDOW, ROUNDED),
  ...[0, 0.3, 0.6].map((at) => slab([at, at + 0.08], 1, [2, 3], paint)),
  slab([0, 0.92], 0.9, [3, 4], paint, ROUNDED),
  slab([0.3, 0.55], 0.35, [3, 4], PAPER),
];
const CONVERTIBLE: Shape = () => [
  slab([0.2, 0.62], 0.7, [1, 2], WINDOW[1]),
  slab([0.6, 0.7], 0.75, [2, 3], WINDOW[5]),
  slab([0.34, 0.52], 0.35, [2, 3], SKIN),
  slab([0.3, 0.5], 0.35, [3, 4], WOOD[2]),
];
const BUBBLE: Shape = (paint) => [
  slab([0.14, 0.8], 0.82, [2, 3], WINDOW, [0.2, 0.2]),
  slab([0.24, 0.66], 0.74, [3, 4], paint, [0.2, 0.2]),
];
const RACER: Shape = (paint) => [
  slab([0, 1], 0.25, [1, 2], PAPER),
  slab([0.28, 0.66], 0.65, [2, 3], WINDOW, [0.2, 0.5]),
  slab([0, 0.14], 1, [2, 3], paint),
];
const JEEP: Shape = (paint) => [
  slab([0.1, 0.7], 1, [2, 3], WINDOW),
  slab([0.1, 0.62], 1, [3, 4], paint),
  slab([0, 0.1], 0.4, [1, 3], STEEL[1]),
];

/** A kind of car, with how its body narrows. */
export type Model = [shape: Shape, taper?: Slab['taper']];

/** By GFX: long boxes, small cars, circles, triangles and squares. */
export const FLEETS: Model[][] = [
  [[BUS], [LORRY], [VAN], [BUS], [ESTATE]],
  [
    [SALOON],
    [VAN],
    [TWO_TONE],
    [CONVERTIBLE],
    [ESTATE],
    [PICKUP],
    [BUBBLE, [0.16, 0.2]],
    [LORRY],
    [SALOON],
    [RACER],
    [BUS],
  ],
  [[BUBBLE, [0.28, 0.28]]],
  [[RACER, [0, 0.8]]],
  [[JEEP, [0, 0]]],
];

export const AMBULANCE: Model = [
  (paint) => [
    ...VAN(paint),
    slab([0, 0.52], 1, [1, 2], PAPER),
    slab([0.02, 0.48], 0.85, [3, 4], PAPER),
    slab([0.1, 0.4], 0.3, [3, 4], RED[2]),
    slab([0.2, 0.3], 0.7, [3, 4], RED[2]),
  ],
];

export function carSlabs([shape, taper = ROUNDED]: Model, paint: Ramp, isBraking: boolean): Slab[] {
  const lamps: Slab['aside'] = taper[1] > 0.3 ? [0, 0.4] : [0.45, 0.9];
  return [
    slab([0, 1], 1, [0, 2], paint, taper),
    ...[0.1, 0.64].flatMap((at) => [
      slab([at, at + 0.26], 1, [-1, 1], INK),
      slab([at + 0.09, at + 0.17], 1, [-0.4, 0.5], STEEL[4]),
    ]),
    slab([0.95, 1], lamps, [0.8, 1.7], AMBER[5]),
    ...shape(paint),
    slab([0, 0.05], [0.45, 0.95], [isBraking ? 0.3 : 0.8, 1.7], isBraking ? RED[3] : paint[1]),
  ];
}
