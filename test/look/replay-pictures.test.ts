import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NO_METER } from '../../src/core/progress';
import { Playback, type Timeline } from '../../src/engine/replay';
import { GAMES } from '../../src/games/registry';
import { showReplay } from '../../src/host/replays/watching';
import { decodeReplay } from '../../src/storage/replay-format';
import { Composition } from '../../src/video/compose';
import { openReplay, type OpenReplay } from '../../src/work/replays/opening';
import { ROOT } from '../support/folders';
import type { TimedHost } from '../support/hosts';
import { fingerprint } from '../support/views';
import { hostIn, KINDS } from './kinds';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const opened = new Map<string, OpenReplay>();

function replayOf(name: string): OpenReplay {
  const path = join(ROOT, 'test/fixtures/replays', `${name}-rules-2.replay`);
  if (!opened.has(name)) opened.set(name, openReplay(decodeReplay(readFileSync(path)), NO_METER));
  return opened.get(name)!;
}

/** The replay as if it had been left at the first state that `isWanted`. */
function cutAt(replay: OpenReplay, isWanted: (state) => boolean): OpenReplay {
  const { game } = GAMES.find(({ id }) => id === replay.summary.game)!.load();
  const playback = new Playback(game, replay.timeline);
  while (!isWanted(playback.run.state) && !playback.isAtEnd) playback.step();
  const { ticks } = playback.run;
  const log = replay.timeline.log.filter(({ tick }) => tick <= ticks);
  const moments = replay.timeline.moments.filter((moment) => moment.ticks <= ticks);
  const timeline: Timeline = { ...replay.timeline, ticks, log, moments };
  return { ...replay, timeline };
}

function atEndOf(kind: string, replay: OpenReplay): TimedHost {
  const host = hostIn(kind);
  showReplay(host.app, replay);
  host.key('end');
  return host;
}

describe.each(KINDS)('at the end of a replay in %s', (kind) => {
  test.each([
    ['spacemission-easy-won', 'cleared', /Points in this level\W+(\d+)/],
    ['spacemission-arcade-units-won', 'cleared', /Points in this level\W+(\d+)/],
    ['rushhour-signs-won', 'jammed', /Points\W+(\d+)/],
    ['digger-classic-won', 'cleared', /For the gold in the hut\W+(\d+)/],
    ['digger-expedition-won', 'cleared', /In all\W+(\d+)/],
    ['digger-expedition-won', 'shop', /Sold for (\d+)/],
  ])('%s, left as it is %s, has counted up', (name, phase, figure) => {
    const replay = cutAt(replayOf(name), (state) => state.phase === phase && (phase !== 'shop' || state.sale?.total));
    const host = atEndOf(kind, replay);
    const shown = () => Number(figure.exec(host.text)?.[1]);
    const atEnd = shown();
    host.app.top.run.state.phaseAge += 200;
    host.key('end');
    expect(atEnd).toBeGreaterThan(0);
    expect(atEnd).toBe(shown());
  });

  test('an epilogue that was skipped is written out', () => {
    expect(atEndOf(kind, replayOf('spacemission-arcade-units-won')).text).toContain('lights on for you."');
  });
});

test.each([
  'tetris-marathon-spins-lost',
  'tetris-versus-human-won',
  'duplix-marathon-lost',
  'quappe-alone-won',
  'quappe-endless-lost',
  'spacemission-easy-won',
  'spacemission-arcade-units-won',
  'rushhour-signs-won',
  'digger-classic-won',
  'digger-expedition-won',
])('in pixels, %s looks the same when it is wound back to a moment', (name) => {
  const host = hostIn('pixels');
  const picture = new Composition(host.display.size);
  host.display.show = (frame) => picture.take(frame);
  const pixelsAfter = (...keys: string[]): Buffer => {
    for (const key of keys) host.key(key);
    return Buffer.from(picture.pixels.slice().buffer);
  };
  showReplay(host.app, replayOf(name));
  const first = pixelsAfter('space', '4');
  expect(pixelsAfter('end').equals(first)).toBe(false);
  expect(pixelsAfter('4').equals(first)).toBe(true);
});

test.each(KINDS)('in %s, a step back and on again keeps all that Digger has explored', (kind) => {
  const host = hostIn(kind);
  const picture = new Composition(host.display.size);
  if (kind === 'pixels') host.display.show = (frame) => picture.take(frame);
  const shown = () => (kind === 'pixels' ? picture.pixels.join() : fingerprint(host.frame));
  showReplay(host.app, replayOf('digger-classic-won'));
  host.key('space');
  // The view watches him dig, a second at a time.
  for (let ticks = 60; ticks <= 900; ticks += 60) {
    host.app.top.source.seek(ticks);
    host.app.repaint();
  }
  const watched = shown();
  host.key(',');
  host.key('.');
  expect(shown() === watched).toBe(true);
});
