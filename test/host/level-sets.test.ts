import { encode } from 'iconv-lite';
import fs, { chmodSync, cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { below, createRandom, pick } from '../../src/core/random';
import { GAMES } from '../../src/games/registry';
import { Draft } from '../../src/host/editor/draft';
import { openEditor, openSet } from '../../src/host/editor/editor-screen';
import { chooseSet } from '../../src/host/editor/set/choosing';
import { Session } from '../../src/host/session/session';
import { errorsIn } from '../../src/levels/packs';
import { levelText as frogLevel } from '../games/quappe/support';
import { levelText } from '../games/spacemission/support';
import { ROOT, scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';
import { packsIn } from '../support/packs';

jest.mock('../../src/storage/places', () => ({
  ...jest.requireActual('../../src/storage/places'),
  RESCUE_FOLDER: jest.requireActual('../support/folders').scratch(),
}));

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

const MAP = ' |\n-+-\n |\n';
const entry = (name: string) => `"${name}", 0,0,0, 17,4,5, 17,4,5, 17,4,5,`;
const ship = (name: string) => levelText(`Name ${name}`, `; about ${name}`, 'Enemy 1 0 0 1');
const SETS = {
  quappe: {
    'LEVEL.INI': '3\n# easy\nA.LVL\nb.lvl # wet\nC.LVL\n',
    'LEVEL/A.LVL': `# Ant\n${frogLevel()}`,
    'LEVEL/B.LVL': `# Bee\n${frogLevel()}`,
    'LEVEL/C.LVL': `# Cat\n${frogLevel()}`,
  },
  spacemission: { 'Level 1.lev': ship('Ant'), 'Level 2.lev': ship('Bee'), 'Level 3.lev': ship('Cat') },
  rushhour: {
    'level.txt': `/* City */\r\n\r\n/* a */\r\n${entry('Ant')} /* aa */\r\n/* b */\r\n${entry('Bee')}\r\n\t/* bb */\r\n${entry('Cat')}\r\nend\r\n`,
    '1.map': `; ant\n${MAP}`,
    '3.map': `; cat\n${MAP}`,
  },
};
const IDS = Object.keys(SETS);
/** Keys that change the open level. */
const CHANGE = { quappe: 'space', spacemission: 'right right right space', rushhour: 's' };

function filesIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
  const files = paths.filter((path) => statSync(path).isFile());
  return Object.fromEntries(files.map((path) => [relative(folder, path), readFileSync(path, 'latin1')]));
}

/** Starts with the list or, given a file, with that. */
function visit(id: string, folder = scratch(SETS[id]), file?: string) {
  const host = new TimedHost();
  Object.assign(host.display, { close: () => undefined });
  const session = new Session(
    host.app,
    GAMES.find((game) => game.id === id)!,
    {},
  );
  if (file) openEditor(session, new Draft(join(folder, file), session.entry.editor!.load()));
  else openSet(session, folder);
  host.app.run();
  const press = (names: string) => names.split(' ').forEach((name) => host.key(name));
  const answer = (keys: string, text: string) => {
    press(keys);
    host.app.input([...text].map((letter) => ({ type: 'key', name: letter, text: letter, phase: 'press' })));
    host.key('enter');
  };
  const mouse = (kind, text: string) => {
    const lines = host.text.split('\n');
    const y = lines.findIndex((line) => line.includes(text));
    host.app.input([{ type: 'mouse', kind, button: 'left', x: lines[y].indexOf(text), y }]);
  };
  const pack = () => packsIn(id, folder)[0];
  const names = () => pack().levels.map(({ title, name }) => (id === 'quappe' ? title : name));
  return { host, folder, press, answer, mouse, pack, names, files: () => filesIn(folder) };
}

describe.each(IDS)('a set of %s', (id) => {
  test('is listed in playing order', () => {
    expect(visit(id).host.text).toMatch(/► +1 +Ant[^]+2 +Bee[^]+3 +Cat/);
  });

  test('gets a new level and a copy after the chosen one', () => {
    const { answer, names, pack } = visit(id);
    answer('n', 'Jörg');
    answer('end c', 'Dog');
    expect(names()).toEqual(['Ant', 'Jörg', 'Bee', 'Cat', 'Dog']);
    expect(errorsIn(pack())).toEqual([]);
  });

  test('is renamed, moved and deleted from, and U gives back every byte', () => {
    const { press, answer, names, files } = visit(id);
    const before = files();
    answer('r', 'Elk');
    press('+ + home delete');
    answer('n', 'Fox');
    expect(names()).toEqual(['Cat', 'Fox', 'Elk']);
    press('u u u u u');
    expect(files()).toEqual(before);
  });

  test('gets a deleted level back after a restart', () => {
    const { press, folder, files, names } = visit(id);
    const before = files();
    press('delete');
    expect(names()).toEqual(['Bee', 'Cat']);
    const later = visit(id, folder);
    expect(later.host.text).toMatch(/Deleted[^]+Ant/);
    later.press('end enter');
    expect(files()).toEqual(before);
  });

  test('keeps unsaved work and its history through a change of level and a move', () => {
    const { host, press, files } = visit(id);
    const before = files();
    press(`enter ${CHANGE[id]} ] ]`);
    expect(host.text).toContain('Level 3 of 3: Cat');
    press('f4 - -');
    expect(host.text).toMatch(/1 +Cat.+open[^]+2 +Ant.+unsaved/);
    press('down enter u');
    expect(host.text).not.toContain('(not saved)');
    press('g u u');
    expect(files()).toEqual(before);
  });

  test('is saved whole on leaving', () => {
    const { host, press, files } = visit(id);
    const before = files();
    press(`enter ${CHANGE[id]} ] ] ${CHANGE[id]} escape escape`);
    expect(host.text).toContain('These levels have changes');
    press('down enter');
    expect(Object.keys(before).filter((name) => files()[name] !== before[name])).toHaveLength(2);
  });

  test('has all its unsaved levels rescued, and the copies follow their levels', () => {
    const { press, folder } = visit(id);
    press(`enter ${CHANGE[id]} ] ] ${CHANGE[id]} ctrl+c ctrl+c`);
    const later = visit(id, folder);
    later.press('+');
    expect(later.host.text).toMatch(/Bee +\S+( \d.lev)? +║[^]+Ant.+rescued work[^]+Cat.+rescued work/);
    later.press('enter enter f2 f4');
    expect(later.host.text).not.toMatch(/Ant.+rescued work/);
  });

  test('renames a level that has unsaved work', () => {
    const { press, answer, names } = visit(id);
    answer(`enter ${CHANGE[id]} f4 r`, 'Elk');
    press('f2');
    expect(names()).toEqual(['Elk', 'Bee', 'Cat']);
    press('u');
    expect(names()).toEqual(['Ant', 'Bee', 'Cat']);
  });

  test('saves a level before it deletes it, and undoes the adding of one that has been saved since', () => {
    const { host, press, answer, names } = visit(id);
    answer('n', 'Dog');
    press(`enter ${CHANGE[id]} f4 u`);
    expect(host.text).toContain('has changes that are not saved');
    press('delete down enter u u');
    expect(names()).toEqual(['Ant', 'Bee', 'Cat']);
    expect(host.text).toMatch(/Deleted[^]+Dog/);
  });

  test('starts in a folder that does not exist, and keeps its last level', () => {
    const { host, press, answer, names } = visit(id, join(scratch(), 'new'));
    answer('n', 'One');
    press('delete');
    expect(host.text).toContain('needs at least one level');
    expect(names()).toEqual(['One']);
  });

  test('grows from a brand-new file', () => {
    const { answer, pack } = visit(id, scratch(), GAMES.find((game) => game.id === id)!.editor!.nameFor(1));
    answer('f4 n', 'Two');
    expect(pack().levels).toHaveLength(2);
    expect(errorsIn(pack())).toEqual([]);
  });

  test('stays sound under any operations, and all are undone', () => {
    const { host, press, answer, pack, files } = visit(id);
    const before = files();
    const random = createRandom(5);
    for (let count = 0; count < 40; count++) {
      const bringBack = host.text.includes('Deleted') ? 'end enter' : 'end';
      if (below(random, 3)) press(pick(random, ['up', 'down', '+', '-', 'delete', bringBack, 'u']));
      else answer(`home ${pick(random, ['n', 'c', 'r'])}`, `Name ${count}`);
      const { reports } = pack();
      const messages = reports.flatMap(({ diagnostics }) => diagnostics.map(({ message }) => message));
      expect([...errorsIn({ reports }), ...messages.filter((text) => text.includes('not played'))]).toEqual([]);
    }
    for (let count = 0; count < 40; count++) press('u');
    expect(files()).toEqual(before);
  });

  test('is left as it was if any one rename fails', () => {
    const { press, files, names, host } = visit(id);
    const before = files();
    const { renameSync } = fs;
    for (let failing = 1; names().length === 3; failing++) {
      expect(files()).toEqual(before);
      let count = 0;
      jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
        if (++count === failing) throw Object.assign(new Error(), { code: 'ENOSPC' });
        renameSync(from, to);
      });
      press('delete');
      expect(host.text).toContain(count < failing ? 'is deleted' : 'the disk is full');
    }
  });

  test('is the old or the new one after a kill at any moment', () => {
    const { press, folder, files } = visit(id);
    const before = files();
    const moments: Record<string, string>[] = [];
    const { renameSync } = fs;
    const spy = jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      renameSync(from, to);
      moments.push(filesIn(folder));
    });
    press('delete');
    spy.mockRestore();
    const outcomes = moments.map((moment) => {
      const found = Object.entries(visit(id, scratch(moment)).files());
      return Object.fromEntries(found.filter(([name]) => !name.endsWith('.new')));
    });
    expect(outcomes[0]).toEqual(before);
    expect(outcomes.at(-1)).toEqual(files());
    for (const outcome of outcomes) expect([before, files()]).toContainEqual(outcome);
  });
});

