import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../../src/core/numbers';
import { below, createRandom, pick } from '../../../src/core/random';
import { editor } from '../../../src/games/quappe/editor/editor';
import { format } from '../../../src/games/quappe/format/files';
import { parseLevel } from '../../../src/games/quappe/format/format';
import { readSheet } from '../../../src/games/quappe/format/sheet';
import { FIRST_LEVEL } from '../../../src/games/quappe/format/starter';
import { GAMES } from '../../../src/games/registry';
import { Draft } from '../../../src/host/editor/draft';
import { openEditor } from '../../../src/host/editor/editor-screen';
import { Session } from '../../../src/host/session/session';
import { ENGLISH, speak } from '../../../src/text/language';
import { scratch } from '../../support/folders';
import { TimedHost } from '../../support/hosts';
import { textFile } from '../../support/texts';
import { levelText } from './support';

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  jest.useRealTimers();
  speak(ENGLISH);
});

const entry = GAMES.find(({ id }) => id === 'quappe')!;
/** From anywhere in a lane but its end. */
const WHOLE_LANE = 'end k end';

/** The cursor starts in lane 1, at 160. A key may be followed by how often it is pressed, as in `up*5`. */
function editing(text: string, { other = levelText(), language = 'en', look = 'blocks' } = {}) {
  const folder = scratch({ 'a.lvl': text, 'b.lvl': other });
  const host = new TimedHost(language, look === 'pixels');
  const session = new Session(host.app, entry, {});
  let path = '';
  const open = (name: string) => {
    path = join(folder, name);
    openEditor(session, new Draft(path, entry.editor!.load()));
    host.app.run();
  };
  if (look === 'text') host.app.options.video = 'mda';
  host.app.applyVideoSettings();
  open('a.lvl');
  const press = (keys: string) => {
    for (const [name, times = 1] of keys.split(' ').map((key) => key.split('*')))
      for (let count = 0; count < Number(times); count++) host.key(name);
  };
  const mouse = (kind, x: number, y: number, button = 'left') =>
    host.app.input([{ type: 'mouse', kind, button, x, y }]);
  /** Answers a question. */
  const type = (text: string) => {
    host.app.input([...text].map((name) => ({ type: 'key', name, text: name, phase: 'press' })));
    press('enter');
  };
  const savedText = () => (press('f2'), readFileSync(path, 'latin1'));
  const saved = () => readSheet(textFile(savedText()))!;
  /** As `[x, speed, item]`. */
  const lane = (number: number) => saved().lanes[number].things.map(({ x, speed, item }) => [x, speed, item]);
  const askBot = () => (press('b'), host.tasks.runAll());
  return { host, open, press, type, mouse, savedText, saved, lane, askBot };
}

