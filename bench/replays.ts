import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../src/core/numbers';
import { NO_METER } from '../src/core/progress';
import { below, createRandom } from '../src/core/random';
import { BotPlayer } from '../src/engine/bot';
import { answerChoices } from '../src/engine/game';
import { Playback } from '../src/engine/replay';
import { Run } from '../src/engine/run';
import type { GameEntry } from '../src/games/contract';
import { GAMES } from '../src/games/registry';
import { viewContextOf } from '../src/host/run/run-screen';
import { shippedPacks } from '../src/levels/disk/library';
import { decodeReplay } from '../src/storage/replay-format';
import { dateOf } from '../src/storage/score-lists';
import { flatten } from '../src/video/flatten';
import { Frame } from '../src/video/frame';
import { openReplay } from '../src/work/replays/opening';
import { Recording } from '../src/work/replays/recording';
import { PROGRAM, ROOT, scratch } from '../test/support/folders';
import { KEYS, sleep } from '../test/support/pty';
import { Probe, percentile } from './probe';
import { fastest, report } from './report';

const MINUTES = 30,
  SEEKS = 200;

/** Half an hour of the bot's play. Lives and wells are the game's, so a run that ends sooner is as long as it is. */
function longRun(entry: GameEntry): Run {
  const { game, bot } = entry.load();
  const shipped = entry.levels ? shippedPacks(entry.levels)[0].levels : [];
  // The same level in a row is read once, which keeps the replay within its limit of maps.
  const levels = shipped.slice(0, 4).flatMap((level) => range(1, 10).map(() => level));
  const choices = answerChoices(game);
  const run = new Run(game, {
    rules: game.rulesVersion,
    seed: 1,
    choices,
    levels,
    level: game.startLevels?.(choices)?.[0] ?? 1,
    pack: 'Bench',
  });
  const player = new BotPlayer(bot);
  for (run.loadNow(); !run.isOver && run.seconds < 60 * MINUTES; run.loadNow()) {
    run.step([player]);
    run.takeSounds();
  }
  return run;
}

function seeking(entry: GameEntry): Record<string, string | number> {
  const run = longRun(entry);
  const recording = new Recording(entry, run, dateOf(0));
  const bytes = recording.bytes();
  const started = performance.now();
  const { timeline, mismatch } = openReplay(decodeReplay(bytes), NO_METER);
  const opening = performance.now() - started;
  if (mismatch) throw new Error(mismatch);
  const playback = new Playback(run.game, timeline);
  const random = createRandom(1);
  const frame = new Frame(80, 24);
  const seek = (): void => {
    playback.seek(below(random, run.ticks));
    entry
      .load()
      .createView()
      .draw(playback.run.state, frame, viewContextOf(playback.run, [], 'rgb'));
    flatten(frame);
  };
  return {
    Game: entry.title,
    Minutes: run.seconds / 60,
    KB: bytes.length / 1000,
    'Checkpoint, ms': fastest(() => recording.bytes(), 3),
    'Opening, ms': opening,
    'Slowest seek, ms': Math.max(...range(1, SEEKS).map(() => fastest(seek, 1))),
  };
}

/** The same game, with and without the recorder's two steps, in turns of one key each. */
async function keyLatency(): Promise<void> {
  const copy = scratch();
  cpSync(join(ROOT, 'dist'), join(copy, 'dist'), { recursive: true });
  for (const name of ['node_modules', 'src', 'levels']) symlinkSync(join(ROOT, name), join(copy, name));
  const [off, bundle] = [join(copy, 'dist/cli/main.js'), join(copy, 'dist/cli/program.js')];
  const source = readFileSync(bundle, 'utf8');
  const call = 'this.outcome.follow()';
  if (!source.includes(call)) throw new Error(`The program no longer has ${call}`);
  writeFileSync(bundle, source.replace(call, 'void 0'));
  // Neither has a code cache, since one cache cannot serve both.
  const probes = [PROGRAM, off].map(
    (path) =>
      new Probe([
        '/usr/bin/env',
        'XDG_CACHE_HOME=',
        process.execPath,
        path,
        'play',
        'tetris',
        '--no-menu',
        '--mode',
        'marathon',
      ]),
  );
  const answers: number[][] = [[], []];
  for (const probe of probes) await probe.until('Hold');
  await sleep(2000);
  for (let press = 0; press < 2000; press++) {
    const time = await probes[press % 2].answer(press & 2 ? KEYS.left : KEYS.right);
    if (time) answers[press % 2].push(time);
    await sleep(5 + ((press * 7) % 11));
  }
  for (const probe of probes) probe.stop();
  const row = (name: string, share: number): Record<string, string | number> => {
    const [recorded, plain] = answers.map((times) => percentile(times, share));
    return { Key: name, 'Recorded, ms': recorded, 'Not recorded, ms': plain, Ratio: recorded / plain };
  };
  report('What recording adds to a key', [row('median', 0.5), row('p99', 0.99)]);
}

export async function replays(): Promise<void> {
  await keyLatency();
  report('Seeking in a long run', GAMES.map(seeking));
}
