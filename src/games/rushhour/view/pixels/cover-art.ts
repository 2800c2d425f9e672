import { CLEAR, rgb } from '../../../../video/colour';
import { Model } from '../../../../video/pixels/model';
import { ball, box, limb, plate, type Part } from '../../../../video/pixels/parts';
import { rampOf, type Ramp } from '../../../../video/pixels/ramp';
import { AMBER, GREEN, INK, ORANGE, PAPER, RED, STEEL, WOOD, ramp } from './palette';

// Cars from the side, which face right, and a large traffic light.

const WINDOW = ramp(0x182048, 0x304c88, 0x88b0d8);
const TYRE = ramp(0x0c0c14, 0x2c2c3c, 0x4c4c60);
const HOUSING = ramp(0x0c0c18, 0x24283c, 0x687088);
const SKIN = rgb(0xf0b890);
const [BLUE, PINK, TEAL, WHITE] = [0x38a0f8, 0xe860c8, 0x38d0c0, 0xe0e0e8].map(rampOf);

function glint(x: number, y: number): number {
  return (x + y) % 11 < 2 ? 0.3 : -0.15;
}

function pane(corners: [number, number][]): Part {
  return plate(corners, WINDOW, { bevel: 0, light: glint });
}

function driver(x: number, y: number): Part[] {
  return [
    ball(x - 0.5, y - 0.7, 2.4, 2.3, WOOD[1]),
    ball(x + 0.4, y + 0.5, 1.9, 2.1, SKIN),
    box(x + 0.7, y - 0.5, 1, 1.2, INK),
  ];
}

/** Lamps, bumpers and wheels for a body that is so long, and whose tyres touch the ground at `ground`. */
function chassis(length: number, ground: number): Part[] {
  return [
    box(0.5, ground - 11.5, 2.2, 3.5, RED[3]),
    ball(length - 2.3, ground - 9.5, 1.7, 1.8, AMBER[5]),
    ...[0, length - 5].map((x) => box(x, ground - 6.5, 5, 2.6, STEEL, { corner: 1, light: 0.3 })),
    ...[9.5, length - 10].flatMap((x) => [
      ball(x, ground - 5, 5.6, 5.6, INK, { isMarking: true }),
      ball(x, ground - 4.6, 4.6, 4.6, TYRE),
      ball(x, ground - 4.6, 2.4, 2.4, STEEL, { light: 0.3 }),
    ]),
  ];
}

function saloon(paint: Ramp): Model {
  return new Model(46, 22, [
    plate(
      [
        [7, 10],
        [13, 0],
        [29, 0],
        [36, 10],
      ],
      paint,
      { light: 0.1 },
    ),
    box(1, 8, 44, 10.5, paint, { corner: 3.5, isFlush: true }),
    pane([
      [10.5, 8.5],
      [14.5, 2],
      [20, 2],
      [20, 8.5],
    ]),
    pane([
      [21.5, 8.5],
      [21.5, 2],
      [28, 2],
      [32.5, 8.5],
    ]),
    driver(25, 6),
    box(3, 11, 39, 1, paint[5]),
    box(20.3, 9, 0.9, 8, paint[1]),
    chassis(46, 22),
  ]);
}

function beetle(paint: Ramp): Model {
  return new Model(40, 23, [
    ball(18, 11, 13.5, 11, paint),
    box(1, 9.5, 38, 10, paint, { corner: 5, isFlush: true }),
    box(0, 20, 40, 3, CLEAR),
    pane([
      [8.5, 9.5],
      [11, 4.5],
      [17, 2.8],
      [17, 9.5],
    ]),
    pane([
      [18.5, 9.5],
      [18.5, 2.8],
      [24, 4],
      [28, 9.5],
    ]),
    driver(21.5, 7),
    [9.5, 30].map((x) => ball(x, 16, 7.5, 4.8, paint)),
    chassis(40, 23),
  ]);
}

function van(paint: Ramp, length: number, windows: number): Model {
  const panes = Array.from({ length: windows }, (_, index) => 4 + 9 * index);
  return new Model(length, 28, [
    box(1, 0, length - 2, 24.5, paint, { corner: 4 }),
    box(1, 13, length - 2, 2.5, paint === WHITE ? BLUE : WHITE, { isMarking: true, bevel: 0 }),
    panes.map((x) =>
      pane([
        [x, 4],
        [x + 7.5, 4],
        [x + 7.5, 11],
        [x, 11],
      ]),
    ),
    pane([
      [length - 14, 4],
      [length - 4, 4],
      [length - 2.5, 11.5],
      [length - 14, 11.5],
    ]),
    driver(length - 9, 8.8),
    chassis(length, 28),
  ]);
}

export const COVER_CARS = [
  saloon(BLUE),
  beetle(PINK),
  van(ORANGE, 46, 3),
  beetle(WHITE),
  van(TEAL, 64, 5),
  saloon(WHITE),
  saloon(PINK),
];

export const SIGNAL_LAMP = { x: 14, y: 13 };

export const SIGNAL = new Model(28, 97, [
  limb(
    [
      [14, 55, 2.2],
      [14, 96, 2.2],
    ],
    STEEL,
  ),
  box(9.5, 86, 9, 11, STEEL, { corner: 2 }),
  box(0, 0, 28, 62, WHITE, { corner: 6, bevel: 1.5 }),
  box(2.2, 2.2, 23.6, 57.6, HOUSING, { corner: 4.5 }),
  ...[RED, AMBER, GREEN].map((shades, index) => {
    const y = SIGNAL_LAMP.y + 18 * index;
    const hood = [ball(14, y - 1.2, 9, 8.4, HOUSING, { light: 0.25 }), ball(14, y, 7.8, 7.6, INK)];
    if (index) return [...hood, ball(14, y + 0.3, 6.6, 6.6, [INK, shades[0], shades[0], shades[1]], { light: -0.05 })];
    return [
      ...hood,
      ball(14, y, 7.6, 7.4, RED[2]),
      ball(14, y, 6.2, 6.2, RED[3]),
      ball(13.4, y - 0.6, 3.8, 3.8, RED[4]),
      ball(12.8, y - 1.2, 1.8, 1.8, PAPER),
    ];
  }),
]);
