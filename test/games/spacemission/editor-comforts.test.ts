import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../../src/core/numbers';
import { bandOver, middleIn } from '../../../src/games/spacemission/editor/overview/bands';
import { coarseMarksIn } from '../../../src/games/spacemission/editor/overview/shapes';
import { sketchOf } from '../../../src/games/spacemission/editor/overview/sketch';
import { PATH_NAMES } from '../../../src/games/spacemission/rules/arcade/script';
import { METEOR } from '../../../src/games/spacemission/rules/level';
import { editing } from '../../support/editing';
import { ROOT } from '../../support/folders';
import { levelText } from './support';

const NAME = 'Level 1.lev';
const OPENING = '; @arcade 1';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** The cursor starts at 0, 224. At 80x24, the place x, y starts at the cell 1 + 6x, 2 + y. */
function open(...lines: string[]) {
  const tools = editing({ [NAME]: levelText(...lines) }, NAME);
  const { host, press, textOf } = tools;
  const type = (letters: string) =>
    [...letters].forEach((name) => host.app.input([{ type: 'key', name, text: name, phase: 'press' }]));
  const click = (x: number, y: number) =>
    ['down', 'up'].forEach((kind) => host.app.input([{ type: 'mouse', kind, button: 'left', x, y } as never]));
  const text = () => (press('f2'), textOf().replace(/ +/g, ' '));
  const ruler = () => host.text.split('\n')[1].trim().split(/ +/).map(Number);
  return { ...tools, type, click, text, ruler };
}

describe('a form', () => {
  test('finds names by their first letter, and takes typed numbers', () => {
    const { press, type, answer, text } = open(OPENING, '; @wave 0 224 5 dart line');
    press('tab e');
    for (const letters of ['t', 'c', 'ss']) {
      type(letters);
      press('down');
    }
    answer('9');
    press('escape');
    expect(text()).toContain('; @wave 0 224 9 turret ceiling shield');
  });

  test('lists the paths, in the order of the manual', () => {
    const { host, press } = open(OPENING, '; @wave 0 224 5 dart line');
    press('tab e down enter');
    expect(host.text).toMatch(new RegExp(PATH_NAMES.join('[^]+')));
    const manual = readFileSync(join(ROOT, 'docs/arcade-levels.md'), 'utf8');
    const table = manual.split('## Paths')[1].split('## Gifts')[0];
    expect([...table.matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name)).toEqual(PATH_NAMES);
  });

  test('turns the units off with N', () => {
    const { press, type, text } = open(OPENING);
    press('tab s down down');
    type('n');
    press('escape');
    expect(text()).toContain('; @units off');
  });
});

describe('the cursor', () => {
  test('strides by five columns', () => {
    const { press, text } = open();
    press('> > < space');
    expect(text()).toContain('Enemy 5 240 224 1');
  });

  test('strides with a selection', () => {
    const { press, text } = open('Enemy 1 240 224 1');
    press('f3 > m > enter');
    expect(text()).toContain('Enemy 1 480 224 1');
  });

  test('goes to the column nearest to an x', () => {
    const { press, answer, text } = open();
    press('o');
    answer('5000');
    press('space');
    expect(text()).toContain('Enemy 5 4992 224 1');
  });

  test('keeps three columns in sight on both sides', () => {
    const { press, ruler } = open();
    press('> > > >');
    expect(ruler().at(-1)).toBe(23 * 48);
    press('< <');
    expect(ruler()[0]).toBe(7 * 48);
  });

  test('does not shift the grid under a click', () => {
    const { click, ruler } = open();
    click(74, 5);
    expect(ruler()[0]).toBe(0);
  });
});

test('a name at the right edge is whole, and can be clicked', () => {
  const { host, press, click } = open(OPENING, '; @wave 576 96 4 saucer loop fan');
  press('tab');
  expect(host.text).toContain('4 saucer+fan►');
  click(67, 5);
  expect(host.text).toContain('[4 saucer+fan►]');
});

