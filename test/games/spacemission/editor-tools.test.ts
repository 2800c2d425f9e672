import { range } from '../../../src/core/numbers';
import { below, createRandom, pick } from '../../../src/core/random';
import { copyEvents, pasteEvents } from '../../../src/games/spacemission/editor/clips/events';
import { parseLevel } from '../../../src/games/spacemission/format/format';
import { LAST_X, MOST_EVENTS } from '../../../src/games/spacemission/rules/arcade/script';
import { editing } from '../../support/editing';
import { TimedHost } from '../../support/hosts';
import { textFile } from '../../support/texts';
import { levelText } from './support';

const NAME = 'Level 1.lev';
const OPENING = '; @arcade 1';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const times = (count: number, name: string) => Array(count).fill(name).join(' ');

/** The cursor starts at 0, 224. At 80x24, the place x, y starts at the cell 1 + 6x, 2 + y. */
function openOn(screen: TimedHost, lines: string[]) {
  const tools = editing({ [NAME]: levelText(...lines) }, NAME, screen);
  const { host, press, textOf } = tools;
  const text = () => (press('f2'), textOf());
  /** The saved lines after the header, with single spaces. */
  const saved = () =>
    text()
      .trim()
      .split('\r\n')
      .slice(1)
      .map((line) => line.replace(/ +/g, ' '));
  const mouse = (kind: string, x: number, y: number, button = 'left') =>
    host.app.input([{ type: 'mouse', kind, button, x, y } as never]);
  const click = (x: number, y: number, button?: string) => ['down', 'up'].forEach((kind) => mouse(kind, x, y, button));
  return { ...tools, text, saved, mouse, click };
}

const open = (...lines: string[]) => openOn(new TimedHost(), lines);

describe('selected units', () => {
  test('move with their comments, stay as far off the grid, and leave the events alone', () => {
    const { press, saved } = open('Enemy 5 5 224 3 ; scout', 'Enemy 1 48 224 1', OPENING, '; @gift 0 224 fan');
    press('f3 right m right right up enter');
    expect(saved()).toEqual(['Enemy 5 101 192 3 ; scout', 'Enemy 1 144 192 1', OPENING, '; @gift 0 224 fan']);
  });

  test('replace what they are put on, say so, and keep its comment', () => {
    const { host, press, saved } = open('Enemy 5 0 224 1', 'Enemy 1 48 224 1 ; guard');
    press('f3 c i right');
    expect(host.text).toContain('This replaces 1 unit.');
    press('enter');
    expect(saved()).toEqual(['Enemy 5 0 224 1', '; guard', 'Enemy 5 48 224 1']);
  });

  test('do not replace a boss', () => {
    const { press, saved } = open('Enemy 5 0 224 1', 'Enemy 7 48 224 9');
    press('f3 m right enter');
    expect(saved()).toEqual(['Enemy 7 48 224 9', 'Enemy 5 48 224 1']);
  });

  test('leave their comments when they are cut', () => {
    const { press, saved } = open('; first', 'Enemy 5 0 224 1 ; scout');
    press('f3 x');
    expect(saved()).toEqual(['; first', '; scout']);
  });

  test.each([
    ['h', ['Enemy 7 0 64 9', 'Enemy 1 240 0 1']],
    ['v', ['Enemy 1 0 448 1', 'Enemy 7 96 352 9']],
  ])('are mirrored by %s, a boss with its whole size', (key, expected) => {
    const { press, saved } = open('Enemy 1 0 0 1', 'Enemy 7 96 64 9');
    press(`ctrl+a ${key}`);
    expect(saved()).toEqual(expected);
  });

  test('keep a height outside of the level while they move sideways', () => {
    const { press, saved } = open('Enemy 1 0 600 1');
    press('ctrl+a m right enter');
    expect(saved()).toEqual(['Enemy 1 48 600 1']);
  });

  test('are repeated at the distance of the selection, and the width grows', () => {
    const { press, saved } = open('Width 100', 'Enemy 4 0 224 0');
    press('f3 right right d right enter');
    expect(saved()).toEqual(['Width 336', 'Enemy 4 0 224 0', 'Enemy 4 144 224 0', 'Enemy 4 288 224 0']);
  });

  test('are refused past the limit', () => {
    const { host, press } = open(...range(0, 5000).map((x) => `Enemy 4 ${48 * x} 0 0`));
    press('ctrl+a d');
    expect(host.text).toContain('Pasting stops at 10000 units');
  });

  test('go into their own layer, whichever is on show', () => {
    const { host, press, saved } = open('Enemy 5 0 224 1');
    press('f3 c tab i right enter');
    expect(host.text).toContain('Green UFO at 48, 224');
    expect(saved()).toEqual(['Enemy 5 0 224 1', 'Enemy 5 48 224 1']);
  });
});

