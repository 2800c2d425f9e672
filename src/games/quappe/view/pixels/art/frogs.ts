import { aboveAndBelow, ball, leftAndRight, limb, type Part } from '../../../../../video/pixels/parts';
import { PixelArt, type Inks } from '../../../../../video/pixels/pixel-art';
import { Figure, cycle, patch } from '../figure';
import { BELLY, BLUE, CHALK, GLEAM, GOLD, INK, IRON, LIME, RED, ROSE, VIOLET, WOOD } from '../palette';
import { MARK, back, face, front, line, profile, toes, type Dress } from './frog-parts';
import { SMALL_FROGS } from './small-frogs';

type Posture = keyof typeof SMALL_FROGS;
export type Frog = Record<Posture | 'blinking', Figure>;

/** The measures of each model, which is stretched to the size of its small picture. */
const BUILT: Record<Posture, [width: number, height: number]> = {
  front: [14, 13],
  back: [14, 13],
  side: [14, 13],
  leapingUp: [14, 17],
  leapingDown: [14, 16],
  leapingSideways: [19, 11],
  flat: [20, 11],
};

function inksOf({ skin, scarf }: Dress): Inks {
  const [a, b, c, d, e] = skin;
  return { a, b, c, d, e, y: BELLY[5], z: BELLY[3], r: scarf[3], s: scarf[1], m: RED[1], w: GLEAM, k: INK, K: INK };
}

function frogIn(dress: Dress): Frog {
  const { skin } = dress;
  const inks = inksOf(dress);
  const figure = (posture: Posture, parts: (Part | Part[])[], changes: Inks = {}): Figure => {
    const small = new PixelArt({ ...inks, ...changes }, SMALL_FROGS[posture]);
    return new Figure(...BUILT[posture], parts, { small, size: small });
  };
  const crouched = [
    limb(
      [
        [4, 6.6, 0.8],
        [1.2, 6.4, 0.7],
        [0.8, 5.2, 0.7],
      ],
      skin,
    ),
    ...toes(1.6, 12.4, skin),
    ball(2.2, 9.8, 2.1, 2.2, skin),
  ];
  const kicking = [
    limb(
      [
        [3, 5, 0.8],
        [0.8, 3.4, 0.7],
        [0.7, 0.8, 0.7],
      ],
      skin,
    ),
    limb(
      [
        [5, 10, 1.7],
        [2, 12, 1.2],
        [3, 15, 0.7],
      ],
      skin,
    ),
    ...toes(2.6, 16.4, skin),
  ];
  return {
    front: figure('front', front(dress, true)),
    blinking: figure('front', front(dress, false), { w: skin[3], k: skin[3], K: skin[0] }),
    back: figure('back', back(dress, crouched)),
    leapingUp: figure('leapingUp', back(dress, kicking)),
    leapingDown: figure('leapingDown', [
      leftAndRight(
        7,
        limb(
          [
            [5, 6, 1.4],
            [1.8, 3.6, 1],
            [2, 1.4, 0.7],
          ],
          skin,
        ),
        ...toes(1.8, 0.6, skin, -1),
      ),
      leftAndRight(
        7,
        limb(
          [
            [4, 11, 1],
            [1.8, 14.4, 0.7],
          ],
          skin,
        ),
        ...toes(1.7, 15.4, skin),
      ),
      ball(7, 11.4, 3.4, 2.8, BELLY),
      face(dress, 3),
    ]),
    side: figure('side', [
      limb(
        [
          [3.6, 9, 3.3],
          [7.6, 7.2, 3.2],
        ],
        skin,
      ),
      ball(9, 9.4, 2.2, 1.8, BELLY, MARK),
      profile(dress, 10),
      limb(
        [
          [7.4, 9, 0.9],
          [8, 12.3, 0.7],
          [10.4, 12.4, 0.6],
        ],
        skin,
      ),
      limb(
        [
          [1.4, 12.3, 0.7],
          [5.4, 12.4, 0.6],
        ],
        skin,
      ),
      ball(3.2, 10, 2.7, 2, skin),
    ]),
    leapingSideways: figure('leapingSideways', [
      limb(
        [
          [6.6, 6.6, 2.8],
          [11.6, 6.4, 3.2],
        ],
        skin,
      ),
      ball(10, 8.8, 3.4, 1.4, BELLY, MARK),
      limb(
        [
          [6, 6, 1.7],
          [3, 7.2, 1],
          [0.8, 6.8, 0.7],
          [0.6, 9.2, 0.6],
        ],
        skin,
      ),
      profile(dress, 15),
      limb(
        [
          [12.4, 7.2, 0.9],
          [14.4, 9.3, 0.6],
          [16.4, 9.4, 0.6],
        ],
        skin,
      ),
    ]),
    flat: figure('flat', [
      aboveAndBelow(
        5.5,
        ...leftAndRight(
          10,
          limb(
            [
              [7, 5, 1.2],
              [3, 3, 1],
              [1, 1, 0.9],
            ],
            skin,
          ),
        ),
      ),
      ball(10, 5.8, 6.4, 3.8, skin, { bevel: 1 }),
      patch(3, 6, 14, 1, IRON[1]),
      patch(3, 8, 14, 0.6, IRON[1]),
      leftAndRight(
        10,
        ball(7, 2.4, 2.4, 2.3, CHALK, { light: 0.4 }),
        line(INK, [6, 1.4], [8, 3.4]),
        line(INK, [8, 1.4], [6, 3.4]),
      ),
    ]),
  };
}

export const KARL = frogIn({ skin: LIME, scarf: RED });
export const GIRL = frogIn({ skin: ROSE, scarf: GOLD });
export const POISONED = frogIn({ skin: VIOLET, scarf: RED });
export const GHOST = frogIn({ skin: CHALK, scarf: CHALK });
/** Those who are at home, and must not be taken for him. */
export const SETTLED = frogIn({ skin: [WOOD[1], ...GOLD.slice(1)], scarf: BLUE });

/** The loose ends of his scarf, whose knot is on the right. */
export const SCARF_ENDS = cycle(4, (swing) => {
  const end = (tip: number, wave: number): Part =>
    limb(
      [
        [8, 4.5, 1.2],
        [4.6, (4.5 + tip) / 2 + wave, 1.4],
        [0.8, tip - wave, 0.7],
      ],
      RED,
      { bevel: 0.6, light: 0.08 },
    );
  return new Figure(8, 8, [end(6, 0.7 * Math.cos(swing)), end(1.8, 0.9 * Math.sin(swing))], {
    size: { width: 7, height: 6 },
  });
});

export const THROAT = new Figure(6, 4, [ball(3, 2, 3, 2, BELLY, { light: 0.3 })], { outline: BELLY[1] });
