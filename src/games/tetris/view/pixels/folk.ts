// The people who watch the wells: a Cossack, his rival the robot, and the two keepers of the strait.

import { Model } from '../../../../video/pixels/model';
import { ball, box, leftAndRight, limb, plate, type Part } from '../../../../video/pixels/parts';
import { rampThrough, type Ramp } from '../../../../video/pixels/ramp';
import { BRASS, INK } from './frames';
import { GEMS, SIDE_GEMS } from './gems';

export type Mood = 'calm' | 'blinking' | 'glad' | 'afraid';
export const FIGURE = { width: 34, height: 46 };

const MIDDLE = FIGURE.width / 2;
const SKIN = rampThrough(5, 0x803828, 0xd88860, 0xf8b888, 0xffdcb0);
const DARK = [INK, ...GEMS.G.slice(0, 4)];
const WOOL = GEMS.G.slice(3);
const GINGER = GEMS.L.slice(0, 4);
const WHITE = GEMS.Z[6];

const both = (...parts: Part[]): Part[] => leftAndRight(MIDDLE, ...parts);
const cloth = (gem: Ramp): Ramp => gem.slice(0, 5);

/** By mood: the left elbow and hand. */
const ARMS: Record<Mood, number[]> = {
  calm: [5, 30, 9, 34],
  blinking: [5, 30, 9, 34],
  glad: [4, 21, 3, 13],
  afraid: [4, 26, 8, 18],
};

function arms(mood: Mood, sleeve: Ramp, hand: Ramp): Part[] {
  const [elbowX, elbowY, x, y] = ARMS[mood];
  return both(
    limb(
      [
        [10, 26, 2.6],
        [elbowX, elbowY, 2.4],
        [x, y, 2],
      ],
      sleeve,
    ),
    ball(x, y, 2.7, 2.7, hand),
  );
}

function body(coat: Ramp, legs: Ramp): Part[] {
  return [
    ...both(box(11, 36, 5, 8, legs), box(8, 42, 8, 4, DARK, { corner: 1.5 })),
    plate(
      [
        [10, 23],
        [24, 23],
        [26, 39],
        [8, 39],
      ],
      coat,
      { bevel: 4 },
    ),
  ];
}

const HEAD = ball(MIDDLE, 16, 8.5, 8, SKIN, { bevel: 3.5, light: 0.08 });

function eyes(mood: Mood, brow: number): Part[] {
  if (mood === 'blinking') return both(box(12, 15, 3, 1, INK), box(12, 12, 3, 1, brow));
  if (mood === 'glad') return both(box(12, 13, 3, 1, INK), box(11, 14, 1, 1, INK), box(15, 14, 1, 1, INK));
  if (mood === 'afraid') return both(box(11, 12, 4, 4, WHITE), box(13, 13, 1, 2, INK));
  return both(box(12, 14, 3, 2, WHITE), box(13, 14, 2, 2, INK), box(12, 12, 3, 1, brow));
}

function mouth(mood: Mood): Part[] {
  if (mood === 'glad') return [box(14, 20, 6, 2, GEMS.Z[0]), box(15, 20, 4, 1, WHITE), box(15, 22, 4, 1, GEMS.Z[3])];
  if (mood === 'afraid') return [box(15, 20, 4, 4, GEMS.Z[0], { corner: 1.4 })];
  return [box(15, 21, 4, 1, GEMS.Z[1]), ...both(box(14, 20, 1, 1, GEMS.Z[1]))];
}

const NOSE = ball(MIDDLE, 17.2, 2, 1.6, [SKIN[0], SKIN[1], GEMS.Z[4], GEMS.Z[5]], { isFlush: true });

