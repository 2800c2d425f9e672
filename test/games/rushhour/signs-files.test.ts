import fc from 'fast-check';
import { join } from 'node:path';
import { newSetup } from '../../../src/engine/game';
import { Run } from '../../../src/engine/run';
import { rushHour } from '../../../src/games/rushhour';
import { generatedMap } from '../../../src/games/rushhour/format/generated-map';
import { parseMap } from '../../../src/games/rushhour/format/map-format';
import { STARTER } from '../../../src/games/rushhour/format/starter';
import { stored } from '../../../src/games/rushhour/format/stored';
import * as trial from '../../../src/games/rushhour/format/trial';
import { plainLevel } from '../../../src/games/rushhour/rules/level';
import { SIGNS, drawingOf } from '../../../src/games/rushhour/rules/signs';
import { cropped, piecesOf } from '../../../src/games/rushhour/rules/streets';
import { LEVEL_KINDS } from '../../../src/games/registry';
import { Findings } from '../../../src/levels/diagnostics';
import { packsFor } from '../../../src/levels/disk/library';
import { ROOT, scratch } from '../../support/folders';
import { packsIn } from '../../support/packs';
import { SAVED_AS, said, textFile } from '../../support/texts';
import { played, watching } from './players';

function read(text: string) {
  const findings = new Findings(textFile(text));
  const town = parseMap(findings);
  return { town, said: said(findings) };
}

const withSigns = (rows: string[]) => ['; version 2', ...rows].join('\n');

/** What `check` says, trials and all. */
function checked(path: string): string[] {
  const kind = LEVEL_KINDS.find(({ id }) => id === 'rushhour')!;
  return packsFor(kind, { path, isThorough: true }).flatMap(({ reports }) => reports.flatMap(said));
}

afterEach(() => jest.restoreAllMocks());

test.each([
  [[' |', '-+#-', ' |'], '3:3 error a level crossing needs a straight piece of street on both sides'],
  [[' |', '-+-=', ' |'], '3:4 error a lift bridge needs a straight piece of street on both sides'],
  [
    [' |', '-+-#-', ' |', '-+---', ' |'],
    '5:4 error the railway runs across the whole town and meets this street: put a #',
  ],
  [
    [' |', '-+-=-', ' |', '-+-+-', ' | |'],
    '5:4 error the river runs across the whole town and meets this street: it can only',
  ],
  [[' | |', '-+-O', ' |'], '3:4 error a roundabout needs three or four arms'],
  [[' |', '-+->-<-', ' |'], '3:6 error two arrows of one street point at each other'],
  [[' |', '-O-', ' |'], '3:2 error there is nothing to switch'],
  [[' ^', '<+>', ' v'], '2:2 error no car can come in'],
  [[' v', '>+<', ' ^'], '3:2 error the one-way streets leave cars that get here no way out'],
  [[' |', '-+^', ' |'], '3:3 error loose piece'],
  [[' |', '-+x', ' |'], '3:3 error "x" is no piece of street: draw with -, | and + and the signs'],
  [['; scenery wintr', ' |', '-+-', ' |'], '2:1 warning the scenery "wintr" is unknown'],
])('the flaw of %j has its line and column', (rows, message) => {
  expect(read(withSigns(rows)).said).toContainEqual(expect.stringContaining(message));
});

test('a lane that leads nowhere is no flaw if no car can get into it', () => {
  expect(read(withSigns([' v', '>+-#>', ' ^'])).said).toEqual([]);
});

describe.each(['', '; version 1\n'])('a map that starts with %j', (head) => {
  test.each([...SIGNS, 'o', 'V'])('refuses %s, and names the version line', (sign) => {
    expect(read(`${head} |\n-+-${sign}-\n |\n`).said).toEqual([expect.stringMatching(/:4 error .*"; version 2"/)]);
  });

  test('takes a line about scenery for a comment', () => {
    expect(read(`${head}; scenery beach\n; scenery none\n |\n-+-\n |\n`)).toStrictEqual({
      town: { map: [' | ', '-+-', ' | '] },
      said: [],
    });
  });
});

test('a map of version 2 opens', () => {
  const [level] = packsIn('rushhour', join(ROOT, 'test/fixtures/v2/1.map'))[0].levels;
  expect(level.scenery).toBe('winter');
  expect(level.map[3]).toBe('--+---+-----+---');
  expect(level.signs.map(({ x, y, sign }) => `${sign}${x},${y}`).join(' ')).toBe(
    '#2,1 #6,1 #12,1 >1,3 O2,3 >4,3 =9,3 <14,3 v2,5 ^6,5',
  );
});

