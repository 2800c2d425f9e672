import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../../src/core/numbers';
import { parseLevel, writeLevel } from '../../../src/games/spacemission/format/format';
import { STARTER } from '../../../src/games/spacemission/format/starter';
import {
  BOSS_NAMES,
  FOE_NAMES,
  GIFT_NAMES,
  LAST_X,
  MOST_EVENTS,
  PATH_NAMES,
} from '../../../src/games/spacemission/rules/arcade/script';
import { ROOT, scratch } from '../../support/folders';
import { checkInSmallHeap } from '../../support/oversized';
import { run } from '../../support/pty';
import { SAVED_AS, said, textFile } from '../../support/texts';
import { levelOf, levelText } from './support';

const UNIT = 'Enemy 1 0 0 1';
const parse = (text: string) => parseLevel(textFile(text, 'Level 1.lev'));
/** The first of these lines is the file's fourth. */
const arcadeText = (...lines: string[]) => levelText(UNIT, '; @arcade 1', ...lines);

describe('the frozen sample of version 1', () => {
  const text = readFileSync(join(ROOT, 'test/fixtures/arcade-1/Level 1.lev'), 'latin1');
  const level = {
    ...levelOf([1, 48, 64], [4, 96, 0, 0]),
    name: 'Frozen',
    width: 960,
    arcade: {
      hasUnits: false,
      power: 3,
      tip: 'Mind the rock; it is hard.',
      events: [
        { kind: 'wave', x: 101, y: 7, count: 12, foe: 'saucer', path: 'loop' },
        { kind: 'wave', x: 480, y: 224, count: 5, foe: 'dart', path: 'line', gift: 'fan' },
        { kind: 'cave', x: 600, ceiling: 0, floor: 0 },
        { kind: 'gift', x: 700, y: 479, gift: 'life' },
        { kind: 'flare', x: 800, y: 0 },
        { kind: 'cave', x: 900, ceiling: 120, floor: 200 },
        { kind: 'checkpoint', x: 960 },
        { kind: 'boss', x: 960, boss: 'hive' },
      ],
    },
  };

  test('has no findings', () => {
    expect(said(parse(text))).toEqual([]);
  });

  test.each(Object.keys(SAVED_AS))('is read as ever when saved with %s', (way) => {
    expect(parse(SAVED_AS[way](text)).levels).toEqual([level]);
  });
});

test.each([
  ['; @WAVE 48 32 3 DART Line FAN'],
  ['\t;\t@wave\t48\t32\t3\tdart\tline\tfan\t'],
  [';@wave 48 32 3 dart line fan;a comment ; @boss 0 hive'],
  ['; @wave +48 032 3 dart line fan'],
])('%j is a wave', (line) => {
  expect(parse(arcadeText(line))).toMatchObject({
    diagnostics: [],
    levels: [
      { arcade: { events: [{ kind: 'wave', x: 48, y: 32, count: 3, foe: 'dart', path: 'line', gift: 'fan' }] } },
    ],
  });
});

test.each([
  ['; @wave 0 0 1 dart', /^4:3 error @wave takes x, y, count, foe, path, perhaps a gift, but has no path$/],
  ['; @checkpoint ; 5', /^4:3 error @checkpoint takes x, but has no x$/],
  ['; @flare 0 0 hot', /^4:14 error @flare takes x, y, so "hot" is too much; a comment starts with ;$/],
  ['; @flare 4.5 0', /^4:10 error x: "4.5" is not a whole number$/],
  ['; @flare 4ä 0', /^4:10 error x: .*--encoding/],
  ['; @flare -1 0', /^4:10 error x: -1 is outside 0 to 144000$/],
  ['; @flare 144001 0', /^4:10 error x: 144001 is outside 0 to 144000$/],
  ['; @flare\t0\t480', /^4:12 error y: 480 is outside 0 to 479$/],
  ['; @wave 0 0 0 dart line', /^4:13 error count: 0 is outside 1 to 12$/],
  ['; @wave 0 0 13 dart line', /^4:13 error count: 13 is outside 1 to 12$/],
  ['; @wave 0 0 1 dard line', /^4:15 error foe: "dard" is unknown.*"dart"/],
  ['; @wave 0 0 1 dart zzzzzzzz', /^4:20 error path: "zzzzzzzz" is unknown; it takes line, wave, /],
  ['; @gift 0 0 constructor', /^4:13 error gift: "constructor" is unknown/],
  ['; @boss 0 twin', /^4:11 error boss: "twin" is unknown.*"twins"/],
  ['; @cave 0 321 0', /^4:11 error ceiling: 321 is outside 0 to 320$/],
  ['; @cave 0 0 321', /^4:13 error floor: 321 is outside 0 to 320$/],
  ['; @cave 0 160 161', /^4:3 error ceiling and floor may be 320 together/],
  ['; @power 6', /^4:10 error power: 6 is outside 0 to 5$/],
  ['; @units perhaps', /^4:10 error units: "perhaps" is unknown; it takes on, off$/],
  ['; @cave 0 32 32', /^4:3 warning rock lies between two @cave lines/],
  ['; @units off', /^3:3 warning the arcade level has no events/],
  ['  ; @wafe 0', /^4:5 warning @wafe is unknown, so the line is ignored.*"wave"/],
  ['; @flare48 0', /^4:3 warning @flare48 is unknown/],
  ['; @constructor', /^4:3 warning @constructor is unknown/],
  [`; @tip ${'a'.repeat(67)}`, /^4:74 warning a tip is cut after 66 letters$/],
  ['; @power 1\n; @POWER 2', /^5:3 warning @power is given again, and the last one counts$/],
])('%j is reported with its place', (line, message) => {
  expect(said(parse(arcadeText(line)))).toEqual([expect.stringMatching(message)]);
});

