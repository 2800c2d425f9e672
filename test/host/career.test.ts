import { writeFileSync } from 'node:fs';
import { answerChoices, newSetup } from '../../src/engine/game';
import { GAMES } from '../../src/games/registry';
import { streaksOf } from '../../src/host/career/streaks';
import { MainMenu } from '../../src/host/menus/main-menu';
import { scoreFilesOf } from '../../src/host/scores/score-files';
import { rememberName } from '../../src/host/scores/usual-name';
import type { Launch } from '../../src/host/session/session';
import { shippedPacks } from '../../src/levels/disk/library';
import { addRun, emptyCareer } from '../../src/storage/career';
import { CareerFile } from '../../src/storage/career-file';
import { contestsOf } from '../../src/work/contests';
import { entryOf } from '../golden/setups';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers({ now: new Date(2027, 2, 10, 12) }));
afterEach(() => jest.useRealTimers());

class Player extends TimedHost {
  scored(game: string, list: string, score: number, { name = 'Anna', timed = false } = {}) {
    const entries = [{ name, score, date: '2027-01-01T00:00:00Z' }];
    scoreFilesOf(this.app, entryOf({ game })).add([{ name: list, timed, entries }]);
    return this;
  }

  won(medals: Record<string, number>) {
    this.app.settings.update((settings) => Object.assign(settings.medals, medals));
    return this;
  }

  /** Up to the first picture. */
  enter(launch: Launch = {}) {
    const menu = new MainMenu(this.app, GAMES, launch);
    this.app.push(menu);
    this.app.run();
    menu.selected = menu['options'].items().findIndex(({ label }) => label === 'Career');
    this.key('enter');
    return this;
  }

  open(launch?: Launch) {
    this.enter(launch).tasks.runAll();
    return this;
  }

  press(names: string) {
    for (const name of names.split(' ')) {
      this.key(name);
      this.tasks.runAll();
    }
    return this;
  }

  click(x: number, y: number) {
    this.app.input([{ type: 'mouse', kind: 'down', button: 'left', x, y }]);
    return this;
  }

  get setup() {
    return this.app.top['run'].setup;
  }
}

test('the first picture has the bests, and keys work before the marks have come', () => {
  const player = new Player().scored('tetris', 'Marathon', 14_000).enter();
  expect(player.text).toMatch(/14000[^]+Looking for your nearest medal/);
  for (const name of ['enter', 'up', 'enter']) player.key(name);
  player.tasks.runAll();
  expect(player.text).toMatch(/► Marathon[^]+1000 to go/);
});

test('a new player is offered one easy level, and sees no zero', () => {
  const player = new Player().open();
  expect(player.text).toMatch(/Your first medal[^]+RushHour: Ampelhausen, easy, level 1/);
  expect(player.text).not.toMatch(/\b0\b/);
});

test('the nearest medal goes by the share of the mark, and Enter starts its mode', () => {
  const player = new Player().scored('tetris', '1989', 2000).scored('duplix', 'Marathon', 105_000);
  player.won({ 'duplix/Marathon': 1 }).open();
  expect(player.text).toContain('Your best is 105000, and Silver takes 110000: 5000 to go!');
  expect(player.press('enter').setup.choices).toMatchObject({ mode: 'marathon', partner: 'none' });
});

test('in a race, less is better', () => {
  const player = new Player().scored('tetris', 'Sprint', 143_201, { timed: true });
  player.scored('tetris', 'Dig', 900_000, { timed: true }).won({ 'tetris/Sprint': 1 });
  expect(player.open().text).toContain('Your best is 2:23.201, and Silver takes 2:20: 3.21 s to go!');
});

test('a level is started in its own city, at its own difficulty', () => {
  const list = 'Brückenfurt, hard, level 3';
  const player = new Player().scored('rushhour', list, 370).won({ [`rushhour/${list}`]: 1 });
  const { setup } = player.open().press('enter');
  expect(setup).toMatchObject({ pack: 'Brückenfurt', level: 3, choices: { difficulty: 'hard' } });
});

test('after two levels with medals, the third is nearest', () => {
  const player = new Player().won({ 'quappe/Standard, level 1': 3, 'quappe/Standard, level 2': 1 });
  expect(player.open().text).toMatch(/2 of 14[^]+Karl Quappe: Standard, level 3/);
});

