import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';

/** Where Linux keeps POSIX shared memory. Node has no other way to make any. */
const FOLDER = '/dev/shm';

/** Hands bytes to a terminal on this machine. The terminal removes each object that it has read. */
export class SharedMemory {
  private readonly names = new Set<string>();

  constructor() {
    process.on('exit', () => this.names.forEach((name) => this.remove(name)));
  }

  /** Returns the object's name, or nothing if the system has no room or no such memory. */
  put(bytes: Uint8Array): string | undefined {
    const name = `/diskette-${randomUUID()}`;
    this.names.add(name);
    try {
      writeFileSync(FOLDER + name, bytes, { flag: 'wx', mode: 0o600 });
      return name;
    } catch {
      this.remove(name);
      return undefined;
    }
  }

  /** For when the terminal has had its turn. Returns whether it had taken the object. */
  remove(name: string): boolean {
    this.names.delete(name);
    if (!existsSync(FOLDER + name)) return true;
    rmSync(FOLDER + name, { force: true });
    return false;
  }
}
