import { range } from '../../../../../core/numbers';
import { Model } from '../../../../../video/pixels/model';
import { ball, box, limb, plate } from '../../../../../video/pixels/parts';
import { STONE, WOOD } from '../inks';
import { MARKING, wave } from './sprites';

const BONE = STONE[3];

/** What lies buried in the earth of the classic mode, where nothing like it can be picked up. */
export const REMAINS = [
  new Model(24, 11, [
    limb(
      [
        [4, 5.5, 0.6],
        [17, 5.5, 0.6],
      ],
      BONE,
    ),
    range(0, 3).map((rib) =>
      limb(
        [
          [6 + 3 * rib, 3 - 0.7 * rib, 0.5],
          [7.5 + 3 * rib, 5.5, 0.5],
          [6 + 3 * rib, 8 + 0.7 * rib, 0.5],
        ],
        BONE,
      ),
    ),
    plate(
      [
        [0, 1.5],
        [5, 5.5],
        [0, 9.5],
        [1.5, 5.5],
      ],
      BONE,
    ),
    plate(
      [
        [17.5, 1],
        [22, 3],
        [24, 6],
        [21, 6.5],
        [23, 8.5],
        [17.5, 10],
      ],
      STONE,
    ),
    box(19, 4, 2, 2, STONE[1]),
  ]),
  new Model(22, 13, [
    limb(
      [
        [5, 10.5, 1.4],
        [19, 11.5, 1],
      ],
      STONE,
      { light: -0.1 },
    ),
    limb(
      [
        [6, 5, 5],
        [19, 5.5, 2.6],
      ],
      STONE,
    ),
    ball(7, 4.6, 2, 2, STONE[1]),
    ball(19, 4.6, 1, 0.7, STONE[1]),
    [11, 14, 17].map((x) =>
      plate(
        [
          [x, 7.6],
          [x + 2.2, 7.6],
          [x + 1, 11],
        ],
        STONE[4],
      ),
    ),
  ]),
  new Model(
    16,
    10,
    [
      [
        [2, 6],
        [3.4, 8.4],
        [12.6, 1.8],
        [14, 4],
      ].map(([x, y]) => ball(x, y, 1.8, 1.6, STONE)),
      limb(
        [
          [3, 7, 1.2],
          [13, 3, 1.2],
        ],
        STONE,
        { isFlush: true },
      ),
    ],
    { outline: false },
  ),
  new Model(18, 12, [
    limb(
      [
        [1.5, 8, 1],
        [7, 6.5, 4.8],
        [13, 4.6, 2],
        [16, 3.6, 2.6],
      ],
      WOOD,
      { light: 0.15 },
    ),
    limb(
      [
        [6, 1, 0.6],
        [8, 12, 0.6],
      ],
      WOOD[1],
      MARKING,
    ),
  ]),
  new Model(
    14,
    14,
    [
      range(0, 3).map((spoke) => {
        const [x, y] = [6 * wave(spoke / 8), 6 * wave(spoke / 8 + 0.25)];
        return limb(
          [
            [7 - x, 7 - y, 0.5],
            [7 + x, 7 + y, 0.5],
          ],
          WOOD[3],
        );
      }),
      limb(
        range(1, 11).map((step) => [7 + 6 * wave(step / 12), 7 + 6 * wave(step / 12 + 0.25), 1]),
        WOOD,
      ),
      ball(7, 7, 1.8, 1.8, STONE),
    ],
    { outline: false },
  ),
];
