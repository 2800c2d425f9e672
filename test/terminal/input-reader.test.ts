import { InputReader } from '../../src/terminal/input-reader';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Numbers are pauses, in ms. */
function keysOf(steps: (string | number)[], { isRemote = false, roundTrip = 0 } = {}) {
  const names: string[] = [];
  const reader = new InputReader((events) => names.push(...events.map((event) => event['name'])), isRemote);
  reader.roundTrip = roundTrip;
  for (const step of [...steps, 1000]) {
    if (typeof step === 'number') jest.advanceTimersByTime(step);
    else reader.receive(step);
  }
  return names.join(' ');
}

test.each([
  [['\x1b', 10, '[B'], 'down'],
  [['\x1b', 100, '[B'], 'escape'],
  [['\x1b', 100, 'OP', 'x'], 'escape x'],
  [['\x1b', 100, '[B', 500, '\x1b', 100, '[B'], 'escape down'],
  [['\x1b', 100, '['], 'escape ['],
  [['\x1b', 2000, '[B'], 'escape [ b'],
])('%j is "%s"', (steps, expected) => expect(keysOf(steps)).toBe(expected));

test.each([{ isRemote: true }, { roundTrip: 200 }])('it waits longer with %j', (link) => {
  expect(keysOf(['\x1b', 100, '[B'], link)).toBe('down');
});
