import { Output } from '../../src/terminal/output';

jest.mock('node:fs', () => ({ writeSync: (_, bytes) => bytes.length }));
beforeEach(() => jest.useFakeTimers());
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
