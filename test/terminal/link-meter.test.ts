import { LinkMeter } from '../../src/terminal/link-meter';

test.each([
  [[900, 900, 10], 20_000, true],
  [[900, 10, 900], 20_000, false],
  [[900, 900], 500, false],
])('frames that take %j ms for %d bytes', (times, bytes, isSlow) => {
  const meter = new LinkMeter();
  for (const ms of times) {
    meter.sent(bytes, 0);
    meter.caughtUp(ms);
  }
  expect(meter.isSlow).toBe(isSlow);
});