describe('selected events', () => {
  const events = (...lines: string[]) => [OPENING, ...lines.map((line) => `; @${line}`)];

  test('are turned upside down with their caves and paths', () => {
    const { press, saved } = open(...events('cave 0 96 32', 'wave 48 64 2 turret floor ; guns', 'cave 96 0 0'));
    press('tab ctrl+a v');
    expect(saved()).toEqual(events('cave 0 32 96', 'wave 48 384 2 turret ceiling ; guns', 'cave 96 0 0'));
  });

  test('are turned round with the length of a slab, a step in the rock, and a checkpoint before its boss', () => {
    const rest = ['cave 240 0 0', 'cave 240 64 64', 'checkpoint 480', 'boss 480 hive'];
    const { press, saved } = open(...events('slab 0 224 96 64 0', ...rest));
    press('tab ctrl+a h');
    expect(saved()).toEqual(
      events('checkpoint 0', 'boss 0 hive', 'cave 240 64 64', 'cave 240 0 0', 'slab 384 224 96 64 0'),
    );
  });

  test('do not include a cave point with only one of its edges', () => {
    const { press, saved } = open(...events('cave 0 32 32', 'flare 0 64', 'cave 96 0 0'));
    press(`tab f3 ${times(7, 'up')} delete`);
    expect(saved()).toEqual(events('cave 0 32 32', 'cave 96 0 0'));
  });

  test('replace only their own kind', () => {
    const { press, saved } = open(...events('gift 0 224 fan', 'gift 48 224 bomb', 'flare 48 224'));
    press('tab f3 m right enter');
    expect(saved()).toEqual(events('flare 48 224', 'gift 48 224 fan'));
  });

  test('bring the opening line along', () => {
    const { press, saved } = open();
    press('tab 2 space f3 c u tab i enter');
    expect(saved()).toEqual(events('gift 0 224 fan'));
  });

  test('are only comments without the opening line', () => {
    const { host, press } = open('; @flare 0 224');
    press('tab ctrl+a c');
    expect(host.text).toContain('There is nothing in the selection.');
  });

  test('are not pasted where the opening line would bring a faulty comment to life', () => {
    const copied = copyEvents(levelText(...events('flare 0 0')), { x: 0, y: 0, width: 1, height: 1 });
    const pasted = pasteEvents(levelText('; @wave soon'), copied, [{ x: 0, y: 0 }]);
    expect(pasted).toEqual({ problem: expect.stringContaining('Mend this first: @wave takes') });
  });

  test('stop at the end of an arcade level', () => {
    const { host, press } = open(...events(`flare ${LAST_X} 224`));
    press('tab end f3 m right');
    expect(host.text).toContain('An arcade level ends at 144000.');
  });

  test('stop at the most events', () => {
    const { host, press } = open(...events(...range(1, MOST_EVENTS).map((x) => `flare ${x} 0`)));
    press('tab ctrl+a d');
    expect(host.text).toContain('An arcade level may have 2000 events.');
  });
});

test('each type keeps its own lives', () => {
  const { press, answer, saved } = open();
  press('7 space l');
  answer('25');
  press(`5 ${times(2, 'up')} space + 1 right space 7 ${times(4, 'right')} space`);
  expect(saved()).toEqual(['Enemy 5 0 160 2', 'Enemy 7 0 224 25', 'Enemy 1 48 160 1', 'Enemy 7 240 160 25']);
});

test('a new boss has ten lives, and the width takes in all of it', () => {
  const { press, saved } = open('Width 100');
  press('7 space');
  expect(saved()).toEqual(['Width 192', 'Enemy 7 0 224 10']);
});