const PEOPLE = {
  cossack: (mood: Mood): Part[] => [
    ...body(cloth(GEMS.J), cloth(GEMS.Z)),
    ...[26, 28, 30].map((y) => box(13, y, 8, 1, BRASS[4])),
    box(9, 33, 16, 2, GEMS.Z[3]),
    HEAD,
    ...eyes(mood, GINGER[0]),
    ...mouth(mood),
    ...both(
      limb(
        [
          [16, 19, 1.1],
          [12, 19.6, 1.3],
          [9.5, 17.5, 0.7],
        ],
        GINGER[1],
      ),
    ),
    NOSE,
    ball(MIDDLE, 3, 6, 3, cloth(GEMS.Z)),
    box(7, 3, 20, 8, BRASS.slice(0, 3), {
      corner: 3,
      light: (x, y) => 0.14 * Math.sin(2.1 * x + 3 * Math.sin(1.4 * y)),
    }),
    ball(MIDDLE, 7, 2, 2, GEMS.O),
    ...arms(mood, cloth(GEMS.J), SKIN),
  ],
  skipper: (mood: Mood): Part[] => [
    ...body(cloth(SIDE_GEMS[0].falling), DARK),
    ...[30, 33, 36].flatMap((y) => both(box(14, y, 1, 1, INK))),
    HEAD,
    ball(MIDDLE, 22.5, 8.5, 5.5, WOOL, { light: (x) => 0.1 + 0.1 * Math.sin(2.4 * x) }),
    ...eyes(mood, WHITE),
    ...mouth(mood),
    NOSE,
    ball(MIDDLE, 6.5, 7.5, 5.5, cloth(GEMS.O)),
    limb(
      [
        [6, 11.5, 1.3],
        [11, 9.2, 1.7],
        [23, 9.2, 1.7],
        [28, 11.5, 1.3],
      ],
      cloth(GEMS.O),
    ),
    ...arms(mood, cloth(SIDE_GEMS[0].falling), SKIN),
  ],
  lass: (mood: Mood): Part[] => [
    ...body(cloth(SIDE_GEMS[1].falling), cloth(GEMS.J)),
    ...[27, 31, 35].map((y) => box(8, y, 18, 2, WOOL, { isMarking: true, bevel: 0, light: 0.3 })),
    ball(MIDDLE, 15, 10.5, 9, GINGER),
    HEAD,
    ...both(
      limb(
        [
          [8.5, 18, 2],
          [10, 24, 2],
          [11, 29, 1.3],
        ],
        GINGER,
        { light: 0.2 },
      ),
      box(11, 17, 2, 2, GEMS.Z[4]),
    ),
    ...eyes(mood, GINGER[1]),
    ...mouth(mood),
    box(16, 17, 2, 1, SKIN[1]),
    ball(MIDDLE, 7, 8.5, 4.5, cloth(GEMS.J)),
    box(8, 8, 18, 3, WOOL, { corner: 1, light: 0.2 }),
    ball(MIDDLE, 2.4, 2.4, 2.4, WOOL),
    ...arms(mood, cloth(SIDE_GEMS[1].falling), SKIN),
  ],
  robot: (mood: Mood): Part[] => {
    const lamp = GEMS[mood === 'afraid' ? 'Z' : 'S'];
    const lid = { calm: 1, blinking: 3, glad: 0, afraid: 0 }[mood];
    return [
      ...body(cloth(GEMS.T), DARK),
      box(16, 2, 2, 5, GEMS.G[4]),
      ball(MIDDLE, 2.5, 2.3, 2.3, cloth(GEMS.Z)),
      ...both(box(5, 11, 4, 7, BRASS, { corner: 1 })),
      box(7, 6, 20, 18, GEMS.G, { corner: 4, light: 0.1 }),
      box(9, 10, 16, 7, INK, { corner: 2 }),
      ...both(box(11, 11 + lid, 4, 5 - lid - 1, lamp[4]), box(12, mood === 'glad' ? 13 : 12 + lid, 2, 2, INK)),
      box(12, 19, 10, mood === 'calm' || mood === 'blinking' ? 2 : 4, INK),
      ...[12.5, 15, 17.5, 20].map((x) => box(x, 19, 1.5, 1.5, WHITE)),
      ...arms(mood, GEMS.G, BRASS),
    ];
  },
};
export type Person = keyof typeof PEOPLE;

const models = new Map<string, Model>();

export function modelOf(person: Person, mood: Mood): Model {
  const key = person + mood;
  if (!models.has(key)) models.set(key, new Model(FIGURE.width, FIGURE.height, PEOPLE[person](mood), { outline: INK }));
  return models.get(key)!;
}
