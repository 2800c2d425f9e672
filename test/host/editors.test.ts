import { decode, encode } from 'iconv-lite';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { below, createRandom, pick } from '../../src/core/random';
import type { EditorHost } from '../../src/games/editing';
import { editor as frogEditor } from '../../src/games/quappe/editor/editor';
import { STARTER } from '../../src/games/quappe/format/starter';
import { editor as townEditor } from '../../src/games/rushhour/editor/editor';
import { GAMES } from '../../src/games/registry';
import { Draft } from '../../src/host/editor/draft';
import { openGame } from '../../src/host/menus/start-screen';
import { openViewer } from '../../src/host/viewer/viewer-screen';
import { errorsIn } from '../../src/levels/packs';
import { levelText as frogLevel } from '../games/quappe/support';
import { levelText } from '../games/spacemission/support';
import { bitmap, group, zip } from '../support/archives';
import { editing } from '../support/editing';
import { ROOT, scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';
import { textFile } from '../support/texts';
import { fingerprint } from '../support/views';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

describe("Karl Quappe's editor", () => {
  const up = (lanes: number) => Array(lanes).fill('up').join(' ');

  test('opens our levels without changing a byte', () => {
    const folder = join(ROOT, 'levels/quappe/LEVEL');
    for (const name of readdirSync(folder)) {
      const text = readFileSync(join(folder, name), 'latin1');
      expect(frogEditor.open(textFile(text))).toEqual({ text });
    }
  });

  test('writes a file of any layout in the documented form, with its comments and words', () => {
    const text = `# Top\nRoad one: ${frogLevel({ 0: [[5, 1, 0]] }, {}, false)
      .replace('\n', ' # the car\n')
      .replace('0, 0, 0, 0, 0, 0', '7 7 0 0 1 0 # later')}# End\n`;
    const { saved, textOf } = editing({ 'a.lvl': text }, 'a.lvl');
    expect(saved().levels[0].lanes[0]).toMatchObject([{ x: 5 }]);
    expect(textOf().replace(/#.*/g, '').match(/\d+/g)).toHaveLength(572);
    expect(textOf()).toMatch(/^# Top\r\n.*# Road one: # the car[^]+# +7, +7.*# later[^]+# otter_wann\r\n# End\r\n$/);
  });

  test('places a thing where the cursor is at the moment shown, sets the speed, and undoes', () => {
    const { press, saved } = editing({ 'a.lvl': frogLevel() }, 'a.lvl');
    press('4 + + pagedown space');
    expect(saved().levels[0].lanes[0]).toMatchObject([{ item: 3, speed: 2, x: 160 - 80 }]);
    press('- - - u');
    expect(saved().levels[0].lanes[0]).toMatchObject([{ speed: -1 }]);
    press('tab delete');
    expect(saved().levels[0].lanes[0]).toEqual([]);
  });

  test('keeps a river in order, and the girl on her log, and undoes a move as one step', () => {
    const { press, saved } = editing(
      {
        'a.lvl': frogLevel(
          {
            5: [
              [150, 1, 1],
              [158, 1, 3],
            ],
          },
          { frog_girl: 1 },
        ),
      },
      'a.lvl',
    );
    press(`${up(5)} left left enter right right right enter`);
    expect(saved().levels[0]).toMatchObject({
      rivers: { 0: [{ x: 158 }, { x: 162, item: 1 }] },
      settings: { frog_girl: 2 },
    });
    press('u');
    expect(saved().levels[0].settings.frog_girl).toBe(1);
  });

  test('shows findings as they arise, and will not test-play an error', () => {
    const { host, press } = editing({ 'a.lvl': frogLevel({ 1: [[0, 1, 0]] }) }, 'a.lvl');
    expect(host.text).toContain('finds nothing wrong');
    press('space');
    expect(host.text).toContain('every red car must go the same way');
    press('f5');
    expect(host.text).toContain('Mend this first');
  });

  test('changes settings under plain names, and asks the bot', () => {
    const { host, press, answer, saved } = editing(STARTER, 'LEVEL/LEVEL1.LVL');
    press('s left end up up enter right down enter');
    answer('99');
    press('escape');
    expect(host.text).toMatch(/Time for a frog +◄ 45\.0 s/);
    press('escape b');
    host.tasks.runAll();
    expect(host.text).toMatch(/The bot wins[^]+Solved in/);
    press('enter');
    expect(saved().levels[0].settings).toMatchObject({ croco_auf: 330, croco_zu: 99, zeit_zaehler: 2 });
  });

  test.each([
    [
      { 'LEVEL.INI': '1 # mine\nA.LVL # old\nspare\n', 'LEVEL/A.LVL': frogLevel() },
      'LEVEL.INI',
      '2 # mine\nA.LVL # old\nB.LVL\nspare\n',
    ],
    [{ 'level.ini': '1\nb.lvl' }, 'level.ini', '1\nb.lvl'],
    [{ 'LEVEL/A.LVL': frogLevel() }, 'level.ini', '2\r\nA.LVL\r\nB.LVL\r\n'],
    [{}, 'level.ini', '1\r\nB.LVL\r\n'],
  ])('keeps level.ini in step, case %#', (files, list, expected) => {
    const { saved, textOf } = editing(files, 'LEVEL/B.LVL');
    expect([errorsIn(saved()), textOf(list)]).toEqual([[], expected]);
  });

  test('survives any keys and clicks, and always saves what it can open again', () => {
    const { host, press, textOf } = editing(STARTER, 'LEVEL/LEVEL1.LVL');
    const random = createRandom(16);
    const keys = 'up down left right space enter delete + - . pagedown tab 1 2 3 4 5 6 u r'.split(' ');
    host.display.ready = () => below(random, 20) === 0;
    for (let count = 0; count < 600; count++) {
      const kind = pick(random, ['down', 'drag', 'drag', 'up'] as const);
      if (below(random, 3)) host.key(pick(random, keys));
      else host.app.input([{ type: 'mouse', kind, button: 'left', x: below(random, 80), y: below(random, 23) }]);
    }
    press('f2');
    expect(frogEditor.open(textFile(textOf()))).toEqual({ text: textOf() });
  });
});

describe("RushHour's editor", () => {
  const MAP = ' | \n-+-\n | \n';

  test('makes a level.txt that has all maps', () => {
    const { saved } = editing({ '1.map': MAP, '2.map': MAP }, '1.map');
    expect(saved().levels.map(({ name, generated }) => [name, generated])).toEqual([
      ['Level 1', false],
      ['Level 2', false],
    ]);
  });

  test("edits the level's entry, leaves the rest of the file as it is, and undoes", () => {
    const first = '/* mine */\r\n"A" 0,0,0 17,4,5 17,4,5 17,4,5\r\n';
    const { press, answer, saved, textOf } = editing(
      { 'level.txt': `${first}"B", 0,0,0, 9,1,5 9,1,5 9,1,5, /* hard */\r\nend`, '2.map': MAP },
      '2.map',
    );
    press('e enter');
    answer('Köln');
    press('down right down down down right end enter');
    answer('Go|now');
    press('up up right right left escape');
    saved();
    expect(textOf('level.txt')).toBe(
      `${first}"Köln", 1,0,0, 10,1,5 9,1,5 9,1,5, /* hard */\r\n\ttitle "Go\r\nnow"\r\n\trobots, 1,\r\nend`,
    );
    press('u u u u');
    expect(saved().levels[1]).toMatchObject({ name: 'Köln', robots: 0, title: null });
  });

  test('sets and erases signs, and raises the version only for them', () => {
    const { press, saved, textOf } = editing({ '1.map': '; Mine\n; version 1\n |\n-+---\n |\n' }, '1.map');
    press('down right right right right right - f2');
    expect(textOf()).toBe('; Mine\n; version 1\n |\n-+----\n |\n');
    press('> left left = f2');
    expect(textOf()).toBe('; Mine\n; version 2\n |\n-+-=->\n |\n');
    press('x left left o down v');
    saved();
    expect(textOf()).toBe('; Mine\n; version 2\n |\n-O--->\n v\n');
  });

  test('draws a street through signs without losing them', () => {
    const { press, textOf } = editing({ '1.map': '; version 2\n |\n-O-#\n |\n' }, '1.map');
    press('down space right right right right space f2');
    expect(textOf()).toBe('; version 2\n |\n-O-#-\n |\n');
  });

  test('steps through the sceneries, and back to none', () => {
    const { host, press, saved, textOf } = editing({ '1.map': MAP }, '1.map');
    press('s s');
    expect(host.text).toContain('Scenery (S): park');
    expect(saved().levels[0].scenery).toBe('park');
    press('s s s s s s s f2');
    expect(textOf()).toBe('; version 2\n |\n-+-\n |\n');
  });

  test('numbers what can be switched, and shows the flaws of signs', () => {
    const { host, press } = editing({ '1.map': '; version 2\n |     |\n-O-=->-+-\n |     |\n' }, '1.map');
    expect(host.text).toMatch(/\(O\).+=0.+\(>\).+\+1/);
    press('down right right right right #');
    expect(host.text).toMatch(/!#![^]+needs a straight piece/);
  });

  test('test-plays with signs and scenery, but not with a move to a crossing that is gone', () => {
    const text = '; version 2\n; scenery night\n |   |\n-O->-+-\n |   |\n';
    const trialWith = (words: string) => {
      const list = textFile(`"A" 0,0,0 17,4,5 17,4,5 17,4,5 ${words} end`);
      const editor = townEditor.create({ file: textFile(text, '1.map'), list } as EditorHost);
      editor.textChanged();
      return editor.testLevel();
    };
    expect(trialWith('')).toMatchObject({ level: { scenery: 'night', signs: [{ sign: 'O' }, { sign: '>' }] } });
    expect(trialWith('connect 0 r 1 endconnect')).toEqual({ problem: expect.stringContaining('no crossing 1') });
  });

  test('leaves a level.txt with errors alone', () => {
    const { host, press, textOf } = editing({ 'level.txt': '"A" 0', '1.map': MAP }, '1.map');
    press('f2 e');
    expect([textOf('level.txt'), host.text.includes('level.txt has errors')]).toEqual(['"A" 0', true]);
  });
});

test.each([
  ['utf8', false],
  ['utf8', true],
  ['utf16le', true],
])('a level in %s keeps that one encoding', (encoding, addBOM) => {
  const before = encode(levelText('Name Grüße', 'Enemy 1 0 0 1'), encoding, { addBOM });
  const { press, answer, saved, folder } = editing({ 'Level 1.lev': before }, 'Level 1.lev');
  press('a');
  answer('Jörg');
  expect(saved().levels[0]).toMatchObject({ name: 'Grüße', author: 'Jörg' });
  const after = readFileSync(join(folder, 'Level 1.lev'));
  expect([after.subarray(0, 4), decode(after, encoding).includes('Jörg')]).toEqual([before.subarray(0, 4), true]);
});

test('a level in an archive is not edited', () => {
  const folder = scratch({ 'a.zip': zip({ 'a.lvl': frogLevel() }) });
  expect(new Draft(join(folder, 'a.zip/a.lvl'), frogEditor).errors).toEqual([
    expect.stringContaining('unpack it first'),
  ]);
  expect(existsSync(join(folder, 'level.ini'))).toBe(false);
});

test.each(['viewer', 'digger'])('the %s lists many scenarios by their titles, with a preview', (opener) => {
  const scenarios = {
    'A.c4s': { 'Map.bmp': bitmap([[25]]), 'Title.txt': 'US:Pond' },
    'B.c4s': { 'Scenario.txt': '[Head]\nTitle=Plain' },
  };
  const launch = { source: { path: join(scratch({ 'All.c4f': group(scenarios) }), 'All.c4f') } };
  const host = new TimedHost();
  if (opener === 'viewer') openViewer(host.app, launch);
  else openGame(host.app, GAMES.at(-1)!, launch);
  host.tasks.runAll();
  const first = fingerprint(host.frame);
  host.key('down');
  const empty = fingerprint(host.frame);
  host.tasks.runAll();
  expect(host.text).toMatch(/2 scenarios[^]+Pond[^]+► Plain[^]+B.c4s: 100x50, classic/);
  expect(new Set([first, empty, fingerprint(host.frame)]).size).toBe(3);
  host.key('enter');
  host.tasks.runAll();
  expect(host.text).toMatch(/(Map|Level 1:) Plain/);
});