describe('a selection', () => {
  test('takes what is seen at the moment shown, and a single place takes the thing that it is on', () => {
    const { press, lane } = editing(
      levelText({
        0: [
          [80, 2, 3],
          [160, 2, 0],
        ],
      }),
    );
    press('pagedown k delete');
    expect(lane(0)).toEqual([[160, 2, 0]]);
  });

  test.each([200, 201, 202, 203])('takes the thing at %i that Tab has gone to, and not its neighbour', (x) => {
    const { press, lane } = editing(
      levelText({
        0: [
          [x - 24, 1, 0],
          [x, 1, 0],
        ],
      }),
    );
    press('tab tab k delete');
    expect(lane(0)).toEqual([[x - 24, 1, 0]]);
  });

  test('leaves a thing of which it has only the tip', () => {
    const { press, lane } = editing(
      levelText({
        0: [
          [160, 1, 0],
          [196, 1, 3],
        ],
      }),
    );
    press('k pagedown delete');
    expect(lane(0)).toEqual([[196, 1, 3]]);
  });

  test('goes on past the end of a lane', () => {
    const { press, lane } = editing(
      levelText({
        0: [
          [4, 1, 0],
          [100, 1, 0],
        ],
      }),
    );
    press('end k pagedown delete');
    expect(lane(0)).toEqual([[100, 1, 0]]);
  });

  test('holds time still, and Home goes to the start of the lane', () => {
    const { host, press } = editing(levelText());
    press('pagedown k home');
    expect(host.text).toContain('Selected: 164 pixels by 1 lane.');
    press('escape');
    expect(host.text).toContain('Time 2.0 s');
  });

  test('grows by ten steps', () => {
    const { host, press } = editing(levelText());
    press('k > > <');
    expect(host.text).toContain('Selected: 44 pixels by 1 lane.');
    press('up');
    expect(host.text).toContain('by 2 lanes.');
  });

  test('leaves the status line whole', () => {
    const { host, press } = editing(levelText(), { look: 'text' });
    press('k home');
    expect(host.text).toMatch(/Lane 1 x 0 +\+- Speed/);
  });

  test('shifts a whole lane round its end', () => {
    const { press, lane } = editing(
      levelText({
        0: [
          [100, 1, 0],
          [400, 1, 0],
        ],
      }),
    );
    press(`${WHOLE_LANE} m pagedown enter`);
    expect(lane(0)).toEqual([
      [140, 1, 0],
      [20, 1, 0],
    ]);
  });

  test('is repeated at its own distance', () => {
    const { press, lane } = editing(levelText({ 0: [[160, 1, 0]] }));
    press('k right*14 d right enter');
    expect(lane(0).map(([x]) => x)).toEqual([160, 220, 280]);
  });
});

describe('filling a lane', () => {
  test('replaces its things at their speed, from the cursor and at the moment shown, in one change', () => {
    const { press, type, lane } = editing(levelText({ 0: [[20, 2, 0]] }));
    press('pagedown 4 n');
    type('3');
    expect(lane(0)).toEqual([80, 220, 360].map((x) => [x, 2, 3]));
    press('u');
    expect(lane(0)).toEqual([[20, 2, 0]]);
  });

  test.each(['3x3', '3 X 3'])('makes three rafts of three from %s', (answer) => {
    const { press, type, lane } = editing(levelText());
    press('up*5 4 n');
    type(answer);
    expect(lane(5).map(([x]) => x)).toEqual([20, 40, 60, 160, 180, 200, 300, 320, 340]);
  });

  test.each(['5x2', '0x3', '3x0', '3x', '2x2x2'])('refuses %s', (answer) => {
    const { host, press, type } = editing(levelText());
    press('up*5 4 n');
    type(answer);
    expect(host.text).toContain('from 1 to 9');
  });

  test('takes no more than fit', () => {
    const { host, press, type } = editing(levelText());
    press('up*5 n');
    type('5');
    expect(host.text).toContain('from 1 to 4');
  });

  test('keeps a river in order, and tells of a rider who has lost her log', () => {
    const { host, press, type, lane } = editing(levelText({ 5: [[0, 1, 1]] }, { frog_girl: 1 }));
    press('up*5 n');
    type('3');
    expect(host.text).toContain('has lost a log');
    expect(lane(5).map(([x]) => x)).toEqual([20, 160, 300]);
  });
});

describe('the settings', () => {
  test.each([
    ['right', 'zeit_zaehler', 1],
    ['left', 'zeit_zaehler', 2],
    ['left*12', 'zeit_zaehler', 50],
    ['enter up up enter', 'zeit_zaehler', 4],
    ['down*3 enter right escape', 'snake1_speed', 1],
    ['end enter enter escape', 'ali_erlaubt', 1],
    ['end enter enter enter escape', 'ali_erlaubt', 0],
  ])('after %s, %s is %i', (keys, name, value) => {
    const { press, saved } = editing(levelText());
    press(`s ${keys} escape`);
    expect(saved().settings[name].value).toBe(value);
  });

  test('say why there are so few clocks', () => {
    const { host, press } = editing(levelText());
    press('s enter');
    expect(host.text).toContain('The file format allows only these clocks');
  });
});

