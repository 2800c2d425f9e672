import { itemsThatFit } from '../../src/host/ui/key-bar';
import { useLanguage } from '../../src/storage/language-files';
import type { TimedHost } from '../support/hosts';
import { hostIn, KINDS } from './kinds';
import { COMMON_WINDOWS } from './windows';

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  jest.useRealTimers();
  useLanguage('en');
});

const linesOf = (host: TimedHost): string[] => host.text.split('\n');

describe.each(['en', 'de'])('the banner, in %s,', (language) => {
  describe.each([
    ['tetris', 'marathon'],
    ['duplix', 'marathon'],
    ['quappe', 'endless'],
    ['spacemission', 'normal'],
    ['spacemission', 'arcade'],
    ['rushhour', undefined],
    ['digger', 'expedition'],
  ])('in %s (%s)', (id, mode) => {
    test.each(COMMON_WINDOWS.slice(0, 2))('cuts no key of the bar at $width columns', (window) => {
      const host = hostIn('blocks', language);
      host.display.size = window;
      host.play(id, { choices: mode ? { mode } : {} });
      host.key('f9');
      const { top } = host.app;
      const shown = itemsThatFit(top.bar(), window.width - top.barMargin!);
      const bar = linesOf(host).at(-1)!.replace(/ +/g, ' ');
      expect(bar).toContain(`${shown.map(({ keys, text }) => `${keys} ${text}`).join(' ')} Diskette`);
      expect(shown.at(-1)!.key).toBe('escape');
    });
  });
});

test('beside the banner, a click presses the key that it is on', () => {
  const host = hostIn('blocks');
  host.play('spacemission');
  host.key('f9');
  host.app.input([{ type: 'mouse', kind: 'down', button: 'left', x: linesOf(host)[23].indexOf('Esc'), y: 23 }]);
  expect(host.text).toContain('Resume');
});

describe.each(KINDS)('in %s', (kind) => {
  describe.each([
    ['quappe', 'classic'],
    ['quappe', 'endless'],
  ])('a note in %s (%s)', (id, mode) => {
    test.each([COMMON_WINDOWS[0], COMMON_WINDOWS[2]])('keeps off the field at $width columns', (window) => {
      const host = hostIn(kind);
      host.display.size = window;
      host.play(id, { choices: { mode } });
      host.app.top.say('Reloaded');
      host.app.repaint();
      host.wait(50);
      expect(linesOf(host).findIndex((line) => line.includes('Reloaded'))).toBe(0);
    });
  });

  test('the status line keeps to the top at 80x24, away from where Karl starts', () => {
    const host = hostIn(kind);
    host.play('quappe');
    host.wait(4000);
    expect(linesOf(host)[0]).toMatch(/Score 0 +Level 1\/12.*Time/);
    expect(linesOf(host).slice(1, -1).join()).not.toMatch(/Score|Frogs|Time/);
  });

  test.each([
    ['en', ['Time 15:16', 'Level 12', 'Sent 209', 'Pcs/s 2.18']],
    ['de', ['Zeit 15:16', 'Level 12', 'Müll 209', 'St./s 2,18']],
  ])('the labels of a long versus keep clear of their figures at 80x24 (%s)', (language, rows) => {
    const host = hostIn(kind, language);
    const run = host.play('tetris', { choices: { mode: 'versus' } });
    for (const side of run.state.sides) {
      Object.assign(side, { ticks: 55_000, level: 12, pieces: 2000 });
      side.exchange.sent = 209;
    }
    host.app.repaint();
    host.wait(50);
    for (const row of rows) expect(host.text.match(new RegExp(row.replace(' ', '\\W+'), 'g'))).toHaveLength(2);
  });

  test.each(COMMON_WINDOWS)('the greeting of versus covers no title at $width columns', (window) => {
    const host = hostIn(kind);
    host.display.size = window;
    host.play('tetris', { choices: { mode: 'versus' } });
    host.wait(50);
    for (const words of ['The left well is yours', 'YOU', 'COMPUTER']) expect(host.text).toContain(words);
  });
});