test.each([80, 100, 156, 300])('in an overview of %i columns, each double wall is two cells wide', (columns) => {
  const band = bandOver({ x: 0, y: 0, width: 78, height: 8 }, 0, columns);
  const cellsFor = (places: number[]): number => {
    const sketch = sketchOf(places.map((x) => ({ type: METEOR, x: 48 * x, y: 0, lives: 0 })));
    return new Set(coarseMarksIn(band, sketch, 1).map((mark) => Math.floor(middleIn(band, mark.places).x))).size;
  };
  expect(new Set(range(0, 70).map((x) => cellsFor([x, x + 1])))).toEqual(new Set([2]));
  expect(new Set(range(0, 70).map((x) => cellsFor([x])))).toEqual(new Set([1]));
});

describe('a new level of a set', () => {
  test('is empty, says so, and has the author of the level before it', () => {
    const { host, press, answer, textOf } = open('Author Jörg', 'Enemy 1 0 0 1');
    press('f4 n');
    answer('Two');
    expect(textOf('Level 2.lev')).toMatch(/^Author J/m);
    expect(textOf('Level 2.lev')).not.toContain('Enemy');
    press('up');
    expect(host.text).not.toContain('This level is empty');
    press('down');
    expect(host.text).toContain('This level is empty');
  });

  test('leaves out an author whom its file cannot hold', () => {
    const { press, answer, textOf } = editing({ [NAME]: Buffer.from(`\ufeff${levelText('Author Жора')}`) }, NAME);
    press('f4 n');
    answer('Two');
    expect(textOf('Level 2.lev')).not.toContain('Author');
  });
});

describe("the bot's verdict", () => {
  function afterBot(keys: string, ...lines: string[]) {
    const tools = open(...lines);
    tools.press(`${keys} b`);
    tools.host.tasks.runAll();
    return { ...tools, verdict: tools.host.text.replace(/[\s║│]+/g, ' ') };
  }

  test('tells where an arcade trial began, unless that is the start', () => {
    const lines = [OPENING, '; @wave 480 224 1 dart line'];
    expect(afterBot('tab >', ...lines).verdict).toContain('It began at the cursor, at x = 240.');
    expect(afterBot('tab', ...lines).verdict).not.toContain('It began');
  });

  test('counts the foes on the fullest screen, without medikits, and marks it', () => {
    const meteors = [0, 32, 64].map((y) => `Enemy 4 960 ${y} 0`);
    const { host, press, verdict } = afterBot('home', ...meteors, 'Enemy 8 960 224 0');
    expect(verdict).toContain('At most 3 foes and enemy shots were on screen at once.');
    press('enter j');
    expect(host.text).toMatch(/X1 0:\d\d +The screen was fullest/);
  });

  test('counts the members of an arcade wave', () => {
    // One may be shot as it enters.
    expect(afterBot('tab', OPENING, '; @wave 0 224 7 dart wall').verdict).toMatch(/At most [67] foes/);
  });

  test('marks a lost shield, and still tells of lost lives', () => {
    const slabs = [0, 224, 448].map((y) => `; @slab 1440 ${y} 960 320 0`);
    const { verdict } = afterBot('tab', OPENING, ...slabs, '; @wave 3600 224 1 dart line');
    expect(verdict).toContain('Shield lost. The ship ran into this slab.');
    expect(verdict).toMatch(/with \d (life|lives) lost/);
  });
});

test('O takes what is being pasted to an x', () => {
  const { press, answer, text } = open('Enemy 1 0 224 1');
  press('f3 c i o');
  answer('960');
  press('enter');
  expect(text()).toContain('Enemy 1 960 224 1');
});

test('Space places a wave like the one that was changed last', () => {
  const { press, type, text } = open(OPENING, '; @wave 0 224 5 dart line');
  press('tab e');
  type('t');
  press('escape right space');
  expect(text()).toContain('; @wave 48 224 5 turret line');
});