test.each(Object.entries(SAVED_AS))('saved with %s, a map with signs is the same', (_, saved) => {
  expect(read(saved(STARTER['2.map']))).toEqual(read(STARTER['2.map']));
});

test('each of our levels comes back the same from a replay', () => {
  const levels = packsIn('rushhour').flatMap((pack) => pack.levels);
  const backFrom = ({ files }) => packsIn('rushhour', scratch(files))[0].levels[0];
  expect(levels.map(stored).map(backFrom)).toEqual(levels);
});

test('the starter shows each kind of sign, and the bot wins it', () => {
  const folder = scratch(STARTER);
  const [, level] = packsIn('rushhour', folder)[0].levels;
  expect(checked(folder)).toEqual([]);
  expect(new Set(level.signs.map(({ sign }) => sign))).toEqual(new Set('#O=^'));
  expect(played(level, 'easy', 1, watching()).passed).toBe(true);
});

/** Signs that fall anywhere hardly ever make a sound map, so most are fitted to their street. */
function withSign(rows: string[], [place, choice]: [number, number]): string[] {
  const pieces = piecesOf(rows);
  const { x, y } = pieces[place % pieces.length];
  const piece = rows[y][x];
  const signs = (choice < 60 && { '-': '<><>#=', '|': '^v^v#=', '+': 'O' }[piece]) || SIGNS;
  const sign = signs[choice % signs.length];
  const isInLine = (column: number, row: number) => '#='.includes(sign) && (piece === '-' ? column === x : row === y);
  const isHit = (column: number, row: number) => (column === x && row === y) || isInLine(column, row);
  return rows.map((line, row) =>
    [...line].map((old, column) => (old === piece && isHit(column, row) ? sign : old)).join(''),
  );
}

test('a random drawing with signs has an error, or is stored faithfully and played', () => {
  let sound = 0;
  const signs = fc.array(fc.tuple(fc.nat(), fc.nat(63)), { minLength: 1, maxLength: 8 });
  const drawings = fc
    .tuple(fc.integer({ min: 1, max: 12 }), fc.string(), signs)
    .map(([number, name, all]) => all.reduce(withSign, generatedMap(number, name)));
  fc.assert(
    fc.property(drawings, fc.nat(3), (drawing, robots) => {
      const { town, said } = read(withSigns(drawing));
      if (!town.map.length) return expect(said).toContainEqual(expect.stringContaining(' error '));
      sound++;
      const level = { ...plainLevel('Random', town), robots };
      expect(drawingOf(town)).toEqual(cropped(drawing).rows);
      expect(read(stored(level).files['1.map']).town).toEqual(town);
      const run = new Run(rushHour.game, newSetup(rushHour.game, { seed: 1, levels: [level] }));
      const bot = watching();
      for (let tick = 0; tick < 3000 && run.state.outcome === 'playing'; tick++) run.step([bot]);
      expect(run.state.traffic.entered).toBeGreaterThan(0);
    }),
    { numRuns: 100 },
  );
  expect(sound).toBeGreaterThan(15);
});

describe('check', () => {
  const entry = (numbers: string) => `"a" 0,0,0 ${numbers} ${numbers} ${numbers}\n`;

  test('warns of a hopeless level', () => {
    const folder = scratch({ 'level.txt': `${entry('5,0,9999')}end`, '1.map': withSigns([' v', '>+-#>', ' ^']) });
    expect(checked(folder)).toEqual([expect.stringMatching(/^1:1 warning level 1 can hardly be won on easy/)]);
  });

  test('says nothing about our cities', () => {
    expect(checked(join(ROOT, 'levels/rushhour'))).toEqual([]);
  });

  test('stops trying 200 brisk levels when its ticks are spent, and says so', () => {
    const budget = { ticks: 20_000 };
    jest.spyOn(trial, 'newBudget').mockReturnValue(budget);
    const warnings = checked(scratch({ 'level.txt': `${entry('9,3,9999').repeat(200)}end` }));
    expect(warnings.at(-1)).toMatch(/^[23]:1 warning from level [23] on, the bot has not tried/);
  });
});
