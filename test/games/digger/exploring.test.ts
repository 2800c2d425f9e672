import { NO_METER } from '../../../src/core/progress';
import { BotPlayer } from '../../../src/engine/bot';
import { Playback } from '../../../src/engine/replay';
import { digger } from '../../../src/games/digger';
import { GAMES } from '../../../src/games/registry';
import { decodeReplay } from '../../../src/storage/replay-format';
import { dateOf } from '../../../src/storage/score-lists';
import { createAdapter } from '../../../src/video/adapters';
import { Frame } from '../../../src/video/frame';
import { openReplay } from '../../../src/work/replays/opening';
import { Recording } from '../../../src/work/replays/recording';
import { packsIn } from '../../support/packs';
import { runOn } from './support';

const { look } = createAdapter({ name: 'mda', depth: '24-bit' });
const [EARLY, LATE] = [500, 1300];

/** The window holds the whole map, so no camera has a say. */
function pictureOf(view, { state, setup, loaded, ticks }): string {
  const frame = new Frame(500, 200, look);
  view.draw(state, frame, { setup, loaded, ticks, keysFor: () => ['Space'] });
  return frame.glyphs.join();
}

const run = runOn(packsIn('landscape')[0].levels[0]);
const player = new BotPlayer(digger.bot);
const liveView = digger.createView();
const seenLive = new Map<number, string>();
while (run.ticks < LATE) {
  run.step([player]);
  if (run.ticks % 100 === 0) seenLive.set(run.ticks, pictureOf(liveView, run));
}
const entry = GAMES.find(({ id }) => id === 'digger')!;
const { timeline } = openReplay(decodeReplay(new Recording(entry, run as never, dateOf(0)).bytes()), NO_METER);

test('a run that is gone on with shows all that was explored', () => {
  const playback = new Playback(entry.load().game, timeline);
  playback.seek(LATE);
  expect(pictureOf(digger.createView(), playback.takenOver()) === seenLive.get(LATE)).toBe(true);
});

test('seeking on explores, and seeking back makes dark again', () => {
  const playback = new Playback(entry.load().game, timeline);
  const view = digger.createView();
  const isAsLive = (ticks: number): boolean => {
    playback.seek(ticks);
    return pictureOf(view, playback.run) === seenLive.get(ticks);
  };
  expect([EARLY, LATE, EARLY].map(isAsLive)).toEqual([true, true, true]);
});
