import { spawn, type IPty } from '@lydell/node-pty';
import { readFileSync, readdirSync } from 'node:fs';
import { PROGRAM, scratch } from '../test/support/folders';
import { sleep } from '../test/support/pty';

export const diskette = (...words: string[]): string[] => [process.execPath, PROGRAM, ...words];

const CACHE_HOME = scratch();

/** A new home folder, but the code cache that earlier starts have left. */
export function surroundings(): Record<string, string> {
  return { HOME: scratch(), XDG_CACHE_HOME: CACHE_HOME };
}

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

/** A program in a pty with nothing drawing at the other end. CPU and memory come from /proc, so this needs Linux. */
export class Probe {
  output = '';
  private readonly pty: IPty;
  private readonly started: number;
  private readonly exited: Promise<unknown>;
  private onOutput?: () => void;

  constructor([command, ...words]: string[], cols = 80, rows = 24) {
    const env = { ...surroundings(), PATH: '/nonexistent', LANG: 'C.UTF-8', COLORTERM: 'truecolor' };
    this.pty = spawn(command, words, { cols, rows, name: 'xterm-256color', env });
    // Our own fork is not the program's time.
    this.started = performance.now();
    this.exited = new Promise((resolve) => this.pty.onExit(resolve));
    this.pty.onData((data) => {
      this.receive(data);
      this.onOutput?.();
    });
  }

  get megabytes(): number {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${this.pty.pid}/status`, 'utf8'))![1]) / 1024;
  }

  /** What it holds now, where `megabytes` is the most that it ever held. */
  get residentMegabytes(): number {
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${this.pty.pid}/status`, 'utf8'))![1]) / 1024;
  }

  /** Milliseconds from the start until the text has been written. */
  async until(marker: string): Promise<number> {
    const time = await this.when(() => this.output.includes(marker), 20_000);
    if (time === undefined)
      throw new Error(`Never saw "${marker}". The output ends: ${JSON.stringify(this.output.slice(-300))}`);
    return time - this.started;
  }

  send(keys: string): void {
    this.pty.write(keys);
  }

  /** Milliseconds from a key to the next output, if any came. */
  async answer(key: string): Promise<number | undefined> {
    const { length } = this.output;
    const sent = performance.now();
    this.send(key);
    const time = await this.when(() => this.output.length > length, 250);
    return time && time - sent;
  }

  /** CPU in percent of a core, and frames a second, while `meanwhile` runs. */
  async load(meanwhile: () => Promise<unknown> = () => sleep(3000)): Promise<{ cpu: number; frames: number }> {
    const [cpu, from, { length }] = [this.cpuMs(), performance.now(), this.output];
    await meanwhile();
    const elapsed = performance.now() - from;
    return {
      cpu: (100 * (this.cpuMs() - cpu)) / elapsed,
      frames: ((this.output.slice(length).split('\x1b[?2026h').length - 1) * 1000) / elapsed,
    };
  }

  stop(): void {
    this.pty.kill('SIGKILL');
  }

  /** Unlike `stop`, this lets the program write its code cache, and does not look like a crash to the next start. */
  quit(): Promise<unknown> {
    this.pty.kill('SIGTERM');
    return this.exited;
  }

  protected receive(data: string): void {
    this.output += data;
  }

  private cpuMs(): number {
    const tasks = `/proc/${this.pty.pid}/task`;
    return readdirSync(tasks).reduce(
      (sum, task) => sum + parseInt(readFileSync(`${tasks}/${task}/schedstat`, 'utf8')) / 1e6,
      0,
    );
  }

  private when(condition: () => boolean, limit: number): Promise<number | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(undefined), limit);
      (this.onOutput = () => {
        const now = performance.now();
        if (!condition()) return;
        clearTimeout(timer);
        this.onOutput = undefined;
        resolve(now);
      })();
    });
  }
}
