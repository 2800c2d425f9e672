import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { startShell } from './players';

/** Plays sound files, one at a time, through a program such as aplay. */
export class PlayerShell {
  private readonly input: Writable;
  private ticket = 0;
  private finished?: (hasWorked: boolean) => void;

  /** Throws if the files cannot be written, and calls `broken` if the shell fails. */
  constructor(waves: Record<string, Buffer>, broken: () => void) {
    const folder = mkdtempSync(join(tmpdir(), 'diskette-sound-'));
    try {
      for (const [name, wave] of Object.entries(waves)) writeFileSync(join(folder, `${name}.wav`), wave);
    } catch (error) {
      rmSync(folder, { recursive: true });
      throw error;
    }
    const shell = startShell(folder);
    shell.on('error', broken).on('exit', broken).unref();
    shell.stdout.on('data', (lines: Buffer) => this.takeReports(lines.toString()));
    this.input = shell.stdin.on('error', broken);
  }

  /** `finished` is not called for a sound that is cut short. */
  play(player: string, name: string, finished: (hasWorked: boolean) => void): void {
    this.finished = finished;
    this.input.write(`${++this.ticket} ${name} ${player}\n`);
  }

  stop(): void {
    this.input.write(`${++this.ticket}\n`);
  }

  private takeReports(lines: string): void {
    for (const line of lines.split(/\r?\n/)) {
      const [ticket, exitCode] = line.split(' ');
      if (ticket === String(this.ticket)) this.finished?.(exitCode === '0');
    }
  }
}
