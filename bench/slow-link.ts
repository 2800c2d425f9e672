import { spawn } from '@lydell/node-pty';
import { Terminal } from '@xterm/headless';
import { range } from '../src/core/numbers';
import { scratch } from '../test/support/folders';
import { sleep } from '../test/support/pty';
import { diskette } from './probe';
import { report } from './report';

const BYTES_PER_SECOND = 20_000,
  SECONDS = 12;

/** Digger's clock, as a terminal shows it at the far end of a link that buffers without limit, as ssh nearly does. */
async function watchClock(cols: number, rows: number): Promise<Record<string, string | number>> {
  const terminal = new Terminal({ cols, rows, allowProposedApi: true });
  const [command, ...words] = diskette(
    'play',
    'digger',
    '--demo',
    '--mute',
    '--seed',
    '1',
    '--level',
    '4',
    '--mode',
    'classic',
  );
  const pty = spawn(command, words, {
    cols,
    rows,
    name: 'xterm-256color',
    env: { HOME: scratch(), COLORTERM: 'truecolor' },
  });
  const screen = (): string =>
    range(0, rows - 1)
      .map((y) => terminal.buffer.active.getLine(y)!.translateToString())
      .join();
  const secondsLeft = (): number => {
    const [, minutes, seconds] = /Time (\d+):(\d\d)/.exec(screen()) ?? [];
    return 60 * Number(minutes) + Number(seconds);
  };
  let queue = Buffer.alloc(0);
  pty.onData((data) => (queue = Buffer.concat([queue, Buffer.from(data)])));
  terminal.onData((reply) => pty.write(reply));
  const link = setInterval(() => {
    terminal.write(queue.subarray(0, BYTES_PER_SECOND / 50));
    queue = queue.subarray(BYTES_PER_SECOND / 50);
  }, 20);
  const started = Date.now();
  while (!screen().includes('Help')) await sleep(5);
  const firstFrameMs = Date.now() - started;
  await sleep(4000);
  const first = secondsLeft();
  let backlog = 0;
  for (const end = Date.now() + 1000 * SECONDS; Date.now() < end; await sleep(20))
    backlog = Math.max(backlog, queue.length);
  clearInterval(link);
  pty.kill('SIGKILL');
  return {
    Window: `${cols}x${rows}`,
    'First frame, ms': firstFrameMs,
    [`Game seconds in ${SECONDS} real ones`]: first - secondsLeft(),
    'Furthest behind, s': backlog / BYTES_PER_SECOND,
  };
}

export async function slowLink(): Promise<void> {
  report('Scrolling at 20 KB a second', [await watchClock(80, 24), await watchClock(210, 55)]);
}