describe('comments travel with their level', () => {
  test('in level.ini', () => {
    const { press, files } = visit('quappe');
    press('+ +');
    expect(files()['LEVEL.INI']).toBe('3\nb.lvl # wet\nC.LVL\n# easy\nA.LVL\n');
  });

  test('in level.txt, where an entry without a map stays without one', () => {
    const { press, files } = visit('rushhour');
    press('+ +');
    expect(files()).toEqual({
      'level.txt': `/* City */\r\n\r\n/* b */\r\n${entry('Bee')}\r\n\t/* bb */\r\n${entry('Cat')}\r\n/* a */\r\n${entry('Ant')} /* aa */\r\nend\r\n`,
      '2.map': `; cat\n${MAP}`,
      '3.map': `; ant\n${MAP}`,
    });
  });
});

test('two levels with unsaved entries in one level.txt are both saved, at their new places', () => {
  const { press, pack } = visit('rushhour');
  press('enter e down right escape ] ] e down right right escape f4 - - f2');
  expect(pack().levels).toMatchObject([
    { name: 'Cat', palette: 2 },
    { name: 'Ant', palette: 1 },
    { name: 'Bee', palette: 0 },
  ]);
});

test('a level without a map opens with the streets that it is played on', () => {
  const { press, pack } = visit('rushhour');
  const { map } = pack().levels[1];
  press('down enter f2');
  expect(pack().levels[1]).toMatchObject({ generated: false, map });
});

