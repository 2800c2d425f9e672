import { createHash } from 'node:crypto';
import { Playback } from '../../src/engine/replay';
import { GAMES } from '../../src/games/registry';
import type { OpenReplay } from '../../src/work/replays/opening';
import { hashOf } from '../../src/work/replays/recording';

const SECONDS_APART = 5;

/**
 * One hash of a replay's facts at every few seconds. A replay's own hash is of its end alone, where a retry or a new
 * level has wiped out much of what happened.
 */
export function trailOf({ summary, timeline }: OpenReplay): string {
  const { game } = GAMES.find(({ id }) => id === summary.game)!.load();
  const playback = new Playback(game, timeline);
  const trail = createHash('sha256');
  for (let ticks = 0; ticks < timeline.ticks; ticks += SECONDS_APART * game.ticksPerSecond) {
    playback.seek(ticks);
    trail.update(hashOf(game, playback.run.state));
  }
  return trail.digest('hex').slice(0, 16);
}