describe('a time in the settings', () => {
  const TURTLES_CYCLE = 's down*8 enter enter';

  test.each([
    ['3s', 180],
    ['1.5 s', 90],
    ['1,5s', 90],
    ['0.51 S', 31],
    ['200', 200],
  ])('takes %s as %i ticks', (answer, ticks) => {
    const { press, type, saved } = editing(levelText());
    press(TURTLES_CYCLE);
    type(answer);
    press('escape escape');
    expect(saved().settings.turtel_oben.value).toBe(ticks);
  });

  test.each(['1.5', '-1s', 's', '9999s'])('refuses %s', (answer) => {
    const { host, press, type } = editing(levelText());
    press(TURTLES_CYCLE);
    type(answer);
    expect(host.text).toContain('Type whole ticks from 0');
  });
});

test.each(['text', 'blocks', 'pixels'])('divers and biters are marked at time 0 in %s, and no others', (look) => {
  const { host, press } = editing(levelText(), { look });
  const marks = () =>
    host.text
      .split('\n')
      .slice(1, -3)
      .join()
      .match(/↓|bites/g);
  press('up*5 4 space up 3 space');
  expect(marks()).toBeNull();
  press('up 6 space up 5 space up');
  expect(marks()).toEqual(['bites', '↓']);
});

describe('the note beside Place', () => {
  const text = levelText({ 1: [[0, -1, 0]], 0: [[0, 1, 1]], 5: [[0, 1, 3]], 6: [[0, -1, 3]] });

  test('names the lane in which the kind runs the other way', () => {
    expect(editing(text).host.text).toContain('red car only ← (Lane 2)');
  });

  test.each([
    ['another kind', '3'],
    ['a lane that is turned round', '-'],
    ['turtles', 'up*5 4'],
    ['a float that has the number of a car', 'up*5 1'],
  ])('is not there for %s', (_, keys) => {
    const { host, press } = editing(text);
    press(keys);
    expect(host.text).not.toMatch(/only [←→]/);
  });
});

describe('F', () => {
  test('jumps from one finding to the next without a box, if they fit the line', () => {
    const beyond = (x: number) => [
      [x, 1, 0],
      [x + 8, 1, 0],
    ];
    const { host, press } = editing(levelText({ 1: beyond(20), 2: beyond(60) }));
    press('f');
    expect(host.text).toContain('Lane 2 x 28');
    press('f');
    expect(host.text).toContain('Lane 3 x 68');
  });

  test('is offered for a finding that is cut, and shows that one in full', () => {
    const { host, press } = editing(levelText({ 0: [[0, 1, 0]], 1: [[0, -1, 0]] }, { otter_allow: 2 }));
    expect(host.text).toMatch(/every red car.* F shows the rest/);
    press('f');
    expect(host.text).toContain('opposite way');
  });
});

test('Space does not place a thing that would reach into another', () => {
  const { host, press, lane } = editing(levelText({ 0: [[180, 1, 0]] }));
  press('space');
  expect(host.text).toContain('something is in the way');
  expect(lane(0)).toHaveLength(1);
});

test.each(['text', 'blocks', 'pixels'])('a shifted view in %s says so, and the homes move along', (look) => {
  const { host, press } = editing(levelText(), { look });
  const lastHome = () =>
    host.text
      .split('\n')
      .find((line) => line.includes('HOME 5'))!
      .indexOf('HOME 5');
  press('>*4');
  const before = lastHome();
  press('>');
  expect(host.text).toContain('View shifted by 64 pixels');
  expect(before - lastHome()).toBe(10);
});

test("a level's title is in the title line and in the summary", () => {
  const text = `# The Convoy\n${levelText()}`;
  const [level] = parseLevel(textFile(text)).levels;
  expect(editing(text).host.text).toContain('a.lvl (The Convoy)');
  expect(format.summary({ ...level, name: 'LEVEL3' })).toMatch(/^LEVEL3 \(The Convoy\): /);
});

