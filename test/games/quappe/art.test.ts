import {
  CROCODILE_ART,
  FROG,
  GIRL,
  HARMLESS_SNAKE_ART,
  LOG_ART,
  SNAKE_ART,
  TURTLE_ART,
  VEHICLE_ART,
} from '../../../src/games/quappe/view/art';
import { THEMES } from '../../../src/games/quappe/view/art/themes';
import { BLACK, BLUE, CLEAR } from '../../../src/video/colour';

const FAMILIES = {
  vehicles: VEHICLE_ART,
  logs: LOG_ART,
  turtles: [TURTLE_ART.swimming[0], TURTLE_ART.sinking, TURTLE_ART.under],
  crocodiles: Object.values(CROCODILE_ART),
  snakes: [...SNAKE_ART, ...HARMLESS_SNAKE_ART],
  frogs: [FROG.down, FROG.up, FROG.side, GIRL.art],
};

test.each(Object.entries(FAMILIES))('the %s differ in outline, even at the same size', (_, arts) => {
  for (const height of [3, 4, 6, 8]) {
    const outlines = arts.map((art) =>
      art
        .sprite(48, height, 'rgb')
        .pixels.map((colour) => Number(colour !== CLEAR))
        .join(''),
    );
    expect(new Set(outlines).size).toBe(arts.length);
  }
});

test.each(Object.entries(THEMES))('in 16 colours, the %s has blue water and a black road', (_, { water, road }) => {
  expect([water.sixteen, road.sixteen]).toEqual([BLUE, BLACK]);
});
