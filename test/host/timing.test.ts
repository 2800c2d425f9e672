import { range, sum } from '../../src/core/numbers';
import { control } from '../../src/engine/controls';
import { Keyboard } from '../../src/host/input/keyboard';
import { Clock } from '../../src/host/ui/clock';
import { wordsFor } from '../support/actions';

/** How many ticks a clock takes at each of these times. */
function ticksAt(times: number[], ticksPerSecond: number) {
  const source = { shown: { game: { ticksPerSecond } }, canStep: true, step: jest.fn(() => true) };
  const clock = new Clock(source as never, () => 0);
  return times.map((now) => {
    source.step.mockClear();
    clock.advance(now);
    return source.step.mock.calls.length;
  });
}

test.each([4, 33, 140])('ten seconds are 600 ticks with a frame every %i ms', (step) => {
  const times = range(0, Math.floor(10_000 / step)).map((frame) => frame * step);
  expect(sum(ticksAt([...times, 10_001], 60))).toBe(600);
});

test('after a stall the clock does not race', () => {
  expect(ticksAt([0, 20, 5000, 5010], 100)).toEqual([0, 2, 0, 1]);
});

test.each([
  [60, 30, 30],
  [60, 60, 60],
  [30, 30, 30],
  [30, 60, 60],
  [15, 30, 15],
  [15, 60, 60],
])('at %i ticks, a display that takes %i frames a second gets %i, evenly', (ticksPerSecond, rate, frames) => {
  const source = { shown: { game: { ticksPerSecond } }, canStep: true, step: jest.fn(() => true) };
  const clock = new Clock(
    source as never,
    () => 0,
    () => 1000 / rate,
  );
  let now = clock.advance(0);
  const moments = range(0, frames).map(() => {
    now = clock.advance(now);
    return source.step.mock.calls.length + clock.sinceTick;
  });
  moments.slice(1).forEach((moment, index) => expect(moment - moments[index]).toBeCloseTo(ticksPerSecond / frames));
});

function keyboard(reportsReleases: boolean) {
  const actions: string[] = [];
  const controls = [
    control('left', '', 'a', 'repeat'),
    control('right', '', 'd', 'repeat'),
    control('turn', '', 'w'),
    control('fly', '', 'f', 'hold'),
  ];
  let time = 0;
  const options = {
    now: () => time,
    reportsReleases: () => reportsReleases,
    handling: { repeatDelay: 100, repeatInterval: 50, softDrop: 50, dropGuard: 0 },
  };
  const real = new Keyboard({ name: '', controls }, options, (sent) => actions.push(wordsFor(sent)));
  const keys = {
    press: (name: string, isRepeat: boolean, now: number) => ((time = now), real.press(name, isRepeat)),
    update: (now: number) => ((time = now), real.feed()),
  };
  return { actions, keys };
}

test('with releases, a held move repeats at our rate, through a turn, until its opposite comes', () => {
  const { actions, keys } = keyboard(true);
  keys.press('a', false, 0);
  keys.press('w', false, 10);
  keys.press('w', true, 20);
  [90, 100, 150].forEach((now) => keys.update(now));
  keys.press('d', false, 160);
  keys.update(200);
  expect(actions).toEqual(['left', 'turn', 'left', 'left', 'right']);
});

test("without releases, the terminal's repeats become a hold that ends when they do", () => {
  const { actions, keys } = keyboard(false);
  [0, 500, 533, 566].forEach((now) => keys.press('f', false, now));
  keys.update(600);
  expect(actions).toEqual(['fly', 'fly', 'hold fly']);
  keys.update(700);
  expect(actions.at(-1)).toBe('release fly');
});