test('the bot tells how much of the clock its slowest frog used', () => {
  const { host, askBot } = editing(FIRST_LEVEL);
  askBot();
  expect(host.text).toMatch(/The slowest frog used [1-9]\.\d s/);
});

describe('pasting', () => {
  const ROAD = levelText({ 0: [[160, 3, 0]], 2: [[20, -1, 3]], 3: range(0, 8).map((car) => [16 * car, 1, 4]) });

  test('brings the speed into an empty lane, and puts things where they are seen', () => {
    const { press, lane } = editing(ROAD);
    press('pagedown tab k c up i enter');
    expect(lane(1)).toEqual([[160, 3, 0]]);
  });

  test('takes the speed of an occupied lane, and tells of the error that this makes', () => {
    const { host, press, lane } = editing(ROAD);
    press('k c up up i enter');
    expect(host.text).toContain('every red car must go the same way');
    expect(lane(2)).toEqual([
      [20, -1, 3],
      [160, -1, 0],
    ]);
  });

  test.each([
    ['i', 'Lane 1: something is in the way.'],
    ['up*3 i', 'Lane 4 is full'],
    ['up*5 i', 'Vehicles cannot go into the river.'],
  ])('is refused after %s', (keys, reason) => {
    const { host, press, saved } = editing(ROAD);
    press(`k c ${keys} enter`);
    expect(host.text).toContain(reason);
    expect(saved().lanes.flatMap(({ things }) => things)).toHaveLength(11);
  });

  test('refuses what is longer than the lane of another level', () => {
    const { host, press, open } = editing(
      levelText(
        {
          0: [
            [0, 1, 0],
            [500, 1, 0],
          ],
        },
        { level_breite_strasse: 600 },
      ),
    );
    press(`${WHOLE_LANE} c`);
    open('b.lvl');
    press('i');
    expect(host.text).toContain('Lane 1 is too short');
  });
});

describe('mirroring', () => {
  const CARS = levelText({
    0: [
      [160, 2, 0],
      [200, 2, 3],
      [300, 2, 4],
    ],
    5: [[0, 1, 0]],
  });

  test('turns a lane round if it takes all its things', () => {
    const { press, lane } = editing(CARS);
    press(`${WHOLE_LANE} h`);
    expect(lane(0)).toEqual([
      [236, -2, 0],
      [176, -2, 3],
      [104, -2, 4],
    ]);
  });

  test('keeps the direction if it takes only some', () => {
    const { press, lane } = editing(CARS);
    press('k right*20 h');
    expect(lane(0)).toEqual([
      [300, 2, 4],
      [220, 2, 0],
      [160, 2, 3],
    ]);
  });

  test('top to bottom keeps road and river apart', () => {
    const { press, saved } = editing(CARS);
    press('ctrl+a v');
    expect(saved().lanes.map(({ things }) => things.length)).toEqual([0, 0, 0, 0, 3, 0, 0, 0, 0, 1]);
  });
});

describe('riders', () => {
  const RIVERS = {
    5: [
      [160, 1, 1],
      [240, 1, 1],
    ],
    7: [[160, 1, 0]],
  };
  const RIDDEN = levelText(RIVERS, { frog_girl: 1, snake1_speed: 1, snake1_art: 1 });

  test('stay on a log that is moved', () => {
    const { press, saved } = editing(RIDDEN);
    press('up*5 k up up m pagedown*4 enter');
    expect(saved().settings).toMatchObject({ frog_girl: { value: 2 }, snake1_art: { value: 1 } });
  });

  test('do not change to a copy', () => {
    const { press, saved } = editing(RIDDEN);
    press('up*5 k c >*4 i enter');
    expect(saved().settings.frog_girl.value).toBe(1);
  });

  test('are not lost without a word', () => {
    const { host, press } = editing(RIDDEN);
    press('up*5 k m up');
    expect(host.text).toContain('The girl rides only in river 1');
  });

  test("leave another level's snake on its grass", () => {
    const { press, open, saved } = editing(RIDDEN, { other: levelText({}, { snake1_speed: -2 }) });
    press('up*7 k c');
    open('b.lvl');
    press('up*7 i enter');
    expect(saved().settings.snake1_art.value).toBe(0);
  });
});

