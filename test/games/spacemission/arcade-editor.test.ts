import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { below, createRandom, pick } from '../../../src/core/random';
import { GAMES } from '../../../src/games/registry';
import { arcadeFrom } from '../../../src/games/spacemission/editor/arcade/trial';
import { tidied, unitsIn, withChangedUnit } from '../../../src/games/spacemission/editor/document';
import { editor } from '../../../src/games/spacemission/editor/editor';
import { parseLevel } from '../../../src/games/spacemission/format/format';
import { STARTER } from '../../../src/games/spacemission/format/starter';
import { Draft } from '../../../src/host/editor/draft';
import { openEditor } from '../../../src/host/editor/editor-screen';
import type { PlayScreen } from '../../../src/host/play/play-screen';
import { Session } from '../../../src/host/session/session';
import { ROOT, scratch } from '../../support/folders';
import { TimedHost } from '../../support/hosts';
import { textFile } from '../../support/texts';
import { levelText } from './support';

const NAME = 'Level 1.lev';
const OPENING = '; @arcade 1';
const arcadeText = (...lines: string[]) => levelText(OPENING, ...lines);

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** In the arcade layer. At 80x24, the place x, y starts at the cell 1 + 6x, 2 + y. */
function editing(text: string) {
  const path = join(scratch({ [NAME]: text }), NAME);
  const host = new TimedHost();
  const entry = GAMES.find(({ id }) => id === 'spacemission')!;
  openEditor(new Session(host.app, entry, {}), new Draft(path, editor));
  host.app.run();
  const press = (names: string) => names.split(' ').forEach((name) => host.key(name));
  const mouse = (kind, x: number, y: number, button = 'left') =>
    host.app.input([{ type: 'mouse', kind, button, x, y } as never]);
  const click = (x: number, y: number, button?: string) => ['down', 'up'].forEach((kind) => mouse(kind, x, y, button));
  const answer = (typed: string) => {
    host.app.input([...typed].map((letter) => ({ type: 'key', name: letter, text: letter, phase: 'press' })));
    host.wait(300);
    host.key('enter');
  };
  const saved = () => (press('f2'), readFileSync(path, 'latin1'));
  press('tab');
  return { host, press, mouse, click, answer, saved };
}

test('our levels open without a changed byte', () => {
  const folder = join(ROOT, 'levels/spacemission');
  for (const name of readdirSync(folder)) {
    const text = readFileSync(join(folder, name), 'latin1');
    expect(editor.open(textFile(text))).toEqual({ text });
  }
});

test('sorting the units leaves arcade lines and their comments where they are', () => {
  const script = ['; safe here', '; @checkpoint 0'];
  const before = arcadeText(
    'Enemy 1 96 0 1',
    ...script,
    'Enemy 1 48 0 1',
    '; @boss 0 hive',
    '; first',
    'Enemy 1 0 0 1',
  );
  expect(tidied(before)).toBe(
    arcadeText('; first', 'Enemy 1 0 0 1', ...script, 'Enemy 1 48 0 1', '; @boss 0 hive', 'Enemy 1 96 0 1'),
  );
});

test("a deleted unit's comment does not become an arcade line", () => {
  const text = arcadeText('Enemy 1 0 0 1 ; @boss soon');
  expect(withChangedUnit(text, unitsIn(text)[0])).toBe(arcadeText('; ; @boss soon'));
});

test('a slab is placed, drawn and changed in its form', () => {
  const { host, press, saved } = editing(arcadeText());
  press('home 7 space');
  const [, y] = /; @slab 0 (\d+) 192 64 0/.exec(saved())!;
  expect(host.text).toContain('▓▓▓');
  press('e right down right down right escape');
  expect(saved()).toContain(`; @slab 0 ${y} 216 80 16`);
});

test('a trial from the middle of a slab keeps the rest of it', () => {
  const [level] = parseLevel(textFile(arcadeText('; @slab 0 224 480 64 0', '; @wave 240 160 1 turret fixed'))).levels;
  const [slab] = arcadeFrom(level, 2)!.arcade!.events;
  expect(slab).toEqual({ kind: 'slab', x: 0, y: 224, length: 384, thickness: 64, swing: 0 });
});

test('the first event brings the opening line, and undo takes both away', () => {
  const text = levelText('Enemy 1 0 0 1', 'Colour blue');
  const { press, saved } = editing(text);
  press('right space');
  expect(saved()).toBe(levelText('Enemy 1 0 0 1', 'Colour blue', OPENING, '; @wave 48 224 5 dart line'));
  press('u');
  expect(saved()).toBe(text);
});

test('each kind is placed in the order of x, and a checkpoint before its boss', () => {
  const { press, saved } = editing(arcadeText());
  press('right right 3 space 4 space left 6 space left 2 up space');
  expect(saved()).toBe(arcadeText('; @gift 0 160 fan', '; @flare 48 192', '; @checkpoint 96', '; @boss 96 gatekeeper'));
});

test('Space brings the nearer edge of the cave to the cursor', () => {
  const { host, press, saved } = editing(arcadeText());
  press('5 up up up space down down down down down down down down space pagedown space');
  expect(saved()).toBe(arcadeText('; @cave 0 128 64', '; @cave 624 0 64'));
  expect(host.text).toContain('▒'.repeat(50));
});

