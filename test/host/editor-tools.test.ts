import { below, createRandom, pick } from '../../src/core/random';
import { History } from '../../src/host/editor/history';
import { editing } from '../support/editing';
import { TimedHost } from '../support/hosts';
import { fingerprint } from '../support/views';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function town(rows: string[], files = {}, host?: TimedHost) {
  const editor = editing({ '1.map': `${rows.join('\n')}\n`, ...files }, '1.map', host);
  const drawing = () => {
    editor.press('f2');
    const lines = editor.textOf().trimEnd().split('\n');
    return lines.filter((line) => !line.startsWith(';'));
  };
  /** At 80 by 24, a block is four columns wide and two lines high. */
  const mouse = (kind, x: number, y: number, button = 'left') =>
    editor.host.app.input([{ type: 'mouse', kind, button, x: 4 * x + 1, y: 2 * y + 1 } as never]);
  return { ...editor, drawing, mouse };
}

const CROSS = [' |', '-+-', ' |'];

describe('a selection', () => {
  test.each([
    ['is copied and pasted', 'ctrl+a c i right right right enter', [' |  |', '-+--+-', ' |  |']],
    ['is cut and pasted', 'ctrl+a x i down enter', ['', ' |', '-+-', ' |']],
    ['is moved', 'ctrl+a m right enter', ['  |', ' -+-', '  |']],
    ['is deleted', 'f3 down right right delete', ['', '', ' |']],
    [
      'is repeated both ways',
      'ctrl+a d left right down enter',
      [' |  |', '-+--+-', ' |  |', ' |  |', '-+--+-', ' |  |'],
    ],
    [
      'is repeated only as far as it fits',
      `ctrl+a d ${'right '.repeat(9)}enter`,
      [' |' + '  |'.repeat(5), '-+-'.repeat(6), ' |' + '  |'.repeat(5)],
    ],
    ['is repeated downwards alone', 'ctrl+a d down enter', [...CROSS, ...CROSS]],
    ['leaves copies on its way', 'down f3 c i down down space down space escape', [' |', '-+-', ' |', '-', '-']],
    ['makes a crossing of a street that it lands on', 'down f3 c i up right enter', [' +', '-+-', ' |']],
    ['stays inside the map', 'ctrl+a m left up left right enter', ['  |', ' -+-', '  |']],
    ['stays as it was after Esc', 'ctrl+a m right right escape', CROSS],
    ['is moved back by one undo', 'ctrl+a m right right down enter u', CROSS],
    ['is not saved while it is on its way', 'ctrl+a m right right', CROSS],
    ['does not hand the usual keys on', 'f3 + escape', CROSS],
  ])('%s', (_, keys, rows) => {
    const { press, drawing } = town(CROSS);
    press(keys);
    expect(drawing()).toEqual(rows);
  });

  test.each([
    ['h', ['  v', '-<+', '  |']],
    ['v', ['|', '+>-', '^']],
    ['h v v h', ['v', '+>-', '|']],
  ])('is mirrored by %s, and its one-way streets turn with it', (keys, rows) => {
    const { press, drawing } = town(['; version 2', 'v', '+>-', '|']);
    press(`ctrl+a ${keys}`);
    expect(drawing()).toEqual(rows);
  });

  test('starts with Shift and an arrow', () => {
    const { host } = town(CROSS);
    host.app.input([{ type: 'key', name: 'right', phase: 'press', isShifted: true }]);
    expect(host.text).toContain('Selected: 2 by 1');
  });

  test('is made with the middle button, and dragged with the left', () => {
    const { mouse, drawing } = town(CROSS);
    mouse('down', 0, 0, 'middle');
    mouse('drag', 2, 2, 'middle');
    mouse('up', 2, 2, 'middle');
    mouse('down', 1, 1);
    mouse('drag', 3, 2);
    mouse('up', 3, 2);
    expect(drawing()).toEqual(['', '   |', '  -+-', '   |']);
  });

  test('says so if it is empty, and keeps what was copied before', () => {
    const { host, press, drawing } = town(CROSS);
    press('ctrl+a c end f3 c');
    expect(host.text).toContain('There is nothing in the selection.');
    press('escape i enter');
    expect(drawing()[1]).toBe(`-+-${' '.repeat(14)}-+-`);
  });

  test.each([false, true])('shows, with pixels: %s', (hasImages) => {
    const { host, press } = town(CROSS, {}, new TimedHost('en', hasImages));
    const level = () => [...host.frame.bgs.slice(80, 80 * 22), ...host.frame.glyphs.slice(80, 80 * 22)];
    press('down down right right');
    const plain = level();
    press('ctrl+a down down right right');
    expect(level()).not.toEqual(plain);
  });
});

