import { tidied, unitsIn, withChangedUnit, withField, withUnit } from '../../../src/games/spacemission/editor/document';
import { levelText } from './support';

test("what is written follows the original's rules, and a comment stays with its unit", () => {
  const messy =
    `\n${levelText('; head', 'Enemy 1 96 0 1; late', '; about the early one', 'enemy\t1 5 7 1', 'Colour blue')}`.replaceAll(
      '\r',
      '',
    );
  expect(tidied(messy)).toBe(
    levelText('; head', '; about the early one', 'enemy\t1 5 7 1', 'Enemy 1 96 0 1 ; late', 'Colour blue'),
  );
});

test('changes touch nothing else', () => {
  const text = levelText('Width 5 ; short', 'Enemy 1 96 0 1 ; late', 'Colour blue');
  const [unit] = unitsIn(text);
  expect(withChangedUnit(text, unit, { lives: 7 })).toBe(
    text.replace('Enemy 1 96 0 1', 'Enemy  1      96     0      7'),
  );
  expect(withChangedUnit(text, unit)).toBe(text.replace('Enemy 1 96 0 1 ', ''));
  expect(withUnit(text, { type: 4, x: 0, y: 0, lives: 0 })).toBe(
    text.replace('Enemy', 'Enemy  4      0      0      0\r\nEnemy'),
  );
  expect(withField(text, 'Width', '9')).toBe(text.replace('Width 5', 'Width  9'));
  expect(withField(text, 'Name', 'a;1; b')).toBe(text.replace('Width', 'Name   a;1; b\r\nWidth'));
});