test('a moved event keeps its comment, and stays as far off the grid', () => {
  const { press, saved } = editing(arcadeText('; above', ';@WAVE 101 7 3 eye vee ; odd', '; @comet 5'));
  press('. enter right down enter + p');
  expect(saved()).toBe(arcadeText('; above', '; @wave 149 39 4 eye ring ; odd', '; @comet 5'));
  press('x');
  expect(saved()).toBe(arcadeText('; above', '; odd', '; @comet 5'));
});

test('each of the events at one place can be reached', () => {
  const { press, saved } = editing(arcadeText('; @flare 48 0', '; @flare 50 0', '; @flare 52 0'));
  press('. . delete');
  expect(saved()).toBe(arcadeText('; @flare 48 0', '; @flare 52 0'));
});

test('the form changes each field, and C copies the event', () => {
  const { press, saved } = editing(arcadeText('; @wave 0 224 5 dart line'));
  press('e right down left down right down left down right down left escape c right space');
  expect(saved()).toBe(arcadeText('; @wave 12 208 4 saucer fixed fan', '; @wave 48 224 4 saucer fixed fan'));
});

test('the form leaves a way through the cave', () => {
  const { press, saved } = editing(arcadeText('; @cave 0 150 160'));
  press(', e right right escape');
  expect(saved()).toBe(arcadeText('; @cave 0 160 160'));
});

test('the settings are changed in their lines, or added above the events', () => {
  const { press, answer, saved } = editing(arcadeText('; @power 1 ; gentle', '; @flare 0 0'));
  press('s enter');
  answer('Duck; now');
  press('down right down right escape');
  expect(saved()).toBe(arcadeText('; @power 2 ; gentle', '; @tip Duck; now', '; @units off', '; @flare 0 0'));
});

test('the mouse chooses, places, drags a tag by any letter, opens its form and deletes', () => {
  const { host, mouse, click, saved } = editing(arcadeText());
  click(70, 20);
  click(14, 4);
  click(2, 20);
  click(8, 8);
  mouse('down', 12, 8);
  mouse('drag', 24, 9);
  mouse('up', 24, 9);
  click(14, 4, 'right');
  expect(saved()).toBe(arcadeText('; @wave 144 224 5 dart line'));
  click(20, 9);
  click(20, 9);
  expect(host.text).toContain('Number of foes');
});

test('the chosen wave shows its path and its members', () => {
  const { host } = editing(arcadeText('; @wave 0 224 3 mine hook'));
  expect(host.text).toMatch(/→[^]*←/);
  expect(host.text.split('\n').slice(2, 17).join('').match(/M/g)).toHaveLength(3);
});

test('the units show as what they become', () => {
  expect(editing(levelText('Enemy 1 96 0 1')).host.text).toContain('(dart)');
});

test('an opening line that would bring a faulty comment to life is refused', () => {
  const text = levelText('; @boss of this level: me');
  const { host, press, saved } = editing(text);
  press('space');
  expect(host.text).toContain('Mend this first');
  press('enter');
  expect(saved()).toBe(text);
});

test('F5 plays the arcade mode from the cursor', () => {
  const { host, press } = editing(arcadeText('; @flare 0 0', '; @flare 100 64', '; @boss 480 hive'));
  press('right right f5');
  expect((host.app.top as PlayScreen).run.setup).toMatchObject({
    choices: { mode: 'arcade' },
    levels: [{ arcade: { events: [{ x: 4, y: 64 }, { x: 384 }] } }],
  });
});

test('the bot plays the arcade mode from the cursor', () => {
  const { host, press } = editing(arcadeText('; @flare 0 0', '; @wave 14400 224 1 dart line'));
  press('end b');
  host.tasks.runAll();
  expect(host.text).toMatch(/The bot wins[^]+Solved in 0:/);
});

test('a test that starts in a cave has its rock', () => {
  const [level] = parseLevel(textFile(arcadeText('; @cave 0 0 200', '; @cave 192 100 0'))).levels;
  expect(arcadeFrom(level, 1)!.arcade!.events).toEqual([
    { kind: 'cave', x: 0, ceiling: 25, floor: 150 },
    { kind: 'cave', x: 144, ceiling: 100, floor: 0 },
  ]);
});

test('it survives any keys and clicks, and saves what it can open again', () => {
  const { host, press, mouse, saved } = editing(STARTER[NAME]);
  const editorScreen = host.app.top;
  const random = createRandom(28);
  const keys = 'up down left right space enter delete + - p , . c e s tab end home 1 2 3 4 5 6 u r'.split(' ');
  host.display.ready = () => below(random, 10) === 0;
  for (let count = 0; count < 1200; count++) {
    if (host.app.top !== editorScreen && !below(random, 4)) press('escape');
    else if (below(random, 3)) press(pick(random, keys));
    else mouse(pick(random, ['down', 'drag', 'drag', 'up']), below(random, 80), below(random, 22));
  }
  while (host.app.top !== editorScreen) press('escape');
  const text = saved();
  expect(text).not.toBe(STARTER[NAME]);
  expect(editor.open(textFile(text))).toEqual({ text });
});
