import { join } from 'node:path';
import { BotPlayer } from '../../src/engine/bot';
import { GAMES, LANDSCAPES } from '../../src/games/registry';
import { showCareer } from '../../src/host/career/career-screen';
import { showDaily } from '../../src/host/daily/daily-screen';
import { Draft } from '../../src/host/editor/draft';
import { openEditor, openSet } from '../../src/host/editor/editor-screen';
import { MainMenu } from '../../src/host/menus/main-menu';
import { hostGame } from '../../src/host/network/hosting';
import { joinGame } from '../../src/host/network/joining';
import { scoreFilesOf } from '../../src/host/scores/score-files';
import { Session } from '../../src/host/session/session';
import { Menu } from '../../src/host/ui/menu';
import { ViewerScreen } from '../../src/host/viewer/viewer-screen';
import { shippedPacks } from '../../src/levels/disk/library';
import * as tcp from '../../src/net/tcp';
import { LANGUAGE_IDS } from '../../src/storage/language-files';
import { t } from '../../src/text/language';
import { SETUPS, entryOf } from '../golden/setups';
import { ROOT, scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';
import { Proofreader } from './proofreader';

jest.mock('../../src/storage/places', () => {
  const folder = jest.requireActual('../support/folders').scratch();
  return {
    ...jest.requireActual('../../src/storage/places'),
    SAVES_FOLDER: folder,
    RESCUE_FOLDER: folder,
    ownLevels: () => folder,
  };
});

/** Sockets that hand each write over with the next turn of the test's clock. */
function joinWithoutSockets() {
  let port: tcp.PortListener;
  const end = (other: () => { listener? }) => ({
    address: '127.0.0.1',
    backlog: 0,
    listener: undefined,
    listen(listener) {
      this.listener = listener;
    },
    write: (text) => void setTimeout(() => other().listener.data(Buffer.from(text))),
    setPaused() {},
    close: () => void setTimeout(() => other().listener.closed()),
  });
  jest.spyOn(tcp, 'listenAt').mockImplementation((_, listener) => {
    port = listener;
    setTimeout(() => listener.listening(65000));
    return () => undefined;
  });
  jest.spyOn(tcp, 'dial').mockImplementation(() => {
    const [near, far] = [end(() => far), end(() => near)];
    port.connected(far);
    return near;
  });
}

describe.each(LANGUAGE_IDS)('in %s, at 80x24, no text is clipped and no key falls off the bar', (language) => {
  let reader: Proofreader;
  const visited = new Set<string>();

  beforeEach(() => {
    jest.useFakeTimers();
    joinWithoutSockets();
    reader = new Proofreader(language);
  });

  afterEach(() => {
    reader.restore();
    jest.restoreAllMocks();
    jest.useRealTimers();
    for (const name of reader.screens) visited.add(name);
    expect([...reader.faults]).toEqual([]);
  });

  function newHost() {
    const host = new TimedHost(language);
    reader.watch(host);
    return host;
  }

  function press(host: TimedHost, names: string) {
    for (const name of names.split(' ')) {
      host.key(name);
      host.tasks.runAll();
    }
  }

  function type(host: TimedHost, text: string) {
    host.app.input([{ type: 'key', name: text[0], text, phase: 'press' }]);
    press(host, 'enter');
  }

  /** Shows each item of a menu with each of its values, and all that lies behind it. */
  function explore(host: TimedHost, depth = 0) {
    const menu = host.app.top;
    if (!(menu instanceof Menu)) return press(host, 'f1');
    const items = () => menu['options'].items();
    for (let index = 0; index < items().length && host.app.shows(menu); index++) {
      const { label, detail, change } = items()[index];
      menu.selected = index;
      host.app.repaint();
      if (change && label !== t('Language'))
        for (let turn = 0; turn < 6 && (!turn || items()[index].detail !== detail); turn++) press(host, 'right');
      if (change || label === t('Quit') || (depth > 2 && index)) continue;
      press(host, 'enter');
      if (host.app.top !== menu && host.app.shows(menu) && depth < 4) explore(host, depth + 1);
      if (host.app.shows(menu)) host.app.closeAbove(menu);
    }
  }

  /** Without a picture, until something is so, and then with one. */
  function skipTo(host: TimedHost, run, condition: () => unknown, sources: BotPlayer[] = []) {
    for (let tick = 0; tick < 30_000 && !condition() && !run.isOver; tick++) {
      run.loadNow();
      run.step(sources);
    }
    host.app.repaint();
  }

  test('in the menus, and on all that they lead to', () => {
    const host = newHost();
    host.app.push(new MainMenu(host.app, GAMES, {}));
    host.app.run();
    explore(host);
    host.app.repaint();
    press(host, 'escape');
    expect(host.text).toContain(t('Quit Diskette?'));
  });

  test.each(SETUPS)('in $game with $choices, from its start to its replay', (setup) => {
    const host = newHost();
    const run = host.play(setup.game, setup);
    const { bot } = entryOf(setup).load();
    const player = [new BotPlayer(bot)];
    const moment = () => `${run.state['phase']} ${run.state['caption']?.about} ${run.state['cleared']?.tick}`;
    host.wait(bot === entryOf({ game: 'tetris' }).load().bot ? 1400 : 0);
    press(host, 'f1 escape f10 f10 f7 escape escape');
    for (let turn = 0; turn < 6; turn++) {
      const [before, { ticks }] = [moment(), run];
      skipTo(host, run, () => moment() !== before || run.ticks > ticks + 300, player);
    }
    for (let turn = 0; turn < 40 && !run.isOver; turn++) {
      const [before, { ticks }] = [moment(), run];
      for (const name of ['give-up', 'ready', 'use', ...Array(3).fill('drop')]) run.act({ seat: 0, name });
      skipTo(host, run, () => moment() !== before || run.ticks > ticks + 600);
    }
    host.wait(700);
    press(host, run.isOver ? 'enter' : 'escape end enter');
    for (let name = 0; host.text.includes('_'); name++) type(host, `Jürgen ${name}`);
    expect(reader.screens).toContain('PauseScreen');
    if (host.app.top.constructor.name !== 'ScoreScreen') return;
    press(host, 'f1 escape left right');
    if (host.app.top.bar().some(({ key }) => key === 'n')) press(host, 'n escape');
    press(host, 'b escape');
    // Opening a replay plays it through, which one short game is enough for.
    if (setup.game === 'tetris') press(host, 'r space f1 escape end t');
  });

  test.each([
    [
      'quappe',
      'quappe/LEVEL/12FINALE.LVL',
      'tab enter up up up up up up enter space 6 n escape p escape s enter escape end enter enter escape escape x',
    ],
    ['spacemission', 'spacemission/Level 12.lev', 'end enter left enter 7 space l escape n escape'],
    ['rushhour', '../test/fixtures/v2/1.map', 's e end enter escape escape space right left space u r u'],
  ])('in the editor of %s', (game, file, keys) => {
    const host = newHost();
    const entry = entryOf({ game });
    reader.showsFiles = true;
    openEditor(new Session(host.app, entry, {}), new Draft(join(ROOT, 'levels', file), entry.editor!.load()));
    host.app.run();
    press(host, `u f5 escape f1 escape ${keys} r escape`);
    expect(reader.screens).toContain('PlayScreen');
  });

  test('in the career, with each mode of each game', () => {
    const host = newHost();
    const entries = [{ name: 'Jürgen', score: 4_212_345, date: '2027-01-01T00:00:00Z' }];
    scoreFilesOf(host.app, GAMES[0]).add([{ name: 'Versus, master, best of 3', timed: true, entries }]);
    scoreFilesOf(host.app, GAMES[3]).add([{ name: 'Standard, arcade, master', timed: false, entries }]);
    host.app.settings.update(({ medals }) => Object.assign(medals, { 'tetris/Dig': 3, 'quappe/Mine (own)': 2 }));
    showCareer(host.app, GAMES, () => undefined);
    host.app.run();
    press(host, 'up');
    for (let game = 0; game < GAMES.length; game++) press(host, `enter home ${'down '.repeat(21)}escape right`);
    expect(reader.screens).toContain('GameCareerScreen');
  });

  test('in the list of a set', () => {
    const host = newHost();
    const entry = entryOf({ game: 'rushhour' });
    openSet(new Session(host.app, entry, {}), scratch({ ...entry.levels!.starter(), '7.map': '-' }));
    host.app.run();
    press(host, 'f1 escape enter s ] ] ] f4 home delete escape down delete end enter r escape escape escape escape');
    expect(host.text).toContain(t('Save and leave'));
  });

  test.each([1, 2, 3, 4, 5])('in the daily challenge of day %i', (day) => {
    jest.setSystemTime(new Date(2027, 2, day, 12));
    const host = newHost();
    const list = showDaily(host.app, {});
    host.app.run();
    for (const entry of GAMES) {
      list.play(entry);
      press(host, 'f1 escape enter');
      const { run } = host.app.top as PlayScreen;
      host.tasks.runAll();
      host.wait(4000);
      run.ticks = run.setup.daily!.seconds * run.game.ticksPerSecond;
      host.wait(1000);
      expect(host.text).toContain(t('F2 tries again, and Enter goes on'));
      press(host, 'enter');
    }
    press(host, 's enter f1');
    expect(host.app.shows(list)).toBe(true);
  });

  test("in the map viewer's tools", () => {
    const host = newHost();
    host.app.push(new ViewerScreen(host.app, {}, shippedPacks(LANDSCAPES), 'Volcano'));
    host.app.run();
    host.tasks.runAll();
    press(host, 'h h e escape x right right right enter escape v tab f1 escape s enter s down down enter r');
    expect(reader.screens).toContain('SheetScreen');
  });

  test.each(GAMES.filter(({ togetherTitle }) => togetherTitle))('in $title over a network', (entry) => {
    const [host, guest] = [newHost(), newHost()];
    const wait = (ms: number) => [host.wait(10), guest.tasks.runAll(), host.wait(ms)];
    for (const { app } of [host, guest]) app.push(new MainMenu(app, GAMES, {}));
    hostGame(
      new Session(host.app, entry, { choices: { mode: 'marathon' } }, entry.levels && shippedPacks(entry.levels)),
      { code: 'bakori', bind: '192.168.178.120' },
    );
    joinGame(guest.app, { address: { host: '127.0.0.1', port: 65000 }, code: 'bakori', name: 'Jürgen' });
    wait(10);
    press(host, 'enter');
    wait(1600);
    press(guest, 'escape');
    wait(10);
    press(guest, 'down enter');
    wait(10);
    expect(host.text).toContain('diskette join 192.168.178.120:65000 --code bakori');
    press(host, 'b');
    wait(1600);
    skipTo(host, host.app.top['outcome'].run, () => false);
  });

  test('and that is every kind of screen', () => {
    const kinds =
      'Briefing CareerScreen DailyScreen DemoScreen EditorScreen FormScreen GameCareerScreen GameOverScreen HandlingScreen KeyPrompt KeyQuestion Lobby MainMenu Menu Object Pager PauseScreen PlayScreen Prompt ReplayScreen ScoreScreen SetScreen SheetScreen StartScreen ViewerScreen';
    expect([...visited].sort()).toEqual(kinds.split(' '));
  });
});
