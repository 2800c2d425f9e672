import { serialize } from 'node:v8';
import type { Meter } from '../../core/progress';
import type { Game } from '../../engine/game';
import { Playback, type Timeline } from '../../engine/replay';
import type { Run } from '../../engine/run';
import { t } from '../../text/language';

/** Between the moments that are kept for seeking. They are thinned out if there would be more than these limits allow. */
const MOMENT_SECONDS = 5;
const MOST_MOMENT_BYTES = 48 * 2 ** 20;
const MOST_MOMENTS = 1000;
const TICKS_PER_REPORT = 200;

/** Loads each level once, when the run gets to it. */
function loaderFor(game: Game, { setup, loaded }: Timeline, meter: Meter): (run: Run) => unknown {
  return ({ state: { level }, levelToLoad }) => {
    if (!loaded.has(level)) loaded.set(level, game.loader!.load(levelToLoad, setup, meter));
    return loaded.get(level);
  };
}

/** Fills in a timeline's moments and loaded levels, and returns the run at its end. `seen` hears of every tick. */
export function playThrough(game: Game, timeline: Timeline, meter: Meter, seen?: (run: Run) => void): Run {
  const playback = new Playback(game, timeline, loaderFor(game, timeline, meter));
  let interval = MOMENT_SECONDS * game.ticksPerSecond;
  while (!playback.isAtEnd) {
    playback.step();
    const { run } = playback;
    run.takeSounds();
    seen?.(run);
    if (run.ticks % TICKS_PER_REPORT === 0) meter.report(t('Playing it through'), run.ticks / timeline.ticks);
    if (run.ticks % interval || playback.isAtEnd) continue;
    timeline.moments.push(playback.moment());
    const { length: count } = timeline.moments;
    if (count < MOST_MOMENTS && count * serialize(run.state).length < MOST_MOMENT_BYTES) continue;
    interval *= 2;
    timeline.moments = timeline.moments.filter(({ ticks }) => ticks % interval === 0);
  }
  timeline.moments.push(playback.moment());
  return playback.run;
}
