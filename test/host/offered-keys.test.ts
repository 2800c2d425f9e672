import { daysAfter } from '../../src/core/dates';
import { range } from '../../src/core/numbers';
import { GAMES } from '../../src/games/registry';
import { taskFor } from '../../src/host/daily/day';
import { playTask } from '../../src/host/daily/playing';
import type { PlayScreen } from '../../src/host/play/play-screen';
import { showHelp, type KeyRow } from '../../src/host/ui/help';
import { keyLabel } from '../../src/text/key-names';
import { translated } from '../../src/text/language';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const offered = ({ app }: TimedHost) => (app.top as PlayScreen).match.keySet().controls;

test.each([
  ['quappe', { players: '1' }, 'ready', false],
  ['quappe', { players: '2' }, 'ready', true],
  ['duplix', { mode: 'marathon' }, 'faster', false],
  ['duplix', { mode: 'storm' }, 'faster', true],
  ['tetris', { mode: '1989' }, 'faster', true],
  ['tetris', { mode: 'drills' }, '1 hold', false],
  ['tetris', { mode: 'practice' }, '1 hold', true],
  ['duplix', { mode: 'sprint' }, 'unison', false],
  ['duplix', { mode: 'marathon' }, 'unison', true],
])('whether %s with %j offers a key for %s: %s', (game, choices, name, isOffered) => {
  const host = new TimedHost();
  host.play(game, { choices });
  expect(offered(host).some(({ id }) => id === name)).toBe(isOffered);
});

test.each(GAMES)("a task's card names each key of $title", (entry) => {
  for (const day of range(0, 4)) {
    const host = new TimedHost('de');
    playTask(host.app, taskFor(entry, daysAfter('2027-03-01', day)));
    host.app.run();
    const card = host.text;
    host.key('enter');
    for (const { keys, label } of offered(host)) expect(card).toContain(`${keyLabel(keys[0])} ${translated(label)}`);
  }
});

test('keys that need a line each have their meanings in one column', () => {
  const host = new TimedHost();
  const meaning = 'Does something that takes many words to tell';
  const rows: KeyRow[] = [
    ['Enter, second click', meaning],
    ['U', meaning],
  ];
  showHelp(host.app, 'Test', [], { Keys: rows });
  host.app.run();
  const [first, second] = host.text.split('\n').filter((line) => line.includes(meaning));
  expect(second.indexOf(meaning)).toBe(first.indexOf(meaning));
});
