import { range } from '../../src/core/numbers';
import { TimedHost } from '../support/hosts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function restingDigger() {
  const host = new TimedHost();
  const run = host.play('digger');
  host.key('space');
  host.wait(8000);
  return { host, run };
}

const pictureOf = ({ frame }: TimedHost) => [frame.glyphs, frame.fgs, frame.bgs].join();

test('while the miner stands still five frames a second are drawn, and none of those left out would have differed', () => {
  const { host, run } = restingDigger();
  const [frames, ticks] = [host.framesShown, run.ticks];
  host.wait(10_000);
  expect(host.framesShown - frames).toBeLessThanOrEqual(50);
  expect((run.ticks - ticks) / run.game.ticksPerSecond).toBeCloseTo(10, 0);
  const late = range(1, 20).filter(() => {
    host.wait(310);
    const shown = pictureOf(host);
    host.app.repaint();
    return pictureOf(host) !== shown;
  });
  expect(late).toEqual([]);
});

test('a key ends the rest at once', () => {
  const { host, run } = restingDigger();
  host.wait(300);
  const [frames, before] = [host.framesShown, pictureOf(host)];
  host.key('right');
  host.wait(300);
  expect(run.log.at(-1)!.action.name).toBe('right');
  expect(host.framesShown - frames).toBeGreaterThan(4);
  expect(pictureOf(host)).not.toBe(before);
});