test('a map that is not played makes way, and can join the set', () => {
  const { press, answer, files, pack } = visit('rushhour', scratch({ ...SETS.rushhour, '4.map': `; spare\n${MAP}` }));
  answer('n', 'Dog');
  expect(files()['5.map']).toContain('spare');
  press('end -');
  expect(pack().levels).toHaveLength(5);
});

test('a gap among the numbers is closed', () => {
  const { host, press, files } = visit(
    'spacemission',
    scratch({ 'Level 1.lev': ship('A'), 'level 07.lev': ship('B') }),
  );
  expect(host.text).toMatch(/level 07.lev +Error/);
  press('+');
  expect(files()).toEqual({ 'Level 1.lev': ship('B'), 'Level 2.lev': ship('A') });
});

test('] gets to each level, even if level.ini names one twice', () => {
  const { host, press } = visit('quappe', scratch({ ...SETS.quappe, 'LEVEL.INI': '3\nA.LVL\nB.LVL\nA.LVL' }));
  press('enter ]');
  expect(host.text).toContain('Level 2 of 3: Bee');
});

test('a file that level.ini names twice stays when one of the two is deleted', () => {
  const { press, names } = visit('quappe', scratch({ ...SETS.quappe, 'LEVEL.INI': '3\nA.LVL\nB.LVL\nA.LVL' }));
  press('delete');
  expect(names()).toEqual(['Bee', 'Ant']);
  press('end enter');
  expect(names()).toEqual(['Ant', 'Bee', 'Ant']);
});

test.each(['utf16le', 'utf8'])('a level in %s is renamed and copied in that, with its line ends', (encoding) => {
  const bytes = (name: string) =>
    encode(levelText(`Name   ${name}`, '; Ж').replaceAll('\r\n', '\n'), encoding, { addBOM: true });
  const { answer, files } = visit('spacemission', scratch({ 'Level 1.lev': bytes('A') }));
  answer('r', 'Я');
  answer('c', 'Ю');
  expect(Object.values(files())).toEqual(['Я', 'Ю'].map((name) => bytes(name).toString('latin1')));
});

test.each([
  ['quappe', '7 up', 'starts with a letter'],
  ['rushhour', 'a"b', 'cannot hold a "'],
  ['spacemission', 'Ж', 'cannot hold "Ж"'],
])('%s refuses the name %s', (id, name, problem) => {
  const { host, answer } = visit(id);
  answer('r', name);
  expect(host.text).toContain(problem);
});