describe("the bot's try", () => {
  const FLOOD = { 'level.txt': `"Flood", 0, 0, 1, ${'1, 0, 500, '.repeat(3)}\nend\n` };
  const tried = () => {
    const editor = town(CROSS, FLOOD);
    editor.press('ctrl+a m down down down right right right right right enter b');
    editor.host.tasks.runAll();
    return editor;
  };

  test('marks the way in that has jammed, where the author has drawn it', () => {
    const { host, press } = tried();
    expect(host.text).toMatch(/The bot does not win[^]+cars waited to get in here/);
    press('enter');
    const lines = host.text.split('\n');
    const y = lines.findIndex((line) => line.includes('X1'));
    const block = [lines[y].indexOf('X1') >> 2, (y - 1) >> 1];
    expect([
      [6, 3],
      [5, 4],
      [7, 4],
      [6, 5],
    ]).toContainEqual(block);
    press('j');
    expect(host.text).toMatch(/X2 0:\d\d +\d+ cars/);
  });

  test('can be watched from just before the jam to its end', () => {
    const { host, press } = tried();
    press('down enter j');
    expect(host.app.top['run'].state.phase).toBe('playing');
    host.wait(3200);
    expect(host.app.top['run'].state.phase).toBe('jammed');
  });

  test('is not made with the usual traffic where level.txt cannot be read', () => {
    const { host, press } = town(CROSS, { 'level.txt': 'nonsense' });
    press('b');
    expect(host.text).toContain('level.txt has errors');
  });

  test('is made again on another difficulty', () => {
    const { host, press } = tried();
    press('down down right enter');
    host.tasks.runAll();
    press('down enter');
    expect(host.app.top['run'].setup.choices.difficulty).toBe('medium');
  });
});

test.each(['down right', 'down down right'])("RushHour's editor shows the level's own looks: %s", (keys) => {
  const { host, press } = town(CROSS);
  press('+ u');
  const before = fingerprint(host.frame);
  press(`e ${keys} escape f2 left`);
  expect(fingerprint(host.frame)).not.toBe(before);
});

describe('a form', () => {
  const type = (host: TimedHost, text: string) =>
    host.app.input([...text].map((letter) => ({ type: 'key', name: letter, text: letter, phase: 'press' })));

  test('takes a number that is simply typed', () => {
    const { host, press, saved } = town(CROSS);
    press('e down down down down down down');
    type(host, '482');
    press('down');
    type(host, '12');
    press('enter escape');
    const [easy, medium] = saved().levels[0].difficulties;
    expect(easy.todo).toBe(482);
    expect(medium.delay).toBe(12);
  });

  test('lists named values, and finds one by its letter', () => {
    const { host, press, saved } = town(CROSS);
    press('e down enter');
    expect(host.text).toMatch(/► blue-green[^]+grey-green/);
    press('down down enter down down');
    type(host, 't');
    press('escape');
    expect(saved().levels[0]).toMatchObject({ palette: 2, gfx: 3 });
  });
});

describe("RushHour's editor", () => {
  test.each([
    ['keeps the pen down for a sign', 'down space right right right > right right space', [' |', '-+->--', ' |']],
    [
      'puts a barrier on every street of its line',
      'ctrl+a d down enter home pageup down #',
      [' |', '#+-', ' |', ' |', '#+-', ' |'],
    ],
    ['goes to the next crossing with Tab', 'tab o', [' |', '-O-', ' |']],
  ])('%s', (_, keys, rows) => {
    const { press, drawing } = town(CROSS);
    press(keys);
    expect(drawing()).toEqual(rows);
  });

  test('leaves the cursor alone when it saves a map with flaws', () => {
    const { host, press } = town(CROSS);
    press('pagedown right right right + home pageup f2 f1 escape');
    expect(host.app.top['editor'].cursor).toEqual({ x: 0, y: 0 });
  });

  test('tells how near a win was to a jam', () => {
    const { host, press } = town(CROSS);
    press('b');
    host.tasks.runAll();
    expect(host.text).toMatch(/Solved in \d:\d\d\. At the worst moment, \d+ more waiting/);
  });

  test.each([false, true])('draws whatever random keys make, with pixels: %s', (hasImages) => {
    const { press, drawing } = town(CROSS, {}, new TimedHost('en', hasImages));
    const keys = 'left right right up down down space space # = o > v + x tab end f3 d enter i c m h'.split(' ');
    const random = createRandom(3);
    for (let count = 0; count < 250; count++) press(pick(random, keys));
    press(Array(250).fill('u').join(' '));
    expect(drawing()).toEqual(CROSS);
  });
});

describe('undo', () => {
  test('goes back thousands of steps in a long level', () => {
    const first = 'enemy 1 0 0 1\n'.repeat(5000);
    const history = new History({ level: first });
    for (let step = 0; step < 2000; step++) history.change({ level: `${history.texts.level}enemy 2 ${step} 0 1\n` });
    while (history.undo());
    expect(history.texts.level).toBe(first);
  });

  test('forgets the oldest steps past its limit, and knows it', () => {
    const history = new History({ level: 'aaaa' }, 9);
    for (const level of ['bbbb', 'cccc', 'dddd']) history.change({ level });
    while (history.undo());
    expect(history.texts.level).toBe('bbbb');
    expect(history.hasForgotten).toBe(true);
  });

  test('and redo pass through every version, whatever the changes', () => {
    const random = createRandom(5);
    const versions = [''];
    const history = new History({ level: '' });
    while (versions.length < 300) {
      const last = versions.at(-1)!;
      const at = below(random, last.length + 1);
      const level = last.slice(0, at) + pick(random, ['a', 'aa', 'ab', '']) + last.slice(at + below(random, 3));
      if (level === last) continue;
      history.change({ level: 'a stroke that is not finished' });
      history.change({ level }, true);
      versions.push(level);
    }
    const passed = (move: () => boolean) => versions.slice(1).map(() => (move(), history.texts.level));
    expect(passed(() => history.undo())).toEqual(versions.slice(0, -1).toReversed());
    expect(passed(() => history.redo())).toEqual(versions.slice(1));
  });
});
