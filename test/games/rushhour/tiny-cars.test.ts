import { DOWN, LEFT, RIGHT, UP } from '../../../src/games/rushhour/rules/level';
import { textOf } from '../../support/views';
import { LOOKS, MAPS, changes, town } from './scenes';

describe.each(['middling', 'large'])('in blocks, in a %s town', (size) => {
  test.each([
    [RIGHT, '■:'],
    [UP, '••■■'],
    [LEFT, ':■'],
    [DOWN, '■■••'],
  ])('a small car with heading %i has its headlamps in front of its windscreen', (heading, expected) => {
    const { picture, addCar } = town(MAPS[size], { gfx: 1 });
    const empty = picture(LOOKS.vga);
    addCar(heading);
    const glyphs = changes(empty, picture(LOOKS.vga)).map(({ glyph }) => glyph);
    expect(glyphs.join('')).toContain(expected);
  });
});

test('a lay-by says how long its queue is from the first car on', () => {
  const { state, picture } = town();
  state.traffic.waiting[0] = 1;
  expect(textOf(picture(LOOKS.vga))).toContain('Queue 1');
});
