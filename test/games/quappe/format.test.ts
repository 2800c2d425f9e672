import fc from 'fast-check';
import { range } from '../../../src/core/numbers';
import { parseLevel } from '../../../src/games/quappe/format/format';
import { SAVED_AS, said, textFile } from '../../support/texts';
import { levelText } from './support';

const parse = (text: string) => parseLevel(textFile(text));
const ROWS = Object.fromEntries(
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((lane) => [
    lane,
    [
      [10, 2, 0],
      [200, 2, 1],
    ],
  ]),
);
const CLEAN = levelText(ROWS);

test.each(
  Object.entries({
    ...SAVED_AS,
    'one line': (text) => text.replace(/#.*/g, '').replace(/\s+/g, 'x'),
    'an end-of-file byte': (text) => `${text}\x1a 1 2 3`,
    'short lanes': () => levelText(ROWS, {}, false),
  }),
)('%s changes nothing', (_, change) => {
  expect(parse(change(CLEAN))).toEqual({ ...parse(CLEAN), diagnostics: [] });
});

test('one run names every problem by place and field', () => {
  const text = levelText(
    {
      0: [
        [0, 1, 0],
        [50, -1, 0],
        [90, 1, 7],
      ],
      5: [
        [50, 1, 3, 2],
        [9, -1, 3],
      ],
      7: [
        [0, 1, 1],
        [99, 7, 0],
      ],
      8: [[0, 1, 2, 2]],
    },
    {
      zeit_zaehler: 3,
      frog_girl: 4,
      level_breite_fluss: 322,
      level_breite_strasse: 320,
      snake1_speed: 1,
      snake1_art: 1,
      snake1_pos: 60,
    },
  );
  expect(said(parse(text))).toEqual(
    [
      '2:9 error lane 1, object 2, speed: every red car',
      '3:15 error lane 1, object 3, item: 7',
      '46:18 warning river 1, object 1, zusatz',
      '47:1 warning river 1, object 2, start_x',
      '65:9 error river 3, object 2, speed: 7 is outside -5 to 5',
      '91:1 warning croco_auf',
      '95:1 error zeit_zaehler',
      '102:1 error frog_girl',
      '103:1 error level_breite_fluss',
      '104:1 warning level_breite_strasse',
      '109:1 warning snake1_art',
      '110:1 warning snake1_pos',
    ].map((start) => expect.stringContaining(start)),
  );
});

test('61 objects are one too many', () => {
  const lanes = [0, 1, 2, 3, 4, 5, 6].map((lane) => range(1, lane < 6 ? 9 : 7).map((place) => [40 * place, 1, 0]));
  expect(said(parse(levelText(lanes)))).toEqual([expect.stringMatching(/^61:1 error .*60 objects/)]);
});

test('a missing or extra number is reported once, on its line', () => {
  fc.assert(
    fc.property(fc.boolean(), fc.boolean(), fc.nat(28), (padded, extra, line) => {
      const lines = levelText(ROWS, {}, padded).split('\n');
      lines[line] = extra ? `5, ${lines[line]}` : lines[line].replace(/^\d+, /, '');
      expect(said(parse(lines.join('\n')))).toEqual([
        expect.stringMatching(`^${line + 1}:1 error too ${extra ? 'many' : 'few'}`),
      ]);
    }),
  );
});

test('with a number to a line, the report points to the record where the shift begins', () => {
  const numbers = CLEAN.replace(/#.*/g, '').match(/\d+/g)!;
  const [{ line, message }] = parse(numbers.toSpliced(7 * 54 + 1, 1).join('\n')).diagnostics;
  expect([Math.floor((line - 1) / 6), message]).toEqual([7 * 9, expect.stringContaining('river 3, object 1')]);
});

test('a whole record that is missing or extra is reported once, where the next lane begins', () => {
  const lines = levelText(range(0, 9).map(() => [[8, 1, 0]])).split('\n');
  expect(said(parse(lines.toSpliced(13, 1).join('\n')))).toEqual([
    expect.stringMatching(/^18:1 error too few numbers: the file has 566 and needs 572, which is 1 record too few/),
  ]);
  expect(said(parse(lines.toSpliced(13, 0, lines[13], lines[13]).join('\n')))).toEqual([
    expect.stringMatching(/^21:1 error too many numbers.* 2 records too many/),
  ]);
});

test('six settings that are missing are not taken for a record', () => {
  const numbers = CLEAN.replace(/#.*/g, '').match(/-?\d+/g)!;
  expect(said(parse(numbers.slice(0, -6).join(' ')))).toEqual([expect.stringMatching(/too few .*It ends here/)]);
});

test.each([
  [50, []],
  [100, [expect.stringMatching(/^\d+:1 warning zeit_zaehler: 100 leaves a frog 54 of the 66 ticks/)]],
])('a clock that runs at %i gets a warning only if no frog can cross in time', (rate, warnings) => {
  expect(said(parse(levelText(ROWS, { zeit_zaehler: rate })))).toEqual(warnings);
});
