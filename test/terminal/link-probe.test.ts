import { LinkProbe } from '../../src/terminal/link-probe';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** The verdicts, in order, on a link that carries this many bytes a second and has this round trip. */
function verdictsAt(bytesPerSecond: number, roundTripMs: number) {
  let busyUntil = Date.now();
  const output = {
    answers: 0,
    ask(text: string, answered: () => void) {
      busyUntil = Math.max(busyUntil, Date.now()) + (1000 * text.length) / bytesPerSecond;
      setTimeout(() => answered(output.answers++), busyUntil - Date.now() + roundTripMs);
    },
  };
  const verdicts: string[] = [];
  const probe = new LinkProbe(output, () => verdicts.push(probe.verdict));
  jest.advanceTimersByTime(5000);
  return verdicts;
}

test.each([
  ['a local terminal starts large', 1e8, 1, ['quick']],
  ['a slow link starts small and stays so', 20_000, 30, ['unsure', 'slow']],
  ['a far but wide link starts small and grows', 1e7, 200, ['unsure', 'quick']],
  ['a terminal that never answers grows too', 1e8, 1e6, ['unsure', 'quick']],
])('%s', (_, bytesPerSecond, roundTripMs, verdicts) => {
  expect(verdictsAt(bytesPerSecond, roundTripMs)).toEqual(verdicts);
});
