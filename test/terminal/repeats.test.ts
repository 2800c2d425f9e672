import type { KeyEvent } from '../../src/core/input';
import { InputReader } from '../../src/terminal/input-reader';
import { RepeatMarker } from '../../src/terminal/repeats';

beforeEach(() => jest.useFakeTimers({ now: 0 }));
afterEach(() => jest.useRealTimers());

type Step = string | number;

/** When each press was handed on, in ms. Numbers are pauses, and only `a` may repeat. */
function pressTimes(steps: Step[], isRemote = false) {
  const times: number[] = [];
  const marker = new RepeatMarker(
    (events) => times.push(...events.filter((key) => key['phase'] === 'press').map(() => Date.now())),
    ({ name }) => name === 'a',
  );
  const reader = new InputReader((events, at) => marker.take(events as KeyEvent[], at), isRemote);
  for (const step of [...steps, 1000]) {
    if (typeof step === 'number') jest.advanceTimersByTime(step);
    else reader.receive(step);
  }
  return times;
}

const repeats = (key: string, interval: number): Step[] => Array(20).fill([interval, key]).flat();
const held = (key: string, delay: number, interval = 33): Step[] => [key, delay, key, ...repeats(key, interval)];

describe.each([250, 400, 500, 660])('with a delay of %i ms', (delay) => {
  test.each([16, 33, 40, 66])('a key that repeats every %i ms is pressed once', (interval) => {
    expect(pressTimes(held(' ', delay, interval))).toEqual([0]);
  });

  test.each([false, true])('so is Esc, which waits for the rest of a sequence (over ssh: %s)', (isRemote) => {
    expect(pressTimes(held('\x1b', delay), isRemote)).toHaveLength(1);
  });
});

test('repeats that a slow link holds up and then brings at once are still repeats', () => {
  expect(pressTimes([...held(' ', 500), 300, '     ', ...repeats(' ', 33)])).toEqual([0]);
});

test.each([40, 80, 150, 800])('a second press after %i ms counts at once', (gap) => {
  expect(pressTimes([' ', gap, ' '])).toEqual([0, gap]);
});

test.each([80, 120, 250, 500, 660])('all taps count at one every %i ms', (gap) => {
  expect(pressTimes([' ', ...repeats(' ', gap)])).toHaveLength(21);
});

test('a second press that may be a first repeat waits for 70 ms', () => {
  expect(pressTimes([' ', 400, ' '])[1]).toBeCloseTo(470, -1);
});

test('it waits only until the next key, which it stays ahead of', () => {
  expect(pressTimes([' ', 400, ' ', 10, 'x'])).toEqual([0, 410, 410]);
});

test('a key that may repeat never waits', () => {
  expect(pressTimes(['a', 400, 'a'])).toEqual([0, 400]);
});

test('once a held key has shown the delay, presses at other gaps do not wait', () => {
  const [first, second] = pressTimes([...held('a', 660), 1000, ' ', 300, ' ']).slice(-2);
  expect(second - first).toBe(300);
});

test.each([150, 1000])('an unusual delay of %i ms is learnt from the first key that is held', (delay) => {
  const times = pressTimes([...held('a', delay), 5000, ...held(' ', delay)]);
  expect(times.filter((time) => time > 5000)).toHaveLength(1);
});

test('pasted text is all presses', () => {
  expect(pressTimes([' '.repeat(30)])).toHaveLength(30);
});
