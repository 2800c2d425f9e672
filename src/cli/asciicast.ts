import type { Meter } from '../core/progress';
import { Playback } from '../engine/replay';
import { GAMES } from '../games/registry';
import { viewContextOf } from '../host/run/run-screen';
import { drawKeyBar } from '../host/ui/key-bar';
import { Painter } from '../terminal/painter';
import { createAdapter } from '../video/adapters';
import { resolveBlink } from '../video/effects';
import { Frame, STANDARD_SIZE } from '../video/frame';
import type { OpenReplay } from '../work/replays/opening';
import type { ScreenFlags } from './screen';

const FRAMES_PER_SECOND = 15;
/** The last picture stays up this many seconds. */
const LINGER = 2;
const HIDE_CURSOR_AND_CLEAR = '\x1b[?25l\x1b[2J';

/** A replay as an asciicast of version 2, at 80x24. */
export function asciicast(
  { summary, timeline }: OpenReplay,
  { video = 'vga', ascii }: ScreenFlags,
  meter: Meter,
): Buffer {
  const entry = GAMES.find(({ id }) => id === summary.game)!;
  const { game, createView, keySets, keySetFor } = entry.load();
  const { controls } = keySets.find(({ name }) => name === keySetFor?.(timeline.setup.choices)) ?? keySets[0];
  const adapter = createAdapter({ name: video, depth: '24-bit', ascii });
  const playback = new Playback(game, timeline);
  const [view, painter] = [createView(), new Painter()];
  const frame = new Frame(STANDARD_SIZE.width, STANDARD_SIZE.height, adapter.look);
  const header = {
    version: 2,
    ...STANDARD_SIZE,
    timestamp: Math.floor(Date.parse(summary.date) / 1000),
    title: `Diskette: ${entry.title}`,
  };
  const lines = [Buffer.from(`${JSON.stringify(header)}\n`)];
  const write = (seconds: number, output: string): number =>
    lines.push(Buffer.from(`${JSON.stringify([Number(seconds.toFixed(3)), 'o', output])}\n`));
  write(0, HIDE_CURSOR_AND_CLEAR);
  for (let isLast = false; !isLast; playback.seek(playback.run.ticks + game.ticksPerSecond / FRAMES_PER_SECOND)) {
    const { run } = playback;
    isLast = playback.isAtEnd;
    meter.report('Drawing', run.ticks / (timeline.ticks || 1));
    frame.clear();
    drawKeyBar(frame, [{ keys: 'REPLAY', text: entry.title }]);
    view.draw(run.state, frame, viewContextOf(run, controls));
    resolveBlink(frame, true);
    const output = painter.paint(frame, adapter, STANDARD_SIZE);
    if (output) write(run.seconds, output);
  }
  write(playback.run.seconds + LINGER, '\x1b[?25h');
  return Buffer.concat(lines);
}
