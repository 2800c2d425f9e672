import { existsSync } from 'node:fs';
import { KEYS, sleep } from '../test/support/pty';
import { Probe, diskette, percentile } from './probe';
import { report } from './report';

interface Contender {
  name: string;
  command: string[];
  marker: string;
  intoPlay?: string[];
  keys?: string[];
  pause?: string;
}

const STARTS = 15,
  PRESSES = 300;
const ARROWS = [KEYS.left, KEYS.right];

const CONTENDERS: Contender[] = [
  { name: 'bare node', command: [process.execPath, '-e', 'process.stdout.write("ready")'], marker: 'ready' },
  // A landed piece slides on, and a new one follows, so every key has an answer.
  {
    name: 'Diskette (menu, then Tetris)',
    command: diskette(),
    marker: 'Quit',
    intoPlay: ['\r', '\r', '\r'],
    keys: ARROWS,
    pause: KEYS.f10,
  },
  {
    name: 'vitetris',
    command: ['/usr/games/vitetris'],
    marker: '1-Player',
    intoPlay: ['\r', '\r', '\r', ''],
    keys: ARROWS,
    pause: 'p',
  },
  {
    name: 'ninvaders',
    command: ['/usr/games/ninvaders'],
    marker: 'SPACE',
    intoPlay: [' '],
    keys: ['\x1bOD', '\x1bOC'],
    pause: 'p',
  },
].filter(({ command }) => existsSync(command[0]));

async function inPlay({
  command,
  marker,
  intoPlay = [],
  keys = [],
  pause = '',
}: Contender): Promise<Record<string, number>> {
  const probe = new Probe(command);
  await probe.until(marker);
  for (const key of intoPlay) {
    await sleep(400);
    probe.send(key);
  }
  await sleep(1500);
  const answers: number[] = [];
  const playing = await probe.load(async () => {
    for (let press = 0; press < PRESSES; press++) {
      const time = await probe.answer(keys[press % 2]);
      if (time) answers.push(time);
      await sleep(20 + ((press * 7) % 23));
    }
  });
  probe.send(pause);
  // The run's last checkpoint comes up to three seconds later.
  await sleep(4000);
  const paused = await probe.load(() => sleep(30_000));
  const { megabytes } = probe;
  probe.stop();
  return {
    'Key, median ms': percentile(answers, 0.5),
    'p99 ms': percentile(answers, 0.99),
    'CPU %': playing.cpu,
    'Paused %': paused.cpu,
    MB: megabytes,
  };
}

export async function response(): Promise<void> {
  const starts = CONTENDERS.map((): number[] => []);
  // Taking turns spreads the machine's moods over all of them.
  for (let round = 0; round < STARTS; round++) {
    for (const [index, { command, marker }] of CONTENDERS.entries()) {
      const probe = new Probe(command);
      starts[index].push(await probe.until(marker));
      await probe.quit();
      await sleep(30);
    }
  }
  const medians = starts.map((times) => percentile(times, 0.5));
  const rows = [];
  for (const [index, contender] of CONTENDERS.entries()) {
    rows.push({
      Program: contender.name,
      'Start ms': medians[index],
      'x node': medians[index] / medians[0],
      ...(contender.keys && (await inPlay(contender))),
    });
  }
  report('Start and response', rows);
}
