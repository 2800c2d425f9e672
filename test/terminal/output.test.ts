import { Output } from '../../src/terminal/output';

/** The bytes that the kernel will still take. */
let mockRoom: number;
jest.mock('node:fs', () => ({
  writeSync(_, bytes) {
    if (!mockRoom) throw Object.assign(new Error(), { code: 'EAGAIN' });
    const taken = Math.min(mockRoom, bytes.length);
    mockRoom -= taken;
    return taken;
  },
}));
beforeEach(() => {
  mockRoom = Infinity;
  jest.useFakeTimers();
});
afterEach(() => jest.useRealTimers());

function behindOutput() {
  const caughtUp = jest.fn();
  const output = new Output(caughtUp, jest.fn());
  output.write('', true);
  output.answered();
  caughtUp.mockClear();
  let written = 0;
  for (; !output.behind && written < 100_000; written += 500) output.write('x'.repeat(500));
  return { output, caughtUp, written };
}

test('a terminal that stops answering is behind after a few kilobytes, until it answers', () => {
  const { output, caughtUp, written } = behindOutput();
  expect(written).toBe(4500);
  output.answered();
  expect([output.behind, caughtUp.mock.calls.length]).toEqual([false, 1]);
});

test('lost answers do not freeze the picture for good', () => {
  const { output } = behindOutput();
  jest.advanceTimersByTime(3000);
  expect(output.behind).toBe(false);
});

test('the rest of a large frame follows after a millisecond, and a terminal that stays full is tried less often', () => {
  const output = new Output(jest.fn(), jest.fn());
  mockRoom = 10;
  output.write('x'.repeat(30));
  mockRoom = 10;
  jest.advanceTimersByTime(1);
  expect(mockRoom).toBe(0);
  const waits = Array.from({ length: 6 }, () => {
    const before = jest.now();
    jest.advanceTimersToNextTimer();
    return jest.now() - before;
  });
  expect(waits).toEqual([1, 2, 4, 8, 16, 16]);
});
