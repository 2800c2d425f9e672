import { rmSync } from 'node:fs';
import { KEYS, sleep } from '../test/support/pty';
import { Probe, diskette, percentile } from './probe';
import { report } from './report';

const KINDS = ['kitty', 'kitty, over the line', 'sixel'];
const WINDOWS = (process.env.WINDOW ?? '80x24 210x55').split(' ').map((size) => size.split('x').map(Number));
const SCENES: Record<string, string> = {
  'Karl Quappe': 'quappe --level 12',
  'Karl Quappe, endless': 'quappe --demo --mode endless',
  SpaceMission: 'spacemission --demo --level 10',
  'SpaceMission arcade': 'spacemission --demo --mode arcade --level 6',
  RushHour: 'rushhour --demo --level 5',
  Tetris: 'tetris --demo --mode marathon',
  'Digger expedition': 'digger --demo --mode expedition --level 4',
};
const IN_LARGE_WINDOWS = ['Karl Quappe', 'SpaceMission', 'RushHour'];
const ANSWERS: Record<string, string> = {
  '\x1b[5n': '\x1b[0n',
  '\x1b[16t': '\x1b[6;16;8t',
  'a=q,t=d': '\x1b_Gi=31;OK\x1b\\',
};
const MARKS = /\x1b\[(?:5n|16t|\?2026[hl])|a=q,t=d|t=s,S=\d+;(?<shared>[^\x1b]+)\x1b/g;
const LONGEST_MARK = 100;
const WARM_UP_MS = 15_000,
  MEASURED_MS = 5000,
  PRESSES = 100;

/** It answers as a terminal with cells of 8 by 16 would, and keeps only the marks around frames. */
class AnsweringProbe extends Probe {
  bytes = 0;
  isOnThisMachine = false;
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
    for (const { 0: mark, index, groups } of text.matchAll(MARKS)) {
      if (index + mark.length <= this.tail.length) continue;
      if (groups!.shared) this.takeShared(groups!.shared);
      else if (ANSWERS[mark]) this.send(ANSWERS[mark]);
      else this.output += mark;
      if (mark.endsWith('l') && this.hasSeenAwaited) this.onFrame?.();
    }
    this.tail = text.slice(-LONGEST_MARK);
  }

  private takeShared(name: string): void {
    if (this.isOnThisMachine) rmSync(`/dev/shm${Buffer.from(name, 'base64')}`);
  }
}

async function started(
  scene: string,
  kind: string,
  [columns, lines]: number[],
  warmUpMs: number,
): Promise<AnsweringProbe> {
  const command = diskette(
    'play',
    ...scene.split(' '),
    '--no-menu',
    '--mute',
    '--seed',
    '1',
    '--pictures',
    kind.split(',')[0],
  );
  const probe = new AnsweringProbe(command, columns, lines);
  probe.isOnThisMachine = kind === 'kitty';
  await sleep(warmUpMs);
  return probe;
}

async function cost(scene: string, kind: string, window: number[]): Promise<string> {
  const probe = await started(scene, kind, window, WARM_UP_MS);
  const { bytes } = probe;
  const { cpu, frames } = await probe.load(() => sleep(MEASURED_MS));
  await probe.quit();
  return `${frames.toFixed(0)}/s, ${cpu.toFixed(1)}%, ${((probe.bytes - bytes) / MEASURED_MS / 1000).toFixed(1)} MB/s`;
}

/** A pause is answered in words, which tell its frame from those that only time has brought. */
async function keyDelay(kind: string, window: number[]): Promise<string> {
  const probe = await started(SCENES.SpaceMission, kind, window, WARM_UP_MS / 3);
  const times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    times.push(await probe.showsAfter(KEYS.f10, 'Paused'));
    await sleep(20);
    probe.send('x');
    await sleep(80 + ((press * 7) % 23));
  }
  await probe.quit();
  return [0.5, 0.99].map((share) => percentile(times, share).toFixed(1)).join(' / ');
}

async function rowOf(kinds: string[], measure: (kind: string) => Promise<string>): Promise<Record<string, string>> {
  const row: Record<string, string> = {};
  for (const kind of kinds) row[kind] = await measure(kind);
  return row;
}

export async function pixels(): Promise<void> {
  const [costs, delays] = [[], []] as Record<string, string>[][];
  for (const window of WINDOWS) {
    const size = window.join('x');
    for (const [name, scene] of Object.entries(SCENES))
      if (scene.startsWith(process.env.GAME ?? '') && (size === '80x24' || IN_LARGE_WINDOWS.includes(name)))
        costs.push({ Scene: name, Window: size, ...(await rowOf(KINDS, (kind) => cost(scene, kind, window))) });
    delays.push({ Window: size, ...(await rowOf(['blocks', ...KINDS], (kind) => keyDelay(kind, window))) });
  }
  report('Frames, share of a core and output, by kind of picture', costs);
  report('From a key to the end of its frame, median / p99 ms', delays);
}
