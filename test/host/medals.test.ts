import { range } from '../../src/core/numbers';
import type { Run } from '../../src/engine/run';
import { awardFor, medalFor } from '../../src/games/medals';
import { GAMES } from '../../src/games/registry';
import type { SpaceState } from '../../src/games/spacemission/rules/rules';
import { MainMenu } from '../../src/host/menus/main-menu';
import { comparison } from '../../src/host/scores/comparison';
import { markedLists } from '../../src/host/scores/marked-lists';
import { drawScoreTable } from '../../src/host/scores/score-table';
import { shippedPacks } from '../../src/levels/disk/library';
import { Frame } from '../../src/video/frame';
import { levelText } from '../games/spacemission/support';
import { scratch } from '../support/folders';
import { TimedHost } from '../support/hosts';
import { textOf } from '../support/views';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const listOf = (timed: boolean, ...scores: number[]) => ({
  name: 'A',
  timed,
  entries: scores.map((score, place) => ({ name: `P${place + 1}`, score, date: '2026-01-01T00:00:00Z' })),
});

test.each([
  [50, listOf(false), 'New best! It is the first on this list.'],
  [91, listOf(false, 90, 60), 'New best! 1 point ahead of the old one.'],
  [70, listOf(false, 90, 60), 'Place 2, 20 points behind P1.'],
  [90, listOf(false, 90, 60), 'Place 2, level with P1.'],
  [50, listOf(false, 90, 60), 'P2 keeps place 2. This run is 10 points behind that.'],
  [61_500, listOf(true, 60_000, 70_000), 'Place 2, 1.500 s behind P1.'],
  [0, listOf(true, 60_000), ''],
])('%d is compared with its list', (score, list, text) =>
  expect(comparison({ list: 'A', score, timed: list.timed }, list, 'p2')).toBe(text),
);

test('a score below a full list is told the gap to its last place', () => {
  const full = listOf(false, ...range(11, 30).reverse());
  expect(comparison({ list: 'A', score: 4 }, full, 'Ada')).toBe('Not on the list: 7 points behind place 20.');
});

test('points must reach a mark and times stay within it, and a retry wins silver at best', () => {
  expect([9, 10, 29, 30].map((score) => medalFor({ score, marks: [10, 20, 30] }))).toEqual([0, 1, 2, 3]);
  expect([0, 31, 30, 10].map((score) => medalFor({ score, marks: [30, 20, 10], timed: true }))).toEqual([0, 0, 1, 3]);
  expect(awardFor({ score: 30, marks: [10, 20, 30], isRetry: true })).toEqual({
    medal: 2,
    next: 'Gold takes no retry',
  });
});

test.each(GAMES)('$title has three different marks, in order, for every list', (entry) => {
  const lists = markedLists(entry.load(), entry.levels && shippedPacks(entry.levels));
  const isInOrder = ({ marks, timed }) => {
    const [low, middle, high] = timed ? marks.toReversed() : marks;
    return low > 0 && low < middle && middle < high;
  };
  expect([lists.length > 0, lists.filter((list) => !isInOrder(list))]).toEqual([true, []]);
});

test('marks stand among the entries, and go to the frame of a full list', () => {
  const table = (list) => {
    const frame = new Frame(80, 24);
    drawScoreTable(frame, 'Title', list, { marks: [10, 20, 30] });
    return textOf(frame);
  };
  expect(table(listOf(false, 25, 5))).toMatch(/Gold[ ·]+30[^]+1\. +P1[^]+Silver[^]+Bronze[^]+2\. +P2/);
  expect(table(listOf(false, ...range(11, 30).reverse()))).toMatch(/20\. +P20.*\n.*═ Bronze +10 +Silver +20 +Gold +30/);
});

describe('in SpaceMission', () => {
  const LEVEL = levelText('Enemy 1 0 224 1', ...range(0, 7).map((index) => `Enemy 4 ${960 + 192 * index} 224 0`));
  function flown(fails: boolean) {
    const host = new TimedHost();
    const { state } = host.play('spacemission', {}, scratch({ 'Set/a.lev': LEVEL })) as Run<SpaceState>;
    if (fails) {
      host.waitUntil(() => state.phase === 'wrecked');
      host.wait(1000);
      host.key('enter');
    }
    host.wait(5000);
    state.battle.ship.y = 0;
    host.waitUntil(() => state.outcome === 'won');
    return host;
  }

  test('a medal is shown, stored, and counted in the menus', () => {
    const host = flown(false);
    expect(host.text).toMatch(/New best![^]+Gold medal/);
    host.wait(1000);
    for (const name of ['enter', 'escape', 'enter']) host.key(name);
    expect(host.text).toMatch(/Levels +G/);
    expect(host.app.settings.current.medals).toEqual({
      'spacemission/Set, medium': 3,
      'spacemission/Set, medium, level 1': 3,
    });
    host.app.push(new MainMenu(host.app, [GAMES[3]], {}));
    host.app.repaint();
    expect(host.text).toContain('2 Gold');
  });

  test('the same score after a retry is silver', () => {
    const host = flown(true);
    expect(host.text).toContain('Gold takes no retry');
    expect(Object.values(host.app.settings.current.medals)).toEqual([2, 2]);
  });
});