test.each([
  [['; @arcade 2', '; @comet 1'], /^3:3 error these arcade lines are of version 2, and need a newer Diskette$/],
  [['; @arcade 0'], /^3:11 error version: 0 is outside 1 to 999$/],
  [['; @arcade'], /^3:3 warning @arcade is ignored without the line "; @arcade 1"$/],
])('the opening of %j is reported', (lines, message) => {
  expect(said(parse(levelText(UNIT, ...lines)))).toEqual([expect.stringMatching(message)]);
});

test('a newer version is refused in a second opening too', () => {
  expect(said(parse(arcadeText('; @arcade 2')))).toContainEqual(expect.stringMatching(/^4:3 error .*version 2/));
});

test('a tip has plain blanks, and no control characters', () => {
  expect(parse(arcadeText('; @tip a\u00a0b\0')).levels[0].arcade!.tip).toBe('a b');
});

test('a tip is cut between letters, and its tabs are blanks', () => {
  const { arcade } = parse(arcadeText(`; @tip a\t${'🚀'.repeat(70)}`)).levels[0];
  expect(arcade!.tip).toBe(`a ${'🚀'.repeat(64)}`);
});

test('there may be 2,000 events and no more', () => {
  const flares = range(1, MOST_EVENTS).map((x) => `; @flare ${x} 0`);
  expect(said(parse(arcadeText(...flares)))).toEqual([]);
  expect(said(parse(arcadeText(...flares, ...flares)))).toEqual([
    '2004:3 error a level may have at most 2000 arcade events',
  ]);
});

describe('without the opening line', () => {
  test('arcade lines are only comments, and the first gets a warning', () => {
    const report = parse(levelText(UNIT, '; @wave nonsense', '; @power 99'));
    expect(report.levels).toStrictEqual(parse(levelText(UNIT)).levels);
    expect(said(report)).toEqual(['3:3 warning @wave is ignored without the line "; @arcade 1"']);
  });

  test('other comments with an @ get none', () => {
    const report = parse(levelText(`${UNIT} ; @arcade 1`, '; @anna made this', '; me@wave.example', ';; @arcade 1'));
    expect(report.levels).toStrictEqual([levelOf([1])]);
    expect(said(report)).toEqual([]);
  });
});

test('what is written is read as the same level', () => {
  const upTo = (max: number, min = 0) => fc.integer({ min, max });
  const [x, y, gift] = [upTo(LAST_X), upTo(479), fc.constantFrom(...GIFT_NAMES)];
  const event = (kind: string, fields = {}) => fc.record({ kind: fc.constant(kind), x, ...fields });
  const wave = { y, count: upTo(12, 1), foe: fc.constantFrom(...FOE_NAMES), path: fc.constantFrom(...PATH_NAMES) };
  const events = fc.oneof(
    event('wave', wave),
    event('wave', { ...wave, gift }),
    event('gift', { y, gift }),
    event('boss', { boss: fc.constantFrom(...BOSS_NAMES) }),
    event('checkpoint'),
    event('cave', { ceiling: upTo(160), floor: upTo(160) }),
    event('flare', { y }),
  );
  const scripts = fc.record({
    hasUnits: fc.boolean(),
    power: upTo(5),
    tip: fc.string({ maxLength: 66 }).map((tip) => tip.trim()),
    events: fc.array(events, { maxLength: 40, size: 'max' }).map((list) => list.sort((a, b) => a.x - b.x)),
  });
  fc.assert(
    fc.property(scripts, (arcade) => {
      const level = { ...levelOf([1, 48, 32], [7, 101, 7, 20]), arcade };
      expect(parse(writeLevel(level as never)).levels).toEqual([level]);
    }),
  );
});

test.each([
  ['lines that lack their fields', ';@gift\n', 1, 'has no x'],
  ['unknown foes', ';@wave 0 0 1 x y\n', 1, '"x" is unknown'],
  ['events', ';@flare 0 0\n', 1, 'at most 2000'],
  ['words on one line', ';@wave 1 ', 1, 'error'],
  ['unknown lines', ';@a\n', 0, 'more warnings'],
])('4 MiB of %s are dealt with in a small heap', (_, piece, status, cause) => {
  const head = arcadeText();
  const text = head + piece.repeat(Math.floor((4 * 2 ** 20 - head.length) / piece.length));
  expect(checkInSmallHeap(scratch({ 'Level 1.lev': text }))).toMatchObject({
    status,
    stderr: expect.stringContaining(cause),
  });
});

test.each(['normal', 'arcade'])('the bot wins the starter level in %s mode', (mode) => {
  expect(run('check', '--solve', '--mode', mode, scratch(STARTER))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/solved in 0:[^]*0 errors, 0 warnings/),
  });
});
