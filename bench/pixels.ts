import { KEYS, sleep } from '../test/support/pty';
import { Probe, diskette, percentile } from './probe';
import { report } from './report';

const KINDS = ['blocks', 'kitty', 'sixel'];
const WINDOWS = [
  [80, 24],
  [210, 55],
];
const SCENES: Record<string, string> = {
  'Karl Quappe': 'quappe --level 12',
  'Karl Quappe, endless': 'quappe --demo --mode endless',
  SpaceMission: 'spacemission --demo --level 10',
  'SpaceMission arcade': 'spacemission --demo --mode arcade --level 6',
  RushHour: 'rushhour --demo --level 5',
  Tetris: 'tetris --demo --mode marathon',
  'Digger expedition': 'digger --demo --mode expedition --level 4',
};
const ANSWERS: Record<string, string> = { '\x1b[5n': '\x1b[0n', '\x1b[16t': '\x1b[6;16;8t' };
const MARKS = /\x1b\[(?:5n|16t|\?2026[hl])/g;
const WARM_UP_MS = 6000,
  MEASURED_MS = 5000,
  PRESSES = 150;

/** It answers as a terminal with cells of 8 by 16 would, and keeps only the marks around frames. */
class AnsweringProbe extends Probe {
  bytes = 0;
  /** Called when a frame that matches `awaited` is complete. */
  private onFrame?: () => void;
  private awaited = '';
  private hasSeenAwaited = false;
  private tail = '';

  /** Milliseconds from a key to the end of the first frame that has this text. */
  async showsAfter(key: string, text: string): Promise<number> {
    const sent = performance.now();
    this.awaited = text;
    this.hasSeenAwaited = false;
    this.send(key);
    await new Promise<void>((resolve) => (this.onFrame = resolve));
    return performance.now() - sent;
  }

  protected override receive(data: string): void {
    const text = this.tail + data;
    this.bytes += data.length;
    this.hasSeenAwaited ||= text.includes(this.awaited);
    for (const { 0: mark, index } of text.matchAll(MARKS)) {
      if (index + mark.length <= this.tail.length) continue;
      if (ANSWERS[mark]) this.send(ANSWERS[mark]);
      else this.output += mark;
      if (mark.endsWith('l') && this.hasSeenAwaited) this.onFrame?.();
    }
    this.tail = text.slice(-8);
  }
}

async function started(scene: string, kind: string, [columns, lines]: number[]): Promise<AnsweringProbe> {
  const command = diskette('play', ...scene.split(' '), '--no-menu', '--mute', '--seed', '1', '--pictures', kind);
  const probe = new AnsweringProbe(command, columns, lines);
  await sleep(WARM_UP_MS);
  return probe;
}

async function cost(scene: string, kind: string, window: number[]): Promise<string> {
  const probe = await started(scene, kind, window);
  const { bytes } = probe;
  const { cpu, frames } = await probe.load(() => sleep(MEASURED_MS));
  probe.stop();
  return `${frames.toFixed(0)}/s, ${cpu.toFixed(1)}%, ${((probe.bytes - bytes) / MEASURED_MS / 1000).toFixed(1)} MB/s`;
}

/** A pause is answered in words, which tell its frame from those that only time has brought. */
async function keyDelay(kind: string, window: number[]): Promise<string> {
  const probe = await started(SCENES.SpaceMission, kind, window);
  const times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    times.push(await probe.showsAfter(KEYS.f10, 'Paused'));
    await sleep(20);
    probe.send('x');
    await sleep(80 + ((press * 7) % 23));
  }
  probe.stop();
  return [0.5, 0.99].map((share) => percentile(times, share).toFixed(1)).join(' / ');
}

async function rowOf(measure: (kind: string) => Promise<string>): Promise<Record<string, string>> {
  const row: Record<string, string> = {};
  for (const kind of KINDS) row[kind] = await measure(kind);
  return row;
}

export async function pixels(): Promise<void> {
  const [costs, delays] = [[], []] as Record<string, string>[][];
  for (const window of WINDOWS) {
    const size = window.join('x');
    for (const [name, scene] of Object.entries(SCENES))
      if (scene.startsWith(process.env.GAME ?? ''))
        costs.push({ Scene: name, Window: size, ...(await rowOf((kind) => cost(scene, kind, window))) });
    delays.push({ Window: size, ...(await rowOf((kind) => keyDelay(kind, window))) });
  }
  report('Frames, share of a core and output, by kind of picture', costs);
  report('From a key to the end of its frame, median / p99 ms', delays);
}