test('Digger starts on its medal seed, and a best from another seed is not taken for a medal', () => {
  const player = new Player().scored('digger', 'Standard', 6000);
  player.app.settings.update(({ choices }) => (choices['digger/landscapes'] = 'new'));
  expect(player.open({ seed: 5 }).text).toContain('Bronze takes 5200. Your 6000 did not count for it');
  expect(player.press('enter').setup).toMatchObject({ seed: 114, choices: { mode: 'classic' } });
});

test.each([
  ['BERT', 9000],
  ['', 14_000],
])('with the name "%s", the best is %d', (name, best) => {
  const player = new Player().scored('tetris', 'Marathon', 14_000).scored('tetris', 'Marathon', 9000, { name: 'Bert' });
  rememberName(player.app.settings, '', name);
  expect(player.open().text).toContain(`Your best is ${best},`);
});

test("a player's own levels show their best and medal, and start nothing", () => {
  const player = new Player().scored('quappe', 'Pond (own)', 777).won({ 'quappe/Pond (own)': 2 });
  player.open().press('up right right enter end enter');
  expect(player.text).toMatch(/\+1 extra[^]+► Pond \(own\) +Silver +777[^]+are not known/);
});

test('a mode with gold has nothing left to win', () => {
  const player = new Player().won({ 'tetris/1989': 3 }).open();
  expect(player.press('up enter home').text).toContain('All gold');
});

test('an unfinished run is asked about first', () => {
  const player = new Player().scored('tetris', 'Marathon', 14_000).open().press('enter');
  player.wait(5000);
  player.app.closeAbove(player.app['stack'][1]);
  expect(player.press('enter').text).toContain('You have an unfinished run of Tetris');
});

test('a medal that is won shows on coming back', () => {
  const player = new Player().open().press('f1');
  player.scored('tetris', 'Ultra', 8000).won({ 'tetris/Ultra': 1 });
  expect(player.press('escape').text).toMatch(/1 of 22[^]+1000 to go/);
});

test('clicks open a game, choose a mode and start it', () => {
  const player = new Player().open().click(20, 8).click(10, 10).click(10, 10);
  expect(player.setup.choices).toMatchObject({ mode: 'marathon', partner: 'none' });
});

test('the time is shown for each game and for all', () => {
  const player = new Player();
  const file = new CareerFile(player.app.options.replaysFolder);
  file.add({ game: 'tetris', run: 'a', seconds: 3900 });
  file.add({ game: 'digger', run: 'b', seconds: 600 });
  expect(player.open().text).toMatch(/1 h 15 min played[^]+1 h 5 min.+10 min/);
});

test('a damaged file is told of once', () => {
  const player = new Player();
  writeFileSync(new CareerFile(player.app.options.replaysFolder).path, '{');
  expect(player.open().text).toMatch(/not[^]+valid[^]+JSON/);
  expect(player.press('enter').text).not.toContain('JSON');
});

test('streaks count days with a win, across the end of a month', () => {
  const career = emptyCareer();
  const play = (date: string, game: string, won = true) =>
    addRun(career, { game, run: date + game, seconds: 1, daily: { date, twist: '', target: 1, progress: 1, won } });
  for (const date of ['2027-02-27', '2027-02-28', '2027-03-01', '2027-03-08', '2027-03-09']) play(date, 'tetris');
  for (const { id } of GAMES) play('2027-02-28', id);
  play('2027-03-02', 'tetris', false);
  expect(streaksOf(career, '2027-03-10', GAMES.length)).toEqual({ present: 2, longest: 3, fullDays: 1 });
});

test.each(GAMES)('in $title, the answers of each contest lead to its list', (entry) => {
  const { game, marking } = entry.load();
  const packs = entry.levels ? shippedPacks(entry.levels) : [];
  const contests = contestsOf(entry);
  const reached = contests.map(({ choices, pack }) => {
    const { levels = [] } = packs.find(({ name }) => name === pack) ?? {};
    return marking.lists(newSetup(game, { choices: answerChoices(game, choices), levels, pack }))[0].list;
  });
  expect(reached).toEqual(contests.map(({ list }) => list));
});
