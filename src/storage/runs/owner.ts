import { readFileSync } from 'node:fs';

/** A process. Systems give an id out again, so it is known by its start too. */
export interface Owner {
  id: number;
  /** On Linux in hundredths of a second since booting, which no change of the clock moves. Else in seconds since 1970. */
  start: number;
}

/** A system's figure for a start, and Node's own, are up to this far apart. */
const START_TOLERANCE = 5;
const IS_LINUX = process.platform === 'linux';
/** Taken at once, since the uptime leaves out a computer's sleep. */
const STARTED_AT = Math.round(Date.now() / 1000 - process.uptime());

function outputOf(program: string, words: string[]): string {
  const { execFileSync } = require('node:child_process') as typeof import('node:child_process');
  return execFileSync(program, words, { encoding: 'utf8', stdio: 'pipe', env: { ...process.env, LC_ALL: 'C' } });
}

function startOf(id: number): number {
  if (IS_LINUX) {
    const status = readFileSync(`/proc/${id}/stat`, 'latin1');
    const fieldsAfterName = status.slice(status.lastIndexOf(')') + 2).split(' ');
    const isZombie = fieldsAfterName[0] === 'Z';
    return isZombie ? NaN : Number(fieldsAfterName[19]);
  }
  const date =
    process.platform === 'win32'
      ? outputOf('powershell.exe', ['-NoProfile', '-Command', `(Get-Process -Id ${id}).StartTime.ToString('o')`])
      : outputOf('ps', ['-o', 'lstart=', '-p', String(id)]);
  return Date.parse(date.trim()) / 1000;
}

export function thisProcess(): Owner {
  return { id: process.pid, start: IS_LINUX ? startOf(process.pid) : STARTED_AT };
}

export function isRunning({ id, start }: Owner): boolean {
  try {
    // This throws for an id that is free, which spares asking another program.
    process.kill(id, 0);
    return Math.abs(startOf(id) - start) <= START_TOLERANCE;
  } catch {
    return false;
  }
}