describe('the overview', () => {
  const LONG = ['Enemy 5 0 0 1', 'Enemy 1 4800 32 1', 'Enemy 7 9600 224 9'];

  test('shows the start and the end of a long level, and Z goes back', () => {
    const { host, press } = open(...LONG);
    press('z');
    expect(host.text).toMatch(/┌0─[^]*BOSS/);
    press('z');
    expect(host.text).not.toContain('BOSS');
  });

  test('holds the longest level that the format has', () => {
    const { host, press } = open('Enemy 7 2147483647 0 9');
    press('z end');
    expect(host.text).toContain('BOSS');
  });

  test('names a boss of the arcade layer', () => {
    const { host, press } = open(OPENING, `; @boss ${LAST_X} hive`);
    press('z tab');
    expect(host.text).toContain('HIVE');
  });

  test('gives a click to the unit in that cell', () => {
    const { press, click, saved } = open(...LONG);
    press('z');
    click(1 + Math.floor((100.5 * 78) / 106), 2, 'right');
    expect(saved()).toEqual([LONG[0], LONG[2]]);
  });

  test('only moves the cursor for a click on a ruler', () => {
    const { host, press, click } = open(...LONG);
    press('z');
    click(1, 10);
    expect(host.text).toContain(' 5088, 224 ');
    expect(host.text).not.toContain('not saved');
  });

  test('lets the mouse select from one band into the next', () => {
    const { press, mouse, saved } = open(...LONG);
    press('z');
    mouse('down', 20, 2, 'middle');
    mouse('drag', 78, 18, 'middle');
    press('delete');
    expect(saved()).toEqual([LONG[0]]);
  });

  test('outlines a selection in each band', () => {
    const { host, press } = open(...LONG);
    press('right f3 z pagedown');
    expect(host.text.match(/╔/g)).toHaveLength(2);
  });
});

test('a click on the strip of the units goes there', () => {
  const { host, click } = open('Enemy 5 9600 224 1');
  click(78, 22);
  expect(host.text).toContain('Green UFO at 9600, 224');
});

describe("the bot's marks", () => {
  function afterBot(keys: string, ...lines: string[]) {
    const tools = open(...lines);
    tools.press(`${keys} b`);
    tools.host.tasks.runAll();
    tools.press('enter');
    return tools;
  }

  test('lie on the meteor that the ship ran into, and bring its layer back', () => {
    const wall = range(0, 14).map((row) => `Enemy 4 960 ${32 * row} 0`);
    const { host, press } = afterBot('home', ...wall);
    expect(host.text).toContain('The ship ran into this: Meteor.');
    press('tab');
    expect(host.text).not.toContain('X1');
    press('home j j');
    expect(host.text).toContain('Meteor at 960,');
  });

  test.each(['home', 'pagedown'])('lie at the slab that bars the way, in a trial from %s', (key) => {
    const slabs = [0, 224, 448].map((y) => `; @slab 1440 ${y} 960 320 0`);
    const { host } = afterBot(`tab ${key}`, OPENING, ...slabs, '; @flare 3600 0');
    expect(host.text).toContain('The ship ran into this slab.');
    const x = Number(/ (\d+), \d+ \(\d+ s\)/.exec(host.text)![1]);
    expect(x).toBeGreaterThanOrEqual(1440);
    expect(x).toBeLessThanOrEqual(2400);
  });
});

test.each([
  [1, 'mda', false],
  [2, 'vga', false],
  [3, 'vga', false],
  [4, 'vga', true],
] as const)(
  'random keys and clicks keep the file sound, and undo restores it (seed %i, %s)',
  (seed, video, hasImages) => {
    const screen = new TimedHost('en', hasImages);
    screen.app.options.video = video;
    screen.app.applyVideoSettings();
    const comments = ['; first', '; scout', '; big', '; guns', '; narrow'];
    const { host, press, mouse, text } = openOn(screen, [
      ...['; first', 'Enemy 5 5 224 3 ; scout', 'Enemy 4 48 600 0', 'Enemy 7 96 192 9 ; big', OPENING],
      ...['; @cave 0 0 0', '; @wave 48 224 3 turret floor ; guns', '; @slab 96 200 192 64 32'],
      ...['; @cave 150 96 64 ; narrow', '; @checkpoint 192', '; @boss 192 hive'],
    ]);
    const editorScreen = host.app.top;
    const before = text();
    const random = createRandom(seed);
    const moves = 'left right right up down home end pagedown pageup'.split(' ');
    const keys = [...moves, ...'f3 f3 ctrl+a c x i m d h v enter enter space delete tab z 2 5 7 + u r'.split(' ')];
    for (let step = 1; step <= 300; step++) {
      const cell = [below(random, 80), 1 + below(random, 17)] as const;
      if (below(random, 8)) press(pick(random, keys));
      else mouse(pick(random, ['down', 'drag', 'up']), ...cell, pick(random, ['left', 'middle', 'right']));
      if (host.app.top !== editorScreen) press('escape');
      if (step % 30) continue;
      const now = text();
      expect(parseLevel(textFile(now)).levels).toHaveLength(1);
      expect(comments.filter((comment) => !now.includes(comment))).toEqual([]);
    }
    while (!host.text.includes('There is nothing to undo.')) press('u');
    expect(text()).toBe(before);
  },
);
