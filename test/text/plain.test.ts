import { range } from '../../src/core/numbers';
import { plainText } from '../../src/text/plain';

test("plain text loses just what Unicode calls controls and marks of direction, and a line's ends become spaces", () => {
  const all = range(0, 0xd7ff)
    .map((code) => String.fromCharCode(code))
    .join('');
  const expected = all.replace(/[\t\n\r\u2028\u2029]/g, ' ').replace(/[\p{Control}\p{Bidi_Control}]/gu, '');
  expect(plainText(all)).toBe(expected);
  expect(plainText('a\x1b[2J\u202eb\nc')).toBe('a[2Jb c');
});
