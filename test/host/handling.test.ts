import { GAMES } from '../../src/games/registry';
import type { PlayScreen } from '../../src/host/play/play-screen';
import { showHandling } from '../../src/host/settings/handling-screen';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const SPRINT = { choices: { mode: 'sprint' } };
const leftEdgeOf = ({ state }) => state.chutes[0].piece.x;

function hostWith(reportsReleases: boolean, options = {}, keys = {}) {
  const host = new TimedHost();
  host.display.reportsReleases = reportsReleases;
  host.app.settings.update((settings) => Object.assign(settings, { options, keys }));
  return host;
}

test('the handling goes into the log once, and a held key is only its start and its end', () => {
  const host = hostWith(true, { repeatDelay: '100', repeatInterval: '0' });
  const run = host.play('tetris', SPRINT);
  host.key('left');
  jest.advanceTimersByTime(200);
  host.key('left', 'release');
  const logged = run.log.map(({ action }) => `${action.name} ${action.target ?? action.hold}`);
  expect(logged).toEqual([
    'set-delay 100',
    'set-interval 0',
    'set-soft-drop 50',
    'set-guard 100',
    'left start',
    'left end',
  ]);
  expect(leftEdgeOf(run)).toBe(0);
});

test.each([
  ['0', true],
  ['50', false],
])('without releases and with a rate of %s, the first repeat goes to the wall: %s', (repeatInterval, isAtWall) => {
  const host = hostWith(false, { repeatInterval });
  const run = host.play('tetris', SPRINT);
  host.key('left');
  host.key('left', 'repeat');
  expect(leftEdgeOf(run) === 0).toBe(isAtWall);
});

test('the trial well takes the keys of the game, and its settings are stored', () => {
  const host = hostWith(true);
  showHandling(host.app);
  for (const key of ['tab', '-', '-', '-', '-', '-', 'space']) host.key(key);
  expect(host.app.settings.option('repeatInterval')).toBe('0');
  expect(host.text).toContain('instant');
  expect(host.app.top['shown'].state.pieces).toBe(1);
});

test('the trial well starts afresh when it is full', () => {
  const host = hostWith(true);
  showHandling(host.app);
  for (let count = 0; count < 30; count++) host.key('space');
  jest.advanceTimersByTime(100);
  expect(host.app.top['shown'].state).toMatchObject({ outcome: 'playing', pieces: 0 });
});

describe('Shift and Ctrl', () => {
  it('act where they are bound, and Ctrl with the key for Hold does not abort', () => {
    const host = hostWith(true, {}, { 'tetris/modern/1 turn-back': 'ctrl', 'tetris/modern/1 half-turn': 'shift' });
    const run = host.play('tetris', SPRINT);
    for (const key of ['shift', 'ctrl', 'ctrl+c']) host.key(key);
    expect(run.log.slice(-3).map(({ action }) => action.name)).toEqual(['half-turn', 'turn-back', 'hold']);
  });

  it('do not end a pause', () => {
    const host = hostWith(true);
    host.play('tetris', SPRINT);
    for (const key of ['f10', 'shift', 'ctrl']) host.key(key);
    expect(host.text).toContain('Press any key');
  });
});

test.each(GAMES)('F2 starts $title again during play', ({ id }) => {
  const host = hostWith(true);
  const run = host.play(id);
  host.key('f2');
  const { run: next } = host.app.top as PlayScreen;
  expect(next).not.toBe(run);
  expect(next.ticks).toBe(0);
});

test('F2 keeps the score that was earned', () => {
  const host = hostWith(true);
  const run = host.play('tetris', { choices: { mode: 'marathon' } });
  host.key('space');
  const [{ score }] = run.results;
  host.key('f2');
  const { lists } = (host.app.top as PlayScreen).session.scores.read();
  expect(lists.find(({ name }) => name === 'Marathon')!.entries[0].score).toBe(score);
});

test.each([{ mode: 'marathon' }, { mode: '1989', keys: 'arrows' }])(
  'beside the computer, the arrows steer in Duplix %j',
  (choices) => {
    const host = hostWith(true);
    const run = host.play('duplix', { choices: { ...choices, partner: 'bot' } });
    const before = leftEdgeOf(run);
    host.key('left');
    expect(leftEdgeOf(run)).toBe(before - 1);
  },
);

test("a key that was bound for Duplix's left piece still holds beside the computer", () => {
  const host = hostWith(true, {}, { 'duplix/modern/1 left': 'j' });
  const run = host.play('duplix', { choices: { mode: 'marathon', partner: 'bot' } });
  const before = leftEdgeOf(run);
  host.key('j');
  expect(leftEdgeOf(run)).toBe(before - 1);
});