describe("an author's comments", () => {
  const COMMENTED = FIRST_LEVEL.replace(/^( +40, +165.*)# red car/m, '# Mind this one\r\n$1# the trap');
  const ON_IT = '<*3';
  const commentsIn = (sheet, lane: number) => sheet.lanes[lane].things.map(({ above, after }) => [...above, after]);

  test.each([
    ['moved', 'k m up enter'],
    ['cut and pasted', 'k x up i enter'],
  ])('follow a thing that is %s', (_, keys) => {
    const { press, saved, savedText } = editing(COMMENTED);
    press(`${ON_IT} ${keys}`);
    expect(commentsIn(saved(), 1)).toContainEqual(['# Mind this one', '# the trap']);
    expect(savedText().match(/Mind this one|the trap/g)).toHaveLength(2);
  });

  test('stay with the original of a copy', () => {
    const { press, saved } = editing(COMMENTED);
    press(`${ON_IT} k c > i enter`);
    expect(commentsIn(saved(), 0)).toEqual([['# Mind this one', '# the trap'], ['# red car'], ['# red car']]);
  });

  test('go into another level once', () => {
    const { press, open, savedText } = editing(COMMENTED);
    press(`${ON_IT} k c`);
    open('b.lvl');
    press('i space pagedown enter');
    expect(savedText().match(/Mind this one|the trap|red car/g)).toEqual(['Mind this one', 'the trap', 'red car']);
  });

  test('outlast what is deleted', () => {
    const { press, savedText } = editing(COMMENTED);
    press('ctrl+a delete');
    expect(savedText()).toMatch(/# Mind this one\r\n# the trap\r\n\r\n# Lane 2/);
  });
});

describe('the cursor', () => {
  test.each([
    ['>', 200],
    ['<', 120],
    ['end', 416],
    ['end end', 0],
  ])('carries a thing after %s to %i', (keys, x) => {
    const { press, lane } = editing(levelText({ 0: [[160, 1, 0]] }));
    press(`enter ${keys} enter`);
    expect(lane(0)).toEqual([[x, 1, 0]]);
  });

  test('goes to an x that is typed, with what it carries', () => {
    const { press, type, lane } = editing(levelText({ 0: [[160, 1, 0]] }));
    press('enter p');
    type('333');
    expect(lane(0)).toEqual([[333, 1, 0]]);
  });

  test('is seen to move on a thing', () => {
    const { host, press } = editing(levelText({ 0: [[160, 1, 3]] }), { look: 'text' });
    const before = host.text.indexOf('▲');
    press('right');
    expect(host.text).toContain('Lane 1 x 164');
    expect(host.text.indexOf('▲')).toBe(before + 1);
  });

  test('names what it is on', () => {
    const { host, press } = editing(levelText({ 5: [[160, 1, 3, 1]] }, { turtel_oben: 300, turtel_unten: 200 }));
    press('up*5');
    expect(host.text).toContain('Here diving turtle');
  });
});

describe.each(['text', 'blocks', 'pixels'])('the overview in %s', (look) => {
  const LONG = levelText({ 0: [[700, 1, 3]] }, { level_breite_strasse: 800 });

  test('lets the mouse reach the whole lane', () => {
    const { host, press, mouse, lane } = editing(LONG, { look });
    press('z');
    expect(host.text).toMatch(/What a player sees.+Off screen/);
    mouse('down', 72, 20, 'right');
    expect(lane(0)).toEqual([]);
  });

  test('comes during a selection, which the mouse then draws', () => {
    const { press, mouse, lane } = editing(LONG, { look });
    press('k z');
    mouse('down', 68, 20);
    mouse('drag', 79, 20);
    press('delete');
    expect(lane(0)).toEqual([]);
  });

  test('follows the cursor in the longest lane that there can be', () => {
    const { host, press } = editing(levelText({ 5: [[32700, 1, 2]] }, { level_breite_fluss: 32764 }), { look });
    press('z up*5 tab');
    expect(host.text).toContain('River 1 x 32700');
  });
});

describe('where the bot finds no way', () => {
  const raft = (speed: number) => range(0, 4).map((log) => [84 * log, speed, 0]);
  const RIVERS = { 5: raft(1), 6: raft(1), 7: raft(1), 8: raft(1), 9: raft(1) };
  const JAM = range(0, 8).map((lorry) => [46 * lorry, 5, 3]);

  test.each([
    [{ ...RIVERS, 1: JAM }, {}, /Lane 2 x[^]+X1 .*cannot get past Lane 2\. Run over by a lorry\./],
    [{ ...RIVERS, 5: [] }, {}, /River 1 x[^]+X1 .*cannot get past River 1\. Drowned in the river\./],
    [RIVERS, { zeit_zaehler: 100 }, /X1 .*The clock is too short: its 0\.9 s/],
  ])('it tells why, case %#', (rows, settings, told) => {
    const { host, press, askBot } = editing(levelText(rows, { zeit_zaehler: 20, ...settings }));
    askBot();
    expect(host.text).toContain('0 of 5 frogs');
    press('enter');
    expect(host.text).toMatch(told);
  });

  test('it goes to the moment, and its run can be watched up to there', () => {
    const { host, press, askBot } = editing(levelText({ ...RIVERS, 1: JAM }, { zeit_zaehler: 20 }));
    askBot();
    press('down enter');
    host.waitUntil(() => host.text.includes('Run over by a lorry'));
    press('escape up enter');
    expect(host.text).toContain('Time 0.2 s');
  });

  test('it names a home that it cannot reach', () => {
    const torrent = Object.fromEntries(range(5, 9).map((river) => [river, raft(5)]));
    const { host, press, askBot } = editing(levelText(torrent, { zeit_zaehler: 20 }));
    askBot();
    press('enter');
    expect(host.text).toContain('no way into home 1');
  });
});

test.each([
  [1, 'text'],
  [2, 'blocks'],
  [3, 'pixels'],
])('any keys keep the comments and a file that opens, and undo takes all back (seed %i, %s)', (seed, look) => {
  let count = 0;
  const text = FIRST_LEVEL.replace(/# (lorry|big log)(?=\r)/g, () => `# note ${++count}.`).replace(
    /420(?= +# level_breite_strasse)/,
    '600',
  );
  const { host, press, mouse, savedText } = editing(text, { look });
  const random = createRandom(seed);
  const keys = 'up up down down left right < > end home pagedown pageup . tab k k k ctrl+a c x m d h v i i z'.split(
    ' ',
  );
  const changes = 'enter enter space delete + - 3 6 u'.split(' ');
  host.display.ready = () => below(random, 15) === 0;
  for (let step = 0; step < 500; step++) {
    const button = pick(random, ['left', 'middle', 'right']);
    if (below(random, 6)) press(pick(random, [...keys, ...changes]));
    else mouse(pick(random, ['down', 'drag', 'up', 'wheel-down']), below(random, 80), below(random, 23), button);
  }
  const result = savedText();
  expect(result).not.toBe(text);
  expect(editor.open(textFile(result))).toEqual({ text: result });
  expect(result.match(/note \d+/g)!.sort()).toEqual(text.match(/note \d+/g)!.sort());
  press('u*500');
  expect(savedText()).toBe(text);
});

test("findings are German in the German editor, and a file's report stays English", () => {
  const text = levelText({ 0: [[0, 1, 0]], 1: [[0, -1, 0]] });
  const { host, press } = editing(text, { language: 'de' });
  press('f');
  expect(host.text).toContain('Spur 2, Objekt 1');
  expect(JSON.stringify(parseLevel(textFile(text)))).toContain('lane 2, object 1, speed: every red car must go');
});
