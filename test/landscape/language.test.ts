import { range } from '../../src/core/numbers';
import { SINES, draw } from '../../src/landscape/arithmetic';
import { US, VS } from '../../src/landscape/render/pixel-lists';
import { ParsedFile } from '../../src/landscape/render/scene';
import { transform } from '../../src/landscape/render/transform';
import { IniFile } from '../../src/landscape/scenario/entries';
import { scenarioSize } from '../../src/landscape/scenario/size';
import { Script } from '../../src/landscape/script/script';
import { Findings } from '../../src/levels/diagnostics';
import { SAVED_AS, textFile } from '../support/texts';
import { outcome, sourceOf } from './support';

const inMap = (text: string) => `map M {\n${text}\n};`;

test("the engine's check values hold", () => {
  const random = { state: 1 };
  [US[0], VS[0]] = [10, 20];
  transform(new ParsedFile(sourceOf(inMap('seed=12345; turbulence=100; lambda=1;')), 1).scene().layers[0], 1);
  expect(range(1, 5).map(() => draw(random, -1))).toEqual([41, 51235, 6334, 59268, 51937]);
  expect(SINES.slice(0, 9001).reduce((sum, each) => sum + each)).toBe(375521891);
  expect([US[0], VS[0]]).toEqual([1496, 2383]);
});

test.each(Object.entries(SAVED_AS))('saved with %s, a map is the same', (_, saved) => {
  const text = inMap(
    '// Grün\noverlay { mat=Earth; y=50; wdt=3px; };\noverlay { mat=ROCK; tex=Rough; sub=0; x=5px; };',
  );
  expect(outcome(sourceOf(saved(text)))).toBe('8 2\n5*sky 3*rock-rough\n3*earth+ 2*sky 3*rock-rough\n');
});

test.each(
  [
    ['x=10-20;', 'a range needs spaces around its dash: write 10 - 20'],
    ['turbulance=10;', 'the nearest is "turbulence"'],
    ['algo=Bozo;', 'the nearest is "bozo"'],
    ['mat=sky;', 'Sky is no material'],
    ['algo=random; a=-2;', 'cannot be -2'],
    ['overlay { grp=1; overlay { algo=border; }; };', 'would depend on itself'],
    ['overlay { grp=1; overlay { algo=border; x=-2000000000px; wdt=-2000000000px; }; };', 'depend on itself'],
    ['overlay A { overlay { A; }; };', 'a copy of itself'],
    ['turbulence=1410065408;', 'limit of 1410065407'],
    ['algo=mandel; a=-1;', 'depth of algo=mandel'],
    ['turbulence=10; lambda=2000000000;', 'lambda is past its limit'],
    ['overlay { algo=border; a=2000000000; };', 'reaches too far'],
    ['tex=SixteenLettersXX;', 'at most 15'],
    ['x=9223372036854775808;', 'too large'],
    ['x=+;', 'needs a digit'],
    [
      range(0, 126)
        .map((n) => `overlay { mat=M${n}; };`)
        .join(''),
      'the limit is 126',
    ],
    ['overlay {'.repeat(100_000), 'the limit is 200 levels'],
    [
      `overlay T0 {};${range(1, 40)
        .map((n) => `overlay T${n} { T${n - 1}; T${n - 1}; };`)
        .join('')}`,
      'the limit is 100,000',
    ],
    [
      `overlay T0 {};${range(1, 300)
        .map((n) => `overlay T${n} { T${n - 1}; };`)
        .join('')}`,
      'the limit is 200 levels',
    ],
  ].map(([text, message]) => [message, text]),
)('an error says: %s', (message, text) => {
  expect(outcome(sourceOf(inMap(text)))).toMatch(new RegExp(`^error:2 .*${message}`));
});

test('the deepest map that is allowed renders, even as borders of borders', () => {
  const text = `overlay { wdt=50; mat=Rock; ${'overlay { algo=border; a=1; mat=Gold;'.repeat(199)}${'};'.repeat(200)}`;
  expect(outcome(sourceOf(inMap(text), undefined, 8, 1))).toBe('8 1\n3*rock+ 1*gold+ 4*sky\n');
});

test.each([
  ['return -2 ** 2 + 7 / 0 + -7 % 2;', 3],
  ['return 1 | 2 ^ 3;', 0],
  ['return Distance(0, 0, 200000000, 20000);', 200000000],
  ['var a = 5, b; b += a++; return b * 10 + a;', 56],
  ['var n; for (var i = 0;; ++i) { if (i == 2) continue; if (i > 4) break; n += i; } return(n);', 8],
  ['var a; 0 && (a = 1); return a + (5 || 0);', 2],
  ['return Sin(30, 1000) + Distance(0, 0, 3, 4) + Twice(2147483647);', 503],
])('the script %s', (body, result) => {
  const text = `func Unused() { Log("} func F \\" {"); x->y(); }\nfunc F() { ${body} }\nglobal func Twice(int n) { return 2 * n; }`;
  expect(new Script(textFile(text)).entry('F')!([])).toBe(result);
});

test.each(
  [
    ['while (1);', 'limit of 200000 steps'],
    ['return ScriptAlgo();', 'too deeply'],
    [`return ${'('.repeat(9999)}`, 'too deeply'],
    [`return 1${'+1'.repeat(50_000)};`, 'too deeply'],
    ['return constructor(process);', 'no function "constructor"'],
    ['return process;', 'no parameter or variable'],
  ].map(([body, message]) => [message, body]),
)('a script is stopped: %s', (message, body) => {
  expect(
    outcome(
      sourceOf(inMap('algo=script;'), `func ScriptAlgoM() {\n${body} }`.replace('ScriptAlgo()', 'ScriptAlgoM()')),
    ),
  ).toMatch(new RegExp(`^error:[12] .*${message}`));
});

test.each([
  ['', [100, 50]],
  ['[Landscape]\nMapWidth=600\nMapHeight=10', [600, 40]],
  ['[Other]\nMapWidth=600\n[landscape]\r\n mapheight = 10, 5, 8, 9 ', [100, 10]],
])('the size in %j', (text, size) =>
  expect(Object.values(scenarioSize(new IniFile(new Findings(textFile(text)))))).toEqual(size),
);
