import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES, LANDSCAPES } from '../../src/games/registry';
import { Draft } from '../../src/host/editor/draft';
import { openEditor, openSet } from '../../src/host/editor/editor-screen';
import { MainMenu } from '../../src/host/menus/main-menu';
import { Session } from '../../src/host/session/session';
import { ViewerScreen } from '../../src/host/viewer/viewer-screen';
import { shippedPacks } from '../../src/levels/disk/library';
import { ROOT, scratch } from '../support/folders';
import type { TimedHost } from '../support/hosts';

// Each scene puts one of the program's pictures on a host's screen.

export function playing(id: string, launch = {}) {
  return (host: TimedHost) => {
    host.display.ready = () => false;
    host.play(id, { demo: true, ...launch });
    host.wait(7000);
    host.display.ready = () => true;
  };
}

function menuAt(entry: number) {
  return (host: TimedHost) => {
    host.app.push(new MainMenu(host.app, GAMES, {}));
    for (let step = 0; step < entry; step++) host.key('down');
  };
}

function editing(id: string, path: string) {
  return (host: TimedHost) => {
    const entry = GAMES.find((each) => each.id === id)!;
    const folder = scratch({ [path]: readFileSync(join(ROOT, 'levels', id, path)) });
    openEditor(new Session(host.app, entry, {}), new Draft(join(folder, path), entry.editor!.load()));
  };
}

function listing(host: TimedHost) {
  const entry = GAMES.find(({ id }) => id === 'rushhour')!;
  openSet(new Session(host.app, entry, {}), scratch({ ...entry.levels!.starter(), '2.map': '?', '7.map': '-' }));
}

function viewing(host: TimedHost) {
  host.app.push(new ViewerScreen(host.app, { seed: 1 }, shippedPacks(LANDSCAPES), 'Volcano'));
  host.tasks.runAll();
}

function viewingAfter(key: string) {
  return (host: TimedHost) => {
    viewing(host);
    host.key(key);
    host.tasks.runAll();
  };
}

export const CLICKABLE = {
  "Karl Quappe's editor": editing('quappe', 'LEVEL/04DATE.LVL'),
  "SpaceMission's editor": editing('spacemission', 'Level 1.lev'),
  "RushHour's editor": editing('rushhour', 'Ampelhausen/3.map'),
  'the map viewer': viewing,
};
export const SCENES = {
  ...Object.fromEntries(GAMES.map(({ id, title }) => [title, playing(id)])),
  'Tetris versus': playing('tetris', { choices: { mode: 'versus' } }),
  ...Object.fromEntries(GAMES.map(({ title }, index) => [`the cover of ${title}`, menuAt(index)])),
  'the sheet of seeds': viewingAfter('v'),
  'a marked layer': viewingAfter('h'),
  'the disk': menuAt(GAMES.length + 1),
  ...CLICKABLE,
};
/** They have words, and no picture. */
export const LISTS = { 'the levels of a set': listing };
