import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generatedMap } from '../../../src/games/rushhour/format/generated-map';
import { routesFrom } from '../../../src/games/rushhour/rules/cursor';
import { plainLevel } from '../../../src/games/rushhour/rules/level';
import { buildNetwork } from '../../../src/games/rushhour/rules/network';
import { flawsOf } from '../../../src/games/rushhour/rules/streets';
import { CORPUS, hasCorpus } from '../../support/corpus';
import { ROOT, scratch } from '../../support/folders';
import { packsIn } from '../../support/packs';
import { SAVED_AS, said } from '../../support/texts';
import { played, watching } from './players';

const NUMBERS = '1,2,3, 17,4,50, 16,4,60, 15,3,70,';
const OFFSET = [' |   |', '-+-+ |', ' | | |', ' | +-+-', ' |   |', ''].join('\n');

function city(files: Record<string, string>) {
  const bytes = Object.entries(files).map(([name, text]) => [name, Buffer.from(text, 'latin1')]);
  const [pack] = packsIn('rushhour', scratch(Object.fromEntries(bytes)));
  return { levels: pack.levels, said: pack.reports.flatMap(said) };
}

const FULL = `/* a "comment"\n*/ "Köln /* no comment */" ${NUMBERS}\nrobots,2,\nconnect, 0,r,1 1 l 0, endconnect,\ntitle "one\ntwo"\n"b" ${NUMBERS}\nend\n" anything`;

test('the whole grammar is read', () => {
  const { levels, said } = city({ 'LEVEL.TXT': FULL, '1.MAP': OFFSET });
  expect(said).toEqual([]);
  expect(levels).toMatchObject([
    {
      name: 'Köln /* no comment */',
      palette: 1,
      backItem: 2,
      gfx: 3,
      robots: 2,
      title: 'one\ntwo',
      generated: false,
      difficulties: [{ delay: 17, random: 4, todo: 50 }, { todo: 60 }, { delay: 15, random: 3, todo: 70 }],
      connections: [
        { from: 0, direction: 'r', to: 1 },
        { from: 1, direction: 'l', to: 0 },
      ],
    },
    { name: 'b', robots: 0, title: null, generated: true },
  ]);
});

test.each(Object.entries(SAVED_AS))('saved with %s, a city is the same', (_, saved) => {
  const text = FULL.replace('one\ntwo', 'one');
  expect(city({ 'level.txt': saved(text), '1.map': saved(OFFSET) })).toEqual(
    city({ 'level.txt': text, '1.map': OFFSET }),
  );
});

test.each([
  [`"a" PALETTE,${NUMBERS.slice(2)} end`, /^1:5 error .*PALETTE is a placeholder.*0 \(blue-green\)/],
  [`"a" 4,${NUMBERS.slice(2)} end`, /^1:5 error level 1, PALETTE: "4" cannot work/],
  [`"a" ${NUMBERS.replace('17', '3')} end`, /^1:12 warning .*easy DELAY: 3 is outside the usual 5 to 20/],
  [`"a" ${NUMBERS.slice(0, -3)} end`, /error .*hard TODO is missing/],
  [`"a" ${NUMBERS}`, /error the word end is missing/],
  [`"a" ${NUMBERS} connect 0 x 1 endconnect end`, /error .*"x" is none of u, d, l or r/],
  [`"a" ${NUMBERS} connect 0 r 1 endconnect end`, /warning .*connect is left unused/],
])('level.txt %s', (text, message) => expect(city({ 'level.txt': text }).said.at(-1)).toMatch(message));

test.each([
  [' |\n-+- -+-\n |   |\n', /error dead end/],
  [' |    |\n-+-+  |\n | |  |\n', /^1:7 warning loose piece/],
  [' ||\n-++-\n ||\n', /error two crossings touch/],
  ['-----\n', /error the map has no crossing/],
  [' |\n-x-\n |\n', /^2:2 error "x" is no piece of street/],
  ['-'.repeat(21), /error a map is at most 20 characters wide/],
  ['; version 3\n |\n-+-\n |\n', /error .*needs a newer Diskette/],
])('the map %j', (map, message) => expect(city({ '1.map': map }).said).toContainEqual(expect.stringMatching(message)));

test('a crossing that does not exist is an error, and the lines offered for a stranded one mend it', () => {
  const withConnect = (lines: string) => city({ 'level.txt': `"a" ${NUMBERS} ${lines} end`, '1.map': OFFSET }).said;
  expect(withConnect('connect 0 r 7 endconnect').at(-1)).toMatch(/error .*no crossing 7; 1.map has 0 to 1/);
  const [warning] = withConnect('');
  expect(warning).toMatch(/warning .*cannot reach or leave crossing 1/);
  expect(withConnect(warning.slice(warning.indexOf('connect,')))).toEqual([]);
});

test('a map of version 1 opens', () => {
  expect(packsIn('rushhour', join(ROOT, 'test/fixtures/v1/1.map'))[0].levels[0].map).toEqual([
    '  |  |  ',
    '--+--+-+',
    '  |    |',
  ]);
});

test('a generated map is sound, lets the cursor go everywhere, and depends on the ASCII letters alone', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), fc.string(), (number, name) => {
      const map = generatedMap(number, name);
      const { moves } = buildNetwork(plainLevel(name, { map }));
      expect(flawsOf(map)).toEqual([]);
      expect(routesFrom(moves, 0).size).toBe(moves.length);
      expect(generatedMap(number, `${name} ü`)).toEqual(map);
    }),
  );
  expect(generatedMap(4, 'Denver').join('\n')).toMatchSnapshot();
});

(hasCorpus ? describe : describe.skip)("the original's template", () => {
  const template = () => readFileSync(join(CORPUS, 'originals/rushhour-level.de.txt'), 'latin1');

  test('has an error for each placeholder', () => {
    const errors = city({ 'level.txt': template() }).said.filter((line) => line.includes(' error '));
    expect(errors).toEqual(Array(18).fill(expect.stringContaining('is a placeholder')));
  });

  test('can be won on easy once they are filled in', () => {
    const filled = template()
      .replace(/\t(PALETTE|BACKITEM|GFX),/g, '1,')
      .replace(/DELAY,RANDOM,TODO/g, '17,4,60')
      .replace(/AMPELNUMMER,RICHTUNG,AMPELNUMMER2/g, '0,r,1');
    expect(city({ 'level.txt': filled }).levels.map((level) => played(level, 'easy', 1, watching()).passed)).toEqual([
      true,
      true,
      true,
    ]);
  });
});