test('a level with an error is marked, and ] passes over it', () => {
  const { host, press } = visit('spacemission', scratch({ ...SETS.spacemission, 'Level 2.lev': 'nonsense' }));
  press('down');
  expect(host.text).toMatch(/Level 2.lev +Error[^]+Line 1: the first line must be/);
  press('up enter ]');
  expect(host.text).toContain('Level 3 of 3');
});

describe('nothing is written', () => {
  test.each([
    ['a read-only file', (folder) => chmodSync(join(folder, '3.map'), 0o444), '3.map is read-only'],
    [
      'a set that another program has changed',
      (folder) => writeFileSync(join(folder, 'level.txt'), `${entry('X')} ${entry('Y')} end`),
      'Another program has changed the set',
    ],
  ])('to %s', (_, spoil, message) => {
    const { host, press, folder, files } = visit('rushhour');
    spoil(folder);
    const before = files();
    press('delete');
    expect(host.text).toContain(message);
    expect(files()).toEqual(before);
  });

  test('to a list with errors', () => {
    const { host, press, files } = visit('rushhour', scratch({ ...SETS.rushhour, 'level.txt': '"X" 0' }));
    const before = files();
    press('+');
    expect(host.text).toContain('Mend level.txt first. Line 1:');
    expect(files()).toEqual(before);
  });

  test('to the levels that we ship', () => {
    const { host, press, files } = visit('spacemission', join(ROOT, 'levels/spacemission'));
    const before = files();
    press('+');
    expect(host.text).toContain('it comes with Diskette');
    press('enter f2');
    expect(host.text).toContain('Not saved');
    expect(files()).toEqual(before);
  });

  test('by a plan that leads out of the set', () => {
    const plan = JSON.stringify({ version: 1, plan: [{ to: '../out', isWritten: true }] });
    const folder = scratch({ 'set/.diskette/change/arriving.json': plan, 'set/.diskette/change/0.new': 'x' });
    const { host } = visit('spacemission', join(folder, 'set'));
    expect(host.text).toContain('damaged');
    expect(readdirSync(folder)).toEqual(['set']);
  });
});

test('the mouse drags a level, presses the buttons, and opens with a second click', () => {
  const { host, mouse, names } = visit('spacemission');
  mouse('down', 'Cat');
  mouse('drag', 'Ant');
  mouse('up', 'Cat');
  mouse('down', 'Down');
  expect(names()).toEqual(['Ant', 'Cat', 'Bee']);
  mouse('down', 'Cat');
  mouse('up', 'Cat');
  expect(host.text).toContain('editor: Level 2.lev');
});

test("keys that the editor's bar has no room for can be clicked in its first line", () => {
  const { host, press, mouse } = visit('rushhour');
  press('enter s');
  mouse('down', 'Undo');
  expect(host.text).not.toContain('(not saved)');
});

test('a deleted level and a change that was cut short, both of version 1, are still read', () => {
  const folder = scratch();
  cpSync(join(ROOT, 'test/fixtures/sets-1'), folder, { recursive: true });
  const { press, names } = visit('rushhour', folder);
  expect(names()).toEqual(['Station Road']);
  press('end enter');
  expect(names()).toEqual(['Main Street', 'Station Road']);
});

test('a folder opens its one set at once, and offers the games if it has none', () => {
  const games = GAMES.filter(({ editor }) => editor);
  const folder = scratch({ 'LEVEL/A.LVL': frogLevel() });
  const host = new TimedHost();
  const opened: string[] = [];
  chooseSet(host.app, folder, games, (set) => opened.push(set.entry.id));
  rmSync(join(folder, 'LEVEL'), { recursive: true });
  chooseSet(host.app, folder, games, (set) => opened.push(set.entry.id));
  host.key('end');
  host.key('enter');
  expect(opened).toEqual(['quappe', 'rushhour']);
});

describe.each(IDS)('a level of %s', (id) => {
  test('keeps a name from the list through all of its own undo', () => {
    const { press, answer, names } = visit(id);
    press(`enter ${CHANGE[id]}`);
    answer('f4 r', 'Elk');
    press(`escape ${CHANGE[id]} u u u u u f2`);
    expect(names()[0]).toBe('Elk');
  });

  test('comes back with Esc from the list that F4 has called up', () => {
    const { host, press } = visit(id);
    press('enter f4 escape');
    expect(host.text).toContain(' editor: ');
  });

  test('is test-played under its own number', () => {
    const { host, press } = visit(id);
    press('end enter f5');
    expect(host.app.top['run'].state.level).toBe(3);
  });
});
